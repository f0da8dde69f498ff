import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage import answering, attacks, rests, wear


def test_a_hit_rolls_damage_after_the_d20_and_red_handed_adds_1(play):
    play.hero("weapon Maul: forceful, 2d4", "edge Red-Handed", str=2)
    play.fight()
    assert play.attack("maul", "10 3 4", target="bandit").dealt.total == 8
    assert "Bandit is down" in play.attack("maul", "10 1 1").tell()
    with pytest.raises(Refusal, match="already down"):
        play.attack("maul", "", target="Bandit")


@pytest.mark.parametrize(
    ("weapon", "thrown", "armored", "health"),
    [("Spear", False, False, 9), ("Spear", True, False, 10), ("Bow", False, False, 10), ("Spear", False, True, 10)],
)
def test_only_a_miss_in_melee_deals_shock(play, weapon, thrown, armored, health):
    play.hero("weapon Spear", "weapon Bow", "edge Red-Handed")
    play.fight(armored=armored)
    play.attack(weapon, "11", thrown=thrown)
    assert play.sheet("Bandit").health == health


def test_only_a_thrown_weapon_is_thrown_and_bare_hands_are_always_there(play):
    play.hero("weapon Axe", str=1)
    with pytest.raises(Refusal, match="not a thrown weapon"):
        play.attack("Axe", "", thrown=True)
    assert [die.sides for die in play.attack("unarmed", "15 2").dice] == [20, 2]
    assert play.attack("unarmed", "1").notch is None


@pytest.mark.parametrize(("detail", "quality"), [("forceful", 3), ("forceful, quality 1", 1)])
def test_a_weapon_breaks_at_its_quality_until_it_is_repaired(play, detail, quality):
    play.hero(f"weapon Club: {detail}")
    assert play.attack("Club", "2").notch is None
    assert [play.attack("Club", "1").notch.breaks for _ in range(quality)] == [False] * (quality - 1) + [True]
    play.do(rests.rest, None, "long")
    for move, args in ((attacks.attack, ["Club"]), (answering.defend, ["parry", "Club"])):
        with pytest.raises(Refusal, match="Club is broken"):
            play.do(move, None, *args)
    play.do(wear.repair, None, "club")
    assert play.attack("Club", "1").notch.notches == 1


def test_with_a_dc_anything_can_be_a_target_but_a_slip(play):
    play.hero("weapon Axe")
    play.fight()
    assert play.attack("Axe", "10 4", target="the door", dc=10).what == "Axe at the door"
    for target, dc in (("Bandti", 10), ("the door", None)):
        with pytest.raises(Refusal, match="no character called"):
            play.attack("Axe", "", target=target, dc=dc)


def test_with_two_foes_the_target_is_not_guessed(play):
    play.hero("weapon Axe")
    play.fight(count=2)
    assert play.attack("Axe", "20 6").harm is None
