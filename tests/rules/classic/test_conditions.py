import pytest

from scenekeeper_rules.classic.characters import holds, recovery
from scenekeeper_rules.classic.characters.sheet import condition_labels
from scenekeeper_rules.classic.game import GAME
from scenekeeper_rules.classic.scenes import clock, stage
from scenekeeper_rules.classic.tasks import effort, progress, starting
from scenekeeper_rules.core.moves import campaigns, characters, scenes, sheets
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import SceneRequest


def conditions(seat):
    return condition_labels(seat.sheet())


def test_each_level_of_battered_adds_a_die_even_past_five(mira):
    mira.add("condition", "battered")
    mira.add("condition", "Battered", "a cracked rib")
    assert "Time 7 (difficulty 5 + 2 for Battered" in mira.start(5, "1 1 1 1 1 1 1")


@pytest.mark.parametrize(
    ("hours", "stamina", "left"),
    [(2.9, 2, "Battered 2"), (5.9, 5, "Battered 2"), (6, 5, "Battered"), (24, 5, "Battered")],
)
def test_six_hours_of_sleep_heal_one_level(mira, hours, stamina, left):
    mira.set("stamina", 0)
    mira.add("condition", "Battered")
    mira.add("condition", "Battered")
    mira(GAME.sleep, None, hours, whole_party=False)
    assert (mira.sheet().stamina, conditions(mira)) == (stamina, [left])


@pytest.mark.parametrize(("hours", "stamina"), [(1, 2), (3, 4), (8, 5)])
def test_rest_restores_a_stamina_an_hour_and_heals_nothing(mira, hours, stamina):
    mira.set("stamina", 1)
    mira.add("condition", "Battered")
    mira.add("condition", "Stunned", "30")
    assert "no longer Stunned" in mira(recovery.rest, None, hours)
    assert (mira.sheet().stamina, conditions(mira)) == (stamina, ["Battered"])


@pytest.mark.parametrize("hours", [0, -1, 1001, float("nan")])
def test_absurd_hours(mira, hours):
    assert "more than 0" in mira.refused(recovery.rest, None, hours)


def test_the_gm_sends_the_party_to_sleep(gm, mira, bram):
    bram.add("condition", "Battered")
    mira.set("stamina", 0)
    assert "Only a GM" in mira.refused(GAME.sleep, None, 8, whole_party=True)
    gm(GAME.sleep, None, 8, whole_party=True)
    assert (mira.sheet().stamina, conditions(bram)) == (5, [])


def test_stunned_forfeits_the_task_and_bars_another_for_a_minute(gm, mira, bram):
    mira.start(1, "3")
    assert "Forfeit" in gm.add("condition", "stunned", who="Mira")
    assert "is Stunned" in mira.refused(starting.start, None, "Run", 0)
    assert "does not stack" in gm.refused(sheets.add_entry, "Mira", "condition", "Stunned")
    bram.start(1, "6")
    mira(effort.meddle, None, "aid", "Bram", "stamina", dice="1")
    assert "Mira is no longer Stunned" in gm(clock.tick)
    assert "Time 2" in mira.start(1, "2")


@pytest.mark.parametrize("detail", ["3", "3 minutes", "for 3 min.", "3m"])
def test_stunned_can_last_longer(gm, mira, detail):
    mira.add("condition", "Stunned", detail)
    gm(clock.tick, 2)
    assert conditions(mira) == ["Stunned (1 min)"]
    gm(clock.tick)
    assert conditions(mira) == []


@pytest.mark.parametrize(
    ("name", "detail", "reason"),
    [("Stunned", "a while", "whole number"), ("Held", "Mira", "themselves"), ("Held", "Bramm", "Did you mean Bram")],
)
def test_a_detail_that_makes_no_sense(mira, bram, name, detail, reason):
    assert reason in mira.refused(sheets.add_entry, None, "condition", name, detail)


@pytest.mark.parametrize(("time", "left"), [("4", []), ("5", ["Held (by Ogre)"])])
def test_held_offers_a_task_against_the_holders_defense(gm, mira, time, left):
    gm(stage.add_npcs, "Ogre", 3)
    gm.add("condition", "grappled", "ogre", who="Mira")
    assert gm.outcome.prompts[0].waiting_on == (2,)
    assert "does not stack" in gm.refused(sheets.add_entry, "Mira", "condition", "Held")
    assert "against Ogre's Defense 3: 1 + 3" in mira.answer("Break out", f"{time} 1 3")
    mira(progress.resolve, None)
    assert conditions(mira) == left


def test_another_task_does_not_free_you(mira):
    mira.add("condition", "Held")
    mira.start(0)
    mira(progress.resolve, None)
    assert conditions(mira) == ["Held"]


def test_ropes_have_no_defense_and_the_difficulty_is_a_setting(gm, mira):
    assert "not Held" in mira.refused(holds.break_out, None)
    gm(campaigns.change_setting, "break-out", "3")
    mira.add("condition", "Held", "by ropes")
    assert "“Break free of ropes”: Time 6 (difficulty 3: 1 + 2 + 3), no Buffer" in mira(
        holds.break_out, None, dice="1 2 3"
    )
    assert not mira.view.find(Prompt)


@pytest.mark.parametrize(("order", "dice", "told"), [(holds.ALWAYS, "4", "Break free"), (holds.NEVER, "", "stays put")])
def test_a_standing_order_answers_for_a_player_who_is_away(gm, mira, order, dice, told):
    assert order in GAME.standing_orders
    mira(lambda table: table.put(mira.sheet().but(orders=(order,))))
    assert told in gm.add("condition", "Held", who="Mira", dice=dice)
    assert not gm.view.find(Prompt)


def test_an_order_that_cannot_be_obeyed_leaves_the_question(gm, mira):
    mira(lambda table: table.put(mira.sheet().but(orders=(holds.ALWAYS,))))
    mira.start(0)
    gm.add("condition", "Held", who="Mira")
    assert len(gm.view.find(Prompt)) == 1
    gm(sheets.remove_entry, "Mira", "condition", "Held")
    assert not gm.view.find(Prompt)


@pytest.mark.parametrize("name", ["Fatal wound", "fatal", "FATAL INJURY"])
def test_a_fatal_wound_needs_stamina_at_zero(gm, mira, bram, name):
    mira.set("stamina", 1)
    mira.start(1, "6")
    assert "still has 1 stamina" in gm.refused(sheets.add_entry, "Mira", "condition", name)
    mira.use("stamina", "1")
    assert "Forfeit" in gm.add("condition", name, who="Mira")
    assert "fatal wound and cannot act" in mira.refused(starting.start, None, "Crawl", 0)
    assert gm(clock.crunch).endswith("Yet to act: Bram.")


def test_without_self_edit_only_a_gm_lifts_a_condition(gm, mira):
    gm(campaigns.change_setting, "self-edit", "off")
    mira.add("condition", "Soaked")
    assert "Only a GM" in mira.refused(sheets.remove_entry, None, "condition", "Soaked")
    gm(sheets.remove_entry, "Mira", "condition", "Soaked")
    assert conditions(mira) == []


def test_a_hold_follows_its_holders_new_name(gm, mira):
    gm(stage.add_npcs, "Ogre", 3)
    gm.add("condition", "Held", "Ogre", who="Mira")
    gm(characters.rename, "Ogre", "Grull")
    gm(stage.add_npcs, "Ogre", 5)
    assert conditions(mira) == ["Held (by Grull)"]
    assert "against Grull's Defense 3: 1 + 3" in mira.answer("Break out", "4 1 3")


@pytest.mark.parametrize("fate", [(characters.retire, "Ogre"), (sheets.add_entry, "Ogre", "condition", "fatal")])
def test_a_holder_who_falls_or_leaves_lets_go(gm, mira, fate):
    gm(stage.add_npcs, "Ogre", 0)
    gm.add("condition", "Held", "Ogre", who="Mira")
    mira.answer("Break out", "6 1 1 1 1 1")
    assert "Mira is no longer Held by Ogre" in gm(*fate)
    assert (conditions(mira), mira.race()) == ([], None)


def test_a_busy_character_can_drop_their_task_to_break_out(gm, mira):
    mira.start(1, "6")
    gm.add("condition", "Held", "ropes", who="Mira")
    told = mira.answer("Forfeit task and break out", "2")
    assert "Forfeit: Mira's task “Pick the lock”" in told
    assert mira.numbers() == (2, None)


def test_a_tick_wears_off_only_the_stuns_of_its_own_scene(gm, mira, bram):
    gm(scenes.start_scene, SceneRequest("The roof"), channel=2)
    mira.start(1, "6")
    gm(sheets.add_entry, "Mira", "condition", "Stunned", "2", channel=3)
    gm(sheets.add_entry, "Bram", "condition", "Stunned", channel=2)
    gm(clock.tick)
    assert (conditions(mira), conditions(bram)) == (["Stunned (1 min)"], ["Stunned (1 min)"])
    gm(clock.tick, channel=2)
    assert (conditions(mira), conditions(bram)) == (["Stunned (1 min)"], [])
    gm.add("condition", "Stunned", who="Bram")
    gm(clock.tick)
    assert (conditions(mira), conditions(bram)) == ([], [])


def test_a_stun_that_outlasts_its_scene_wears_off_anywhere(gm, mira):
    mira.start(1, "6")
    mira.add("condition", "Stunned")
    gm(scenes.end_scene)
    assert "no longer Stunned" in gm(clock.tick, channel=2)


def test_a_slip_for_a_condition_is_not_taken_for_a_new_one(mira):
    assert "Did you mean Stunned" in mira.refused(sheets.add_entry, None, "condition", "stuned")
    assert "Did you mean Held" in mira.refused(sheets.add_entry, None, "condition", "grapled")
    mira.add("condition", "Shattered", "New")
    assert conditions(mira) == ["Shattered"]


@pytest.mark.parametrize(
    ("name", "detail", "label"),
    [("grappled", "bram", "Held (by Bram)"), ("dazed", "3m", "Stunned (3 min)"), ("injured", None, "Battered")],
)
def test_a_condition_is_told_as_the_sheet_keeps_it_and_reaches_the_recap(mira, bram, name, detail, label):
    assert mira.add("condition", name, detail) == f"Mira gains the condition {label}."
    assert mira.outcome.events[-1].matters()
