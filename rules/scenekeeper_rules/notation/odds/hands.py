"""The odds of terms whose dice depend on one another. Importing this imports icepool."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product
from math import lcm, prod
from typing import Any, cast

from icepool import Die, MultisetEvaluator, Order, lowest
from icepool import Pool as IcePool
from icepool import highest as highest_of

from ..arithmetic import group_total, with_totals
from ..terms import AddOne, Clamp, Explode, Filter, Keep, Operator, Pool, Reroll, Unique, kept_places
from ..tree import Across, Group, pools
from .singles import added, fresh, mixed, parted, replacement, scored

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
    first = steps[0]
    hands = _apart(pool, first) if isinstance(first, Unique) else _draws(_in_hand(die), pool.count, _sorted)[-1]
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        if isinstance(step, Keep):
            hands = _each(hands, partial(_keep, step))
        elif isinstance(step, Filter):
            hands = _each(hands, partial(_filter, step))
        elif isinstance(step, Clamp):
            hands = _each(hands, partial(_clamp, step))
        elif isinstance(step, AddOne):
            hands = _one_added(hands, pool, step)
        elif not isinstance(step, Unique):
            tidy = _tidy_for(following)
            hands = _rolled_on(hands, step, _further(pool, step, depth, tidy), tidy)
    return _each(hands, lambda hand: sum(map(pool.score, hand)))


def chosen(group: Group, members: Sequence[Die[Any]]) -> Die[Any]:
    """Follows every hand that a set's members can make through its operators."""
    hands, tidy = _EMPTY, _tidy_for(group.operators[0])
    for member in members:
        hands = _joined(hands, _in_hand(member), tidy)
    return _each(hands, lambda hand: group_total(group, [hand[at] for at in kept_places(hand, group.operators)]))


def across(node: Across, *, exact: bool) -> Die[Any]:
    """Follows every hand of each term, with every hand of the others, through the operators that they share."""
    tidy, terms = _tidy_for(node.operators[0]), pools(node)
    each = [_draws(_in_hand(fresh(pool)), pool.count, tidy)[-1] for pool in terms]
    value = cache(partial(with_totals, node.inner, exact=exact))
    ways: Counter[Any] = Counter()
    for hands in product(*(die.items() for die in each)):
        dice = [(term, face) for term, (hand, _) in enumerate(hands) for face in hand]
        totals = [0] * len(terms)
        for place in kept_places([face for _, face in dice], node.operators):
            totals[dice[place][0]] += dice[place][1]
        ways[value(tuple(totals))] += prod(weight for _, weight in hands)
    return Die(ways)


def end_of(group: Group, members: Sequence[Die[Any]], *, highest: bool) -> Die[Any]:
    """The score of a set's highest or lowest member."""
    return _each((highest_of if highest else lowest)(list(members)), group.score)


def _tidy_for(following: Operator | None) -> Tidy:
    """Dice that the next operator is sure to drop need not be told apart meanwhile."""
    return partial(_keep, following) if isinstance(following, Keep) and following.keeps_an_end else _sorted


def _each(hands: Die[Any], change: Callable[[Any], Any]) -> Die[Any]:
    return hands.unary_operator(change)


def _sorted(values: Sequence[int]) -> Hand:
    return tuple(sorted(values))


def _keep(step: Keep, values: Sequence[int]) -> Hand:
    return _sorted(values)[step.span(len(values))]


def _filter(step: Filter, hand: Hand) -> Hand:
    return tuple(filter(step.keeps, hand))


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


def _apart(pool: Pool, step: Unique) -> Die[Hand]:
    """The hands of dice that are dealt one by one, each rolled again if it repeats an earlier one."""
    faces, sides = Counter(pool.faces), len(pool.faces)

    def next_die(hand: Hand) -> dict[int, int]:
        taken = {value for value in hand if step.covers(value)}
        again = sum(faces[value] for value in taken) * step.once
        weights = {face: ways * (again + sides * (face not in taken)) for face, ways in faces.items()}
        return {face: weight for face, weight in weights.items() if weight}

    hands: dict[Hand, int] = {(): 1}
    for _ in range(pool.count):
        dice = {hand: next_die(hand) for hand in hands}
        common = lcm(*{sum(die.values()) for die in dice.values()})
        grown: Counter[Hand] = Counter()
        for hand, die in dice.items():
            share = hands[hand] * common // sum(die.values())
            for face, weight in die.items():
                grown[_sorted((*hand, face))] += share * weight
        hands = grown
    return Die(hands).simplify()


def _one_added(hands: Die[Hand], pool: Pool, step: AddOne) -> Die[Hand]:
    return hands.binary_operator(
        fresh(pool), lambda hand, face: _sorted((*hand, face)) if any(map(step.fires, hand)) else hand
    )


def _further(pool: Pool, step: Explode | Reroll, depth: int, tidy: Tidy) -> Die[Hand]:
    """The dice that one die brings when it fires the operator."""
    if isinstance(step, Reroll):
        return _in_hand(replacement(pool, step))
    quiet, fired = (_in_hand(added(half, step)) for half in parted(fresh(pool), step))
    chain = _in_hand(added(fresh(pool), step))
    for _ in range(0 if step.once else depth - 1):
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
