"""What is refused before a die is rolled."""

from collections.abc import Sequence

from ..core.refusal import Refusal
from . import limits
from .arithmetic import DIVIDING, ROUNDINGS, calculate, constant, plain_value
from .sets import require_plain_dice
from .terms import AddOne, Explode, Filter, Keep, Operator, Pool, Reroll, Trigger, Unique, ranks_kept
from .tree import Across, Applied, Chain, Expression, Group, Node, leaves, parts, pools, written


def check(expression: Expression) -> None:
    check_together([expression])


def check_together(expressions: Sequence[Expression]) -> None:
    """Checks the rolls of one message, which share the limits on results and dice."""
    dice: float = 0
    for expression in expressions:
        if not 1 <= expression.repeats <= limits.REPEATS:
            raise Refusal(f"A roll is repeated from once to the limit of {limits.REPEATS} times.")
        dice += expression.repeats * sum(map(_usual_dice, pools(expression.body)))
        _check_arithmetic(expression.body)
        if expression.target:
            _check_arithmetic(expression.target.number)
            constant(expression.target.number, "target")
    require_few(sum(expression.repeats for expression in expressions))
    if dice > limits.DICE:
        about = "" if isinstance(dice, int) else "about "
        raise Refusal(f"That takes {about}{round(dice):,} dice, and the limit is {limits.DICE:,} dice in all.")


def require_few(rolls: int) -> None:
    if rolls > limits.REPEATS:
        raise Refusal(f"That passes the limit of {limits.REPEATS} rolls in one message, repeats included.")


def _require_few_operators(steps: Sequence[Operator]) -> None:
    if sum(len(step.on) if isinstance(step, Trigger | Filter) else 1 for step in steps) > limits.OPERATORS_PER_TERM:
        raise Refusal(f"That passes the limit of {limits.OPERATORS_PER_TERM} operators on one term.")


def _usual_dice(pool: Pool) -> float:
    """Checks a term, and gives the dice that it takes on average, with its rerolls and explosions."""
    if pool.count > limits.DICE_PER_TERM:
        raise Refusal(f"{pool.count:,} dice pass the limit of {limits.DICE_PER_TERM:,} dice in one term.")
    if not pool.operators:
        return pool.count
    _require_few_operators(pool.operators)
    rolled: float = pool.count
    held: float = pool.count
    for step in pool.operators:
        if isinstance(step, Keep):
            held = held - step.number if step.drops else min(held, step.number)
            if held <= 0 < pool.count:
                raise Refusal(f"{pool} drops every die. Keep at least one, or put a + before another die.")
        elif isinstance(step, Unique):
            rolled += _rerolled_apart(pool, step)
        elif isinstance(step, AddOne):
            rolled, held = rolled + 1, held + 1
        elif isinstance(step, Explode | Reroll):
            more = max(held, 0) * _further_dice(pool, step)
            rolled += more
            held += more if isinstance(step, Explode) else 0
    return rolled


def _further_dice(pool: Pool, step: Explode | Reroll) -> float:
    firing, sides = step.firing(pool.faces), len(pool.faces)
    if step.once:
        return firing / sides
    if firing == sides:
        deed = "explodes" if isinstance(step, Explode) else "is rerolled"
        raise Refusal(f"{pool} would never stop, because every face {deed}. Leave at least one face out.")
    return firing / (sides - firing)


def _rerolled_apart(pool: Pool, step: Unique) -> float:
    """About how many dice are rolled again so that they differ."""
    faces = pool.different_faces
    covered = Trigger((step.only,)).firing(faces) if step.only else len(faces)
    if not step.once and covered == len(faces) < pool.count:
        raise Refusal(f"{pool} would never stop, because it has more dice than different faces. Roll fewer dice.")
    taken = (min(earlier, covered) for earlier in range(pool.count))
    return sum(number / (len(faces) - number * (not step.once)) for number in taken)


def _check_arithmetic(node: Node, *, exact: bool = False) -> None:
    if isinstance(node, (int, Pool)):
        return
    for part in parts(node):
        _check_arithmetic(part, exact=exact or (isinstance(node, Applied) and node.function in ROUNDINGS))
    if isinstance(node, Group):
        _check_choices(node, len(node.members))
    elif isinstance(node, Across):
        require_plain_dice(node)
        _check_choices(node, sum(pool.count for pool in pools(node)))
    elif isinstance(node, Chain):
        for sign, operand in node.rest:
            if sign in DIVIDING and not leaves(operand):
                calculate(0, sign, plain_value(operand, exact=exact))


def _check_choices(group: Group | Across, size: int) -> None:
    _require_few_operators(group.operators)
    if not ranks_kept(size, group.operators):
        raise Refusal(f"{written(group)} drops all that is in it. Keep at least one.")
