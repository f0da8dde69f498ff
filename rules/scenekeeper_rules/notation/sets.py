"""Making a set from its members and operators, as in `{1d8, 1d6}kh1`."""

from dataclasses import replace

from ..core.refusal import Refusal
from .terms import Choice, Pool
from .tree import Bracketed, Chain, Group, Node, parts, written

_MOST_SPREAD = 20


def choosing_within(only: Node, steps: tuple[Choice, ...]) -> Node:
    """The like of `{4d6}kh3` and `{2d8+1d6}kh2`: with no commas, the operators choose among the dice."""
    while isinstance(only, Bracketed):
        only = only.inner
    if isinstance(only, Pool) and not only.success:
        return replace(only, operators=only.operators + steps)
    if isinstance(only, Group) and only.opening in ("(", "{") and not only.success:
        return replace(only, operators=only.operators + steps)
    if dice := _single_dice(only):
        return Group(dice, steps)
    raise Refusal(
        f"{steps[0]} has nothing to choose from in {written(only)}. Put it straight after the dice, as in 4d6kh3+2, "
        "or put commas between the choices, as in {1d8+2, 1d6}kh1."
    )


def _single_dice(node: Node) -> tuple[Pool, ...]:
    """Each die of a short sum of plain dice, or nothing if it is anything else."""
    if not isinstance(node, Chain) or any(sign != "+" for sign, _ in node.rest):
        return ()
    plain = [part for part in parts(node) if isinstance(part, Pool) and not part.operators and not part.success]
    if len(plain) < len(parts(node)) or sum(pool.count for pool in plain) > _MOST_SPREAD:
        return ()
    return tuple(replace(pool, count=1) for pool in plain for _ in range(pool.count))
