"""Downtime, and the trek that rules it out."""

from ...core.events import Noted
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.sheet import STAMINA, Hero
from ..scenes.places import participant_of, taken_to_be_in
from ..scenes.state import Participant, UuneScene
from ..settings import UuneSettings

# The pool that it takes, and the stamina that it restores.
RECOVERY = ((5, 1), (10, 2), (20, 5))
# The book's ways to recuperate. Each is a resource of everyone's own in downtime, as their pool is.
COMFORTS = ("A meal", "Meditation", "Talking it over", "A hobby", "Light training", "A nap")


def recovered(pool: int) -> int:
    return max((stamina for points, stamina in RECOVERY if pool >= points), default=0)


def worth_of_rest(hero: Hero, pool: int) -> str:
    if hero.stamina == STAMINA:
        return "stamina is full"
    rested = min(STAMINA, hero.stamina + recovered(pool))
    more = next((f"more at {points}" for points, _ in RECOVERY if points > pool and rested < STAMINA), "")
    change = f"{hero.stamina} → {rested}" if rested > hero.stamina else str(rested)
    return f"stamina {change}" + (f", {more}" if more else "")


def trek_of(table: Table, hero: Hero) -> UuneScene | None:
    """The trek, in any channel, that keeps the character from resting."""
    treks = (scene for scene in table.find(UuneScene) if scene.kind == "trek" and not scene.stopped)
    return next((trek for trek in treks if _travels(table, hero, trek)), None)


def _travels(table: Table, hero: Hero, trek: UuneScene) -> bool:
    """Whether the character is on this trek. One for everyone in a private channel holds only those who rolled."""
    if trek.characters:
        return hero.id in trek.characters
    assumed = trek.seen_by(table.onlooker) and taken_to_be_in(table, trek, [hero])
    return not hero.away and bool(assumed or participant_of(table, trek, hero.id).id)


def on_trek(table: Table, hero: Hero) -> bool:
    return trek_of(table, hero) is not None


def require_rest(table: Table, hero: Hero) -> None:
    if on_trek(table, hero):
        advice = "From any channel, a GM can halt it with /scene stop or end it with /scene end."
        raise Refusal(f"{hero.name} is on a trek, and cannot rest before arriving. {advice}")


def may_swap_items(table: Table, hero: Hero) -> bool:
    if table.actor.is_gm or not hero.has_played or table.single(UuneSettings).item_swap == "anytime":
        return True
    resting = any(scene.kind == "downtime" and taken_to_be_in(table, scene, [hero]) for scene in table.find(UuneScene))
    return resting and not on_trek(table, hero)


def recover(table: Table, scene: UuneScene) -> None:
    for part in table.find(Participant, parent=scene.id):
        hero = table.maybe(Hero, part.character)
        if hero is None or not hero.open:
            continue
        stamina = min(STAMINA, hero.stamina + recovered(part.pool))
        if stamina != hero.stamina:
            table.put(hero.but(stamina=stamina))
        change = f"{hero.stamina} → {stamina}" if stamina != hero.stamina else f"stays at {stamina}"
        text = f"{hero.name} rested for {part.pool}: stamina {change}."
        table.emit(Noted(character=hero.id, scene=scene.id, text=text))
