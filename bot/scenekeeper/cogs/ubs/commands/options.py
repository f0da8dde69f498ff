"""The options of /ubs, and their autocomplete."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core.names import fold, search, split
from scenekeeper_rules.core.party import acting, active
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.faults import flaws_of
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.characters.stats import STATS
from scenekeeper_rules.ubs.contests.committing import waiting_anywhere
from scenekeeper_rules.ubs.contests.rivals import ANYONE
from scenekeeper_rules.ubs.lore import lore_topics

from ....respond.commands import About, Typed
from ....respond.options import entries_of
from ..cards.parts import cast


def _sheet(table: Table, typed: Typed) -> Sheet:
    return acting(table, Sheet, typed.get("character"))


def stats(table: Table, typed: Typed) -> Iterable[Option]:
    sheet = _sheet(table, typed) if typed.get("character") else active(table, Sheet)
    for stat in STATS:
        hint = f"{sheet.scores[stat]}{', wounded' if stat in sheet.injuries else ''}" if sheet else ""
        yield Option(stat, stat.title(), hint)


def hindrances(table: Table, typed: Typed) -> Iterable[str]:
    return (flaw.name for flaw in flaws_of(table, _sheet(table, typed)) if flaw.disadvantage)


def roll_unders(table: Table, typed: Typed) -> Iterable[str]:
    return (flaw.name for flaw in flaws_of(table, _sheet(table, typed)) if flaw.roll_under)


def opponents(table: Table, typed: Typed) -> Iterable[str]:
    """Completes the last name of a list."""
    text = str(typed.get("opponent", ""))
    before, last = text.rpartition(",")[::2]
    roller = _sheet(table, typed) if typed.get("character") else active(table, Sheet)
    taken = {*map(fold, split(before)), fold(roller.name) if roller else ""}
    standing = sorted((s for s in cast(table) if not s.out and fold(s.name) not in taken), key=lambda s: not s.is_npc)
    names = [sheet.name for sheet in standing] + ([] if before else [ANYONE])
    return (", ".join([*split(before), name]) for name in (search(last, names) if last.strip() else names))


def contests(table: Table, _: Typed) -> Iterable[Option]:
    return (Option(f"#{contest.id}", contest.title) for contest in waiting_anywhere(table))


def topics(table: Table, _: Typed) -> Iterable[Option]:
    return (Option(topic.name, hint=topic.category) for topic in lore_topics(table))


OPPONENT = About("A character, an NPC or anyone; several with commas", opponents, narrowed=True)
StatOption = Annotated[str, About("The stat to roll under", stats)]
SkillOption = Annotated[str | None, About("A skill that applies, for advantage", entries_of("skill"))]
FaultOption = Annotated[str | None, About("A fault that applies, for disadvantage", hindrances)]
ModifierOption = Annotated[int, About("The GM's modifier to the stat, from -5 to 5")]
PriceOption = Annotated[str | None, About("What pays for Necromancy")]
ScoreOption = Annotated[int | None, About("The number that an NPC opponent rolls under")]
