from itertools import product

import pytest

from scenekeeper_rules.classic.characters import inventory, recovery
from scenekeeper_rules.classic.scenes import clock, stage
from scenekeeper_rules.classic.scenes.state import Timer
from scenekeeper_rules.classic.tasks import effort, progress, starting
from scenekeeper_rules.core.moves import characters, scenes
from scenekeeper_rules.core.moves.undo import undo


def waiting(seat):
    return [character.name for character in stage.yet_to_act(seat.view)]


def test_everyone_has_one_action_a_round(gm, mira, bram):
    gm(stage.add_npcs, "Guard", 2)
    assert "round 1 begins. No task is open. Yet to act: Mira, Bram and Guard" in gm(clock.crunch)
    mira.start(2, "6 6", minutes=9)
    assert "already acted in round 1" in mira.refused(effort.use, None, "stamina")
    assert waiting(mira) == ["Bram", "Guard"]
    bram(effort.meddle, None, "aid", "Mira", "stamina", dice="1")
    assert "already acted" in bram.refused(starting.start, None, "Hide", 0)
    assert gm(clock.use_ability, "Guard", "his whistle") == "Guard uses his whistle. Everyone has acted in round 1."
    assert "already acted" in gm.refused(effort.meddle, "Guard", "encumber", "Mira", "stamina")
    assert waiting(mira) == []
    assert "round 2 begins. Mira: Time 10, Buffer 8." in gm(clock.tick)
    assert waiting(mira) == ["Mira", "Bram", "Guard"]


def test_abilities_fetching_and_passing_are_actions(gm, mira):
    mira.add("aspect", "Cat's Eyes")
    mira.add("stowed", "Rope")
    assert "nothing to pass" in mira.refused(clock.pass_round, None)
    assert "no aspect on Mira's sheet" in mira.refused(clock.use_ability, None, "Flight")
    gm(clock.crunch)
    for move, *args in [(clock.use_ability, "cats eyes"), (inventory.fetch, "Rope"), (clock.pass_round,)]:
        assert waiting(mira) == ["Mira"]
        mira(move, None, *args)
        assert waiting(mira) == []
        gm(clock.tick)


def test_karma_is_nobodys_action_and_the_absent_are_not_waited_for(gm, mira, bram):
    mira.start(2, "6 6")
    bram(characters.toggle_away, None)
    gm(effort.set_karma, 2)
    gm(clock.crunch)
    for _ in range(2):
        gm(effort.spend_karma, "aid", "Mira", dice="1")
    assert waiting(gm) == ["Mira"]


def test_a_tick_takes_one_minute_off_a_shared_buffer(gm, mira, bram):
    mira.start(1, "5", minutes=9)
    bram.start(1, "6", share="Mira")
    gm(clock.tick)
    assert (mira.numbers(), bram.numbers()) == ((4, 8), (5, 8))


@pytest.mark.parametrize(("face", "result"), [("3", "Success"), ("2", "Failure")])
def test_an_attack_on_a_rested_target_gets_one_more_round(gm, mira, bram, face, result):
    gm(clock.crunch)
    mira.start(1, "5", against="Bram")
    assert mira.race().shortfall == 3
    gm(clock.tick)
    assert (mira.numbers(), mira.race().shortfall) == ((4, 0), 3)
    mira.use("stamina", face)
    assert result in gm(clock.tick)


def test_a_task_from_before_crunch_time_has_no_extra_round(gm, mira):
    mira.start(1, "5", minutes=0)
    gm(clock.crunch)
    assert "Failure" in gm(clock.tick)


def test_in_crunch_time_a_task_is_done_at_time_zero(gm, mira, bram):
    mira.start(1, "4", minutes=1)
    bram.start(0, goal="Duck")
    assert "Success: Bram's task “Duck”" in gm(clock.crunch)
    assert "Success" in mira.use("stamina", "4")
    assert "Success" in bram.start(0)


def test_restarting_crunch_time_gives_no_second_extra_round(gm, mira):
    gm(clock.crunch)
    mira.start(1, "5", minutes=0)
    gm(clock.crunch)
    gm(clock.crunch)
    assert "Failure" in gm(clock.tick)


def test_karma_can_finish_a_task_in_crunch_time(gm, mira):
    mira.start(1, "5")
    gm(effort.set_karma, 1)
    gm(clock.crunch)
    assert "Success" in gm(effort.spend_karma, "aid", "Mira", dice="5")


def test_a_tick_leaves_past_scenes_alone(gm, mira):
    mira.start(1, "5", minutes=9)
    gm(scenes.end_scene)
    gm(clock.tick)
    assert not gm.outcome.changes


def by_the_book(time, buffer):
    """The Tick at which a task begun in Crunch Time ends, and how."""
    for tick in range(1, 20):
        time, buffer = max(0, time - 1), max(0, buffer - 1)
        if time == 0:
            return tick, "Success"
        if buffer == 0 and tick > 1:
            return tick, "Failure"
    raise AssertionError


def test_the_clock_and_the_forecast_agree_with_the_book(gm, mira):
    gm(clock.crunch)
    for time, buffer in product(range(1, 6), range(6)):
        ticks, result = by_the_book(time, buffer)
        mira.start(1, str(time), minutes=buffer)
        for _ in range(ticks):
            assert (mira.race().shortfall == 0) == (result == "Success")
            told = gm(clock.tick)
        assert result in told


@pytest.mark.parametrize(("buffer", "told"), [(4, "Failure"), (5, "Success"), (None, "Success")])
def test_a_long_tick_stops_each_task_where_it_would_have_ended(gm, mira, buffer, told):
    mira.start(1, "5", minutes=buffer)
    assert told in gm(clock.tick, 30)


def test_what_crunch_time_forbids(gm, mira):
    mira.start(1, "5", minutes=9)
    gm(clock.crunch)
    assert "Only a GM can resolve it sooner" in mira.refused(progress.resolve, None)
    assert "nobody can rest" in mira.refused(recovery.rest, None, 1)
    assert "is one minute" in gm.refused(clock.tick, 2)
    assert "already begun" in gm.refused(clock.crunch, True)
    for move in (clock.crunch, clock.tick):
        assert "Only a GM" in mira.refused(move)
    assert "Only a GM" in mira.refused(clock.set_timer, "Dawn", 3)
    assert gm(progress.resolve, "Mira").startswith("Success")


def test_after_crunch_time_actions_are_free_again(gm, mira):
    gm(clock.crunch)
    mira.start(2, "6 6")
    assert "ends in round 1" in gm(clock.crunch)
    mira.use("stamina", "1")
    mira.use("stamina", "1")
    assert mira.race().time == 10


def test_a_tick_button_works_once_and_again_after_an_undo(gm, mira):
    mira.start(1, "5", minutes=9)
    gm(clock.tick, clock=0)
    assert "already passed" in gm.refused(clock.tick, clock=0)
    gm(undo)
    assert mira.numbers() == (5, 9)
    gm(clock.tick, clock=0)
    assert mira.numbers() == (4, 8)


def test_a_timer_runs_out_without_a_scene(gm):
    gm(clock.set_timer, "Dawn", 3)
    assert "run out" not in gm(clock.tick, 2)
    assert "run out" not in gm(clock.tick, channel=2)
    assert "“Dawn” has run out" in gm(clock.tick)
    assert not gm.view.find(Timer)


def test_a_timer_is_reset_or_stopped_by_its_name(gm):
    gm(clock.set_timer, "Dawn", 3)
    gm(clock.set_timer, "dawn", 8)
    assert [(timer.name, timer.minutes) for timer in gm.view.find(Timer)] == [("Dawn", 8)]
    assert "stopped" in gm(clock.set_timer, "DAWN", 0)
    assert "no timer called" in gm.refused(clock.set_timer, "Dawn", 0)
