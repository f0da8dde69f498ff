from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.catalogue import Pack
from scenekeeper_rules.core.definitions import RuleNote
from scenekeeper_rules.core.memory import MemoryCampaign
from tests.support.lantern.rules import Lantern

GM = Actor(1, "GM")


def with_rule(summary):
    campaign = MemoryCampaign(Lantern(), gms=(GM.user,))
    campaign.play(GM, lambda t: t.put(Pack(name="Ours", contents={"rule": [{"name": "Fog", "summary": summary}]})))
    return lambda: campaign.view(GM).catalogue.get(RuleNote, "fog")


def test_a_pack_is_checked_once_and_never_taken_for_its_namesake():
    thick, thin = with_rule("Thick"), with_rule("Thin")
    assert thick() is thick()
    assert (thick().summary, thin().summary) == ("Thick", "Thin")


def test_a_definition_that_has_been_searched_can_still_be_copied():
    fog = with_rule("Thick")()
    assert "thick" in fog.searched_text
    assert "thin" in fog.but(summary="Thin").searched_text
