"""What is refused before a die is rolled."""

from ..core.refusal import Refusal
from . import limits
from .terms import Clamp, Explode, Keep, Pool, Reroll, Trigger
from .tree import Bracketed, Chain, Expression, Labelled, Negated, Node, calculate, constant, leaves, pools


def check(expression: Expression) -> None:
    if not 1 <= expression.repeats <= limits.REPEATS:
        raise Refusal(f"A roll is repeated from once to the limit of {limits.REPEATS} times.")
    dice = expression.repeats * sum(map(_usual_dice, pools(expression.body)))
    if dice > limits.DICE:
        about = "" if isinstance(dice, int) else "about "
        raise Refusal(f"That takes {about}{round(dice):,} dice, and the limit is {limits.DICE:,} dice in all.")
    _check_divisors(expression.body)
    if expression.target:
        constant(expression.target.number, "target")


def _usual_dice(pool: Pool) -> float:
    """Checks a term, and gives the dice that it takes on average, with its rerolls and explosions."""
    if pool.count > limits.DICE_PER_TERM:
        raise Refusal(f"{pool.count:,} dice pass the limit of {limits.DICE_PER_TERM:,} dice in one term.")
    if sum(len(step.on) if isinstance(step, Trigger) else 1 for step in pool.operators) > limits.OPERATORS_PER_TERM:
        raise Refusal(f"That passes the limit of {limits.OPERATORS_PER_TERM} operators on one term.")
    rolled: float = pool.count
    held: float = pool.count
    for step in pool.operators:
        if isinstance(step, Keep):
            held = held - step.number if step.drops else min(held, step.number)
            if held <= 0 < pool.count:
                raise Refusal(f"{pool} drops every die. Keep at least one, or put a + before another die.")
        elif not isinstance(step, Clamp):
            more = max(held, 0) * _further_dice(pool, step)
            rolled += more
            held += more if isinstance(step, Explode) else 0
    return rolled


def _further_dice(pool: Pool, step: Explode | Reroll) -> float:
    firing, sides = step.firing(pool.faces), len(pool.faces)
    if isinstance(step, Reroll) and step.once:
        return firing / sides
    if firing == sides:
        deed = "explodes" if isinstance(step, Explode) else "is rerolled"
        raise Refusal(f"{pool} would never stop, because every face {deed}. Leave at least one face out.")
    return firing / (sides - firing)


def _check_divisors(node: Node) -> None:
    if isinstance(node, (Negated, Bracketed, Labelled)):
        _check_divisors(node.inner)
    elif isinstance(node, Chain):
        _check_divisors(node.first)
        for sign, operand in node.rest:
            _check_divisors(operand)
            if sign == "/" and not leaves(operand):
                calculate(0, sign, constant(operand))
