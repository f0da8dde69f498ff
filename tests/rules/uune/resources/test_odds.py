"""The exact odds, against the dice themselves, against icepool and against worked values."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from scenekeeper_rules.core.dice import Dice
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.uune.resources.forecast import forecast
from scenekeeper_rules.uune.resources.hand import Hand
from scenekeeper_rules.uune.resources.naming import listed_resources
from scenekeeper_rules.uune.resources.odds import chances, outlook
from scenekeeper_rules.uune.resources.throws import DiceRecipe, Result, throw_all

PLAIN = DiceRecipe()


def chance(recipes, needed):
    return chances(recipes, needed)[-1]


class OutOfFaces(Exception):
    pass


class Script(Dice):
    def __init__(self, faces):
        super().__init__()
        self.faces = faces

    def _face(self, sides, why):
        if len(self.rolled) == len(self.faces):
            raise OutOfFaces(why)
        return self.faces[len(self.rolled)]


def values_below(recipe, target):
    """Throws every sequence of faces through the real roller, cutting a chain once it must reach the target."""
    values, scripts = Counter(), [()]
    while scripts:
        dice = Script(faces := scripts.pop())
        try:
            values[Result(recipe=recipe, throws=throw_all(dice, recipe)).value] += Fraction(1, 6 ** len(faces))
        except OutOfFaces as more:
            extras = sum(die.why == "the extra die" for die in dice.rolled)
            if str(more) != "the extra die" or (extras + 1) * min(recipe.criticals) + 1 - recipe.wounds < target:
                scripts += [(*faces, face) for face in range(1, 7)]
    return {value: odds for value, odds in values.items() if value < target}


@pytest.mark.parametrize("mode", [{}, {"advantage": True}, {"disadvantage": True}], ids=str)
@pytest.mark.parametrize("reroll", [0, 1, 2])
@pytest.mark.parametrize("criticals", [(6,), (5, 6), (2, 6)], ids=str)
def test_the_odds_equal_enumeration(mode, reroll, criticals):
    for wounds, chain in product((0, 2), (True, False)):
        recipe = DiceRecipe(**mode, reroll_up_to=reroll, criticals=criticals, wounds=wounds, chain=chain)
        most = 2 * criticals[0] + 3 - wounds if not (mode and reroll) else criticals[0] + 3 - wounds
        values = values_below(recipe, most)
        for target in range(1, most + 1):
            pairs = (p * q for (a, p), (b, q) in product(values.items(), repeat=2) if a + b < target)
            assert chance([recipe], target) == 1 - sum(odds for value, odds in values.items() if value < target)
            assert chance([recipe, recipe], target) == 1 - sum(pairs)


def test_a_resource_of_several_dice_takes_its_wounds_once():
    recipe = DiceRecipe(criticals=(3, 6), dice=2, wounds=3, chain=False)
    assert chance([recipe], 30) == 1 - sum(values_below(recipe, 30).values()) == 0
    assert chance([recipe], 6) == 1 - sum(odds for value, odds in values_below(recipe, 30).items() if value < 6)


@pytest.mark.parametrize(
    ("recipe", "mean"),
    [(PLAIN, 21 / 5), (DiceRecipe(advantage=True), 259 / 45), (DiceRecipe(disadvantage=True), 119 / 45)],
)
def test_means(recipe, mean):
    assert float(sum(chance([recipe], target) for target in range(1, 70))) == pytest.approx(mean)


def test_worked_chances():
    assert round(float(chance([PLAIN] * 5, 20)), 4) == 0.5208
    assert round(float(chance([PLAIN] * 8, 30)), 4) == 0.6353


@pytest.mark.parametrize("chain", [True, False])
def test_the_cards_table_agrees_with_icepool(chain):
    one, total, reach = icepool.d6.explode(depth=10 if chain else 1), icepool.Die([0]), []
    for _ in range(22):
        total = (total + one).clip(None, 60)
        reach.append(total)
    for needed in range(1, 61):
        fewest = [
            next(n for n, die in enumerate(reach, start=1) if die.probability(">=", needed) >= wanted)
            for wanted in (Fraction(1, 2), Fraction(9, 10))
        ]
        ahead = outlook(needed, chain=chain)
        assert [ahead.even, ahead.likely] == fewest


@pytest.mark.parametrize("chain", [True, False])
def test_past_two_hundred_the_estimate_carries_on_from_the_table(chain):
    last, first = outlook(200, chain=chain), outlook(201, chain=chain)
    assert (last.exact, first.exact) == (True, False)
    assert (first.even, first.likely) == (pytest.approx(last.even, abs=1), pytest.approx(last.likely, abs=1))


def odds_for(player, names):
    hand = Hand.of(player.view, player.hero)
    return forecast(hand, listed_resources(hand, names)).chances()[-1]


def test_a_forecast_counts_the_pool_wounds_and_features(gm, mira, bram):
    mira.take("Honed", "Sight")
    mira.take("Jack of All Trades")
    mira.set(wounds=2)
    gm.start(6)
    bram.roll("Sight", "2")
    assert odds_for(mira, "Voice") == Fraction(2, 6)
    assert odds_for(mira, "Sight") == 1 - Fraction(4, 6) ** 2


@pytest.mark.parametrize(("difficulty", "hidden", "words"), [(5, True, "hidden"), (201, False, "200 points")])
def test_a_forecast_has_limits(gm, mira, difficulty, hidden, words):
    gm.start(difficulty, hidden=hidden)
    with pytest.raises(Refusal, match=words):
        odds_for(mira, "Sight")
