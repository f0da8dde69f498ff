"""Exact chances."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import prod

from .attempts import SIDES, Attempt, Rank


def _ranks(attempt: Attempt) -> dict[Rank, int]:
    """In how many of its ways to fall the roll ends on each rank."""
    kept = Counter(map(attempt.keep, product(range(1, SIDES + 1), repeat=attempt.dice)))
    return {attempt.rank(face): ways for face, ways in kept.items()}


def check_chance(attempt: Attempt) -> Fraction:
    return Fraction(sum(ways for (under, *_), ways in _ranks(attempt).items() if under), SIDES**attempt.dice)


def contest_chance(attempt: Attempt, rivals: Sequence[Attempt]) -> Fraction:
    """The chance of winning outright. A dead heat, which the GM settles, is nobody's win."""
    theirs = [_ranks(rival) for rival in rivals]
    wins = sum(
        ways * prod(sum(count for other, count in ranks.items() if other < rank) for ranks in theirs)
        for rank, ways in _ranks(attempt).items()
    )
    return Fraction(wins, SIDES ** sum(side.dice for side in (attempt, *rivals)))
