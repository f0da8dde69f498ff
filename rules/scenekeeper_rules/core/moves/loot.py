"""Things and money that the GM hands out."""

from collections.abc import Iterator, Sequence

from .. import limits
from ..character import Character, Entry
from ..events import Event, Shared
from ..layout import EntryKind
from ..lists import things_on
from ..model import FreeText
from ..names import listed, lookup
from ..numbers import within
from ..party import Who, called_on
from ..refusal import Refusal
from ..scene import Scene, open_scenes
from ..table import Table
from .durations import starting
from .giving import purse_of
from .sheets import entry_kind, new_entry, put_entry
from .typed_entries import MOST_AT_ONCE, read_entry


class Looted(Event):
    """A character got things or money from the GM."""

    TAG = "looted"

    name: FreeText
    # Each thing as its kind, if that is not the usual one, its label and how many there were.
    things: tuple[tuple[str, FreeText, int], ...] = ()
    money: int = 0
    total: int = 0

    def tell(self) -> str:
        return f"{self.name} gets {self._gains(f' ({self.total:,} in all)')}."

    def in_common(self) -> Shared:
        return Shared((self.name,), f"each get {self._gains()}", self.ref.action)

    def _gains(self, after_money: str = "") -> str:
        gains = [
            label + (f" ×{count}" if count > 1 else "") + (f" [{kind}]" if kind else "")
            for kind, label, count in self.things
        ]
        gains += [f"{self.money:,} money{after_money}"] if self.money else []
        return listed(gains, most=MOST_AT_ONCE + 1)

    def matters(self) -> bool:
        return True


def hand_out(table: Table, who: Sequence[Who], things: Sequence[str] = (), money: int | None = None) -> None:
    """Gives all of these things and this money to each character named, or to each who is here.

    A thing is typed as in "Axe (weapon)", "Torch x3" or, to name its kind, "relic: Horn (3 charges)".
    """
    table.require_gm("hand out loot")
    found = [thing for line in things for thing in _things_in(table, line)]
    if not found and money is None:
        raise Refusal("Say what they get: things, money or both." if table.game.money else "Say what they get.")
    within(len(found), "number of things", 0, MOST_AT_ONCE)
    for character in called_on(table, Character, who):
        position = len(table.events)
        looted = Looted(name=character.name, things=tuple(_give(table, character.id, *thing) for thing in found))
        if money is not None:
            purse, held = purse_of(table), table.get(Character, character.id)
            total = getattr(held, purse) + within(money, "money", 1, limits.NUMBER)
            table.put(held.but(**{purse: within(total, f"money that {held.name} holds", 0, limits.NUMBER)}))
            looted = looted.but(money=money, total=total)
        scene = next((scene.id for scene in reversed(open_scenes(table, Scene)) if scene.includes(character.id)), None)
        table.emit_cause(looted.but(character=character.id, scene=scene, audience=character.audience), position)


def lootable(table: Table) -> list[EntryKind]:
    """The kinds of entry that loot can be, the usual one first."""
    kinds = (kind for kind in table.game.entry_kinds if kind.portable)
    return sorted(kinds, key=lambda kind: kind.name != table.game.loot_kind)


def _give(table: Table, character_id: int, entry: Entry, count: int) -> tuple[str, str, int]:
    lasts = entry.lasts and starting(table, table.get(Character, character_id), entry.lasts)
    for _ in range(count):
        kept = put_entry(table, table.get(Character, character_id), entry.but(lasts=lasts), table.game.take_loot)
    return "" if kept.kind == table.game.loot_kind else kept.kind, kept.but(level=1).label, count


def _things_in(table: Table, line: str) -> Iterator[tuple[Entry, int]]:
    if not (kinds := lootable(table)):
        raise Refusal(f"{table.game.title} keeps no items on a sheet, so just tell the table.")
    for part in things_on(line.removeprefix("- ")):
        prefix, colon, rest = part.partition(":")
        named = lookup(prefix, kinds, lambda kind: kind.name) if colon else None
        yield _thing(table, named, rest.strip() if named else part)


def _thing(table: Table, named: EntryKind | None, text: str) -> tuple[Entry, int]:
    kind = named or lootable(table)[0]
    name, detail, count, lasts = read_entry(table, kind, text)
    entry = new_entry(table, kind.name, name, detail)
    if not named and (meant := table.game.loot_kind_of(table, entry)) != kind.name:
        entry = new_entry(table, entry_kind(table, meant).name, name, detail)
    return entry.but(lasts=lasts), count
