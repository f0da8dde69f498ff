import pytest

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.core.moves.campaigns import change_gm
from scenekeeper_rules.core.moves.scenes import start_scene
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import SceneRequest
from tests.support.lantern.rules import Bearer, Lantern, dare, scare

GM, ANA, BO = Actor(1, "GM"), Actor(2, "Ana"), Actor(3, "Bo")


@pytest.fixture
def campaign():
    made = MemoryCampaign(Lantern(), gms=(GM.user,))
    made.play(ANA, lambda t: characters.create(t, "Mira"))
    made.play(GM, lambda t: start_scene(t, SceneRequest("Down")))
    return made


def nerve(value):
    return lambda table: sheets.set_field(table, "Mira", "nerve", value)


def test_a_gm_undoes_again_and_again_back_to_nothing(campaign):
    states = [dict(campaign.state)]
    for actor, move, dice in [(ANA, lambda t: dare(t, None), "4"), (ANA, lambda t: characters.retire(t, None), "")]:
        campaign.play(actor, move, dice)
        states.append(dict(campaign.state))
    for state in states[-2::-1]:
        campaign.play(GM, undo)
        assert campaign.state == state
    campaign.play(GM, undo)
    campaign.play(GM, undo)
    assert campaign.state == {}
    with pytest.raises(Refusal, match="nothing to undo"):
        campaign.play(GM, undo)


def test_a_player_undoes_only_their_own_and_no_roll(campaign):
    campaign.play(ANA, nerve("5"))
    with pytest.raises(Refusal, match="someone else's"):
        campaign.play(BO, undo)
    campaign.play(ANA, undo)
    assert campaign.view(ANA).first(Bearer).nerve == 3
    campaign.play(ANA, lambda t: dare(t, None), "1")
    with pytest.raises(Refusal, match="rolled dice"):
        campaign.play(ANA, undo)


def test_a_later_change_in_another_channel_must_be_undone_first(campaign):
    campaign.play(ANA, nerve("5"))
    campaign.play(ANA, nerve("6"), channel=2)
    with pytest.raises(Refusal, match="another channel changed Mira"):
        campaign.play(GM, undo)
    campaign.play(GM, undo, channel=2)
    campaign.play(GM, undo)
    assert campaign.view(ANA).first(Bearer).nerve == 3


def test_a_retirement_is_not_undone_once_the_name_is_taken(campaign):
    campaign.play(ANA, lambda t: characters.retire(t, None))
    campaign.play(BO, lambda t: characters.create(t, "mira"), channel=2)
    with pytest.raises(Refusal, match="now called Mira"):
        campaign.play(GM, undo)


def test_ids_are_not_dealt_again_after_an_undo(campaign):
    first = campaign.play(BO, lambda t: characters.create(t, "Osk")).events[0].character
    campaign.play(BO, undo)
    assert campaign.play(BO, lambda t: characters.create(t, "Osk")).events[0].character > first


def test_a_change_of_gm_cannot_be_undone(campaign):
    campaign.play(GM, lambda t: change_gm(t, BO.user, "Bo"))
    with pytest.raises(Refusal, match="cannot be undone"):
        campaign.play(GM, undo)


def test_undoing_a_secret_does_not_tell_it(campaign):
    campaign.play(GM, lambda t: scare(t, "Mira", secret=True))
    assert campaign.play(GM, undo).events[0].tell() == "GM undid: Something done in private."


def test_a_refusal_half_way_leaves_no_trace(campaign):
    before = dict(campaign.state), list(campaign.log)
    with pytest.raises(Refusal):
        campaign.play(ANA, lambda t: (nerve("5")(t), nerve("99")(t)))
    assert (campaign.state, campaign.log) == before
