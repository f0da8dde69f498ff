import pytest

from scenekeeper_rules.classic.game import GAME
from scenekeeper_rules.classic.scenes import stage
from scenekeeper_rules.classic.tasks import checks, effort, progress, starting
from scenekeeper_rules.classic.tasks.buffers import Pressure
from scenekeeper_rules.core.moves import scenes
from scenekeeper_rules.core.moves.npcs import remove_npcs
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.scene import SceneRequest


def test_the_worked_example(mira):
    mira.add("skill", "Lockpicking")
    mira.add("item", "Lockpicks")
    told = mira.start(2, "6 5 4 3", severity=3)
    assert "Time 11 (difficulty 2: 6 + 5)" in told
    assert "Buffer 7 (severity 3: 4 + 3)" in told
    assert "3 + 1 Lockpicking = 4 off Time" in mira.use("lockpicks", "3", "lockpicking")
    assert mira.numbers() == (7, 7)
    assert mira(progress.resolve, None).startswith("Success")
    assert mira.race() is None


@pytest.mark.parametrize(("minutes", "result"), [(3, "Failure"), (4, "Success"), (5, "Success")])
def test_time_must_not_pass_the_buffer(mira, minutes, result):
    mira.start(1, "4", minutes=minutes)
    assert mira(progress.resolve, None).startswith(result)


@pytest.mark.parametrize("level", range(6))
def test_difficulty_adds_dice_and_severity_takes_them_away(mira, level):
    mira.start(level, "2 " * level + "3 " * (5 - level), severity=level)
    assert mira.numbers() == (2 * level, 3 * (5 - level))


def test_without_a_buffer_a_task_succeeds(mira):
    assert "no Buffer" in mira.start(5, "6 6 6 6 6")
    assert mira(progress.resolve, None).startswith("Success")


@pytest.mark.parametrize(
    ("difficulty", "pressure", "reason"),
    [
        (6, {}, "from 0 to 5"),
        (-1, {}, "from 0 to 5"),
        (1, {"severity": 6}, "from 0 to 5"),
        (1, {"minutes": -1}, "from 0 to 100,000"),
        (1, {"severity": 0, "minutes": 0}, "you gave severity and minutes"),
        (1, {"hidden": True}, "no Buffer to hide"),
        (1, {"against": "Mira"}, "against themselves"),
        (1, {"against": "Mirra"}, "Did you mean Mira"),
        (1, {"share": "Mira"}, "No task in this scene"),
    ],
)
def test_a_task_that_makes_no_sense(mira, difficulty, pressure, reason):
    assert reason in mira.refused(starting.start, None, "Climb", difficulty, Pressure(**pressure))
    assert stage.scene_here(mira.view) is None


@pytest.mark.parametrize(("stamina", "bonus", "dice"), [(5, 0, 0), (5, 3, 0), (3, 0, 2), (3, 1, 1), (0, 0, 5)])
def test_defense_is_the_severity_of_a_task_against_you(mira, bram, stamina, bonus, dice):
    bram.set("stamina", stamina)
    bram.set("defense-bonus", bonus)
    mira.start(1, "6 " + "2 " * dice, against="bram")
    assert mira.numbers() == (6, 2 * dice)


@pytest.mark.parametrize(("rating", "stamina"), [(None, 5), (2, 2), (7, 5), (0, 0)])
def test_an_npc_has_the_defense_that_the_gm_gives(gm, rating, stamina):
    gm(stage.add_npcs, "Guard", rating)
    assert gm.sheet("Guard").stamina == stamina
    assert GAME.derived(gm.view, gm.sheet("Guard")) == {"defense": 5 if rating is None else rating}


def test_npcs_leave_with_their_scene_and_return_by_name(gm, mira):
    gm(scenes.start_scene, SceneRequest("The yard"))
    assert "Guard 1 and Guard 2 enter" in gm(stage.add_npcs, "Guard", 3, 2)
    gm(scenes.end_scene)
    assert [c.name for c in stage.cast(gm.view)] == ["Mira"]
    assert gm(stage.add_npcs, "guard 2") == "Guard 2 enters, with Defense 3."
    mira.start(0, "1 1", against="Guard 1")
    assert [c.name for c in stage.cast(gm.view)] == ["Mira", "Guard 1", "Guard 2"]
    assert "Only a GM" in mira.refused(stage.add_npcs, "Ally")


@pytest.mark.parametrize("share", ["Mira", "pick the lock"])
def test_encumbering_a_shared_buffer_hurts_every_task_on_it(gm, mira, bram, share):
    mira.start(1, "5", minutes=9)
    bram.start(1, "6", goal="Bar the door", share=share)
    gm(stage.add_npcs, "Guard")
    gm(effort.meddle, "Guard", "encumber", "Mira", "stamina", dice="4")
    assert (mira.numbers(), bram.numbers()) == ((5, 5), (6, 5))


def test_a_task_that_follows_another_has_what_it_left_of_the_buffer(mira, bram):
    mira.start(1, "4", minutes=10)
    bram.start(1, "6", goal="Keep watch", share="Mira")
    mira(progress.resolve, None)
    assert "4 already gone" in mira.start(1, "5", goal="Crack the safe", share="Bram")
    assert (mira.numbers(), bram.numbers()) == ((5, 6), (6, 10))
    mira(progress.resolve, None)
    bram(progress.forfeit, None)
    bram.start(0, goal="Carry the gold", share="Crack the safe")
    assert bram.numbers() == (0, 1)


def test_one_task_at_a_time_in_its_own_channel(mira):
    mira.start(1, "3")
    assert "busy with “Pick the lock”" in mira.refused(starting.start, None, "Climb", 0)
    assert "another channel" in mira.refused(starting.start, None, "Climb", 0, channel=2)
    assert "another channel" in mira.refused(effort.use, None, "stamina", channel=2)
    assert mira(progress.forfeit, None).startswith("Forfeit")
    assert "no open task" in mira.refused(progress.resolve, None)


def test_only_its_player_or_a_gm_settles_a_task(gm, mira, bram):
    mira.start(1, "3")
    for move in (progress.resolve, progress.forfeit, checks.quality):
        assert "not your character" in bram.refused(move, "Mira")
    assert gm(progress.resolve, "Mira").startswith("Success")


def test_the_gm_sets_a_tasks_numbers(gm, mira):
    mira.start(1, "3")
    assert "no Buffer to hide" in gm.refused(starting.adjust, "Mira", hidden=True)
    assert "Say what to change" in gm.refused(starting.adjust, "Mira")
    gm(starting.adjust, "Mira", time=12, minutes=8)
    assert mira.numbers() == (12, 8)
    assert "Only a GM" in mira.refused(starting.adjust, "Mira", time=0)


@pytest.mark.parametrize(
    ("ending", "results"),
    [
        (None, ["failure", "success"]),
        ("success", ["success"] * 2),
        ("failure", ["failure"] * 2),
        ("abandon", ["forfeit"] * 2),
    ],
)
def test_tasks_end_with_their_scene(gm, mira, bram, ending, results):
    mira.start(1, "6", minutes=5)
    bram.start(1, "5", share="Mira")
    gm(scenes.end_scene, ending)
    assert [event.result for event in gm.outcome.events[:2]] == results
    assert "No task in this scene" in mira.refused(starting.start, None, "Again", 0, Pressure(share="Bram"))


def test_undo_reopens_a_task(mira):
    mira.start(1, "6", minutes=5)
    mira(progress.resolve, None)
    mira(undo)
    assert mira.numbers() == (6, 5)


@pytest.mark.parametrize(("face", "result"), [("1", "Failure"), ("3", "Failure"), ("4", "Success"), ("6", "Success")])
def test_luck_needs_a_four_and_no_character(gm, face, result):
    assert gm(GAME.luck, None, None, dice=face) == f"GM's luck check is a {face}: {result}."


def test_luck_has_no_advantage(mira):
    assert "no advantage" in mira.refused(GAME.luck, None, "advantage")


@pytest.mark.parametrize(("face", "quality", "raw"), [("1", 3, 3), ("4", 6, 6), ("6", 6, 8)])
def test_quality_counts_aid_but_not_encumbering(mira, bram, face, quality, raw):
    mira.start(3, "6 6 6", minutes=30)
    mira.use("stamina", "1")
    bram(effort.meddle, None, "aid", "Mira", "stamina", dice="1")
    bram(effort.meddle, None, "encumber", "Mira", "stamina", dice="1")
    mira(progress.resolve, None)
    told = mira(checks.quality, None, dice=face)
    assert f"Quality {quality} of 6" in told
    assert f"{face} + 2 for resources = {raw}" in told
    assert "judged once" in mira.refused(checks.quality, None)


def test_quality_is_of_the_latest_task(mira):
    assert "no task to judge" in mira.refused(checks.quality, None)
    mira.start(0)
    mira(progress.forfeit, None)
    assert "forfeit" in mira.refused(checks.quality, None)
    mira.start(0, goal="Forge a key")
    assert "Quality 2 of 6 for Mira's “Forge a key”" in mira(checks.quality, None, dice="2")


def test_an_npc_who_is_removed_gives_up_their_task_and_comes_back_by_name(gm, mira):
    gm(stage.add_npcs, "Baron", 8)
    gm.add("skill", "Fencing", who="Baron")
    gm.start(1, "6", who="Baron")
    baron = gm.sheet("Baron").id
    assert "Baron leaves the scene" in gm(remove_npcs, [baron])
    assert [each.name for each in stage.cast(gm.view)] == ["Mira"]
    assert progress.tasks_here(gm.view) == []
    assert "has already left" in gm.refused(remove_npcs, [baron])
    gm(stage.add_npcs, "Baron")
    assert (gm.sheet("Baron").id, [skill.name for skill in gm.sheet("Baron").all("skill")]) == (baron, ["Fencing"])
