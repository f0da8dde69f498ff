"""Uune Classic's enemies: NPCs with a Defense, whose abilities cost stamina or give a condition."""

from collections.abc import Sequence
from dataclasses import replace

from ..core.duration import Duration, split_duration
from ..core.enemy_rules import AbilityUse, Effect, Foe, Numbers
from ..core.moves.sheets import add_entry
from ..core.names import counted, fold, lookup
from ..core.table import Table
from ..enemies.rules import COUNT, MOST_WOUNDS, NpcEnemies, count_in, number_field, number_in, on_each, phrase
from .characters.conditions import NEW, harm
from .characters.sheet import BATTERED, FATAL, FULL_STAMINA, HELD, STUNNED, Sheet
from .definitions import MOST_BONUS, Condition
from .scenes import stage
from .scenes.state import MOST_MINUTES
from .tasks.checks import luck


class ClassicEnemies(NpcEnemies):
    fields = (number_field("defense", "Defense", 0, MOST_BONUS, "defence"),)
    numbers_hint = "Defense 5 is usual: rested and alert. 0 is helpless"
    abilities_hint = "Can do: 2 stamina, Battered, Held, Stunned for 2 minutes, Blinded for 2 rounds, luck check"

    def usual(self, table: Table) -> Numbers:
        return {"defense": str(FULL_STAMINA)}

    def offered(self, table: Table) -> Numbers:
        """No Defense, so that an NPC who comes back by name keeps their own."""
        return {"defense": ""}

    def bring(self, table: Table, name: str, numbers: Numbers, count: int, *, afresh: bool) -> None:
        stage.add_npcs(table, name, number_in(numbers, "defense"), count, afresh=afresh)

    def foe(self, table: Table, npc: Sheet) -> Foe:
        numbers = {"defense": str(max(0, npc.stamina + npc.defense_bonus))}
        standing, acted = not npc.condition(FATAL), not stage.can_act(table, npc)
        return replace(super().foe(table, npc), numbers=numbers, standing=standing, acted=acted)

    def targets(self, table: Table) -> Sequence[Sheet]:
        return [each for each in stage.cast(table) if each.role != "npc" and not each.condition(FATAL)]

    def wounds(self, table: Table, count: int) -> Effect[Table]:
        return _condition(BATTERED, count, stacks=True)

    def effect(self, table: Table, words: str) -> Effect[Table] | None:
        if found := phrase(rf"(?:(?:lose|cost|drain)s? |[-−–] ?)?{COUNT} stamina(?: lost| damage)?", words):
            points = count_in(found, "stamina lost", FULL_STAMINA)
            return on_each(f"takes {points} stamina", lambda table, target: _tire(table, target, points))
        if phrase(r"(?:a )?luck (?:check|roll)", words):
            return on_each("rolls a luck check", luck)
        return _condition_in(table, words)

    def take_turn(self, table: Table, foe: Foe) -> None:
        stage.take_action(table, table.get(Sheet, foe.npc))


def _tire(table: Table, target: int, points: int) -> None:
    if table.get(Sheet, target).stamina:
        harm(table, target, points, "")


def _condition_in(table: Table, words: str) -> Effect[Table] | None:
    known = {name: each for each in table.catalogue.all(Condition) for name in (*each.aliases, each.name)}
    # Its other aliases are what a GM might look up in the rules, and are the opposite of being held.
    known = {name: each for name, each in known.items() if fold(name) not in ("escape", "breakout")}
    untimed, lasts = split_duration(words, loose=True)
    if lasts:
        return _timed(untimed, known.get(lookup(untimed, known) or ""), lasts)
    found = phrase(rf"(?P<name>.+?)(?: (?:for |[x×] ?)?\(?{COUNT}(?P<minutes> ?m(?:in(?:ute)?s?)?)?\)?)?", words)
    name = lookup(found["name"], known) if found else None
    if not found or not name:
        return None
    condition = known[name]
    if condition.name == STUNNED:
        minutes = count_in(found, "number of minutes that Stunned lasts", MOST_MINUTES)
        return replace(_condition(STUNNED, detail=str(minutes)), told=f"gives Stunned for {counted(minutes, 'minute')}")
    if found["minutes"] or (found["count"] and not condition.stacks):
        return None
    return _condition(condition.name, count_in(found, "number of levels", MOST_WOUNDS), stacks=condition.stacks)


def _timed(name: str, known: Condition | None, lasts: Duration) -> Effect[Table] | None:
    """A condition that ends by itself: a known one, or any single word."""
    if not known and not name.isalpha():
        return None
    name = known.name if known else name.capitalize()
    told = f"gives {name} " + (f"for {counted(lasts.rounds, 'round')}" if lasts.rounds else lasts.left)
    stacks = bool(known and known.stacks)
    return replace(_condition(name, stacks=stacks, detail="" if known else NEW, lasts=lasts), told=told)


def _condition(
    name: str, levels: int = 1, *, stacks: bool = False, detail: str = "", lasts: Duration | None = None
) -> Effect[Table]:
    def play(table: Table, use: AbilityUse) -> None:
        for target in use.targets:
            held = table.get(Sheet, target).condition(name)
            if stacks or not held:
                for _ in range(levels):
                    add_entry(table, target, "condition", name, use.foe.name if name == HELD else detail, lasts=lasts)
            elif lasts and held.lasts:
                add_entry(table, target, "condition", name, lasts=lasts)

    return Effect(f"gives {counted(levels, 'level')} of {name}" if stacks else f"gives {name}", play)
