import pytest

from scenekeeper_rules.core.dice import SeededDice, seeded_face
from scenekeeper_rules.core.refusal import Refusal


# With 2**63 + 1 sides, half of all draws are redrawn.
@pytest.mark.parametrize("sides", [1, 6, 1_000_000, 2**63 + 1])
@pytest.mark.parametrize("seed", [b"", b"s" * 32, b"s" * 64, b"s" * 65])
def test_the_dice_in_play_are_those_that_the_standard_librarys_hmac_gives(seed, sides):
    expected = tuple(seeded_face(seed, 1234, index, sides) for index in range(40))
    assert SeededDice(seed, 1234).many(40, sides, "the test") == expected


def test_no_number_makes_one_action_roll_without_end():
    dice = SeededDice(b"seed")
    with pytest.raises(Refusal, match="50,000 dice"):
        dice.many(2**62, 6, "the test")
    assert len(dice.rolled) == 50_000
