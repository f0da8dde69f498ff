import pytest

from scenekeeper_rules.core.moves import scenes
from scenekeeper_rules.core.moves.characters import toggle_away
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.ubs.rolls.approach import Approach
from scenekeeper_rules.ubs.rolls.calls import call_check, face_fault
from scenekeeper_rules.ubs.rolls.recent import recent_rolls
from scenekeeper_rules.ubs.wounds.harm import hit
from tests.rules.ubs.support import ANA, BO, CY, GM


@pytest.mark.parametrize(
    ("approach", "dice", "result"),
    [
        ({}, "11", "Success"),
        ({}, "12", "Failure"),
        ({"modifier": -3}, "8", "Success"),
        ({"modifier": -3}, "9", "Failure"),
        ({"modifier": 5}, "16", "Success"),
        ({"modifier": -5}, "7", "Failure"),
        ({"skill": "sleight-of-hand"}, "18 11", "Success"),
        ({"skill": "Acrobatics"}, "12 19", "Failure"),
        ({"fault": "shy"}, "3 12", "Failure"),
        ({"fault": "Shy"}, "11 3", "Success"),
        ({"skill": "Acrobatics", "fault": "Shy"}, "3 12", "Failure"),
        ({"mode": "advantage"}, "20 1", "Success"),
        ({"mode": "advantage", "skill": "Archery"}, "20 1", "Success"),
        ({"mode": "disadvantage", "skill": "Archery"}, "20 1", "Failure"),
    ],
)
def test_jack_rolls_under_swift_12(ubs, approach, dice, result):
    assert ubs.check(ANA, "Swift", dice, **approach).startswith(result)


def test_a_check_shows_its_working(ubs):
    told = ubs.check(ANA, "swift", "4 9", modifier=-3, skill="Acrobatics", mode="disadvantage")
    assert told == (
        "Failure: Jack rolls Swift. Rolled 9, not under Swift 12 −3 modifier = 9, kept from 4 and 9: "
        "disadvantage (declared by Ana) overrides advantage (Acrobatics)."
    )


@pytest.mark.parametrize(
    ("approach", "cause"),
    [
        ({"modifier": 6}, "from -5 to 5"),
        ({"modifier": -6}, "from -5 to 5"),
        ({"skill": "Swimming"}, "no skill on Jack's sheet"),
        ({"skill": "Archry"}, "Did you mean Archery"),
        ({"fault": "Clumsy"}, "no fault on Jack's sheet"),
        ({"fault": "Wanted"}, "roll-under fault"),
        ({"price": "a hen"}, "Only a skill with a price"),
        ({"who": "Mira"}, "not your character"),
    ],
)
def test_a_check_that_breaks_a_rule_is_refused(ubs, approach, cause):
    with pytest.raises(Refusal, match=cause):
        ubs.check(ANA, "swift", "5", **approach)


def test_a_wound_is_disadvantage_on_that_stat_alone(ubs):
    ubs.do(ANA, hit, None, "swift")
    assert ubs.check(ANA, "swift", "2 12", skill="Archery").startswith("Failure")
    assert ubs.check(ANA, "swift", "11 10").startswith("Success")
    assert ubs.check(ANA, "heart", "10").startswith("Success")


def test_in_the_first_edition_a_wound_is_minus_three_and_a_skill_still_helps(ubs):
    ubs.setting("edition", "0.01")
    assert "−3 until healed" in ubs.do(ANA, hit, None, "swift")
    assert ubs.check(ANA, "swift", "8") == "Success: Jack rolls Swift. Rolled 8, under Swift 12 −3 wound = 9."
    assert ubs.check(ANA, "swift", "9").startswith("Failure")
    assert ubs.check(ANA, "swift", "20 8", skill="Archery").startswith("Success")
    assert ubs.check(ANA, "heart", "10").startswith("Success")


def test_the_first_edition_has_no_modifier(ubs):
    ubs.setting("edition", "0.01")
    with pytest.raises(Refusal, match="no GM's modifier"):
        ubs.check(ANA, "swift", "5", modifier=1)
    with pytest.raises(Refusal, match="no GM's modifier"):
        ubs.do(GM, call_check, [], Approach("swift", modifier=-3))


def test_undo_takes_back_the_check_and_not_what_came_before(ubs):
    ubs.do(ANA, hit, None, "brute")
    ubs.check(ANA, "swift", "5")
    assert "Jack rolls Swift" in ubs.do(GM, undo)
    assert ubs.sheet("Jack").wounded == ("brute",)
    assert recent_rolls(ubs.view(GM)).lines == ()


@pytest.mark.parametrize(
    ("fault", "dice", "told"),
    [
        ("Arachnophobia", "10", "Success: Jack keeps clear of"),
        ("Arachnophobia", "11", "Failure: Jack suffers"),
        ("Wanted", "7", "Success"),
        ("Wanted", "8", "Failure"),
    ],
)
def test_the_gm_calls_for_a_fault_and_its_player_answers(ubs, fault, dice, told):
    ubs.do(GM, face_fault, "Jack", fault, Approach(""))
    assert ubs.prompts[0].waiting_on == (ANA.user,)
    with pytest.raises(Refusal, match="not your character"):
        ubs.answer(BO, "Roll", dice)
    assert ubs.answer(ANA, "Roll", dice).startswith(told)
    assert not ubs.prompts


def test_a_player_tests_their_own_fault_at_once_under_its_own_stat(ubs):
    assert "Heart 11" in ubs.do(ANA, face_fault, None, "arachnophobia", Approach(""), dice="3")
    with pytest.raises(Refusal, match="Only a GM"):
        ubs.do(ANA, face_fault, None, "Wanted", Approach("swift"), dice="3")
    with pytest.raises(Refusal, match="disadvantage fault"):
        ubs.do(ANA, face_fault, None, "Shy", Approach(""), dice="3")
    assert "Swift 12" in ubs.do(GM, face_fault, "Jack", "Wanted", Approach("swift"), at_once=True, dice="3")


def test_a_fault_of_both_kinds_does_not_hinder_its_own_roll(ubs):
    ubs.add(BO, "fault", "Vertigo", "both heart")
    assert ubs.do(BO, face_fault, None, "Vertigo", Approach(""), dice="10").startswith("Success")
    assert ubs.check(BO, "swift", "1 8", fault="Vertigo").startswith("Failure")


def test_the_whole_party_is_called_on_but_not_those_who_are_away(ubs):
    ubs.do(CY, toggle_away, None)
    told = ubs.do(GM, call_check, [], Approach("swift", modifier=-3), "the cliff")
    assert told == "The GM calls on Jack and Mira to roll Swift −3 (the cliff)."
    assert ubs.answer(ANA, "Acrobatics", "15 8").startswith("Success: Jack rolls Swift (the cliff)")
    assert ubs.answer(GM, "Roll", "5").startswith("Failure: Mira")


def test_a_called_check_takes_a_fault_and_names_who_declared_its_mode(ubs):
    ubs.do(GM, call_check, ["Jack"], Approach("wits", mode="advantage"))
    assert "disadvantage (Shy) overrides advantage (declared by GM)" in ubs.answer(ANA, "Shy", "1 2")


def test_only_a_gm_calls_and_a_call_ends_with_its_scene(ubs):
    with pytest.raises(Refusal, match="Only a GM"):
        ubs.do(ANA, call_check, [], Approach("wits"))
    ubs.do(GM, scenes.start_scene, SceneRequest("Escape"))
    ubs.do(GM, call_check, [], Approach("wits"))
    assert len(ubs.prompts) == 3
    ubs.do(GM, scenes.end_scene)
    assert not ubs.prompts


def test_a_standing_order_answers_a_call(ubs):
    ubs.order("Mira", "always roll")
    assert "Success: Mira rolls Wits" in ubs.do(GM, call_check, ["Jack", "Mira"], Approach("wits"), dice="9")
    assert [prompt.character for prompt in ubs.prompts] == [ubs.sheet("Jack").id]
