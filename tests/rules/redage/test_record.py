"""What the log holds of play."""

import pytest

from scenekeeper_rules.core.moves import undo
from scenekeeper_rules.redage.characters import growth, rests, switches
from scenekeeper_rules.redage.combat import fights, harm, wear
from scenekeeper_rules.redage.magic import relics, sorcery
from scenekeeper_rules.redage.rolls import answering, rerolls


@pytest.mark.parametrize(
    ("edge", "roll"),
    [
        ("Red-Handed", lambda play: play.attack("Unarmed", "2")),
        ("Hard To Kill", lambda play: play.do(answering.defend, None, "con", dice="2")),
        ("Expertise", lambda play: play.do(answering.check, None, "str", dice="2")),
    ],
)
def test_a_reroll_supersedes_its_roll(play, edge, roll):
    play.hero(f"edge {edge}")
    first = roll(play)
    assert (first.supersedes, play.do(rerolls.reroll, None, dice="3").supersedes) == ((), (first.ref,))


def test_a_push_supersedes_its_casting(play):
    play.hero("edge Astral Conduit")
    first = play.do(sorcery.cast, None, dice="2")
    assert play.do(sorcery.push, None, dice="6 3").supersedes == (first.ref,)


def test_play_is_told_with_its_scene_and_character(play):
    kara = play.hero("relic Bell", "feat Rage: +2 damage", shield=1, shield_notches=1).sheet.id
    play.fight()
    scene, start = play.log[-2].scene, len(play.log)
    assert play.log[-1].scene == scene
    play.do(relics.perform, None, "Bell", "use")
    play.do(switches.switch, None, "Rage")
    play.do(wear.repair, None, "Shield")
    play.do(rests.rest, None, "brief")
    play.do(growth.level_up, None, dice="1 1")
    play.do(growth.place, None, ["cha"])
    assert [(event.scene, event.character) for event in play.log[start:]] == [(scene, kara)] * 6


def test_harm_to_an_npc_belongs_to_its_own_scene(play):
    play.fight()
    scene = play.log[-1].scene
    assert scene
    assert play.gm(harm.damage, "Bandit", 10, channel=2).scene == scene


@pytest.mark.parametrize("step", [lambda table: rests.rest(table, "Kara", "brief"), fights.next_round])
def test_undo_takes_back_a_step_that_changed_nothing(play, step):
    play.hero(str=2)
    action = play.gm(step).ref.action
    assert (play.gm(undo.undo).action, play.sheet().str) == (action, 2)
