"""What the GM hands out."""

import pytest

from scenekeeper_rules.core.audience import GMS_ONLY
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.gathering import gathered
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


def test_one_handout_is_told_once_and_apart_from_the_next(gm):
    gm(hand_out, [], ["Rope"], 30)
    first = gm.events
    gm(hand_out, ["Tom"], ["Rope"], 30)
    assert [event.tell() for event in gathered([*first, *gm.events])] == [
        "Mira and Tom each get Rope and 30 money.",
        "Tom gets Rope and 30 money (60 in all).",
    ]


def test_a_secret_share_is_not_told_with_the_others(gm):
    gm(hand_out, [], ["Rope"])
    mira, tom = gm.events
    assert gathered(apart := [mira, tom.but(audience=GMS_ONLY)]) == apart


def test_nothing_is_no_loot(gm):
    assert "things, money or both" in gm.refused(hand_out, [])
