"""Stat points: the first level's, and each later level's."""

from collections.abc import Sequence

from ...core import limits
from ...core.base_prompt import Choice
from ...core.events import Event
from ...core.model import FreeText, Model
from ...core.names import counted, listed
from ...core.party import Who
from ...core.prompts import Prompt
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from .derived import DerivedStats, hero, refitted
from .sheet import Sheet
from .stats import POOL_NAMES, POOLS, STAT_CAP, STATS, Stat, stat_cap, stat_named

FREE_POINTS = 2
_ROLLED_POINTS = ("primary", "primary", "secondary")
STARTING_POINTS = FREE_POINTS + len(_ROLLED_POINTS)


class Gain(Model):
    """One point on a stat, rolled or chosen."""

    stat: Stat
    score: int
    # The stats that the die chose between, in the order of its faces. A chosen point has none.
    among: tuple[Stat, ...] = ()

    def tell(self) -> str:
        rise = f"{self.stat.title()} {self.score - 1} → {self.score}"
        if len(self.among) < 2:
            return rise
        faces = ", ".join(stat.title() for stat in self.among)
        return f"{rise} (d{len(self.among)} for {faces}: {self.among.index(self.stat) + 1})"


class StatsRose(Event):
    TAG = "redage.stats-rose"

    name: FreeText
    gains: tuple[Gain, ...]
    # The level just reached, if these points came with one.
    level: int | None = None
    notes: tuple[str, ...] = ()
    feat_points: int = 0

    def tell(self) -> str:
        deed = f"reaches level {self.level}" if self.level else "grows" if self.gains else "chooses stats to favor"
        opening = f"{self.name} {deed}"
        gains = f": {'; '.join(gain.tell() for gain in self.gains)}" if self.gains else ""
        return " ".join((f"{opening}{gains}.", *self.notes))

    def matters(self) -> bool:
        return self.level is not None


class PointCall(Prompt):
    """Asks where a level's free point goes. Its parent is the character, so that it outlasts the scene."""

    TAG = "redage.point-call"

    def resolve(self, table: Table, choice: str) -> None:
        place(table, self.character, [choice])


def _raise(sheet: Sheet, stat: Stat, among: Sequence[Stat] = ()) -> tuple[Sheet, Gain]:
    score = sheet.scores[stat] + 1
    return sheet.but(**{stat: score}), Gain(stat=stat, score=score, among=tuple(among))


def _below_the_cap(sheet: Sheet, group: str) -> list[Stat]:
    stats = sheet.primaries if group == "primary" else sheet.secondaries
    return [stat for stat in stats if sheet.scores[stat] < stat_cap(sheet.level)]


def _roll_points(table: Table, sheet: Sheet, groups: Sequence[str]) -> tuple[Sheet, tuple[Gain, ...]]:
    """A point for each group, on a die with a face for each of its stats that is below the cap."""
    gains = []
    dice = [f"1d{len(room)}" for group in groups if len(room := _below_the_cap(sheet, group)) > 1]
    table.dice.plan = f"Throw {', then '.join(dice)}."
    for group in groups:
        if room := _below_the_cap(sheet, group):
            face = table.dice.roll(len(room), f"the {group} stat") if len(room) > 1 else 1
            sheet, gain = _raise(sheet, room[face - 1], room)
            gains.append(gain)
    return sheet, tuple(gains)


def starting_points_owed(sheet: Sheet) -> int:
    """The first level's points that were neither rolled nor typed in. A level gives three, so any more are those."""
    typed = max(0, sum(sheet.scores.values()) - 3 * (sheet.level - 1))
    return 0 if sheet.started else max(0, STARTING_POINTS - typed)


def has_starting_stats(sheet: Sheet) -> bool:
    return not starting_points_owed(sheet)


def favour(table: Table, who: Who, primaries: Sequence[str], secondaries: Sequence[str]) -> None:
    """Chooses the primary and secondary stats, and rolls the first level's points that the sheet lacks."""
    old = hero(table, who).sheet
    if old.started:
        table.require_gm("change primary and secondary stats once their points are rolled")
    first, second = ({stat_named(name) for name in names} for names in (primaries, secondaries))
    if both := [stat.title() for stat in STATS if stat in first & second]:
        raise Refusal(f"{listed(both)} cannot be both primary and secondary. Pick five different stats.")
    if (len(first), len(second)) != (2, 3):
        raise Refusal("It takes 2 primary stats and 3 secondary ones.")
    sheet = old.but(
        primaries=tuple(stat for stat in STATS if stat in first),
        secondaries=tuple(stat for stat in STATS if stat in second),
    )
    gains: tuple[Gain, ...] = ()
    notes = [favoured(sheet)]
    if owed := starting_points_owed(old):
        # What was set by hand was chosen, so it stands for the free points first.
        rolled = _ROLLED_POINTS[-owed:]
        sheet, gains = _roll_points(table, sheet.but(starting_points=owed - len(rolled)), rolled)
    if 0 < owed < STARTING_POINTS:
        notes.append(f"The stats set by hand count as {STARTING_POINTS - owed} of the {STARTING_POINTS} first points.")
    table.put(refitted(table, old, sheet.but(started=True)))
    table.emit(StatsRose(character=old.id, scene=scene_id_here(table), name=old.name, gains=gains, notes=tuple(notes)))


def favoured(sheet: Sheet) -> str:
    primaries, secondaries = (listed(map(str.title, stats)) for stats in (sheet.primaries, sheet.secondaries))
    return f"Primary: {primaries}. Secondary: {secondaries}."


def placeable(sheet: Sheet) -> list[Stat]:
    """Where the next free point can go."""
    barred = () if sheet.starting_points else sheet.raised
    return [stat for stat in STATS if sheet.scores[stat] < stat_cap(sheet.level) and stat not in barred]


def points_waiting(sheet: Sheet) -> int:
    return sheet.starting_points + sheet.level_point if placeable(sheet) else 0


def _require_room(sheet: Sheet, stat: Stat) -> None:
    if not points_waiting(sheet):
        raise Refusal(f"{sheet.name} has no stat point to place. /redage level brings the next.")
    if stat not in placeable(sheet):
        cap = stat_cap(sheet.level)
        capped = f"is at its cap of {cap}" + (f" for level {sheet.level}" if cap < STAT_CAP else "")
        why = capped if sheet.scores[stat] >= cap else "has already risen this level"
        raise Refusal(f"{stat.title()} {why}. Choose {listed(map(str.title, placeable(sheet)), 'or')}.")


def place(table: Table, who: Who, stats: Sequence[str]) -> None:
    old = sheet = hero(table, who).sheet
    gains = []
    for stat in map(stat_named, stats):
        _require_room(sheet, stat)
        if sheet.starting_points:
            sheet, gain = _raise(sheet.but(starting_points=sheet.starting_points - 1), stat)
        else:
            sheet, gain = _raise(sheet.but(level_point=False, raised=(*sheet.raised, stat)), stat)
        gains.append(gain)
    table.put(refitted(table, old, sheet))
    if not sheet.level_point:
        for call in table.find(PointCall, parent=sheet.id):
            table.put(call.answered(gains[-1].stat) if gains else call.lapsed())
    table.emit(StatsRose(character=sheet.id, scene=scene_id_here(table), name=sheet.name, gains=tuple(gains)))


def level_up(table: Table, who: Who, level: int | None = None) -> None:
    """Gives the next level, and rolls its points. A button names the `level` that it was drawn for."""
    before = hero(table, who)
    sheet, notes = before.sheet, []
    if level not in (None, sheet.level + 1):
        raise OutOfDate
    if not table.settings.self_edit:
        table.require_gm("give a level while self-edit is off")
    if waiting := points_waiting(sheet):
        points = counted(waiting, "stat point")
        raise Refusal(
            f"{sheet.name} still has {points} to place, and points cannot be saved. Open the builder from /sheet."
        )
    if sheet.level == limits.LEVEL:
        raise Refusal(f"Level {limits.LEVEL} is the limit.")
    if not sheet.primaries:
        ranked = sorted(STATS, key=lambda stat: -before.sheet.scores[stat])
        sheet = sheet.but(
            primaries=sorted(ranked[:2], key=STATS.index), secondaries=sorted(ranked[2:5], key=STATS.index)
        )
        notes.append(f"The highest stats are favored, since none were chosen. {favoured(sheet)}")
    sheet, gains = _roll_points(table, sheet.but(level=sheet.level + 1), ("primary", "secondary"))
    sheet = sheet.but(starting_points=0, level_point=True, raised=tuple(gain.stat for gain in gains))
    sheet = table.put(refitted(table, before.sheet, sheet))
    after = DerivedStats.of(table, sheet)
    rose = StatsRose(character=sheet.id, scene=scene_id_here(table), name=sheet.name, gains=gains, level=sheet.level)
    table.emit(rose.but(notes=notes + _level_notes(before, after), feat_points=max(0, after.feat_points_left)))
    if points_waiting(sheet):
        _ask_for_point(table, sheet)


def _level_notes(before: DerivedStats, after: DerivedStats) -> list[str]:
    old, new = before.maxima, after.maxima
    grown = [f"{POOL_NAMES[pool]} {old[pool]} → {new[pool]}" for pool in POOLS if old[pool] != new[pool]]
    points = [f"{counted(after.feat_points_left, 'feat point')} to spend."] if after.feat_points_left > 0 else []
    return ([f"{', '.join(grown)}."] if grown else []) + points


def _ask_for_point(table: Table, sheet: Sheet) -> None:
    scores = {stat: sheet.scores[stat] for stat in sorted(placeable(sheet), key=lambda stat: -sheet.scores[stat])}
    highest = next(iter(scores))
    choices = tuple(
        Choice(key=stat, label=f"{stat.title()} {score} → {score + 1}", orders=("raise highest",) * (stat == highest))
        for stat, score in scores.items()
    )
    question = f"{sheet.name}, choose one more stat to raise."
    table.ask(PointCall(question=question, choices=choices, character=sheet.id, parent=sheet.id, default=highest))
