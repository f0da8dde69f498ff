"""Questions that end with their scene, lapse or are settled."""

import pytest

from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.uune.characters import wounds
from scenekeeper_rules.uune.resources import risk
from scenekeeper_rules.uune.resting.sleep import sleep
from scenekeeper_rules.uune.resting.time import pass_days
from scenekeeper_rules.uune.scenes.editing import set_scene
from scenekeeper_rules.uune.scenes.opening import cutaway


def test_a_call_is_for_those_in_the_scene_and_ends_with_it(gm, mira, bram):
    gm.start(30)
    gm(set_scene, characters="Mira")
    gm(risk.call_check, None, "luck")
    assert [prompt.character for prompt in gm.view.find(Prompt)] == [mira.hero.id]
    gm.end()
    assert gm.choices == []


def test_a_call_outlasts_someone_elses_cutaway(gm, mira, bram):
    gm.start(30)
    gm(cutaway, SceneRequest("Meanwhile"), "Bram")
    gm(risk.call_check, "Mira, Bram", "luck")
    gm.end()
    assert [prompt.character for prompt in gm.view.find(Prompt)] == [mira.hero.id]


@pytest.mark.parametrize(
    "leave", [lambda table: set_scene(table, characters="Bram"), lambda table: characters.retire(table, "Mira")]
)
def test_questions_lapse_when_their_character_leaves(gm, mira, bram, leave):
    gm.rule("approval", "on")
    gm.start(30)
    mira.roll("The rota", "", "information")
    gm(risk.call_check, None, "luck")
    gm(leave)
    assert [prompt.character for prompt in gm.view.find(Prompt)] == [bram.hero.id]


def test_the_gm_owes_no_answer_to_a_retired_character(gm, mira):
    mira.take("Intuitive")
    mira.use("Intuitive", dice="6")
    assert len(gm.choices) == 1
    mira(characters.retire, None)
    assert gm.choices == []


def test_a_last_stand_lapses_with_its_feature(gm, mira):
    mira.take("Undying")
    gm.start(30, "fight")
    gm.end()
    assert len(gm.choices) == 1
    gm(sheets.remove_entry, "Mira", "feature", "Undying")
    assert gm.choices == []
    assert gm.end() == "Failure: Get in (Pool 0 / 30)"


@pytest.mark.parametrize(
    ("move_on", "left"),
    [(lambda gm: gm.end(), 2), (lambda gm: gm(pass_days, 1, channel=2), 2), (lambda gm: gm(sleep, "Mira", 8), 1)],
)
def test_waiting_wounds_land_before_the_story_moves_on(gm, mira, move_on, left):
    mira.take("Dodger")
    gm.start(30)
    gm(wounds.wound, "Mira", 2)
    move_on(gm)
    assert (mira.hero.wounds, mira.hero.stamina, gm.choices) == (left, 5, [])


def test_a_wound_from_the_outer_scene_outlasts_a_cutaway(gm, mira):
    mira.take("Dodger")
    gm.start(30)
    gm(wounds.wound, "Mira")
    gm(cutaway, SceneRequest("Meanwhile"))
    gm.end()
    assert (mira.hero.wounds, len(gm.choices)) == (0, 1)


def test_a_wound_past_the_limit_does_not_hold_a_scene_open(gm, mira):
    mira.take("Dodger")
    mira.set(wounds=100)
    gm.start(30)
    gm(wounds.wound, "Mira")
    gm.end()
    assert (mira.hero.wounds, gm.choices) == (100, [])
