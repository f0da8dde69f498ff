import pytest

from scenekeeper_rules.core.moves import characters, scenes
from scenekeeper_rules.core.moves.npcs import remove_npcs
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.characters import rests
from scenekeeper_rules.redage.combat import fights
from scenekeeper_rules.redage.combat.state import CombatState
from scenekeeper_rules.redage.rolls import answering, calls
from tests.rules.redage.play import GM


def test_a_round_in_one_channel_leaves_a_fight_in_another_alone(play):
    play.hero("weapon Axe")
    play.do(answering.defend, None, "dodge", dice="10", channel=2)
    play.gm(fights.next_round)
    with pytest.raises(Refusal, match="dodged"):
        play.attack("Axe", "5", channel=2)


def test_the_end_of_a_scene_sends_its_foes_and_calls_away_and_undo_brings_them_back(play):
    play.hero()
    play.fight(count=2)
    play.call("Bandit 2")
    assert play.gm(fights.next_round).round == 2
    play.gm(scenes.end_scene)
    assert (play.sheet("Bandit 1"), play.prompts) == (None, [])
    play.gm(undo)
    assert (play.sheet("Bandit 1").health, len(play.prompts)) == (10, 1)


@pytest.mark.parametrize(
    ("move", "args"),
    [
        (fights.add_npcs, ["Rat"]),
        (fights.next_round, []),
        (remove_npcs, [["Bandit"]]),
        (calls.call_check, [["Kara"], "str"]),
        (lambda table: calls.call_defense(table, ["Kara"], calls.threat_from(table)), []),
        (lambda table: rests.rest(table, None, "long", whole_party=True), []),
    ],
)
def test_what_only_a_gm_does(play, move, args):
    play.hero()
    play.fight()
    with pytest.raises(Refusal, match="Only a GM"):
        play.do(move, *args)


def test_nothing_of_a_retired_characters_fight_is_kept(play):
    play.hero("weapon Axe")
    play.attack("Axe", "5")
    assert play.view(GM).find(CombatState)
    play.do(characters.retire, None)
    assert not play.view(GM).find(CombatState)
