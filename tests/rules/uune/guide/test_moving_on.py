"""When a guided scene can end, whom the next one is for, and who may stop it."""

import pytest

from scenekeeper_rules.adventures.importing import import_adventure
from scenekeeper_rules.adventures.keys import KnownGames
from scenekeeper_rules.adventures.preview import PrepCopy, preview
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import sheets
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.journal.writing import delete_page
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.guide.joining import join
from scenekeeper_rules.uune.guide.moves import choose, go_on, start_adventure, stop, take_over
from scenekeeper_rules.uune.guide.progress import progress
from scenekeeper_rules.uune.resources.moves import roll_named
from scenekeeper_rules.uune.resources.risk import risk
from tests.support.guided import Player

ROAD = b"""# The Road
- First scene: Ford
- Hero: Ash
## Scene: Ford
- Difficulty: 2 each
- Resources: 1
- Next: Hill
## Scene: Hill
- Difficulty: 5 each
- Resources: 1
- Next: Inn
## Scene: Inn
- Difficulty: 5 each
- Resources: 1
- Next: Cellar
## Scene: Cellar
- Kind: investigation
## Scene: Wolves
- Kind: fight
- Enemy: Wolf
## Enemy: Wolf
- Difficulty: 8
- Ability: Bite (at half): 1 wound
## Table: Complications
1. Rain
2. Fog
## Note: The Hunt
- First scene: Wolves
- Complications: Complications
## Hero: Ash
"""


@pytest.fixture
def gm():
    gm = Player(MemoryCampaign(GAME, gms=(9,)), 9, "GM")
    gm(import_adventure, preview(PrepCopy.of(gm.view, KnownGames.of([GAME]), ""), ROAD, "road.md").adventure)
    gm(start_adventure, "The Road")
    return gm


@pytest.fixture
def ash(gm):
    player = Player(gm.campaign, 1, "Ana")
    player(join, "Ash")
    return player


def state(player):
    return progress(player.view, player.guide, player.scene)


def test_only_a_lost_scene_stops_the_waiting_for_someone_who_sat_it_out(ash):
    Player.with_character(ash.campaign, 2, "Bram")
    ash(roll_named, None, "faculty", "Sight", dice="5")
    ash(go_on, ash.scene.id)
    assert ash.scene.goals[0].difficulty == 10
    ash(roll_named, None, "faculty", "Sight", dice="2")
    assert state(ash) == "under way"
    ash(go_on, ash.scene.id, give_up=True)
    ash(roll_named, None, "faculty", "Sight", dice="2")
    assert (ash.scene.goals[0].difficulty, state(ash)) == (5, "spent")


def test_an_investigation_with_no_clues_cannot_be_lost(ash):
    for _ in range(3):
        ash(go_on, ash.scene.id, give_up=True)
    assert (ash.scene.goals[0].difficulty, state(ash)) == (None, "free")


def test_only_a_player_stops_it_and_not_by_an_earlier_scenes_button(ash):
    earlier = ash.guide.id
    ash(go_on, ash.scene.id, give_up=True)
    assert "moved on" in ash.refused(stop, earlier)
    assert "Only those who play" in Player(ash.campaign, 2, "Bo").refused(stop, ash.guide.id)
    ash(stop, ash.guide.id)
    assert "already been made" in ash.refused(choose, earlier, 1)


def test_a_gm_who_takes_over_keeps_the_difficulty(gm, ash):
    gm(take_over, gm.guide.id)
    assert ash.scene.goals[0].difficulty == 2


def test_a_tired_hero_starts_afresh_unless_the_first_scene_is_gone(gm, ash):
    ash(sheets.set_field, None, "stamina", "1")
    ash(stop, ash.guide.id)
    gm(start_adventure, "The Road")
    assert ash.hero.stamina == 5
    ash(stop, ash.guide.id)
    gm(delete_page, gm.view.first(Page, name="Ford").id)
    assert "lost its first scene" in gm.refused(start_adventure, "The Road")


@pytest.fixture
def hunted(gm, ash):
    ash(stop, ash.guide.id)
    gm(start_adventure, "The Hunt")
    return ash


def test_an_ability_comes_at_exactly_half_and_falls_on_whoever_rolled(hunted):
    bram = Player.with_character(hunted.campaign, 2, "Bram")
    hunted(roll_named, None, "faculty", "Sight", dice="4")
    assert (hunted.hero.wounds, bram.hero.wounds) == (1, 0)


def test_bad_luck_is_no_complication_and_the_story_outlasts_its_title_page(gm, hunted):
    hunted(GAME.luck, None, None, dice="1")
    assert [event.TAG for event in hunted.events] == ["uune.checked"]
    gm(delete_page, gm.view.first(Page, name="The Hunt").id)
    assert "Complication" not in hunted(risk, None, dice="1")
    assert "Wren joins" in Player(gm.campaign, 2, "Bo")(join, "Wren")
