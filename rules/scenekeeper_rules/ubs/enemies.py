"""UBS's enemies: NPCs that take 1, 3 or 5 wounds, whose abilities hit or call for a check."""

from collections.abc import Sequence
from dataclasses import replace

from ..core.dice import Mode
from ..core.enemy_rules import Effect, EnemyField, Foe, Numbers
from ..core.names import counted, match
from ..core.numbers import signed, whole, within
from ..core.party import party_here
from ..core.refusal import Refusal
from ..core.table import Table
from ..enemies.rules import (
    COUNT,
    MOST_WOUNDS,
    NpcEnemies,
    count_in,
    number_field,
    number_in,
    on_each,
    phrase,
    switch_field,
    yes_or_no,
)
from .characters.npcs import DEFAULT_SCORE, WOUND_LIMITS, add_npcs, read_scores
from .characters.sheet import Sheet
from .characters.stats import MAX_SCORE, STATS, Stat, stat_named
from .rolls.approach import Approach, checked_modifier
from .rolls.calls import call_check
from .wounds.harm import strike

_STAT = f"(?P<stat>{'|'.join(STATS)})"
_MODES: tuple[Mode, ...] = ("advantage", "disadvantage")


def _read_wounds(typed: str) -> str:
    wounds = whole(typed, "enemy's Wounds")
    if wounds not in WOUND_LIMITS:
        raise Refusal(f"An enemy's Wounds are 1, 3 or 5, not {wounds:,}. For a tougher one, set its extra-hits.")
    return str(wounds)


def _read_stats(typed: str) -> str:
    return _stats_text([within(score, "enemy's Stat", 1, MAX_SCORE) for score in read_scores(typed).values()])


def _stats_text(scores: Sequence[int]) -> str:
    return " ".join(map(str, scores if len(set(scores)) > 1 else scores[:1]))


class UbsEnemies(NpcEnemies):
    fields = (
        EnemyField("wounds", "Wounds", _read_wounds, ("wound",)),
        EnemyField("stat", "Stat", _read_stats, ("stats",)),
        *(number_field(stat, stat.title(), 1, MAX_SCORE) for stat in STATS),
        switch_field("recurring", "Recurring"),
    )
    numbers_hint = "Wounds: 1, 3 or 5. Add a line like Brute: 14 where one differs. Recurring outlasts the scene"
    abilities_hint = "Can do: 1 wound, 1 wound to Brute, Swift check -2 with disadvantage"

    def usual(self, table: Table) -> Numbers:
        return {"wounds": "1", "stat": str(DEFAULT_SCORE), "recurring": "no"}

    def bring(self, table: Table, name: str, numbers: Numbers, count: int, *, afresh: bool) -> None:
        scores = {s: number_in(numbers, s) or score for s, score in read_scores(numbers.get("stat", "")).items()}
        recurring = numbers.get("recurring") == "yes"
        add_npcs(table, name, number_in(numbers, "wounds") or 1, count, scores=scores, recurring=recurring)

    def foe(self, table: Table, npc: Sheet) -> Foe:
        stats = _stats_text(list(npc.scores.values()))
        numbers = {"wounds": str(npc.npc_limit), "stat": stats, "recurring": yes_or_no(npc.recurring)}
        return replace(super().foe(table, npc), numbers=numbers, standing=not npc.out)

    def targets(self, table: Table) -> Sequence[Sheet]:
        return [sheet for sheet in party_here(table, Sheet) if not sheet.out]

    def wounds(self, table: Table, count: int) -> Effect[Table]:
        return _hits(count, None)

    def effect(self, table: Table, words: str) -> Effect[Table] | None:
        found = phrase(rf"(?:{COUNT} ?)?(?:wound|hit)s?(?: (?:to |on )?{_STAT})?", words)
        if found := found or phrase(rf"(?:{COUNT} )?{_STAT} (?:wound|hit)s?", words):
            stat = stat_named(found["stat"]) if found["stat"] else None
            return _hits(count_in(found, "number of wounds", MOST_WOUNDS), stat)
        return _check(table, words)


def _hits(count: int, stat: Stat | None) -> Effect[Table]:
    def hit(table: Table, target: int) -> None:
        for _ in range(count):
            if not (sheet := table.get(Sheet, target)).out:
                # A stat is wounded only once, so its player places any further wound.
                strike(table, sheet, None if stat in sheet.injuries else stat)

    return on_each(f"deals {counted(count, 'wound')}" + (f" to {stat.title()} first" if stat else ""), hit)


def _check(table: Table, words: str) -> Effect[Table] | None:
    found = phrase(
        rf"(?:an? )?(?:(?P<verb>roll|check|test)s? (?:under )?)?{_STAT}(?(verb)| (?:check|roll|test|save))"
        r",?(?: (?:at |with )?\(?(?P<modifier>[-+−–] ?[0-9]{1,9})\)?)?"
        r",?(?: (?:at |with )?(?P<mode>(?:dis)?advantage))?",
        words,
    )
    if not found:
        return None
    stat, modifier = stat_named(found["stat"]), checked_modifier(table, whole(found["modifier"] or "0", "modifier"))
    mode = match(found["mode"], _MODES, "mode") if found["mode"] else None
    terms = (f" at {signed(modifier)}" if modifier else "") + (f" with {mode}" if mode else "")
    approach = Approach(stat, modifier=modifier, mode=mode)

    def call(table: Table, targets: Sequence[int], reason: str) -> None:
        # The same ability may just have put one of them out.
        if standing := [target for target in targets if not table.get(Sheet, target).out]:
            call_check(table, standing, approach, reason)

    return Effect(f"calls for a {stat.title()} check{terms}", lambda table, use: call(table, use.targets, use.ability))
