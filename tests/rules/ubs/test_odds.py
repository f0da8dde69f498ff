"""The odds, against the book's figures and against a plain enumeration of every die."""

from fractions import Fraction
from itertools import product

import pytest

from scenekeeper_rules.ubs.rolls.attempts import Attempt
from scenekeeper_rules.ubs.rolls.odds import check_chance, contest_chance

D20 = range(1, 21)
SKILLED = {"helps": ("a skill",)}


def beats(roll, stat, other_roll, other_stat):
    """The book's paragraph on blackjack, word by word."""
    if (roll < stat) != (other_roll < other_stat):
        return roll < stat
    if roll == other_roll:
        return stat > other_stat
    return roll > other_roll if roll < stat else roll < other_roll


def better_of(first, second):
    return first if beats(first, 12, second, 12) else second


@pytest.mark.parametrize(
    ("options", "kept", "chance"),
    [
        ({}, list(D20), Fraction(77, 200)),
        (SKILLED, [min(pair) for pair in product(D20, D20)], Fraction(921, 2000)),
        (SKILLED | {"keeps_best": True}, [better_of(*pair) for pair in product(D20, D20)], Fraction(1031, 2000)),
    ],
)
def test_jack_against_the_ogre(options, kept, chance):
    wins = sum(beats(roll, 12, ogre, 15) for roll in kept for ogre in D20)
    assert Fraction(wins, 20 * len(kept)) == chance
    assert contest_chance(Attempt(score=12, **options), [Attempt(score=15)]) == chance


@pytest.mark.parametrize("stats", [(12, 15, 8), (10, 10, 10), (1, 6, 25)])
def test_three_sides(stats):
    mine, second, third = stats
    wins = sum(beats(a, mine, b, second) and beats(a, mine, c, third) for a, b, c in product(D20, repeat=3))
    me, *rivals = (Attempt(score=stat) for stat in stats)
    assert contest_chance(me, rivals) == Fraction(wins, 8000)


def test_equal_stats_leave_one_contest_in_twenty_to_the_gm():
    assert contest_chance(Attempt(score=10), [Attempt(score=10)]) == Fraction(19, 40)


@pytest.mark.parametrize(
    ("attempt", "chance"),
    [
        (Attempt(score=12), Fraction(11, 20)),
        (Attempt(score=12, modifier=-3), Fraction(8, 20)),
        (Attempt(score=12, wound_penalty=3), Fraction(8, 20)),
        (Attempt(score=12, **SKILLED), 1 - Fraction(9, 20) ** 2),
        (Attempt(score=12, hinders=("Shy",), **SKILLED), Fraction(11, 20) ** 2),
        (Attempt(score=6, modifier=-5), 0),
        (Attempt(score=20, modifier=1), 1),
    ],
)
def test_a_check(attempt, chance):
    assert check_chance(attempt) == chance
