"""Operators after brackets that hold no commas, as in `{4d6}kh3` and `{2d8+1d6}kh2`. They choose among the dice."""

from dataclasses import replace

from ..core.refusal import Refusal
from .terms import Choice, Pool
from .tree import Across, Bracketed, Group, Node, parts, pools, written


def choosing_within(only: Node, steps: tuple[Choice, ...]) -> Node:
    while isinstance(only, Bracketed):
        only = only.inner
    if isinstance(only, Across):
        return Across(only.inner, only.operators + steps)
    if isinstance(only, Pool) and not only.success:
        return replace(only, operators=only.operators + steps)
    if isinstance(only, Group) and only.opening in ("(", "{") and not only.success:
        return replace(only, operators=only.operators + steps)
    return Across(only, steps)


def require_plain_dice(node: Across) -> None:
    """Refuses a choice among one term's dice, as in (4d6+2)kh3, or among dice that have been chosen from already."""
    if len(pools(node.inner)) < 2 or not _is_plain(node.inner):
        raise Refusal(
            f"{node.operators[0]} has nothing to choose from in {written(node.inner)}. Put it straight after the dice, "
            "as in 4d6kh3+2, or put commas between the choices, as in {1d8+2, 1d6}kh1."
        )


def _is_plain(node: Node) -> bool:
    if isinstance(node, Pool):
        return not (node.operators or node.success)
    return not isinstance(node, Across | Group) and all(map(_is_plain, parts(node)))
