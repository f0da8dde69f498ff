import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.characters.derived import total
from scenekeeper_rules.redage.characters.details import bonuses_in, charges_in, slots_in, weapon_in
from scenekeeper_rules.redage.combat.defenses import defense_terms
from scenekeeper_rules.redage.combat.weapons import weapons
from scenekeeper_rules.redage.definitions import Edge, Skill
from scenekeeper_rules.redage.game import GAME
from scenekeeper_rules.redage.settings import HouseRules
from tests.rules.redage.play import GM


@pytest.mark.parametrize(
    ("style", "thrown", "bonus"),
    [
        ("forceful", False, 5),
        ("finesse", False, 3),
        ("balanced", False, 8),
        ("projectile", False, 4),
        ("forceful thrown", True, 4 + 3),
        ("finesse thrown", True, 4 + 2),
        ("balanced thrown", True, 4 + 3),
    ],
)
def test_each_kind_of_weapon_attacks_with_its_own_stats(play, style, thrown, bonus):
    kara = play.hero(f"weapon Arm: {style}", level=10, str=5, dex=3, wis=4)
    assert weapons(kara)[0].bonus(thrown).value == bonus


def test_a_thrown_balanced_weapon_takes_the_better_half(play):
    assert weapons(play.hero("weapon Spear", level=10, str=1, dex=6, wis=1))[0].bonus(thrown=True).value == 4


@pytest.mark.parametrize(("level", "strength", "bonus"), [(1, 3, 3), (3, 3, 3), (4, 3, 4), (5, 3, 5), (12, 10, 10)])
def test_the_attack_bonus_is_capped_by_level(play, level, strength, bonus):
    assert weapons(play.hero("weapon Sword", level=level, str=strength, dex=2))[0].bonus().value == bonus


def test_attack_3_armor_4_and_a_shield_parry_at_6(play):
    assert total(defense_terms(play.hero("weapon Axe", str=3, armor=4, shield=1), "parry")) == 6


def test_halves_of_stats_round_up_and_of_armor_down_and_armor_does_not_help_a_dodge(play):
    kara = play.hero("weapon Sword", str=3, dex=3, armor=5)
    assert [total(defense_terms(kara, defense)) for defense in ("parry", "ranged", "dodge")] == [2 + 2, 2 + 2, 3]


def test_parry_uses_the_best_melee_weapon_unless_told(play):
    kara = play.hero("weapon Rapier", "weapon Axe", "weapon Bow", level=9, str=4, dex=1, wis=9)
    assert total(defense_terms(kara, "parry")) == 2
    assert total(defense_terms(kara, "parry", "rapier")) == 1
    with pytest.raises(Refusal, match="projectile"):
        defense_terms(kara, "parry", "Bow")


def test_magic_armor_adds_points_but_no_slots(play):
    kara = play.hero(armor=7, magic_armor=2)
    assert (kara.armor, kara.sheet.armor_guard, kara.slots, total(kara.armor_bonus)) == (9, 9, 7, 4)


@pytest.mark.parametrize(("edges", "guard", "grit"), [((), 4, 6), (("edge Hard To Kill",), 8, 10)])
def test_guard_grit_and_life(play, edges, guard, grit):
    play.hero(*edges, level=4, con=2, armor=3)
    assert play.layers() == (3, guard, grit, 10)


def test_mana_of_a_conduit_and_a_soul(play):
    assert play.hero(level=4, int=3).maxima["mana"] == 0
    play.add("edge Astral Conduit")
    assert play.sheet().mana == 4
    play.add("edge Astral Soul")
    assert play.sheet().mana == 11


@pytest.mark.parametrize(("fields", "dice"), [({}, 1), ({"int": 3, "panoply": 2}, 5), ({"int": 1, "level": 5}, 3)])
def test_base_dice(play, fields, dice):
    assert play.hero(**fields).base_dice == dice


@pytest.mark.parametrize(("con", "limits"), [(4, [7, 14, 21]), (3, [6, 13, 19]), (0, [5, 10, 15])])
def test_load_limits(play, con, limits):
    assert GAME.derived(play.view(GM), play.hero(con=con).sheet) == {"load": limits}


def test_everything_carried_takes_slots_and_a_bond_takes_none(play):
    gear = ("weapon Pike: forceful, 2 slots", "item Rope", "item Rope", "item Ring: 0 slots", "relic Idol", "bond Imp")
    assert play.hero(*gear, armor=3, shield=1, panoply=2).slots == 2 + 2 + 1 + 3 + 1 + 2


@pytest.mark.parametrize(
    ("slots", "load"), [(5, "light"), (6, "medium"), (10, "medium"), (11, "heavy"), (15, "heavy"), (16, "overloaded")]
)
def test_load_bands(play, slots, load):
    assert play.hero(f"item Sack: {slots} slots").load == load


def test_a_changed_maximum_keeps_the_damage_taken(play):
    play.hero(con=2, grit=1, life=7)
    play.set(con=3)
    play.house(life=12, guard_per_level=3)
    assert play.layers() == (0, 3, 2, 9)


@pytest.mark.parametrize(
    "typed",
    ["balanced, thrown, d8, quality 4", "Balanced Thrown 1D8 4", "ＢＡＬＡＮＣＥＤ，thrown; Quality: 4, d8, 2 slots."],
)
def test_a_weapon_reads_the_same_however_it_is_typed(typed):
    weapon = weapon_in(typed)
    assert (weapon.style, weapon.thrown, weapon.damage.label, weapon.quality) == ("balanced", True, "d8", 4)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "one of forceful"),
        ("forceful finesse", "one of forceful"),
        ("finese", "Did you mean finesse"),
        ("projectile, thrown", "shot, not thrown"),
        ("forceful, 999d6", "from 1 to 20"),
        ("forceful, d1", "from 2 to 100"),
        ("forceful, quality 0", "from 1 to 20"),
        ("forceful, d6, d8", "one damage die"),
    ],
)
def test_a_weapon_that_makes_no_sense_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        weapon_in(typed)


def test_numbers_in_other_details():
    assert (slots_in("2 slots 3 charges"), charges_in("2 slots 3 charges")) == (2, 3)
    assert (slots_in("Slots: 2, charges 5"), charges_in("Slots: 2, charges 5")) == (2, 5)
    assert slots_in("50 ft") is None
    assert weapon_in("forceful, quality 4, 2 slots").quality == weapon_in("forceful 4 2 slots").quality == 4
    assert bonuses_in("+2 Damage raging, −1 to parry, +3 in fog; 1d6+1, 2-3 rounds") == {
        "damage": 2,
        "parry": -1,
        "": 3,
    }


def test_the_data_is_whole_and_every_house_number_is_explained(play):
    catalogue = play.view(GM).catalogue
    assert (len(catalogue.all(Skill)), len(catalogue.all(Edge))) == (20, 8)
    cited = {setting for kind in GAME.kinds for found in catalogue.shelf(kind) for setting in found.settings}
    assert cited == {name for name, meaning in HouseRules.meanings().items() if meaning.endswith("(house rule)")}
