"""Five slots at hand, and the rest stowed."""

from collections.abc import Iterator

from ...core.character import Entry
from ...core.events import Noted
from ...core.moves.sheets import held_entry
from ...core.moves.unread import tell_unread
from ...core.names import clean, fold, listed, lookup
from ...core.party import Who, acting
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..definitions import Item
from ..scenes.stage import take_action
from ..scenes.state import Task
from ..tasks.effort import FETCH_MINUTES
from ..tasks.progress import current_task
from ..tasks.race import race_of
from .details import as_typed, defense_bonus, is_bulky, unread, uses_left, with_container, with_uses
from .sheet import INNATE, SLOTS, Sheet


def add_item(table: Table, character: Sheet, item: Entry) -> Sheet:
    """Adds an item that someone has typed."""
    return _take(table, character, _read(table, character, item))


def _read(table: Table, character: Sheet, item: Entry) -> Entry:
    item = as_typed(item)
    if not table.settings.self_edit and defense_bonus(item) > 0:
        table.require_gm("add an item with a Defense bonus while self-edit is off")
    tell_unread(table, character, unread(item))
    return item


def _take(table: Table, character: Sheet, item: Entry) -> Sheet:
    """Adds an item, or the uses of a limited-use one that is already held."""
    item = _as_defined(table, item)
    if fold(item.name) in INNATE:
        raise Refusal(f"Everyone already has {fold(item.name)} as a resource, so an item needs another name.")
    if held := lookup(item.name, character.gear, lambda entry: entry.name):
        had, more = uses_left(held), uses_left(item)
        if had is None or more is None:
            place = "at hand. /task stow puts it away" if held.kind == "item" else "stowed. /task fetch gets it out"
            raise Refusal(f"{character.name} already has {held.name} {place}.")
        return character.replacing(held, with_uses(held, had + more))
    return _placed(character, item)


def receive_item(table: Table, character: Sheet, item: Entry) -> Sheet:
    """Puts a gift into a free hand, or else stows it."""
    full = len(character.all("item")) >= SLOTS and not is_bulky(item)
    unpacked = with_container(item, "") if item.kind == "stowed" else item
    return _take(table, character, unpacked.but(kind="stowed" if full else "item"))


def take_loot(table: Table, character: Sheet, item: Entry) -> Sheet:
    """As a gift, unless the GM said that it is stowed."""
    return (_take if item.kind == "stowed" else receive_item)(table, character, _read(table, character, item))


def follow_gift(table: Table, giver: Sheet, taker: Sheet, item: Entry) -> None:
    """Keeps a given item used on the tasks that it was used on, since it works once whoever holds it."""
    for task in table.find(Task):
        things = tuple(
            used.but(holder=taker.id) if (used.holder, fold(used.name)) == (giver.id, fold(item.name)) else used
            for used in task.things
        )
        if things != task.things:
            table.put(task.but(things=things))


def excesses(character: Sheet) -> Iterator[str]:
    if (at_hand := len(character.all("item"))) > SLOTS:
        yield f"{at_hand} items at hand, in {SLOTS} slots"


def stow(table: Table, who: Who, name: str, container: str | None = None) -> None:
    character = acting(table, Sheet, who)
    item = held_entry(character, ["item"], name)
    container = clean(container or "", "container", required=False)
    table.put(_placed(character.without(item), with_container(item, container).but(kind="stowed")))
    where = f" in {container}" if container else ""
    table.emit(
        Noted(character=character.id, scene=scene_id_here(table), text=f"{character.name} stows {item.name}{where}.")
    )


def fetch(table: Table, who: Who, name: str) -> None:
    """Gets out a stowed item. That adds a minute to the character's open task, and in Crunch Time is their action."""
    character = take_action(table, acting(table, Sheet, who))
    item = held_entry(character, ["stowed"], name)
    table.put(_placed(character.without(item), with_container(item, "").but(kind="item")))
    text = f"{character.name} takes a minute to fetch {item.name}."
    if task := current_task(table, character):
        task = table.put(task.but(time=task.time + FETCH_MINUTES))
        if task.seen_by(table.onlooker):
            text += f" “{task.goal}” is at {race_of(table, task).public().tell()}."
    table.emit(Noted(character=character.id, scene=scene_id_here(table), text=text))


def _placed(character: Sheet, item: Entry) -> Sheet:
    at_hand = character.all("item")
    if item.kind == "item" and len(at_hand) >= SLOTS:
        raise Refusal(
            f"{character.name}'s {SLOTS} slots are full: {listed(entry.name for entry in at_hand)}. "
            f"Put one away with /task stow, or keep {item.name} stowed."
        )
    if item.kind == "stowed" and is_bulky(item):
        raise Refusal(f"{item.name} is too bulky for any container, so it needs a slot at hand.")
    return character.adding(item)


def _as_defined(table: Table, item: Entry) -> Entry:
    """An item from a pack, with the uses and bonuses of its definition that its own detail does not give."""
    if item.homebrew is None:
        item = table.catalogue.entry("item", item.name, item.detail).but(kind=item.kind, lasts=item.lasts)
    definition = table.catalogue.behind(item, Item)
    if definition is None:
        return item
    unsaid = [fact for fact in definition.details() if fact.split()[0] not in item.detail.lower()]
    return item.but(detail=", ".join(part for part in (*unsaid, item.detail) if part))
