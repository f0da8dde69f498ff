"""Whether a comparison counts successes (`6d10>=7`) or is a target for the total (`1d20+1d4>=15`)."""

from dataclasses import replace

from ..core.refusal import Refusal
from .terms import Keep, Pool
from .tree import Chain, Expression, Group, Labelled, Negated, Node, Target, parts, summands, written


def with_target(expression: Expression) -> Expression:
    """Moves a comparison from the last dice, where the grammar puts it, to the total, if that is what is meant."""
    counting = [pool for pool in summands(expression.body) if pool.success]
    if len(counting) != 1 or counting[0].failure:
        return expression
    pool, alone = counting[0], expression.body
    while isinstance(alone, Labelled):
        alone = alone.inner
    if alone is pool and not _is_one_number(pool):
        return expression
    if split := _split(expression.body):
        return replace(expression, body=split[0], target=split[1])
    return expression


def _is_one_number(pool: Pool | Group) -> bool:
    """Whether counting would be pointless: it keeps one die, or all faces give the same answer."""
    assert pool.success
    keeps_one = any(isinstance(step, Keep) and not step.drops and step.number == 1 for step in pool.operators)
    if isinstance(pool, Group):
        return len(pool.members) == 1 or keeps_one
    least, most = pool.extremes
    near = (least, most, min(max(pool.success.number, least), most))
    return pool.count == 1 or keeps_one or len(set(map(pool.success.holds, near))) == 1


def _split(node: Node) -> tuple[Node, Target] | None:
    """The node without the comparison of its last term, and that comparison."""
    if isinstance(node, Pool | Group) and node.success:
        number = node.success.number
        return replace(node, success=None), Target(node.success.sign, number if number >= 0 else Negated(-number))
    if isinstance(node, Labelled) and (split := _split(node.inner)):
        bare, label = split[1].number, node.label
        named = Negated(Labelled(bare.inner, label)) if isinstance(bare, Negated) else Labelled(bare, label)
        return split[0], Target(split[1].sign, named)
    if isinstance(node, Negated) and (split := _split(node.inner)):
        return Negated(split[0]), split[1]
    if isinstance(node, Chain):
        sign, last = node.rest[-1]
        if split := _split(last):
            return Chain(node.first, (*node.rest[:-1], (sign, split[0]))), split[1]
        _refuse_if_unclear(node)
    return None


def _refuse_if_unclear(chain: Chain) -> None:
    """Refuses the like of `1d20>=10+2`, which would add 2 to a count of one die."""
    for part in parts(chain):
        if isinstance(part, Pool) and part.success and _is_one_number(part):
            raise Refusal(
                f"In {written(chain)}, it is not clear what {part.success.sign} compares. Put a target that is a sum "
                f"in brackets, as in 1d20 >= (10+2). To count successes, put those dice in brackets: ({part})."
            )
