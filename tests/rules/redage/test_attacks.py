import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.characters import rests
from scenekeeper_rules.redage.combat import attacks, wear
from scenekeeper_rules.redage.rolls import answering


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
    with pytest.raises(Refusal, match="Name a target: Bandit 1 or Bandit 2"):
        play.attack("Axe", "")
    assert play.attack("Axe", "20 6", dc=10).harm is None


def test_a_dc_that_is_given_replaces_the_foes(play):
    play.hero("weapon Axe")
    play.fight()
    assert play.attack("Axe", "8 3", target="Bandit", dc=8).harm.amount == 3


def test_mighty_hands_deal_a_larger_die_but_never_a_smaller(play):
    play.hero("skill Mighty", "weapon Axe")
    assert [play.attack(weapon, "20 1").damage.sides for weapon in ("Unarmed", "Axe")] == [4, 6]
    play.house(mighty_die=8)
    assert play.attack("Unarmed", "20 8").dealt.total == 8
    play.house(unarmed_die=10)
    assert play.attack("Unarmed", "20 10").dealt.total == 10


@pytest.mark.parametrize("detail", ["forceful, d8, +1 attack, +2 damage", "+2 Damage forceful d8 +1 to attack"])
def test_a_weapons_own_bonuses_pass_the_cap_and_are_its_alone(play, detail):
    play.hero(f"weapon Runeaxe: {detail}", "weapon Mace", str=3)
    magical, plain = play.attack("Runeaxe", "15 5"), play.attack("Mace", "15 5")
    assert [(roll.total, roll.dealt.total) for roll in (magical, plain)] == [(19, 7), (18, 5)]


def test_a_weapons_bonus_says_what_it_is_to_and_can_be_the_gms_to_give(play):
    play.hero()
    with pytest.raises(Refusal, match="“\\+1 attack”, “\\+1 damage” or both"):
        play.add("weapon Runeaxe: forceful, d8, +1")
    play.house(self_edit="off")
    with pytest.raises(Refusal, match="Only a GM"):
        play.add("weapon Runeaxe: forceful, +1 attack")


def test_a_penalty_takes_damage_to_0_and_no_lower(play):
    play.hero("weapon Axe", "impairment Tremors: -3 damage")
    play.fight()
    assert play.attack("Axe", "20 1").dealt.total == 0
    assert play.sheet("Bandit").health == 10
