"""What follows from any move, and what the log holds of it."""

import pytest

from scenekeeper_rules.classic.characters import conditions, growth, inventory, recovery
from scenekeeper_rules.classic.scenes import clock, stage
from scenekeeper_rules.classic.scenes.state import Timer
from scenekeeper_rules.classic.tasks import checks, effort, progress
from scenekeeper_rules.core.moves import characters, npcs, scenes, undo
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import SceneRequest


def rounds_told(campaign):
    return [event.round for event in campaign.log if isinstance(event, stage.AllActed)]


@pytest.mark.parametrize(
    "last",
    [
        (clock.pass_round, "Guard"),
        (npcs.remove_npcs, ["Guard"]),
        (characters.retire, "Guard"),
        (conditions.harm, "Guard", 5, "Fatal wound"),
    ],
)
def test_a_round_is_over_once_however_its_last_character_goes(campaign, gm, mira, last):
    gm(clock.crunch)
    gm(stage.add_npcs, "Guard")
    mira(clock.pass_round, None)
    assert rounds_told(campaign) == []
    gm(*last)
    gm.set("stamina", 2, who="Mira")
    assert rounds_told(campaign) == [1]


def test_each_round_is_told_and_one_that_a_newcomer_reopens_is_told_again(campaign, gm, mira):
    gm(clock.crunch)
    mira(clock.pass_round, None)
    gm(clock.tick)
    mira(clock.pass_round, None)
    gm(stage.add_npcs, "Guard")
    gm(clock.pass_for_npcs)
    assert rounds_told(campaign) == [1, 2, 2]


def test_a_resource_after_an_early_quality_amends_it(mira):
    mira.start(2, "6 6")
    mira(checks.quality, None, dice="1")
    for quality in (2, 3):
        earlier = mira.events[-1]
        mira.use("stamina", "1")
        assert (mira.events[-1].quality, mira.events[-1].supersedes) == (quality, (earlier.ref,))


def test_play_is_told_with_its_scene(campaign, gm, mira):
    mira.add("item", "Rope")
    gm(scenes.start_scene, SceneRequest("The vault"))
    start = len(campaign.log) - 1
    mira(inventory.stow, None, "Rope")
    mira(inventory.fetch, None, "Rope")
    mira(recovery.rest, None, 1)
    mira(checks.luck, dice="4")
    gm(growth.level_up)
    gm(stage.add_npcs, "Guard")
    gm(effort.set_karma, 2)
    gm(clock.set_timer, "Watch", 1)
    gm(clock.crunch)
    gm(clock.use_ability, "Guard", "a whistle")
    mira(clock.pass_round, None)
    gm(clock.tick)
    gm(clock.pass_for_npcs)
    assert {event.scene for event in campaign.log[start:]} == {campaign.log[start].scene}


@pytest.mark.parametrize("step", [(recovery.rest, "Mira", 1), (clock.tick,)])
def test_undo_takes_back_a_step_that_changed_nothing(gm, mira, step):
    gm(*step)
    action = gm.events[0].ref.action
    gm(undo.undo)
    assert gm.events[0].action == action


def test_a_scene_with_no_task_of_its_own_has_no_verdict_and_its_questions_end(gm, mira):
    gm(scenes.start_scene, SceneRequest("The vault"))
    mira.start(1, "6")
    mira.use("risk", "1 1")
    gm.add("condition", "Held", who="Mira")
    assert len(gm.view.find(Prompt)) == 2
    gm(scenes.end_scene)
    assert (gm.events[-1].ending, gm.view.find(Prompt)) == (None, [])
    assert mira.sheet().condition("Held")


def test_a_task_is_forfeited_from_anywhere_by_its_player_or_a_gm(gm, mira, bram):
    for user in (mira, gm):
        mira.start(1, "3", goal=f"Wait for {user.actor.name}")
        assert "not your character" in bram.refused(progress.forfeit, "Mira", channel=2)
        user(progress.forfeit, "Mira", channel=2)
        assert (user.events[0].result, mira.race()) == ("forfeit", None)


def test_a_timer_is_stopped_here_first_and_else_anywhere(gm):
    for channel in (1, 2):
        gm(clock.set_timer, "Watch", 5, channel=channel)
    gm(clock.set_timer, "Watch", 0, channel=2)
    assert [timer.channel for timer in gm.view.find(Timer)] == [1]
    gm(clock.set_timer, "Watch", 0, channel=2)
    assert gm.view.find(Timer) == []
