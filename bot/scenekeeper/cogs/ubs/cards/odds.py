"""/odds and /ubs odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from scenekeeper_rules.core.moves.npcs import npcs_here
from scenekeeper_rules.core.party import Who, active, named, party
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.npcs import only_score
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.characters.stats import STATS, Stat
from scenekeeper_rules.ubs.contests.rivals import Opponents, Rival, expected_of, rivals_of
from scenekeeper_rules.ubs.rolls.approach import Approach, attempt_of
from scenekeeper_rules.ubs.rolls.attempts import Attempt
from scenekeeper_rules.ubs.rolls.odds import check_chance, contest_chance

from ....ui.blocks import Card, Colour, Lines
from ....ui.markdown import Md, bold, dotted, heading, join, md, small
from .parts import chance

_MOST_FOES = 6


def opposition_line(table: Table, rivals: Sequence[Rival]) -> Md:
    """Whom the odds are worked against, and what they assume."""
    parts = []
    for rival in rivals:
        attempt = expected_of(table, rival)
        roll = attempt.working() + (f", {attempt.mode}" if attempt.mode else "")
        parts.append(md("**{}** ({})", rival.name, roll if rival.attempt else f"if they pick {roll} and no skill"))
    return md("Against {}", join(", ", parts))


def roll_odds_card(table: Table, who: Who, approach: Approach, opponents: Opponents | None) -> Card:
    sheet = named(table, Sheet, who)
    attempt = attempt_of(table, sheet, approach, contest=opponents is not None)
    rivals = rivals_of(table, sheet, opponents) if opponents else []
    if opponents and not rivals:
        raise Refusal("The odds depend on who joins. Name the opponents, or give an opponent-stat.")
    expected = [expected_of(table, rival) for rival in rivals]
    odds = contest_chance(attempt, expected) if rivals else check_chance(attempt)
    sides = [attempt, *expected]
    tied = Fraction(1) - sum(contest_chance(side, sides[:at] + sides[at + 1 :]) for at, side in enumerate(sides))
    return Card(
        Colour.SCENE,
        md("**{}** {} with chance **{}** ({})", sheet.name, "wins" if rivals else "succeeds", chance(odds), odds),
        small(dotted(attempt.working(), attempt.reasons())),
        opposition_line(table, rivals) if rivals else None,
        small(f"A dead heat, which the GM settles: {chance(tied)}") if tied else None,
    )


def scene_odds_card(table: Table, who: Who) -> Card:
    """The odds of the user's character or, for someone without one, of the party's plain checks."""
    if not who and not active(table, Sheet) and (everyone := party(table, Sheet)):
        lines = [join("\n", [bold(sheet.name), _by_stat(table, sheet, [])]) for sheet in everyone]
        return Card(
            Colour.SCENE,
            heading(dotted("Odds", "The party's checks")),
            Lines(lines),
            small("/ubs odds works out any roll."),
        )
    sheet = named(table, Sheet, who)
    return Card(
        Colour.SCENE,
        heading(dotted("Odds", sheet.name)),
        [_check_line(table, sheet, stat) for stat in STATS],
        _against_npcs(table, sheet),
        small("/ubs odds works out any other check or contest."),
    )


def _check_line(table: Table, sheet: Sheet, stat: Stat) -> Md:
    plain = attempt_of(table, sheet, Approach(stat))
    variants = (plain, plain.but(helps=("a skill",)), plain.but(hinders=("a fault",)))
    return md(
        "**{}**: {} · with a skill {} · with a fault {}", plain.working(), *(chance(check_chance(a)) for a in variants)
    )


def _against_npcs(table: Table, sheet: Sheet) -> Iterator[Md]:
    # NPCs who roll the same number share a line.
    foes = {
        only_score(npc) or npc.name: npc
        for npc in reversed(npcs_here(table, Sheet))
        if not npc.out and npc.id != sheet.id
    }
    for npc in sorted(foes.values(), key=lambda npc: npc.id)[:_MOST_FOES]:
        rivals = rivals_of(table, sheet, Opponents([npc.id]))
        yield opposition_line(table, rivals)
        yield _by_stat(table, sheet, [expected_of(table, rival) for rival in rivals])


def _by_stat(table: Table, sheet: Sheet, rivals: list[Attempt]) -> Md:
    attempts = {stat: attempt_of(table, sheet, Approach(stat)) for stat in STATS}
    odds = {stat: contest_chance(a, rivals) if rivals else check_chance(a) for stat, a in attempts.items()}
    return small(dotted(*(f"{stat.title()} {chance(fraction)}" for stat, fraction in odds.items())))
