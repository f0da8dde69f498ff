from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.characters import rests
from scenekeeper_rules.redage.magic import sorcery
from scenekeeper_rules.redage.magic.backlash import Backlash
from scenekeeper_rules.redage.rolls import rerolls
from scenekeeper_rules.redage.rolls.odds import Chances, Pool, chance_of
from tests.rules.redage.play import GM


@pytest.fixture
def sorcerer(play):
    """Two base dice and 3 mana."""
    play.hero("edge Astral Conduit", "edge Astral Soul", "edge Expertise", int=1, panoply=1)
    return play


@pytest.mark.parametrize(("dice", "success"), [("6 1", True), ("5 1", False)])
def test_one_six_casts_and_a_base_1_is_harmless(sorcerer, dice, success):
    casting = sorcerer.do(sorcery.cast, None, dice=dice)
    assert (casting.success, casting.backlash, sorcerer.sheet().mana) == (success, None, 2)


def test_overcasting_overreaching_and_choice_all_add_stress_before_the_roll(sorcerer):
    casting = sorcerer.do(sorcery.cast, None, 5, 1, 1, dice="2 3 2 2 2 6")
    assert (casting.base, casting.stress_dice, casting.success) == ((2, 3), (2, 2, 2, 6), True)
    assert (sorcerer.sheet().mana, sorcerer.sheet().stress) == (0, 4)
    assert casting.what == "Spell at power 6"


@pytest.mark.parametrize(
    ("die", "backlash", "success"),
    [(2, "harmless", True), (3, "impairment", True), (5, "impairment", True), (6, "ruin", False)],
)
def test_backlash_is_one_d6_plus_stress(sorcerer, die, backlash, success):
    sorcerer.set(stress=4)
    casting = sorcerer.do(sorcery.cast, None, dice=f"6 2 1 1 3 3 {die}")
    assert (casting.backlash, casting.success, casting.can_push) == (backlash, success, False)
    with pytest.raises(Refusal, match="showed a 1"):
        sorcerer.do(sorcery.push, None)
    assert sorcerer.sheet().stress == 4


def test_a_push_keeps_sixes_and_adds_a_stress_die_last_and_only_once(sorcerer):
    sorcerer.do(sorcery.cast, None, stress=2, dice="6 1 3 6")
    pushed = sorcerer.do(sorcery.push, None, dice="4 5 1 4")
    assert (pushed.base, pushed.stress_dice, pushed.backlash) == ((6, 4), (5, 6, 1), "impairment")
    assert (sorcerer.sheet().stress, sorcerer.sheet().mana) == (3, 2)
    sorcerer.do(sorcery.cast, None, dice="2 2 2 2 2")
    assert not sorcerer.do(sorcery.push, None, dice="2 2 2 2 2 2").can_push
    with pytest.raises(Refusal, match="only once"):
        sorcerer.do(sorcery.push, None)


def test_a_casting_is_not_rerolled_by_expertise_nor_pushed_after_a_rest(sorcerer):
    sorcerer.do(sorcery.cast, None, dice="2 2")
    with pytest.raises(Refusal, match="A casting is pushed"):
        sorcerer.do(rerolls.reroll, None)
    sorcerer.do(rests.rest, None, "brief")
    with pytest.raises(Refusal, match="no casting to push"):
        sorcerer.do(sorcery.push, None)


def test_second_sight_adds_its_depth_as_stress_and_costs_no_mana(sorcerer):
    assert sorcerer.do(sorcery.sight, None, 2, dice="2 2 6 3").success
    assert (sorcerer.sheet().stress, sorcerer.sheet().mana) == (2, 3)


def test_a_table_can_ask_for_more_sixes(sorcerer):
    sorcerer.house(sixes=2)
    assert not sorcerer.do(sorcery.cast, None, dice="6 2").success
    assert sorcerer.do(sorcery.push, None, dice="2 6").success


@pytest.mark.parametrize(("move", "args"), [(sorcery.cast, []), (sorcery.sight, [1])])
def test_magic_needs_astral_conduit(play, move, args):
    play.hero(int=3)
    with pytest.raises(Refusal, match="Astral Conduit"):
        play.do(move, None, *args)


@cache
def enumerated(base, stress_dice, stress, needed, may_push):
    """Every face of every die, by the rule as the book words it: success, backlash, impairment, ruin."""
    sums = [Fraction(0)] * 4
    for faces in product(range(1, 7), repeat=base + stress_dice):
        enough = faces.count(6) >= needed
        if 1 in faces[base:]:
            totals = [die + stress for die in range(1, 7)]
            ruin = Fraction(sum(total >= 10 for total in totals), 6)
            outcome = enough * (1 - ruin), 1, Fraction(sum(total >= 7 for total in totals), 6), ruin
        elif may_push and not enough:
            kept = faces[:base].count(6), faces[base:].count(6)
            outcome = enumerated(base - kept[0], stress_dice - kept[1] + 1, stress + 1, needed - sum(kept), False)
        else:
            outcome = enough, 0, 0, 0
        sums = [so_far + more for so_far, more in zip(sums, outcome, strict=True)]
    return tuple(part / 6 ** (base + stress_dice) for part in sums)


@pytest.mark.parametrize("pool", [(1, 0, 0, 1), (3, 0, 0, 1), (2, 1, 1, 1), (1, 2, 2, 2), (1, 2, 5, 1), (2, 1, 9, 3)])
def test_casting_odds_equal_enumeration(pool):
    assert Pool(*pool).chances() == Chances(*enumerated(*pool, False))
    assert Pool(*pool).chances_pushing() == Chances(*enumerated(*pool, True))


def test_the_odds_of_a_push_count_the_sixes_already_kept(sorcerer):
    casting = sorcerer.do(sorcery.cast, None, stress=1, dice="6 2 3")
    assert casting.push_pool().chances() == Chances(*enumerated(1, 2, 2, 0, False))


def test_the_odds_of_a_check():
    for bonus, dc in product((-3, 0, 8), (1, 5, 16, 25, 40)):
        assert chance_of(bonus, dc) == Fraction(sum(face + bonus >= dc for face in range(1, 21)), 20)


@pytest.mark.parametrize(
    ("die", "success", "impairs"), [(2, True, False), (3, True, True), (5, True, True), (6, False, True)]
)
def test_a_backlash_of_7_impairs_and_one_of_10_also_ruins_the_casting(sorcerer, die, success, impairs):
    casting = sorcerer.do(sorcery.cast, None, stress=4, dice=f"6 6 1 2 2 2 {die}")
    assert (casting.success, bool(sorcerer.view(GM).find(Backlash))) == (success, impairs)
    assert ("impairment" in casting.tell()) == impairs
