"""Several NPCs attacking in one go. Each attack is a contest of its own."""

from collections.abc import Mapping

from ...core.aiming import spread
from ...core.moves.npcs import npcs_here
from ...core.party import controls, named, party_here
from ...core.refusal import OutOfDate, Refusal
from ...core.table import Table
from ..characters.sheet import Sheet
from ..characters.stats import stat_named
from .blackjack import Contest
from .committing import attack_in_volley, last_attack, waiting_here
from .rivals import best_stat
from .showdown import call_off

MOST_ATTACKS = 8


def attackers(table: Table) -> list[Sheet]:
    """The NPCs who stand here, but for those whose last attack still waits."""
    busy = {contest.sides[0].character for contest in waiting_here(table)}
    return [npc for npc in npcs_here(table, Sheet) if not npc.out and npc.id not in busy]


def targets(table: Table) -> list[Sheet]:
    return [sheet for sheet in party_here(table, Sheet) if not sheet.out]


def usual_targets(table: Table) -> dict[int, int]:
    """Whom each of the first attackers would go for."""
    lasts = ((npc.id, last_attack(table, npc)) for npc in attackers(table)[:MOST_ATTACKS])
    last_targets = {npc: last.sides[-1].character if last else None for npc, last in lasts}
    return spread(last_targets, [sheet.id for sheet in targets(table)])


def volley(table: Table, aimed: Mapping[int, int], stat: str | None = None) -> None:
    """Has each NPC attack the character that it is `aimed` at, with this stat or else its best."""
    table.require_gm("attack with the NPCs")
    if not 0 < len(aimed) <= MOST_ATTACKS:
        raise Refusal(f"Give from 1 to {MOST_ATTACKS} NPCs someone to attack. Any others can go next.")
    for npc_id, target_id in aimed.items():
        npc, target = named(table, Sheet, npc_id).standing(), named(table, Sheet, target_id).standing()
        attack_in_volley(table, npc, stat_named(stat) if stat else best_stat(npc), target)


def waiting_in(table: Table, volley_id: int) -> list[Contest]:
    if waiting := [contest for contest in waiting_here(table) if contest.volley == volley_id]:
        return waiting
    raise OutOfDate("Those attacks are over: they were decided, cancelled or undone.")


def own_attack(table: Table, volley_id: int) -> Contest:
    """The first attack that waits on this user's own character, or else on one that they may act for."""
    aimed = [(contest, table.get(Sheet, contest.sides[-1].character)) for contest in waiting_in(table, volley_id)]
    theirs = [(contest, target) for contest, target in aimed if controls(table, target)]
    if not theirs:
        raise Refusal("None of these attacks waits on a character of yours.")
    return min(theirs, key=lambda pair: table.actor.user not in pair[1].players)[0]


def cancel_volley(table: Table, volley_id: int) -> None:
    table.require_gm("cancel a contest")
    for contest in waiting_in(table, volley_id):
        call_off(table, contest)
