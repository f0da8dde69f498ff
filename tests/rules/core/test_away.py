"""A character who is away comes back by acting."""

import pytest

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import characters, scenes, sheets
from scenekeeper_rules.core.moves.loot import hand_out
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.party import party
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.story.speech import speak
from scenekeeper_rules.ubs.game import GAME
from scenekeeper_rules.ubs.rolls.approach import Approach
from scenekeeper_rules.ubs.rolls.calls import roll_check
from tests.support.user import User


@pytest.fixture
def gm():
    gm = User(MemoryCampaign(GAME, gms=(1,)), 1, "GM")
    gm(scenes.start_scene, SceneRequest("The gate"))
    return gm


@pytest.fixture
def mira(gm):
    mira = User.with_character(gm.campaign, 2, "Mira")
    mira(sheets.set_field, None, "swift", "12")
    mira(characters.toggle_away, None)
    return mira


def in_party(user):
    return [character.name for character in party(user.view, Character)]


@pytest.mark.parametrize(
    ("move", "args", "dice"), [(speak, ["Wait for me."], ""), (roll_check, [None, Approach("swift")], "3")]
)
def test_acting_brings_a_character_back_and_undo_sends_them_away_again(gm, mira, move, args, dice):
    assert mira(move, *args, dice=dice).endswith("Mira is back with the party.")
    assert in_party(gm) == ["Mira"]
    gm(undo)
    assert in_party(gm) == []


def test_neither_bookkeeping_nor_a_gm_brings_them_back(gm, mira):
    mira(sheets.set_field, None, "pronouns", "she/her")
    gm(roll_check, "Mira", Approach("swift"), dice="3")
    gm(speak, "Zzz.", "Mira")
    gm(hand_out, ["Mira"], ["Rope"])
    assert in_party(gm) == []
