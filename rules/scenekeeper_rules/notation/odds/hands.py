"""The odds of terms whose dice depend on one another. Importing this imports icepool."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from icepool import Die, MultisetEvaluator, Order
from icepool import Pool as IcePool

from ..terms import Clamp, Explode, Keep, Operator, Pool, Reroll
from .singles import fresh, mixed, parted, replacement, scored

# The dice that are still kept, from the lowest.
Hand = tuple[int, ...]
Tidy = Callable[[Sequence[int]], Hand]
_EMPTY: Die[Hand] = Die({(): 1})


class _Score(MultisetEvaluator[int, int]):
    """An icepool evaluator that adds up what a hand's dice score."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    def next_state(self, state: Any, order: Order, outcome: int, /, *counts: int) -> int:
        return int(state or 0) + self._pool.score(outcome) * counts[0]


def kept(die: Die[int], pool: Pool, places: range) -> Die[int]:
    """The score of the dice at these places, once all are sorted from the lowest."""
    if places == range(1):
        return scored(die.lowest(pool.count), pool)
    if places == range(pool.count - 1, pool.count):
        return scored(die.highest(pool.count), pool)
    try:
        return cast("Die[int]", _Score(pool).evaluate(die.pool(pool.count)[places.start : places.stop]))
    finally:
        # icepool would keep every pool that it has seen for as long as the process lives.
        IcePool.clear_cache()  # type: ignore[no-untyped-call]


def enumerated(die: Die[int], pool: Pool, steps: Sequence[Operator], depth: int) -> Die[int]:
    """Follows every hand through the operators, for the orders that have no shorter way."""
    hands = _draws(_in_hand(die), pool.count, _sorted)[-1]
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        if isinstance(step, Keep):
            hands = _each(hands, partial(_keep, step))
        elif isinstance(step, Clamp):
            hands = _each(hands, partial(_clamp, step))
        else:
            # Dice that the next operator is sure to drop need not be told apart meanwhile.
            tidy = partial(_keep, following) if isinstance(following, Keep) and not following.drops else _sorted
            hands = _rolled_on(hands, step, _further(pool, step, depth, tidy), tidy)
    return _each(hands, lambda hand: sum(map(pool.score, hand)))


def _each(hands: Die[Any], change: Callable[[Any], Any]) -> Die[Any]:
    return hands.unary_operator(change)


def _sorted(values: Sequence[int]) -> Hand:
    return tuple(sorted(values))


def _keep(step: Keep, values: Sequence[int]) -> Hand:
    return _sorted(values)[step.span(len(values))]


def _clamp(step: Clamp, hand: Hand) -> Hand:
    return tuple(map(step.applied, hand))


def _in_hand(die: Die[int]) -> Die[Hand]:
    return _each(die, lambda value: (value,))


def _joined(left: Die[Hand], right: Die[Hand], tidy: Tidy) -> Die[Hand]:
    return left.binary_operator(right, lambda one, other: tidy(one + other))


def _draws(one: Die[Hand], most: int, tidy: Tidy) -> list[Die[Hand]]:
    """The hands that none, one, two and so on of these dice make."""
    draws = [_EMPTY]
    for _ in range(most):
        draws.append(_joined(draws[-1], one, tidy))
    return draws


def _further(pool: Pool, step: Explode | Reroll, depth: int, tidy: Tidy) -> Die[Hand]:
    """The dice that one die brings when it fires the operator."""
    if isinstance(step, Reroll):
        return _in_hand(replacement(pool, step))
    quiet, fired = map(_in_hand, parted(fresh(pool), step))
    chain = _in_hand(fresh(pool))
    for _ in range(depth - 1):
        chain = mixed([(quiet, quiet.denominator()), (_joined(fired, chain, tidy), fired.denominator())])
    return chain


def _rolled_on(hands: Die[Hand], step: Explode | Reroll, further: Die[Hand], tidy: Tidy) -> Die[Hand]:
    by_firing: dict[int, dict[Hand, int]] = {}
    for hand, weight in hands.items():
        stays = tidy(hand if isinstance(step, Explode) else [value for value in hand if not step.fires(value)])
        alike = by_firing.setdefault(sum(map(step.fires, hand)), {})
        alike[stays] = alike.get(stays, 0) + weight
    draws = _draws(further, max(by_firing), tidy)
    return mixed((_joined(Die(alike), draws[n], tidy), sum(alike.values())) for n, alike in by_firing.items())
