"""The odds of one die, through rerolls, clamps and explosions. Importing this imports icepool."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from icepool import Die, Outcome

from ..terms import Clamp, Explode, Pool, Reroll, Trigger

T = TypeVar("T", bound=Outcome[Any])


def mixed(parts: Iterable[tuple[Die[T], int]]) -> Die[T]:
    """One of these dice, each as likely as its weight."""
    dice, weights = zip(*((die, weight) for die, weight in parts if weight), strict=True)
    return Die(dice, times=weights).simplify()


def fresh(pool: Pool) -> Die[int]:
    return Die(Counter(pool.faces))


def parted(die: Die[int], step: Trigger) -> tuple[Die[int], Die[int]]:
    """The outcomes that leave the operator alone, and those that fire it, each with its weight."""
    quiet = {value: weight for value, weight in die.items() if not step.fires(value)}
    return Die(quiet), Die({value: weight for value, weight in die.items() if value not in quiet})


def added(die: Die[int], step: Explode) -> Die[int]:
    """What these faces are worth on a die that an explosion adds."""
    return die.unary_operator(lambda face: face - 1) if step.penetrates else die


def replacement(pool: Pool, step: Reroll) -> Die[int]:
    return fresh(pool) if step.once else parted(fresh(pool), step)[0]


def changed(die: Die[int], pool: Pool, steps: Sequence[Any]) -> Die[int]:
    """A die after rerolls and clamps."""
    for step in steps:
        if isinstance(step, Clamp):
            die = die.unary_operator(step.applied)
        else:
            quiet, fired = parted(die, step)
            die = mixed([(quiet, quiet.denominator()), (replacement(pool, step), fired.denominator())])
    return die


def scored(die: Die[int], pool: Pool) -> Die[int]:
    return die.unary_operator(pool.score) if pool.success else die


def exploded(first: Die[int], pool: Pool, step: Explode, after: Sequence[Any], depth: int) -> Die[int]:
    """What a die and up to `depth` extra ones add up to, when each then goes through the operators `after`."""

    def worth(die: Die[int]) -> Die[int]:
        return die if die.is_empty() else scored(changed(die, pool, after), pool)

    chain = worth(added(fresh(pool), step))
    extra = [(worth(added(half, step)), half.denominator()) for half in parted(fresh(pool), step)]
    own = [(worth(half), half.denominator()) for half in parted(first, step)]
    for quiet, (fired, weight) in [*[extra] * (depth - 1), own]:
        chain = mixed([quiet, (fired + chain, weight)])
    return chain
