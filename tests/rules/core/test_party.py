import pytest

from scenekeeper_rules.core.audience import GMS_ONLY, Actor
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.core.party import called_on
from scenekeeper_rules.core.refusal import Refusal
from tests.support.lantern.rules import Bearer, Lantern

GM, ANA = Actor(1, "GM"), Actor(2, "Ana")


@pytest.mark.parametrize("typed", ["Nobody", "Strangle", "strangler"])
def test_a_refusal_names_no_character_that_is_a_secret(typed):
    campaign = MemoryCampaign(Lantern(), gms=(GM.user,))
    campaign.play(ANA, lambda t: characters.create(t, "Mira"))
    campaign.play(GM, lambda t: characters.enrol(t, Bearer(name="Strangler", role="npc", audience=GMS_ONLY)))
    with pytest.raises(Refusal, match=f"no character called “{typed}”. Choose from Mira.$"):
        campaign.play(ANA, lambda t: sheets.set_field(t, typed, "nerve", "1"))
    assert campaign.play(GM, lambda t: sheets.set_field(t, "strangler", "nerve", "1")).changes


def test_a_character_called_everyone_does_not_stand_in_for_the_party():
    campaign = MemoryCampaign(Lantern(), gms=(GM.user,))
    campaign.play(ANA, lambda t: characters.create(t, "Mira"))
    campaign.play(Actor(3, "Bo"), lambda t: characters.create(t, "Everyone"))
    for who, names in [(None, ["Mira", "Everyone"]), ((), ["Mira", "Everyone"]), ("everyone", ["Everyone"])]:
        assert [each.name for each in called_on(campaign.view(GM), Bearer, who)] == names
