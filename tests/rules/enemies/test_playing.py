"""Bringing enemies in, and what their abilities do in each game."""

import pytest

from scenekeeper_rules.classic.characters.conditions import harm
from scenekeeper_rules.classic.scenes.state import ClassicScene
from scenekeeper_rules.core.moves import scenes
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.enemies import moves
from scenekeeper_rules.enemies.rules import enemy_rules
from scenekeeper_rules.enemies.writing import keep_enemy, write_enemy
from scenekeeper_rules.journal.writing import delete_page
from scenekeeper_rules.redage.combat.fights import foes_yet_to_act
from scenekeeper_rules.ubs.wounds.harm import hit
from scenekeeper_rules.uune.scenes.state import Shared, UuneScene
from tests.rules.enemies.support import ANA, GAMES, Shore


def abilities_here(shore, channel=1):
    troops = moves.troops_here(shore.view(shore.seen.actor, channel))
    return [ability.name for troop in troops for ability in troop.page.abilities]


@pytest.mark.parametrize("game", [*GAMES, "lantern"])
def test_an_ability_lasts_while_its_enemy_is_here_and_undo_is_exact(game):
    shore = Shore(game)
    shore.page = shore.write("Trick: The gulls rise.")
    before = dict(shore.state)
    assert not abilities_here(shore)
    shore.do(moves.bring_enemy, shore.page, 2)
    assert (abilities_here(shore), abilities_here(shore, channel=2)) == (["Trick"], [])
    assert shore.use().events[0].said == "The gulls rise."
    shore.do(undo)
    shore.do(undo)
    assert shore.state == before
    with pytest.raises(OutOfDate):
        shore.use()


@pytest.mark.parametrize("game", GAMES)
def test_abilities_outlast_a_rename_of_the_page_but_not_its_deletion(game):
    shore = Shore(game).facing("1 wound")
    shore.do(write_enemy, shore.page.id, "The captain", "", ["Hook: 1 wound"])
    assert abilities_here(shore) == ["Hook"]
    shore.do(delete_page, shore.page.id)
    assert (abilities_here(shore), len(shore.foes)) == ([], 1)


def test_an_npc_keeps_its_abilities_when_renamed_and_loses_them_when_it_falls():
    shore = Shore("ubs").facing("1 wound")
    shore.do(lambda table: table.put(shore["Brack"].but(name="Old Tom")))
    shore.do(moves.bring_enemy, shore.write(name="Gull"))
    assert shore.use("Mira").events[0].enemy == "Old Tom"
    shore.do(hit, "Old Tom")
    assert not abilities_here(shore)


@pytest.mark.parametrize(
    ("game", "numbers"),
    [
        ("uune", "25"),
        ("classic", "Defense 8"),
        ("ubs", "Wounds 5, Stat 8 9 10 11 12, recurring"),
        ("redage", "DC 11, Health 20, Damage 2d4, Attack swarm, armored, hidden, hidden DC"),
    ],
)
def test_an_enemy_that_is_kept_has_the_numbers_that_it_came_with(game, numbers):
    shore = Shore(game).facing("", numbers, count=2)
    shore.do(delete_page, shore.page.id)
    (kept,) = shore.do(keep_enemy, "Brack").changes.values()
    assert (kept.name, kept.numbers) == ("Brack", shore.page.numbers)


def test_a_pages_name_in_the_npc_form_brings_its_numbers_but_for_those_changed():
    shore = Shore("redage")
    shore.write(numbers="DC 11, Health 20")
    shore.do(moves.add_as_typed, "2 × brack", "DC: 18\nHealth: 6")
    assert [(shore[name].dc, shore[name].health) for name in ("Brack 1", "Brack 2")] == [(18, 20)] * 2


@pytest.mark.parametrize("game", GAMES)
def test_only_a_gm_does_any_of_it(game):
    shore = Shore(game).facing("1 wound")
    for move in (
        lambda table: moves.use_ability(table, shore.page.id, "Trick"),
        lambda table: moves.bring_enemy(table, shore.page),
        lambda table: moves.add_as_typed(table, "Brack", ""),
        lambda table: write_enemy(table, shore.page.id, "Brack", "", []),
        lambda table: keep_enemy(table, "Brack"),
    ):
        with pytest.raises(Refusal, match="Only a GM"):
            shore.play(ANA, move)


def test_uune_three_thugs_at_10_make_a_fight_of_30():
    shore = Shore("uune", kind="fight").facing("", "10", count=3)
    assert shore.seen.first(UuneScene).goals[0].difficulty == 30


def test_uune_an_enemy_in_an_investigation_adds_no_difficulty():
    shore = Shore("uune", kind="investigation").facing("1 wound")
    shore.use("Mira")
    assert (shore.seen.first(UuneScene).goals[0].difficulty, shore["Mira"].wounds) == (None, 1)


def test_uune_one_is_wounded_and_everyone_is_hindered():
    shore = Shore("uune").facing("2 wounds, blocks their Sword. Everyone has disadvantage on sight rolls")
    shore.use("Osk")
    assert (shore["Mira"].wounds, shore["Osk"].wounds) == (0, 2)
    imposed = [(each.character, each.resource, each.mode) for each in shore.seen.first(UuneScene).imposed]
    assert imposed == [(shore["Osk"].id, "Sword", "blocked"), (None, "Sight", "disadvantage")]


def test_uune_a_slip_in_a_resource_is_refused_and_wounds_nobody():
    shore = Shore("uune").facing("1 wound and disadvantage on Sigth")
    with pytest.raises(Refusal, match="Did you mean Sight"):
        shore.use("Osk")


def test_uune_a_check_is_called_and_the_environment_changed_once():
    shore = Shore("uune").facing("risk check with disadvantage; environment: Burning oil")
    shore.use("Mira")
    shore.use("Osk")
    assert [(each.check, each.mode) for each in shore.prompts] == [("risk", "disadvantage")] * 2
    assert [(each.kind, each.name) for each in shore.seen.find(Shared)] == [("environment", "Burning oil")]


def test_classic_conditions_and_stamina():
    shore = Shore("classic").facing("4 stamina, grappled, stunned for 3 minutes and 1 wound")
    shore.use("Mira")
    shore.use("Mira")
    conditions = [(each.name, each.detail, each.level) for each in shore["Mira"].all("condition")]
    assert conditions == [("Held", "by Brack", 1), ("Stunned", "3 min", 1), ("Battered", "", 2)]
    assert (shore["Mira"].stamina, shore["Osk"].stamina) == (0, 5)


def test_classic_an_ability_is_the_npcs_one_action_in_crunch_time():
    shore = Shore("classic").facing("luck check", count=2)
    shore.do(lambda table: table.put(table.first(ClassicScene).but(round=1)))
    assert [shore.use("Mira", dice="4").events[0].enemy for _ in "12"] == ["Brack 1", "Brack 2"]
    with pytest.raises(Refusal, match="already acted"):
        shore.use("Mira", dice="4")


def test_classic_an_enemy_from_an_earlier_scene_comes_back_unhurt():
    shore = Shore("classic").facing("", "Defense 4", count=2)
    shore.do(harm, "Brack 1", 4, "Fatal wound")
    shore.do(scenes.end_scene, "abandon")
    shore.do(scenes.start_scene, SceneRequest("Again"))
    shore.do(moves.bring_enemy, shore.page, 3)
    assert [(foe.name, foe.standing, foe.numbers["defense"]) for foe in shore.foes] == [
        (name, True, "4") for name in ("Brack 1", "Brack 2", "Brack")
    ]


def test_ubs_a_second_wound_on_one_stat_is_the_players_to_place():
    shore = Shore("ubs").facing("2 Brute wounds")
    shore.use("Mira")
    assert (shore["Mira"].injuries, [prompt.owed for prompt in shore.prompts]) == (("brute",), [1])


def test_ubs_a_check_is_called_of_those_who_still_stand():
    shore = Shore("ubs").facing("3 wounds, then roll Swift at −2 with disadvantage")
    shore.do(lambda table: table.put(shore["Osk"].but(injuries=("wits", "heart", "wyrd"))))
    shore.use()
    calls = [(each.roller, each.stat, each.modifier, each.mode) for each in shore.prompts if hasattr(each, "stat")]
    assert (shore["Osk"].out, calls) == (True, [("Mira", "swift", -2, "disadvantage")])


def vitality(sheet):
    return sheet.guard + sheet.grit + sheet.life


@pytest.mark.parametrize(
    ("effect", "dice", "lost"), [("2d6+1 damage", "3 4", 8), ("2 wounds", "1 5", 6), ("3 shock", "", 3)]
)
def test_redage_damage_is_rolled_once_for_all_and_takes_the_turn(effect, dice, lost):
    shore = Shore("redage").facing(effect)
    before = vitality(shore["Mira"])
    shore.use(dice=dice)
    assert [before - vitality(shore[name]) for name in ("Mira", "Osk")] == [lost, lost]
    assert not foes_yet_to_act(shore.seen)


@pytest.mark.parametrize(
    ("effect", "threat"),
    [
        ("Dexterity save (DC 14) or take 2d6 damage", ("hazard", "dex", 14, "2d6")),
        ("spell, Cha save", ("spell", "cha", 11, None)),
        ("Ranged attack for 1d8+1", ("ranged", None, 11, "d8+1")),
        ("attack DC 18", ("melee", None, 18, "d10")),
    ],
)
def test_redage_a_call_falls_back_on_the_enemys_own_numbers(effect, threat):
    shore = Shore("redage").facing(effect, "DC 11, Damage d10")
    shore.use("Mira")
    (called,) = (prompt.threat for prompt in shore.prompts)
    assert (called.attack, called.save, called.dc, called.damage and called.damage.label) == threat


def test_redage_a_check_is_against_the_enemys_dc():
    shore = Shore("redage").facing("Str check", "DC 11")
    shore.use("Osk")
    assert [(each.character, each.stat, each.dc) for each in shore.prompts] == [(shore["Osk"].id, "str", 11)]


@pytest.mark.parametrize("game", [*GAMES, "lantern"])
def test_an_ability_does_not_reach_a_character_in_a_scene_elsewhere(game):
    shore = Shore(game).facing("1 wound")
    shore.do(scenes.start_scene, SceneRequest("Scout", characters=(shore["Osk"].id,)), channel=2)
    assert [each.name for each in enemy_rules(shore.seen).targets(shore.seen)] == ["Mira"]
