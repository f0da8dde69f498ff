"""A call stops waiting once it no longer applies, and says how."""

import pytest

from scenekeeper_rules.core.moves import absence, characters, npcs, scenes, undo
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.redage.combat import fights, harm
from scenekeeper_rules.redage.rolls import answering, calls
from tests.rules.redage.play import BO, GM


def closings(play):
    return [(p.closing.how, p.closing.choice) for p in play.view(GM).find(Prompt, open=False)]


@pytest.fixture
def attacked(play):
    play.hero("weapon Axe")
    play.fight(health=3)
    play.call("Bandit")
    return play


@pytest.mark.parametrize(
    "fell",
    [
        lambda play: play.attack("Axe", "20 6"),
        lambda play: play.do(harm.damage, "Bandit", 3),
        lambda play: play.set("Bandit", health=0),
        lambda play: play.gm(npcs.remove_npcs, ["Bandit"]),
        lambda play: play.gm(characters.retire, "Bandit", channel=2),
    ],
)
def test_an_attack_lapses_with_its_npc(attacked, fell):
    before = attacked.layers()
    fell(attacked)
    assert (attacked.prompts, closings(attacked), attacked.layers()) == ([], [("lapsed", "")], before)
    assert isinstance(attacked.log[-1], calls.AttackLapsed)


def test_only_the_fallen_npcs_attack_lapses_and_undo_brings_it_back(attacked):
    attacked.gm(fights.add_npcs, "Wolf")
    attacked.call("Wolf")
    attacked.do(harm.damage, "Bandit", 2)
    assert len(attacked.prompts) == 2
    attacked.do(harm.damage, "Bandit", 1)
    assert [call.threat.source for call in attacked.prompts] == ["Wolf"]
    attacked.gm(undo.undo)
    assert [call.threat.source for call in attacked.prompts] == ["Bandit", "Wolf"]


def test_an_attack_lapses_with_its_target(attacked):
    attacked.do(characters.retire, "Kara")
    assert attacked.prompts == []


def test_a_waiting_attack_follows_its_npcs_new_name(attacked):
    attacked.gm(characters.rename, "Bandit", "Chief")
    assert attacked.prompts[0].threat.source == "Chief"


def test_calls_end_with_the_scene_here_even_those_from_before_it(play):
    play.hero()
    play.call(None, "hazard", damage="9")
    play.gm(scenes.start_scene, SceneRequest("Ambush"))
    play.gm(calls.call_check, None, "str")
    play.gm(calls.call_check, None, "dex", channel=2)
    play.gm(scenes.end_scene)
    assert ([call.stat for call in play.prompts], closings(play)) == (["dex"], [("lapsed", "")] * 2)


def test_a_parry_is_recorded_by_every_route(attacked):
    attacked.answer("parry", "20")
    attacked.call("Bandit")
    attacked.do(answering.defend, None, "parry", dice="20")
    attacked.do(absence.set_orders, None, ["always parry"])
    attacked.call("Bandit", dice="20")
    assert closings(attacked) == [("answered", "parry")] * 3


def test_a_check_by_command_is_recorded_with_its_skill(play):
    play.hero("skill Mighty")
    for skill in (None, "mighty"):
        play.gm(calls.call_check, None, "str")
        play.do(answering.check, None, "str", None, skill, dice="10")
    assert closings(play) == [("answered", "plain"), ("answered", "0")]


@pytest.mark.parametrize("ending", [None, "failure"])
def test_a_lost_fight_has_no_verdict_but_the_gms(attacked, ending):
    attacked.hero(name="Ossin", by=BO, life=0)
    attacked.set(life=0)
    assert attacked.gm(scenes.end_scene, ending).ending == ending
