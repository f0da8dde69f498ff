import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.characters import rests
from scenekeeper_rules.redage.rolls import answering, calls, checks, rerolls
from tests.rules.redage.play import BO


@pytest.mark.parametrize(
    ("dc", "face", "success"), [(None, 13, True), (None, 12, False), (4, 1, True), (24, 20, False)]
)
def test_a_check_meets_or_beats_the_dc_whatever_the_natural_roll(play, dc, face, success):
    play.hero(str=3)
    assert play.do(checks.check, None, "STRENGTH", dc, dice=str(face)).success is success


def test_a_skill_or_skilled_domain_adds_5_and_the_working_is_shown(play):
    play.hero("skill Keen-Eyed", "feat Skilled: Deserts", wis=2)
    roll = play.do(checks.check, None, "wis", skill="keen eyed", modifier=-1, dice="10")
    assert roll.working() == "d20 10 +2 (Wis) +5 (Keen-Eyed) −1 (modifier) = 16 against DC 16"
    assert play.do(checks.check, None, "con", skill="deserts", dice="10").total == 15
    with pytest.raises(Refusal, match="does not have the skill Shadow"):
        play.do(checks.check, None, "dex", skill="Shadow")


def test_the_house_numbers_are_settings(play):
    play.hero("skill Hale")
    play.house(dc=12, skill_bonus=2)
    roll = play.do(checks.check, None, "con", skill="Hale", dice="10")
    assert (roll.total, roll.dc) == (12, 12)


def test_a_craft_is_a_check_on_its_stat_with_its_skill_if_held(play):
    play.hero("skill Alchemist", int=2, cha=1)
    assert [play.do(checks.craft, None, name, dice="10").total for name in ("Poisons", "Healing", "Theurgy")] == [
        17,
        12,
        11,
    ]


def test_nobody_rolls_for_another_players_character(play):
    play.hero()
    with pytest.raises(Refusal, match="not your character"):
        play.do(checks.check, "Kara", "str", by=BO)


def test_a_called_check_offers_each_skill_with_its_odds(play):
    play.hero("skill Shadow", dex=2)
    play.hero(name="Ossin", by=BO)
    play.gm(calls.call_check, ["everyone"], "dex", 13)
    assert [choice.label for choice in play.prompts[0].choices] == ["Dex +2 · 50%", "With Shadow +7 · 75%"]
    assert play.answer("0", "6").success
    assert not play.answer("plain", "12", by=BO).success


def test_expertise_has_three_uses_one_between_rests(play):
    def can_reroll():
        offered = play.do(checks.check, None, "int", dice="2").reroll
        if offered:
            assert play.do(rerolls.reroll, None, dice="19").success
        else:
            with pytest.raises(Refusal, match="no check reroll"):
                play.do(rerolls.reroll, None)
        return bool(offered)

    play.hero("edge Expertise")
    assert [can_reroll(), can_reroll()] == [True, False]
    for rest, ready in [("brief", True), ("brief", True), ("brief", False), ("short", True), ("brief", False)]:
        play.do(rests.rest, None, rest)
        assert can_reroll() is ready
    play.do(rests.rest, None, "long")
    assert play.figures().expertise_left == 3


def test_expertise_does_not_reroll_a_save(play):
    play.hero("edge Expertise")
    assert not play.do(answering.defend, None, "con", dice="2").reroll


def test_a_check_by_command_answers_the_call_that_it_fits(play):
    play.hero()
    play.gm(calls.call_check, ["Kara"], "dex", 13)
    assert play.do(answering.check, None, "str", dice="13").dc == 16
    assert play.do(answering.check, None, "dex", 9, dice="13").dc == 9
    assert len(play.prompts) == 1
    assert (play.do(answering.check, None, "dex", dice="13").dc, play.prompts) == (13, [])
