"""The GM voids a past roll."""

import re
from collections import Counter
from collections.abc import Sequence

from ...core.events import Event, Narrated
from ...core.model import FreeText
from ...core.names import fold, listed, match
from ...core.refusal import Refusal
from ...core.table import Table
from ..characters.allowances import excesses
from ..characters.growth import NewChapter
from ..characters.points import Purse
from ..characters.sheet import KARMA, MOMENTUM, STAMINA, Hero
from ..characters.stamina import Improved, tellings_of
from ..features.counters import points, with_points
from ..resources.rolling import Rolled, events_around
from .editing import gm_scene
from .places import participant_of
from .pool import Boosted, Pooled, add_to_pool
from .state import Bonus, Participant, Roll, Shared, UuneScene


class Struck(Pooled):
    """The GM voided a roll."""

    TAG = "uune.struck"

    roll: FreeText
    value: int

    @property
    def headline(self) -> str:
        return f"Struck {self.roll} ({self.value}), with its XP. It can be rolled again."


class GoalReopened(Pooled):
    """A strike took a pool back under its difficulty, though the roll that had met it stands."""

    TAG = "uune.reopened"

    @property
    def headline(self) -> str:
        return "The goal is no longer met."

    def matters(self) -> bool:
        return True


class Repaid(Event):
    """What a character had spent on a struck roll went back to them."""

    TAG = "uune.repaid"

    name: FreeText
    points: int
    purse: Purse

    def tell(self) -> str:
        return f"{self.name} gets back {self.points} {self.purse}."


class ChapterLost(Event):
    """A strike took back a chapter whose picks had been made."""

    TAG = "uune.chapter-lost"

    name: FreeText
    chapter: int
    excesses: tuple[str, ...]

    def tell(self) -> str:
        return f"{self.name} is back in chapter {self.chapter}, and keeps their {listed(self.excesses)} meanwhile."


def _roll_named(table: Table, scene: UuneScene, typed: str) -> Roll:
    rolls = table.find(Roll, parent=scene.id)
    if not rolls:
        raise Refusal("This scene has no roll to strike.")
    if number := re.fullmatch(r"\s*(?:#\s*([0-9]{1,9})\b.*|([0-9]{1,9})\s*)", typed):
        wanted = int(number[1] or number[2])
        if roll := next((roll for roll in rolls if roll.number == wanted), None):
            return roll
        raise Refusal(f"No roll #{wanted} stands in this scene. The latest is {rolls[-1].label}.")
    key = fold(typed.replace(":", ""))
    fitting = [r for r in rolls if key in (fold(r.name.replace(":", "")), fold(f"{r.who}{r.name}".replace(":", "")))]
    if len(fitting) > 1:
        raise Refusal(f"That could be {listed((roll.label for roll in fitting), 'or')}. Give its number.")
    return fitting[0] if fitting else match(typed, rolls, "roll", lambda roll: roll.name)


def strike(table: Table, which: str | int, scene_id: int | None = None) -> None:
    """Voids a roll. `which` is its id, or as typed its number, its resource, or a name and a resource."""
    scene = gm_scene(table, scene_id)
    roll = _roll_named(table, scene, which) if isinstance(which, str) else table.get(Roll, which)
    if not roll.open or roll.parent != scene.id:
        raise Refusal("That roll has already been struck.")
    part, events = participant_of(table, scene, roll.character), events_around(table, roll)
    tellings = tellings_of(roll, events)
    voided: list[Event] = [*tellings, *_narration(roll, events), *_chapter_lost(table, roll, part)]
    table.put(roll.but(open=False))
    chapter = table.get(Hero, roll.character).chapter
    _give_back(table, roll)
    used = list(part.used)
    if roll.key in used:
        used.remove(roll.key)
    part = part.but(rolls=tuple(other for other in part.rolls if other != roll.id), used=used)
    for bonus in [] if part.rolls else [bonus for bonus in part.bonuses if bonus.with_a_roll]:
        voided += _boosts(roll, bonus, table.source.events(bonus.told_in) if bonus.told_in else events)
        kept = tuple(other for other in part.bonuses if other != bonus)
        add_to_pool(table, scene.id, part.but(bonuses=kept), bonus.goal, -bonus.points)
        part = participant_of(table, scene, roll.character)
    tally = add_to_pool(table, scene.id, part, roll.goal, -roll.result.value)
    if scene.last_stand == "taken" and roll.number == scene.rolls:
        table.put(table.get(UuneScene, scene.id).but(last_stand="offered"))
    struck = Struck(character=roll.character, scene=scene.id, roll=roll.label, value=roll.result.value, tally=tally)
    table.emit(struck.but(supersedes=tuple(dict.fromkeys(event.ref for event in voided))))
    if scene.met(scene.goals[roll.goal]) and not tally.met and not any(event.decisive for event in tellings):
        table.emit(GoalReopened(scene=scene.id, tally=tally))
    _repay(table, [event for event in tellings if isinstance(event, Improved)])
    hero = table.get(Hero, roll.character)
    if hero.chapter < chapter and (over := tuple(excesses(table, hero))):
        table.emit(ChapterLost(character=hero.id, scene=scene.id, name=hero.name, chapter=hero.chapter, excesses=over))


def _repay(table: Table, spent: Sequence[Improved]) -> None:
    totals: Counter[tuple[int, Purse]] = Counter()
    for each in spent:
        if payer := table.maybe(Hero, each.paid_by) if each.paid_by else table.first(Hero, name=each.payer):
            totals[payer.id, each.purse] += each.cost
    for (character, purse), cost in totals.items():
        hero = table.get(Hero, character)
        held: int = getattr(hero, purse)
        if points := min(cost, (STAMINA if purse == "stamina" else MOMENTUM) - held):
            table.put(hero.but(**{purse: held + points}))
            table.emit(Repaid(character=hero.id, scene=spent[0].scene, name=hero.name, points=points, purse=purse))


def _narration(roll: Roll, events: Sequence[Event]) -> list[Narrated]:
    """The line that was said with the roll, unless it was said of several at once."""
    action = next((e.ref.action for e in events if isinstance(e, Rolled) and e.roll == roll.id), None)
    together = [event for event in events if event.ref.action == action]
    alone = sum(isinstance(event, Rolled) for event in together) == 1
    return [event for event in together if alone and isinstance(event, Narrated)]


def _chapter_lost(table: Table, roll: Roll, part: Participant) -> list[NewChapter]:
    """The news of a chapter that the character no longer reaches without this roll's XP."""
    hero = table.get(Hero, roll.character)
    if not part.rolls or hero.but(xp=max(0, hero.xp - 1)).chapter == hero.chapter:
        return []
    events = events_around(table, table.get(Roll, part.rolls[-1]))
    return [e for e in events if isinstance(e, NewChapter) and (e.character, e.chapter) == (hero.id, hero.chapter)]


def _boosts(roll: Roll, bonus: Bonus, events: Sequence[Event]) -> list[Boosted]:
    return [e for e in events if isinstance(e, Boosted) and (e.character, e.feature) == (roll.character, bonus.feature)]


def _give_back(table: Table, roll: Roll) -> None:
    hero = table.get(Hero, roll.character)
    hero = hero.but(xp=max(0, hero.xp - 1), karma=KARMA if roll.source == "karma" else hero.karma)
    if roll.counter and (entry := hero.entry("feature", roll.name)):
        hero = with_points(table, hero, entry, roll.counter, points(hero, entry, roll.counter) + 1)
    table.put(hero)
    if shared := table.maybe(Shared, roll.shared):
        if shared.kind == "lie":
            table.delete(shared)
        else:
            table.put(shared.spending(-1))
