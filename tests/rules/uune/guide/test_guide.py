"""An imported adventure running itself."""

from importlib import import_module

import pytest

import scenekeeper_data
from scenekeeper_rules.adventures.importing import import_adventure
from scenekeeper_rules.adventures.keys import KnownGames
from scenekeeper_rules.adventures.preview import PrepCopy, exported, preview
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import characters, scenes, sheets
from scenekeeper_rules.core.moves.answers import answer
from scenekeeper_rules.core.moves.campaigns import become_gm, change_setting
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import Scene, SceneRequest
from scenekeeper_rules.enemies.events import AbilityUsed
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.journal.writing import delete_page, new_page, put_page
from scenekeeper_rules.prep.adventure_pages import ReadyMade, TitlePage
from scenekeeper_rules.prep.clock import Clock
from scenekeeper_rules.prep.events import Unprepared
from scenekeeper_rules.prep.playing import play_scene
from scenekeeper_rules.prep.prepared_scene import PreparedScene
from scenekeeper_rules.prep.up_next import what_is_next
from scenekeeper_rules.uune.characters.karma import act_on_bond
from scenekeeper_rules.uune.features.using import use
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.guide.joining import join
from scenekeeper_rules.uune.guide.moves import ask_luck, choose, go_on, start_adventure, stop, take_over, titles
from scenekeeper_rules.uune.resources.moves import roll_many, roll_named
from scenekeeper_rules.uune.resources.risk import risk
from tests.support.guided import Player, party_of

RAID = """# The Raid
## Scene: Storm the gate
- Kind: fight
- Difficulty: 4 each
- Resources: 2
- Enemy: Guard each
- Lie: We are the cooks
- Lie: The duke sent us -> They look for a seal.
- Item: Ram (weapon) × 2 => It booms.
- Clue: The bar is rotten
- Clue: The captain is away
### Success
- Next: Search the hall
- Next: Go home
### Failure
- Wound: 1
- Clock: Alarm +2
- Next: Search the hall
## Scene: Search the hall
- Kind: investigation
- Clue: Ash in the grate
- Clue: A second key
## Scene: Go home
## Enemy: Guard
- Difficulty: 16
- Ability: Shout (Start): disadvantage on Hearing
- Ability: Jab (on a one): 1 wound
- Ability: Trip: block Sight
- Ability: Gasp (on a failed risk): He gasps.
## Hero: Ash
- Bond: My mother
- Feature: Honed (Voice)
## Table: Complications
1. You slip. 1 wound
2. A dog barks. Difficulty +3.
## Clock: Alarm
- Size: 4
"""


def read(gm, text):
    copy = PrepCopy.of(gm.view, KnownGames.of([gm.campaign.game]), "")
    return preview(copy, text.encode() if isinstance(text, str) else text, "file.md")


def export(gm):
    return exported(PrepCopy.of(gm.view, KnownGames.of([gm.campaign.game]), ""))


def page(gm, name):
    return gm.view.first(Page, name=name)


@pytest.fixture
def gm():
    gm = Player(MemoryCampaign(GAME, gms=(9,)), 9, "GM")
    gm(import_adventure, read(gm, RAID).adventure)
    return gm


@pytest.fixture
def ash(gm):
    gm(start_adventure, "the raid")
    player = Player(gm.campaign, 1, "Ana")
    player(join, "Ash")
    return player


def faculty(player, name, dice):
    return player(roll_named, None, "faculty", name, dice=dice)


def abilities(player):
    return [(event.ability, *event.targets) for event in player.events if isinstance(event, AbilityUsed)]


def test_only_a_gm_starts_one_where_there_is_a_gm(gm):
    ana = Player(gm.campaign, 1, "Ana")
    assert "Only a GM" in ana.refused(start_adventure)
    assert (titles(ana.view), titles(gm.view)) == ([], ["The Borrowed Moon", "The Raid"])


def test_a_latecomer_brings_their_share_of_the_difficulty_and_takes_it_away(ash):
    assert ash.scene.goals[0].difficulty == 20
    bo = Player.with_character(ash.campaign, 2, "Bram")
    assert (ash.scene.goals[0].difficulty, ash.scene.enemies[0].count) == (40, 2)
    bo(characters.toggle_away, None)
    assert (ash.scene.goals[0].difficulty, ash.scene.enemies[0].count) == (20, 1)


def test_a_latecomer_does_not_take_back_a_win(ash):
    faculty(ash, "Savor", "6 6 6 2")
    Player.with_character(ash.campaign, 2, "Bram")
    assert ash.scene.met(ash.scene.goals[0])


def test_whoever_sits_out_a_lost_scene_counts_again_only_once_they_roll(ash):
    bo = Player.with_character(ash.campaign, 2, "Bram")
    faculty(ash, "Savor", "2")
    ash(go_on, ash.scene.id, give_up=True)
    assert ash.scene.goals[0].difficulty == 20
    faculty(bo, "Savor", "2")
    assert ash.scene.goals[0].difficulty == 40


def test_a_hero_is_taken_once_and_a_player_takes_one(ash):
    assert "taken" in Player(ash.campaign, 2, "Bo").refused(join, "Ash")
    assert "already play Ash" in ash.refused(join, "Ash")


def test_abilities_come_at_their_moments_and_once(gm, ash):
    assert abilities(ash) == [("Shout", "Ash")]
    faculty(ash, "Savor", "1")
    assert (abilities(ash), ash.hero.wounds) == ([("Jab", "Ash")], 1)
    faculty(ash, "Sight", "6 4")
    assert abilities(ash) == [("Trip", "Ash")]
    ash(act_on_bond, None, "My mother")
    ash(roll_named, None, "karma", dice="1")
    assert abilities(ash) == []


def test_clues_come_in_order_on_the_way_to_the_goal(ash):
    assert "The bar" not in faculty(ash, "Savor", "6 3")
    told = faculty(ash, "Physicality", "2")
    assert "The bar is rotten" in told
    assert "captain" not in told


def test_an_investigation_is_won_by_its_last_clue_and_makes_up_none(ash):
    ash(go_on, ash.scene.id, give_up=True)
    assert (ash.hero.wounds, ash.view.first(Clock).filled) == (1, 2)
    faculty(ash, "Savor", "6 6 6 6 6 6 1")
    assert ash.scene.clues_earned == 2
    assert "Success" in ash(go_on, ash.scene.id)
    assert ash.guide is None


def test_playing_again_empties_the_adventures_clock(gm, ash):
    ash(go_on, ash.scene.id, give_up=True)
    ash(stop, ash.guide.id)
    gm(start_adventure, "The Raid")
    assert gm.view.first(Clock).filled == 0


def test_a_failed_risk_rolls_a_complication_which_is_played(ash):
    assert "Complication" not in ash(risk, None, dice="4")
    assert "Complication: You slip" in ash(roll_named, None, "lie", "we are the cooks", dice="3 2 1")
    assert ash.hero.wounds == 1


def test_a_complication_can_take_back_a_win_and_an_ability_needs_no_effect(ash):
    faculty(ash, "Savor", "6 6 5")
    told = ash(roll_named, None, "lie", "The duke sent us", dice="3 2 2")
    assert "They look for a seal." in told
    assert "Complication: A dog barks. The difficulty rises by 3. Pool 20 / 23." in told
    assert abilities(ash) == [("Gasp",)]
    assert "can still be won" in ash.refused(go_on, ash.scene.id)


def test_a_line_is_told_the_first_time_that_its_stock_is_rolled(ash):
    assert "It booms." in ash(roll_named, None, "item", "Ram", dice="2")
    assert "It booms." not in ash(roll_named, None, "item", "Ram", dice="2")


def test_undo_does_not_repeat_what_the_adventure_told(gm, ash):
    assert "seal" in ash(roll_named, None, "lie", "The duke sent us", dice="3 2 2")
    undone = gm(undo)
    assert not [word for word in ("seal", "barks") if word in undone]
    ash(go_on, ash.scene.id, give_up=True)
    assert "Ash in the grate" in faculty(ash, "Sight", "6 6 2")
    assert "Clue 1 is earned" in gm(undo)


def test_one_karma_and_one_lie_come_on_top_of_the_limit(gm, ash):
    gm(change_setting, "approval", "on")
    ash(act_on_bond, None, "My mother")
    assert "Pick fewer" in ash.refused(roll_many, None, "Savor, Sight, Physicality")
    ash(roll_many, None, "Karma, Savor, Sight, We are the cooks", dice="2 2 2 2 5")
    assert ash.hero.karma == 1
    assert "one karma" in ash.refused(roll_named, None, "karma")
    assert "one lie" in ash.refused(roll_named, None, "lie", "The duke sent us")
    assert "all that this scene allows" in ash.refused(roll_named, None, "faculty", "Voice")
    assert "Failure" in ash(go_on, ash.scene.id)


@pytest.mark.parametrize("source", ["information", "environment", "item", "lie"])
def test_nothing_can_be_made_up(ash, source):
    ash(lambda table: put_page(table, new_page(table, "note", "A cannon")))
    assert "house rule" in ash.refused(roll_named, None, source, "A cannon", new=True)


def test_advantage_cannot_be_declared(ash):
    assert "house rule" in ash.refused(roll_named, None, "faculty", "Savor", "advantage")


def test_a_known_clue_can_be_rolled(ash):
    faculty(ash, "Savor", "6 5")
    ash(go_on, ash.scene.id, give_up=True)
    assert "rolls The bar is rotten" in ash(roll_named, None, "information", "The bar is rotten", dice="3")


def test_continue_waits_for_the_goal_and_for_a_player(ash):
    assert "can still be won" in ash.refused(go_on, ash.scene.id)
    assert "Only those who play" in Player(ash.campaign, 2, "Bo").refused(go_on, ash.scene.id, give_up=True)


def test_a_choice_is_made_once_and_only_among_those_offered(gm, ash):
    faculty(ash, "Savor", "6 6 6 2")
    ash(go_on, ash.scene.id)
    guide = ash.guide
    assert [way.name for way in guide.ways] == ["Search the hall", "Go home"]
    ash.refused(choose, guide.id, page(gm, "Storm the gate").id)
    ash(choose, guide.id, guide.ways[1].prepared)
    assert "already been made" in ash.refused(choose, guide.id, guide.ways[0].prepared)
    assert "Success: Go home" in ash(go_on, ash.scene.id)


def test_a_gms_own_scene_withdraws_the_choice(gm, ash):
    faculty(ash, "Savor", "6 6 6 2")
    ash(go_on, ash.scene.id)
    gm(scenes.start_scene, SceneRequest("Something else"))
    gm(scenes.end_scene)
    assert ash.guide is None


@pytest.mark.parametrize(("feature", "dice"), [("Intuitive", "6"), ("Keen Ear", "6"), ("Ambush", "")])
def test_nothing_waits_on_a_gm(ash, feature, dice):
    ash(sheets.add_entry, None, "feature", feature)
    ash(use, None, feature, dice=dice)
    assert not [prompt for prompt in ash.campaign.state.values() if isinstance(prompt, Prompt) and prompt.open]
    while ash.guide:
        ash(go_on, ash.scene.id, give_up=True)


def test_the_story_goes_on_after_a_last_stand(ash):
    ash(sheets.add_entry, None, "feature", "Undying")
    ash(go_on, ash.scene.id, give_up=True)
    assert ash.scene.goal == "Storm the gate"
    ash(answer, ash.view.first(Prompt).id, "yield")
    assert ash.scene.goal == "Search the hall"


def test_a_deleted_scene_ends_the_adventure_rather_than_stranding_it(gm, ash):
    gm(delete_page, page(gm, "Storm the gate").id)
    assert "the end of" in ash(go_on, ash.scene.id, give_up=True)


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_gm_takes_over(gm, ash, by_hand):
    if not by_hand:
        assert "Only a GM" in ash.refused(take_over, ash.guide.id)
        gm(take_over, gm.guide.id)
        assert "rolls A cannon" in ash(roll_named, None, "environment", "A cannon", dice="1")
        assert abilities(ash) == []
    gm(scenes.end_scene, "failure")
    assert (gm.guide, gm.view.find(Scene)) == (None, [])
    assert [scene.name for scene in what_is_next(gm.view).scenes] == ["Search the hall"]


def test_a_player_who_becomes_gm_is_announced_and_the_adventure_runs_on():
    (wren,) = party_of(1)
    assert "is now a GM" in wren(become_gm)
    assert wren.guide


@pytest.mark.parametrize(
    ("likelihood", "dice", "yes"),
    [
        ("likely", "1 4", True),
        ("likely", "3 3", False),
        ("even", "4", True),
        ("even", "3", False),
        ("unlikely", "6 3", False),
    ],
)
def test_luck_answers_a_question(ash, likelihood, dice, yes):
    ash(ask_luck, "Is it locked?", likelihood, dice=dice)
    assert ash.events[0].yes is yes


def test_the_starter_never_takes_a_gms_page_for_its_own(gm):
    gm(put_page, Page(name="Skipper Dunn", kind="person", text="The traitor"))
    assert "Skipper Dunn" in gm.refused(start_adventure)


def test_several_adventures_export_and_read_back_the_same(gm):
    gm(start_adventure)
    assert {change.effect for change in read(gm, export(gm)).changes} == {"unchanged"}
    other = Player(MemoryCampaign(GAME, gms=(9,)), 9, "GM")
    found = read(other, export(gm))
    assert not found.adventure.notices
    other(import_adventure, found.adventure)
    assert export(other) == export(gm)
    raid = other.view.first(TitlePage, name="The Raid")
    assert (raid.first_scene, raid.heroes, raid.complications) == ("Storm the gate", ("Ash",), "Complications")
    assert [ability.cue for ability in page(other, "Guard").abilities] == [
        "at the start",
        "on a 1",
        None,
        "on a failed risk",
    ]
    assert [entry.label for entry in other.view.first(ReadyMade, name="Ash").entries] == ["My mother", "Honed (Voice)"]


def test_a_title_page_follows_renames_and_tells_players_nothing(gm):
    gm(put_page, page(gm, "Storm the gate").but(name="Knock"))
    gm(put_page, page(gm, "Ash").but(name="Oak"))
    title = page(gm, "The Raid")
    assert (title.first_scene, title.heroes) == ("Knock", ("Oak",))
    assert "Knock" not in title.but(revealed=True).seen_by(Player(gm.campaign, 1, "Ana").actor).model_dump_json()


def test_the_preview_points_out_what_a_title_page_or_hero_gets_wrong(gm):
    text = (
        "# T\n- First scene: Nowhere\n## Scene: Here\n## Hero: Al\n- Feature: Honned\n- Bond: A\n- Bond: B\n- Bond: C\n"
    )
    assert [notice.line for notice in read(gm, text).adventure.notices] == [2, 4, 5]


def test_an_adventure_without_heroes_offers_the_starters(gm):
    gm(import_adventure, read(gm, "# Bare\n## Scene: Only\n").adventure)
    gm(start_adventure, "Bare")
    assert "Wren joins" in Player(gm.campaign, 1, "Ana")(join, "Wren")


@pytest.mark.parametrize("key", ["classic", "ubs", "redage"])
def test_each_other_games_adventure_reads_cleanly_and_plays(key):
    gm = Player(MemoryCampaign(import_module(f"scenekeeper_rules.{key}.game").GAME, gms=(9,)), 9, "GM")
    Player.with_character(gm.campaign, 1, "Mira")
    adventure = read(gm, scenekeeper_data.adventure(key)).adventure
    assert not adventure.notices
    assert not adventure.faults
    gm(import_adventure, adventure)
    for scene in gm.view.find(PreparedScene):
        assert what_is_next(gm.view).scenes == [scene]
        gm(play_scene, scene.id, dice=None)
        gm(scenes.end_scene, "failure", dice=None)
    assert len(gm.view.find(PreparedScene)) == 3
    assert not [event for event in gm.campaign.log if isinstance(event, Unprepared)]
