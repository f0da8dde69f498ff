"""Things done out of order, or typed as people remember them."""

import pytest

from scenekeeper_rules.classic.characters import recovery
from scenekeeper_rules.classic.scenes import clock, stage
from scenekeeper_rules.classic.scenes.state import Task
from scenekeeper_rules.classic.tasks import checks, effort, progress, starting
from scenekeeper_rules.core.moves import scenes, sheets


def test_uses_typed_into_an_items_name_count_down(mira):
    mira.add("item", "Flare (uses 3)")
    mira.add("item", "Map (torn)")
    mira.start(2, "6 6")
    mira.use("flare", "1")
    assert [(item.name, item.detail) for item in mira.sheet().gear] == [("Flare", "uses 2"), ("Map (torn)", "")]


@pytest.mark.parametrize("name", ["Stamina", "RISK"])
def test_no_item_takes_the_name_of_an_innate_resource(mira, name):
    assert "needs another name" in mira.refused(sheets.add_entry, None, "item", name)


def test_one_word_of_an_items_name_is_asked_about(mira):
    mira.add("item", "Oil flask", "uses 2")
    mira.start(2, "6 6")
    assert "Oil flask" in mira.refused(effort.use, None, "oil")
    assert "uses oil" in mira.use("oil", "1", new=True)


def test_anothers_item_is_not_something_nearby(gm, mira, bram):
    mira.add("item", "Rope")
    mira.start(2, "6 6")
    assert "Mira carries Rope" in bram.refused(effort.meddle, None, "aid", "Mira", "rope")
    gm(stage.add_nearby, "Rope")
    assert "Time 10" in bram(effort.meddle, None, "aid", "Mira", "rope", dice="2")


def test_a_task_judged_early_still_counts_every_resource(mira):
    mira.start(2, "6 6")
    mira(checks.quality, None, dice="4")
    for quality in (5, 6, 6):
        mira.use("stamina", "1")
        assert mira.view.first(Task).quality == quality


def test_a_scene_that_a_task_opened_ends_as_its_last_try_did(gm, mira):
    mira.start(1, "6", minutes=2)
    assert gm(scenes.end_scene).endswith("Failure: Pick the lock")
    mira.start(1, "6", minutes=2)
    mira(progress.resolve, None)
    mira.start(1, "2", minutes=2)
    assert gm(scenes.end_scene).endswith("Success: Pick the lock")


def test_a_round_does_not_wait_for_someone_busy_in_another_channel(gm, mira, bram):
    bram(starting.start, None, "Keep watch", 1, dice="6", channel=2)
    assert gm(clock.crunch).endswith("Yet to act: Mira.")


def test_resting_says_that_an_open_buffer_stands_still(mira):
    mira.start(1, "6", minutes=7)
    assert "“Pick the lock” is still open" in mira(recovery.rest, None, 2)
    assert mira.numbers() == (6, 7)


def test_a_second_npc_of_a_name_is_spelt_like_the_first(gm):
    gm(stage.add_npcs, "Guard")
    assert gm(stage.add_npcs, "guard").startswith("Guard 2 enters")
