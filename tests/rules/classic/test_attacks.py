"""The short cuts of a fight, and going back to a forfeited task."""

import pytest

from scenekeeper_rules.classic.characters import conditions
from scenekeeper_rules.classic.scenes import clock, stage
from scenekeeper_rules.classic.scenes.state import Task
from scenekeeper_rules.classic.tasks import attacks, effort, progress, starting
from scenekeeper_rules.core.refusal import Refusal


def test_a_forfeited_task_is_taken_up_as_it_was_left(gm, mira, bram):
    mira.start(2, "6 5", minutes=9)
    mira.use("Brick", "1")
    bram(effort.meddle, None, "aid", "Mira", "stamina", dice="2")
    bram(effort.meddle, None, "encumber", "Mira", "stamina", dice="3")
    mira(progress.forfeit, None)
    gm(clock.tick)
    with pytest.raises(Refusal, match="goes back to it"):
        mira.start(1, "1")
    mira.start(1, goal="pick the LOCK", minutes=30)
    assert mira.numbers() == (11 - 1 - 2, 9 - 3 - 1)
    with pytest.raises(Refusal, match="already been used"):
        mira.use("Brick", "1")


def test_a_gm_can_start_it_afresh_and_so_can_a_stun(gm, mira):
    mira.start(1, "6")
    mira(progress.forfeit, None)
    gm.start(1, "4", who="Mira")
    assert mira.numbers() == (4, None)
    gm.add("condition", "Stunned", who="Mira")
    gm(clock.tick)
    mira.start(1, "2")
    assert mira.numbers() == (2, None)


def test_an_npc_spends_stamina_only_if_it_could_save_the_task_and_acts_once(gm, mira):
    gm(clock.crunch)
    gm(stage.add_npcs, "Thug", 2, 3)
    late, early, hopeless = (gm.sheet(f"Thug {number}").id for number in (1, 2, 3))
    deeds = attacks.usual_deeds(gm.view)
    with pytest.raises(Refusal, match="GM"):
        mira(attacks.act_for_npcs, deeds, 1)
    gm(attacks.act_for_npcs, deeds, 3, dice="4 2 2 1 1 1 4 4 1")
    with pytest.raises(Refusal, match="has acted"):
        gm(attacks.act_for_npcs, deeds, 1)
    gm(starting.adjust, "Thug 2", 2)
    gm(clock.tick)
    assert attacks.usual_deeds(gm.view) == {late: "stamina", early: "pass", hopeless: "pass"}
    assert attacks.usual_difficulty(gm.view, gm.sheet("Thug 1")) == 3


def test_a_blow_takes_no_stamina_that_is_not_there_and_the_fallen_are_no_target(gm, mira):
    gm(stage.add_npcs, "Thug", 0)
    mira(attacks.attack, None, "Thug", 1, dice="1 1 1 1 1 1")
    mira(progress.resolve, None)
    with pytest.raises(Refusal, match="no stamina left"):
        gm(conditions.tire, gm.view.first(Task, open=False).id)
    gm.add("condition", "Fatal wound", who="Thug")
    with pytest.raises(Refusal, match="out of this fight"):
        mira(attacks.attack, None, "Thug", 1)
