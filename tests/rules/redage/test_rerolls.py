import pytest

from scenekeeper_rules.core.moves import scenes
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.redage.characters import rests
from scenekeeper_rules.redage.combat import fights, wear
from scenekeeper_rules.redage.rolls import answering, checks, rerolls


def test_red_handed_takes_back_the_shock_and_notch_once_a_combat(play):
    play.hero("weapon Axe: forceful, quality 1", "edge Red-Handed")
    play.fight()
    miss = play.attack("Axe", "1")
    assert (miss.reroll, play.sheet("Bandit").health) == ("Red-Handed", 9)
    hit = play.do(rerolls.reroll, None, miss.ref, dice="12 3")
    assert (hit.reroll, play.sheet("Bandit").health, wear.notched(play.figures())) == ("", 6, [])
    with pytest.raises(OutOfDate):
        play.do(rerolls.reroll, None, miss.ref)
    play.gm(fights.next_round)
    play.do(rests.rest, None, "brief")
    assert not play.attack("Axe", "2").reroll
    with pytest.raises(Refusal, match="no attack reroll"):
        play.do(rerolls.reroll, None)
    play.gm(scenes.end_scene)
    assert play.attack("Axe", "2").reroll


def test_hard_to_kill_takes_back_the_damage_and_the_lost_armor(play):
    play.hero("edge Hard To Kill", armor=2, armor_notches=1)
    play.call(None, "ranged", damage="9")
    assert play.answer("ranged", "1").reroll == "Hard To Kill"
    assert (play.layers(), play.figures().armor) == ((0, 0, 0, 7), 1)
    assert play.do(rerolls.reroll, None, dice="15").success
    assert (play.layers(), play.sheet().armor_notches) == ((2, 2, 2, 10), 1)
    assert not play.do(answering.defend, None, "con", dice="2").reroll
    play.do(rests.rest, None, "brief")
    assert play.do(answering.defend, None, "con", dice="2").reroll


def test_each_edge_rerolls_only_its_own_kind_of_roll(play):
    play.hero("weapon Axe", "edge Red-Handed")
    assert not play.do(answering.defend, None, "parry", dice="2").reroll
    assert not play.do(checks.check, None, "str", dice="2").reroll


def test_a_reroll_gives_back_the_shields_notch_and_shock_and_is_not_itself_rerolled(play):
    play.hero("edge Hard To Kill", shield=1)
    play.call(None, "melee", dc=2)
    first = play.answer("parry", "1")
    assert (first.harm.ignored_by, play.sheet().shield_notches) == ("shield", 1)
    assert play.do(rerolls.reroll, None, dice="10").harm.ignored_by == "shield"
    assert play.sheet().shield_notches == 0
    with pytest.raises(Refusal, match="already a reroll"):
        play.do(rerolls.reroll, None)


def test_a_new_scene_is_a_new_combat(play):
    play.hero("weapon Axe", "edge Red-Handed")
    play.attack("Axe", "2")
    play.do(rerolls.reroll, None, dice="2")
    play.fight()
    assert play.attack("Axe", "2").reroll


def test_a_roll_stands_once_its_round_is_over(play):
    play.hero("weapon Axe", "edge Red-Handed")
    play.attack("Axe", "2")
    play.gm(fights.next_round)
    with pytest.raises(Refusal, match="no check, attack or defense to reroll"):
        play.do(rerolls.reroll, None)


def test_a_rest_among_fallen_foes_ends_the_combat(play):
    play.hero("weapon Axe", "edge Red-Handed")
    play.fight(health=3)
    play.attack("Axe", "2")
    play.do(rerolls.reroll, None, dice="20 6")
    play.do(rests.rest, None, "brief")
    assert play.attack("Axe", "2").reroll == "Red-Handed"


def test_a_reroll_gives_back_the_armor_guard_that_its_notch_cost(play):
    play.hero("edge Hard To Kill", armor=4, armor_notches=1)
    play.do(answering.defend, None, "parry", dice="1")
    assert play.sheet().armor_guard == 3
    play.do(rerolls.reroll, None, dice="10")
    assert (play.sheet().armor_guard, play.sheet().armor_notches) == (4, 1)
