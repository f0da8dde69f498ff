"""Prints the exact chance of winning each scene of the starter, as docs/solo.md gives it.

The scenes and dice are read from a playing of the real adventure, so an edit to it changes these figures.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial, reduce
from itertools import product
from math import prod

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.catalogue import SavedTable
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.scene import current_scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.sheet import STAMINA, Hero
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.guide.guide import guide_here
from scenekeeper_rules.uune.guide.joining import join, ready_made
from scenekeeper_rules.uune.guide.moves import choose, go_on, start_adventure
from scenekeeper_rules.uune.guide.starter import starter
from scenekeeper_rules.uune.resources.hand import Hand
from scenekeeper_rules.uune.resources.odds import Totals, values_of
from scenekeeper_rules.uune.resources.recipes import set_up
from scenekeeper_rules.uune.resources.throws import DiceRecipe
from scenekeeper_rules.uune.resting.downtime import RECOVERY, recovered
from scenekeeper_rules.uune.scenes.state import UuneScene

# The scenes that teach stamina and karma, counted from 1. The player uses each from then on.
STAMINA_FROM, KARMA_FROM = 3, 4
# The chance of each number: of points still needed, or of stamina that the party has between them.
Chances = dict[int, Fraction]


@dataclass(frozen=True)
class Turn:
    """Dice that are rolled together, and the equally likely amounts by which that raises the difficulty."""

    dice: tuple[DiceRecipe, ...]
    rises: tuple[int, ...] = (0,)


@dataclass(frozen=True)
class Trial:
    """One scene as a party meets it. Downtime has no difficulty."""

    number: int
    goal: str
    difficulty: int | None
    turns: tuple[Turn, ...]


def heroes() -> tuple[str, ...]:
    return tuple(hero.name for hero in ready_made(MemoryCampaign(GAME).view(Actor(1, "")), None))


def trials(party: Sequence[str], way: int) -> Iterator[Trial]:
    """The scenes on one way through. It gives each up, which finds the same ones: no sequel changes any dice."""
    campaign, first = MemoryCampaign(GAME), Actor(1, party[0])
    campaign.play(first, start_adventure)
    for user, name in enumerate(party, start=1):
        campaign.play(Actor(user, name), partial(join, name=name))
    number = 0
    while guide := guide_here(table := campaign.view(first)):
        if guide.ways:
            campaign.play(first, partial(choose, guide_id=guide.id, prepared_id=guide.ways[way].prepared))
            continue
        scene, number = current_scene(table, UuneScene), number + 1
        turns = tuple(turn for hero in table.find(Hero) for turn in _turns(table, hero, scene, number))
        yield Trial(number, scene.goal, scene.goals[0].difficulty, turns)
        campaign.play(first, partial(go_on, scene_id=scene.id, give_up=True))


def _turns(table: Table, hero: Hero, scene: UuneScene, number: int) -> Iterator[Turn]:
    """A character's best dice and their karma, and then a lie if the scene has one."""
    hand = Hand.of(table, hero, scene)
    usual = [set_up(hand, each).recipe for each in hand.unused() if not hand.is_extra(each)]
    best = sorted(usual, key=lambda recipe: recipe.disadvantage - recipe.advantage)[: hand.allowance]
    yield Turn((*best, *[set_up(hand, hand.karma()).recipe] * (number >= KARMA_FROM)))
    if lie := next((each for each in hand.unused() if each.source == "lie"), None):
        yield Turn((set_up(hand, lie).recipe,), _rises())


def _rises() -> tuple[int, ...]:
    """What a risk check adds to the difficulty: nothing on heads, and on tails what a row of the table says."""
    (complications,) = (part for part in starter(GAME).parts if isinstance(part, SavedTable))
    rises = [int(row.rpartition("Difficulty +")[2].rstrip(".")) for row in complications.rows.values()]
    return (*rises, *[0] * len(rises))


@cache
def _short_of(dice: tuple[DiceRecipe, ...], target: int) -> list[Fraction]:
    """The chance of each total below the target."""
    totals = Totals.nothing_yet(target)
    for recipe in dice:
        totals = totals.plus(values_of(recipe, target))
    return [Fraction(weight, totals.whole) for weight in totals.weights]


def _after(gaps: Chances, turn: Turn) -> Chances:
    """How far short the pool is after a turn, which nobody takes once the goal is met."""
    short = _short_of(turn.dice, max(gaps) + max(turn.rises))
    after = defaultdict[int, Fraction](Fraction)
    for (gap, chance), rise in product(gaps.items(), turn.rises):
        for total, rolled in enumerate(short[: gap + rise] if gap else ()):
            after[gap + rise - total] += chance * rolled / len(turn.rises)
    return after | {0: 1 - sum(after.values(), Fraction())}


def _contested(trial: Trial, difficulty: int, purse: Chances) -> tuple[Fraction, Chances]:
    """The chance of a win, and the stamina afterwards. It is spent only when that closes the gap."""
    gaps = reduce(_after, trial.turns, {difficulty: Fraction(1)})
    won, after = Fraction(), defaultdict[int, Fraction](Fraction)
    for (stamina, had), (gap, rolled) in product(purse.items(), gaps.items()):
        closes = gap <= (stamina if trial.number >= STAMINA_FROM else 0)
        won += had * rolled * closes
        after[stamina - gap * closes] += had * rolled
    return won, after


def _rested(trial: Trial, purse: Chances) -> Chances:
    """The stamina after downtime. Whoever had most has always paid, so it is spread evenly."""
    gains = []
    for turn in trial.turns:
        short, gain = _short_of(turn.dice, RECOVERY[-1][0]), defaultdict[int, Fraction](Fraction)
        for total, chance in enumerate([*short, 1 - sum(short, Fraction())]):
            gain[recovered(total)] += chance
        gains.append(list(gain.items()))
    after = defaultdict[int, Fraction](Fraction)
    for (stamina, had), rests in product(purse.items(), product(*gains)):
        shares = ((stamina + place) // len(gains) for place in range(len(gains)))
        total = sum(min(STAMINA, share + gain) for share, (gain, _) in zip(shares, rests, strict=True))
        after[total] += had * prod(chance for _, chance in rests)
    return after


@cache
def win_chances(party: tuple[str, ...]) -> dict[str, Fraction]:
    """Each scene that can be lost, by its goal."""
    wins = {}
    for way in (0, 1):
        purse: Chances = {STAMINA * len(party): Fraction(1)}
        for trial in trials(party, way):
            if trial.difficulty is None:
                purse = _rested(trial, purse)
            else:
                wins[trial.goal], purse = _contested(trial, trial.difficulty, purse)
    return wins


def table_of_odds() -> str:
    columns = [win_chances(heroes()[:size]) for size in (1, 2, 3, 4)]
    rows = (" | ".join([goal, *(f"{float(column[goal]):.1%}" for column in columns)]) for goal in columns[0])
    return "\n".join(f"| {row} |" for row in ("Scene | One | Two | Three | Four", " | ".join(["---"] * 5), *rows))


if __name__ == "__main__":
    print(table_of_odds())
