"""The exact chance that chosen resources finish a character's goal."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ...core.dice import Mode
from ...core.refusal import Refusal
from ..resting.downtime import RECOVERY
from ..scenes.pool import bonuses_due, to_next_clue
from .hand import Hand, Resource
from .moves import check_together
from .odds import MOST_POINTS, MOST_RESOURCES, chances
from .recipes import set_up
from .throws import DiceRecipe

_BEST_FIRST = ("advantage", None, "disadvantage")


@dataclass(frozen=True)
class Forecast:
    """What a character is after, and what they would roll for it."""

    aim: str
    needed: int
    # Points that features would add to the pool along with the rolls.
    bonus: int
    resources: Sequence[str]
    recipes: Sequence[DiceRecipe]

    def chances(self) -> list[Fraction]:
        return chances(self.recipes, self.needed - self.bonus)


def everything_unused(hand: Hand) -> list[Resource]:
    """All that could be rolled together. Where a scene limits that, those with advantage come first."""
    unused = [resource for resource in hand.unused() for _ in range(resource.left)]
    extras = {resource.source: resource for resource in reversed(unused) if hand.is_extra(resource)}
    others = [resource for resource in unused if not hand.is_extra(resource)]
    if hand.allowance is not None:
        others.sort(key=lambda resource: _BEST_FIRST.index(set_up(hand, resource).recipe.mode))
    return [*others[: hand.allowance], *extras.values()][:MOST_RESOURCES]


def forecast(hand: Hand, resources: Sequence[Resource], mode: Mode | None = None, goal: int | None = None) -> Forecast:
    goal = hand.scene.goal_of(hand.hero.id) if goal is None else goal
    aim, needed = _aim(hand, goal)
    if needed > MOST_POINTS or len(resources) > MOST_RESOURCES:
        raise Refusal(
            f"Exact odds reach {MOST_POINTS} points still to go and {MOST_RESOURCES} resources. "
            "The scene card gives an estimate past that."
        )
    check_together(hand, resources)
    moments = (hand.moment_with(resource.name, resource.types) for resource in resources)
    bonuses = {b for moment in moments for b in bonuses_due(hand.table, hand.hero, hand.part, moment, goal)}
    recipes = [set_up(hand, resource, mode).recipe for resource in resources]
    return Forecast(aim, needed, sum(b.points for b in bonuses), [resource.label for resource in resources], recipes)


def _aim(hand: Hand, index: int) -> tuple[str, int]:
    scene = hand.scene
    if scene.kind == "investigation":
        return "earn the next clue", to_next_clue(scene)
    if scene.kind == "downtime":
        points, stamina = next((step for step in RECOVERY if step[0] > hand.part.pool), RECOVERY[-1])
        return f"recover {stamina} stamina", max(0, points - hand.part.pool)
    needed = scene.needed(scene.goals[index])
    if needed is None:
        raise Refusal(
            "The difficulty is hidden, and so are the odds." if scene.hidden else "This goal has no difficulty yet."
        )
    return f"finish “{scene.goals[index].text}”", needed
