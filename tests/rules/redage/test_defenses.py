import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.characters import rests
from scenekeeper_rules.redage.combat import attacks, fights, harm
from scenekeeper_rules.redage.magic import relics, sorcery
from scenekeeper_rules.redage.rolls import answering, checks
from tests.rules.redage.play import GM


def test_a_1_on_defense_notches_the_shield_before_the_armor(play):
    play.hero(armor=4, shield=1)
    notches = [play.do(answering.defend, None, "parry", dice="1").notch for _ in range(5)]
    assert [(notch.on, notch.breaks) for notch in notches] == [
        *[("shield", False), ("shield", False), ("shield", True)],
        *[("armor", False), ("armor", True)],
    ]
    assert (play.figures().armor, play.sheet().armor_guard) == (3, 3)
    assert play.do(answering.defend, None, "parry", dice="10").total == 11
    assert play.do(answering.defend, None, "con", dice="1").notch is None
    play.do(rests.rest, None, "extended")
    assert (play.figures().has_shield, play.sheet().armor_guard) == (True, 4)


def test_a_called_defense_takes_damage_on_a_failure_and_shock_on_a_success(play):
    play.hero("weapon Axe", str=3, armor=4)
    play.fight(damage="d8+1")
    play.call("Bandit")
    assert [choice.label for choice in play.prompts[0].choices] == ["Parry +4 · 65%", "Dodge +0 · 45%"]
    assert not play.answer("parry", "7 2").success
    assert play.layers() == (1, 1, 1, 10)
    play.call("Bandit")
    assert play.do(answering.defend, None, "parry", dice="8").success
    assert (play.layers(), play.prompts) == ((0, 1, 1, 10), [])


def test_a_swarm_that_misses_still_gets_through(play):
    play.hero(armor=7, shield=1)
    play.fight(attack="swarm")
    play.call("Bandit")
    play.answer("parry", "20")
    assert play.sheet().armor_guard == 6


@pytest.mark.parametrize(("gear", "can"), [({"armor": 5}, False), ({"armor": 6}, True), ({"shield": 1}, True)])
def test_parrying_an_arrow_takes_a_shield_or_heavy_armor(play, gear, can):
    play.hero("weapon Sword", **gear)
    play.call(None, "ranged")
    assert ("parry" in play.choices()) is can
    if can:
        assert play.do(answering.defend, None, "parry", dice="20").harm is None
    else:
        for against in (None, "ranged"):
            with pytest.raises(Refusal, match="shield or at least 6 armor"):
                play.do(answering.defend, None, "parry", against=against)
        assert len(play.prompts) == 1


def test_dodging_in_melee_costs_the_turns_attack_or_casting(play):
    play.hero("weapon Axe", "edge Astral Conduit")
    for against in ("ranged", "spell"):
        play.do(answering.defend, None, "dodge", against=against, dice="10")
    play.attack("Axe", "5")
    play.gm(fights.next_round)
    play.do(answering.defend, None, "dodge", dice="10")
    for move, args in ((attacks.attack, ["Axe"]), (sorcery.cast, [])):
        with pytest.raises(Refusal, match="dodged in melee"):
            play.do(move, None, *args)
    play.gm(fights.next_round)
    play.attack("Axe", "5")


def test_a_dodge_after_attacking_costs_the_next_turns_attack(play):
    play.hero("weapon Axe")
    play.attack("Axe", "5")
    play.do(answering.defend, None, "dodge", dice="10")
    play.gm(fights.next_round)
    with pytest.raises(Refusal, match="dodged in melee"):
        play.attack("Axe", "5")
    play.gm(fights.next_round)
    play.attack("Axe", "5")


def test_saving_skills_add_themselves(play):
    play.hero("skill Hale", "skill Reflexes", "skill Strong-Willed", "skill Insightful", con=1)
    totals = {
        d: play.do(answering.defend, None, d, dice="10").total for d in ("con", "dodge", "dex", "cha", "wis", "ranged")
    }
    assert totals == {"con": 16, "dodge": 15, "dex": 15, "cha": 15, "wis": 10, "ranged": 10}
    assert play.do(answering.defend, None, "wis", skill="Insightful", dice="10").total == 15


def test_only_a_ready_sorcerer_counters_a_spell(play):
    play.hero(int=3)
    play.call("Hex", "spell", "cha")
    assert play.choices() == ["cha"]
    with pytest.raises(Refusal, match="Only a sorcerer"):
        play.do(answering.defend, None, "counterspell")
    play.add("edge Astral Conduit")
    play.call("Hex", "spell", surprise=True)
    assert play.choices() == ["dodge"]
    play.call("Hex", "spell", "cha")
    assert play.choices() == ["cha", "counterspell"]
    assert play.do(answering.defend, None, "counterspell", dice="13").success


def test_a_slip_in_an_npcs_name_is_not_taken_for_a_new_danger(play):
    play.hero()
    play.fight()
    with pytest.raises(Refusal, match="Did you mean Bandit"):
        play.call("Bandti")


@pytest.mark.parametrize(("order", "defense"), [("best defense", "parry"), ("always dodge", "dodge")])
def test_a_standing_order_defends_at_once(play, order, defense):
    play.hero(dex=1, armor=2)
    play.do(lambda table: table.put(play.sheet().but(orders=(order,))))
    play.call(dice="20")
    assert (play.log[-1].defense, play.prompts) == (defense, [])


def test_a_defense_by_command_answers_the_attack_unless_its_dc_is_another(play):
    play.hero("edge Astral Conduit")
    play.call("Hex", "spell", "cha", 12, "2")
    assert play.do(answering.defend, None, "dodge", dc=20, dice="5").harm is None
    countered = play.do(answering.defend, None, "int", dc=12, dice="5")
    assert (countered.defense, countered.harm.amount, play.prompts) == ("counterspell", 2, [])


def test_armor_parries_missiles_by_what_magic_and_notches_make_it(play):
    assert play.hero(armor=5, magic_armor=1).parries_missiles
    play.set(armor_notches=2)
    assert not play.figures().parries_missiles


def test_a_shield_can_have_its_own_quality(play):
    play.hero(shield=1, shield_quality=1)
    assert play.do(answering.defend, None, "dodge", dice="1").notch.breaks
    assert not play.figures().has_shield


def test_a_broken_weapon_is_passed_over_for_a_parry(play):
    play.hero("weapon Axe: forceful 1", "weapon Rapier", str=3, dex=1)
    play.attack("Axe", "1")
    assert play.do(answering.defend, None, "parry", dice="10").total == 11


def test_a_sorcerer_at_life_0_counters_nothing(play):
    play.hero("edge Astral Conduit", life=0)
    play.call("Hex", "spell", "cha")
    assert play.choices() == ["cha"]


def test_a_dodge_after_attacking_ends_this_turn_too_and_the_next_only_by_house_rule(play):
    play.hero("weapon Axe")
    play.house(late_dodge="off")
    play.attack("Axe", "5")
    assert "this round" in play.do(answering.defend, None, "dodge", dice="10").tell()
    with pytest.raises(Refusal, match="dodged in melee"):
        play.attack("Axe", "5")
    play.gm(fights.next_round)
    assert play.attack("Axe", "5").total == 5


@pytest.mark.parametrize(
    ("deed", "args", "dice"),
    [(checks.craft, ["Healing"], "10"), (relics.perform, ["Idol", "use"], ""), (sorcery.sight, [0], "2")],
)
def test_every_deed_takes_the_turn_that_a_dodge_can_cost(play, deed, args, dice):
    play.hero("relic Idol", "edge Astral Conduit")
    play.fight()
    play.do(deed, None, *args, dice=dice)
    assert fights.yet_to_act(play.view(GM)) == []
    assert "next round" in play.do(answering.defend, None, "dodge", dice="10").tell()
    play.gm(fights.next_round)
    with pytest.raises(Refusal, match="dodged in melee"):
        play.do(deed, None, *args, dice=dice)


def test_a_dodge_costs_nothing_once_the_fight_is_won_nor_in_the_next(play):
    play.hero("edge Astral Conduit")
    play.fight()
    play.do(answering.defend, None, "dodge", dice="10")
    play.gm(fights.add_npcs, "Wolf", health=1)
    play.gm(harm.damage, "Bandit", 10)
    with pytest.raises(Refusal, match="dodged in melee"):
        play.do(sorcery.cast, None)
    play.gm(harm.damage, "Wolf", 1)
    assert play.do(sorcery.cast, None, dice="6").success
    play.gm(fights.add_npcs, "Ogre")
    assert [sheet.name for sheet in fights.yet_to_act(play.view(GM))] == ["Kara"]


def test_a_broken_shield_stops_neither_missiles_nor_shock(play):
    assert not play.hero(shield=1, shield_notches=3).parries_missiles
    assert play.do(harm.damage, None, 1, shock=True).harm.ignored_by is None


@pytest.mark.parametrize(
    ("gear", "stopper"), [({"armor": 4, "magic_armor": 2}, "armor"), ({"armor": 6, "armor_notches": 2}, None)]
)
def test_armor_stops_shock_by_what_magic_and_notches_make_it(play, gear, stopper):
    play.hero(**gear)
    assert play.do(harm.damage, None, 1, shock=True).harm.ignored_by == stopper


def test_ruined_armor_weighs_the_same_and_its_magic_is_gone(play):
    kara = play.hero(armor=1, magic_armor=2, armor_notches=2)
    assert (kara.armor, kara.slots) == (0, 1)


def test_a_bonus_to_a_stat_helps_its_saves_alone(play):
    play.hero("feat Gnosis: +2 wis")
    assert [play.do(answering.defend, None, stat, dice="10").total for stat in ("wis", "cha")] == [12, 10]


def test_nobody_waits_for_one_who_has_dodged(play):
    play.hero()
    play.fight()
    play.do(answering.defend, None, "dodge", dice="10")
    assert fights.yet_to_act(play.view(GM)) == []
