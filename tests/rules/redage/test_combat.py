import pytest

from scenekeeper_rules.core.moves import characters, scenes
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.redage import answering, attacks, calls, checks, fights, harm, magic, rerolls, rests, wear
from scenekeeper_rules.redage.bout import Bout
from tests.rules.redage.play import BO, GM


def attack(play, weapon, dice, **options):
    return play.do(attacks.attack, None, weapon, dice=dice, **options)


def test_a_hit_rolls_damage_after_the_d20_and_red_handed_adds_1(play):
    play.hero("weapon Maul: forceful, 2d4", "edge Red-Handed", str=2)
    play.fight()
    assert attack(play, "maul", "10 3 4", target="bandit").dealt.total == 8
    assert "Bandit is down" in attack(play, "maul", "10 1 1").tell()
    with pytest.raises(Refusal, match="already down"):
        attack(play, "maul", "", target="Bandit")


@pytest.mark.parametrize(
    ("weapon", "thrown", "armored", "health"),
    [("Spear", False, False, 9), ("Spear", True, False, 10), ("Bow", False, False, 10), ("Spear", False, True, 10)],
)
def test_only_a_miss_in_melee_deals_shock(play, weapon, thrown, armored, health):
    play.hero("weapon Spear", "weapon Bow", "edge Red-Handed")
    play.fight(armored=armored)
    attack(play, weapon, "11", thrown=thrown)
    assert play.sheet("Bandit").health == health


def test_only_a_thrown_weapon_is_thrown_and_bare_hands_are_always_there(play):
    play.hero("weapon Axe", str=1)
    with pytest.raises(Refusal, match="not a thrown weapon"):
        attack(play, "Axe", "", thrown=True)
    assert [die.sides for die in attack(play, "unarmed", "15 2").dice] == [20, 2]
    assert attack(play, "unarmed", "1").notch is None


@pytest.mark.parametrize(("detail", "quality"), [("forceful", 3), ("forceful, quality 1", 1)])
def test_a_weapon_breaks_at_its_quality_until_it_is_repaired(play, detail, quality):
    play.hero(f"weapon Club: {detail}")
    assert attack(play, "Club", "2").notch is None
    assert [attack(play, "Club", "1").notch.breaks for _ in range(quality)] == [False] * (quality - 1) + [True]
    play.do(rests.rest, None, "long")
    for move, args in ((attacks.attack, ["Club"]), (answering.defend, ["parry", "Club"])):
        with pytest.raises(Refusal, match="Club is broken"):
            play.do(move, None, *args)
    play.do(wear.repair, None, "club")
    assert attack(play, "Club", "1").notch.notches == 1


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


@pytest.mark.parametrize(
    ("amount", "left"), [(1, (1, 1, 3, 10)), (3, (0, 0, 3, 10)), (5, (0, 0, 1, 10)), (9, (0, 0, 0, 7)), (99, (0,) * 4)]
)
def test_damage_goes_through_the_layers(play, amount, left):
    play.hero(armor=2, con=2)
    hurt = play.do(harm.damage, None, amount)
    assert play.layers() == left
    assert ("the GM says" in hurt.tell()) == (amount == 99)


def test_healing_fills_life_first_and_leaves_armor_guard(play):
    play.hero(armor=2, con=2)
    play.do(harm.damage, None, 8)
    play.do(harm.heal, None, 3)
    assert play.layers() == (0, 0, 1, 10)
    play.do(harm.heal, None, 50)
    assert play.layers() == (0, 1, 3, 10)


def test_a_player_harms_npcs_but_not_other_players(play):
    play.hero()
    play.hero("weapon Axe", name="Ossin", by=BO)
    play.fight()
    play.do(harm.damage, "Bandit", 4, by=BO)
    assert play.sheet("Bandit").health == 6
    for move, args in ((harm.damage, ["Kara", 1]), (attacks.attack, [None, "Axe", "Kara"])):
        with pytest.raises(Refusal, match="not your character"):
            play.do(move, *args, by=BO)


def test_a_shield_ignores_one_shock_a_turn(play):
    play.hero(shield=1)
    assert [play.do(harm.damage, None, 1, shock=True).harm.ignored_by for _ in range(2)] == ["shield", None]
    play.gm(fights.next_round)
    assert play.do(harm.damage, None, 1).harm.ignored_by is None
    assert play.do(harm.damage, None, 1, shock=True).harm.ignored_by == "shield"


@pytest.mark.parametrize(("armor", "swarm", "lost"), [(5, False, 2), (6, False, 0), (7, True, 3)])
def test_heavy_armor_ignores_shock_but_nothing_ignores_a_swarms(play, armor, swarm, lost):
    play.hero(armor=armor, shield=1)
    for _ in range(3):
        play.do(harm.damage, None, 1, shock=True, swarm=swarm)
    assert play.sheet().armor_guard == armor - lost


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
    attack(play, "Axe", "5")
    play.gm(fights.next_round)
    play.do(answering.defend, None, "dodge", dice="10")
    for move, args in ((attacks.attack, ["Axe"]), (magic.cast, [])):
        with pytest.raises(Refusal, match="dodged in melee"):
            play.do(move, None, *args)
    play.gm(fights.next_round)
    attack(play, "Axe", "5")


def test_a_dodge_after_attacking_costs_the_next_turns_attack(play):
    play.hero("weapon Axe")
    attack(play, "Axe", "5")
    play.do(answering.defend, None, "dodge", dice="10")
    play.gm(fights.next_round)
    with pytest.raises(Refusal, match="dodged in melee"):
        attack(play, "Axe", "5")
    play.gm(fights.next_round)
    attack(play, "Axe", "5")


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


def test_red_handed_takes_back_the_shock_and_notch_once_a_combat(play):
    play.hero("weapon Axe: forceful, quality 1", "edge Red-Handed")
    play.fight()
    miss = attack(play, "Axe", "1")
    assert (miss.reroll, play.sheet("Bandit").health) == ("Red-Handed", 9)
    hit = play.do(rerolls.reroll, None, miss.ref, dice="12 3")
    assert (hit.reroll, play.sheet("Bandit").health, wear.notched(play.figures())) == ("", 6, [])
    with pytest.raises(OutOfDate):
        play.do(rerolls.reroll, None, miss.ref)
    play.gm(fights.next_round)
    play.do(rests.rest, None, "brief")
    assert not attack(play, "Axe", "2").reroll
    with pytest.raises(Refusal, match="no attack reroll"):
        play.do(rerolls.reroll, None)
    play.gm(scenes.end_scene)
    assert attack(play, "Axe", "2").reroll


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


def test_a_round_in_one_channel_leaves_a_fight_in_another_alone(play):
    play.hero("weapon Axe")
    play.do(answering.defend, None, "dodge", dice="10", channel=2)
    play.gm(fights.next_round)
    with pytest.raises(Refusal, match="dodged"):
        attack(play, "Axe", "5", channel=2)


def test_the_end_of_a_scene_sends_its_foes_and_calls_away_and_undo_brings_them_back(play):
    play.hero()
    play.fight(count=2)
    play.call("Bandit 2")
    assert play.gm(fights.next_round).round == 2
    play.gm(scenes.end_scene)
    assert (play.sheet("Bandit 1"), play.prompts) == (None, [])
    play.gm(undo)
    assert (play.sheet("Bandit 1").health, len(play.prompts)) == (10, 1)


@pytest.mark.parametrize(
    ("move", "args"),
    [
        (fights.add_npcs, ["Rat"]),
        (fights.next_round, []),
        (fights.remove_npcs, [["Bandit"]]),
        (calls.call_check, [["Kara"], "str"]),
        (lambda table: calls.call_defense(table, ["Kara"], calls.threat_from(table)), []),
        (lambda table: rests.rest(table, None, "long", whole_party=True), []),
    ],
)
def test_what_only_a_gm_does(play, move, args):
    play.hero()
    play.fight()
    with pytest.raises(Refusal, match="Only a GM"):
        play.do(move, *args)


@pytest.mark.parametrize(
    ("rest", "layers", "mana", "stress"),
    [
        ("brief", (2, 1, 0, 5), 0, 3),
        ("short", (2, 1, 3, 5), 0, 3),
        ("long", (2, 1, 3, 6), 1, 0),
        ("extended", (2, 1, 3, 10), 1, 0),
    ],
)
def test_the_four_rests(play, rest, layers, mana, stress):
    play.hero("edge Astral Conduit", "impairment Tremors: -2 attack", armor=2, con=2)
    play.set(mana=0, stress=3)
    play.do(harm.damage, None, 11)
    play.do(rests.rest, None, rest)
    assert (play.layers(), play.sheet().mana, play.sheet().stress) == (layers, mana, stress)
    assert bool(play.sheet().all("impairment")) == bool(stress)


def test_a_defense_by_command_answers_the_attack_unless_its_dc_is_another(play):
    play.hero("edge Astral Conduit")
    play.call("Hex", "spell", "cha", 12, "2")
    assert play.do(answering.defend, None, "dodge", dc=20, dice="5").harm is None
    countered = play.do(answering.defend, None, "int", dc=12, dice="5")
    assert (countered.defense, countered.harm.amount, play.prompts) == ("counterspell", 2, [])


def test_with_a_dc_anything_can_be_a_target_but_a_slip(play):
    play.hero("weapon Axe")
    play.fight()
    assert attack(play, "Axe", "10 4", target="the door", dc=10).what == "Axe at the door"
    for target, dc in (("Bandti", 10), ("the door", None)):
        with pytest.raises(Refusal, match="no character called"):
            attack(play, "Axe", "", target=target, dc=dc)


def test_nothing_of_a_retired_characters_fight_is_kept(play):
    play.hero("weapon Axe")
    attack(play, "Axe", "5")
    assert play.view(GM).find(Bout)
    play.do(characters.retire, None)
    assert not play.view(GM).find(Bout)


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
    attack(play, "Axe", "1")
    assert play.do(answering.defend, None, "parry", dice="10").total == 11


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
    attack(play, "Axe", "2")
    play.do(rerolls.reroll, None, dice="2")
    play.fight()
    assert attack(play, "Axe", "2").reroll


def test_with_two_foes_the_target_is_not_guessed(play):
    play.hero("weapon Axe")
    play.fight(count=2)
    assert attack(play, "Axe", "20 6").harm is None


def test_a_sorcerer_at_life_0_counters_nothing(play):
    play.hero("edge Astral Conduit", life=0)
    play.call("Hex", "spell", "cha")
    assert play.choices() == ["cha"]
