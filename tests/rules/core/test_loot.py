"""What the GM hands out."""

import pytest

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves.loot import hand_out
from scenekeeper_rules.redage.game import GAME
from tests.support.user import User


@pytest.fixture
def gm():
    campaign = MemoryCampaign(GAME, gms=(1,))
    User.with_character(campaign, 2, "Mira")
    User.with_character(campaign, 3, "Tom")
    return User(campaign, 1, "GM")


def test_each_gets_all_of_it(gm):
    gm(hand_out, ["Mira"], money=5)
    told = gm(hand_out, [], ["Torch x3", "relic: Horn"], 30)
    assert "Mira gets Torch ×3, Horn [relic] and 30 money (35 in all)." in told
    for sheet, money in zip(gm.view.find(Character), (35, 30), strict=True):
        assert [(e.kind, e.name, e.level) for e in sheet.entries] == [("item", "Torch", 3), ("relic", "Horn", 1)]
        assert sheet.money == money


def test_nothing_is_no_loot(gm):
    assert "things, money or both" in gm.refused(hand_out, [])
