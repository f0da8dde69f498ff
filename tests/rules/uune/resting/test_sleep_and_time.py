import pytest

from scenekeeper_rules.core.moves import characters, giving, scenes, sheets
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.uune.gm.components import find_component
from scenekeeper_rules.uune.resources.moves import roll_many, roll_named
from scenekeeper_rules.uune.resting.sleep import sleep
from scenekeeper_rules.uune.resting.time import pass_days
from scenekeeper_rules.uune.scenes.editing import set_scene
from scenekeeper_rules.uune.scenes.treks import stop_trek


@pytest.mark.parametrize(
    ("hours", "dice", "wounds"),
    [(8, "", 1), (20, "", 1), (7.9, "4", 1), (6, "3", 2), (5.9, "4 6", 1), (4, "6 3", 2), (4, "3 6", 2), (3.9, "", 2)],
)
def test_sleep_heals_a_wound_by_its_length(mira, hours, dice, wounds):
    mira.set(wounds=2, stamina=1)
    mira(sleep, None, hours, dice=dice)
    assert (mira.hero.wounds, mira.hero.stamina) == (wounds, 1)


@pytest.mark.parametrize("hours", [0, -1, 49, float("nan"), float("inf")])
def test_absurd_sleep_is_refused(mira, hours):
    assert "at most 48" in mira.refused(sleep, None, hours)


@pytest.mark.parametrize(("hours", "dice", "wounds"), [(4, "", 0), (3, "4", 0), (2, "4 1", 1), (1.5, "", 1)])
def test_electric_sheep_counts_hours_double(mira, hours, dice, wounds):
    mira.take("Electric Sheep")
    mira.set(wounds=1)
    assert f"Electric Sheep: counts as {hours * 2:g}" in mira(sleep, None, hours, dice=dice)
    assert mira.hero.wounds == wounds


def test_the_party_sleeps_with_its_companions_but_not_those_away(gm, mira, bram, cleo):
    mira.take("Companion", "Rex")
    mira.take("Electric Sheep")
    for name in ("Mira", "Rex", "Bram", "Cleo"):
        gm(sheets.set_field, name, "wounds", "1")
    cleo(characters.toggle_away, None)
    told = gm(sleep, None, 4, whole_party=True, dice="5 5 2 6")
    assert "Rex sleeps 4 hours. Luck: Heads" in told
    assert [user.hero.wounds for user in (mira, bram, cleo)] == [0, 1, 1]


def test_a_player_puts_nobody_else_to_sleep(mira, bram):
    assert "Only a GM" in mira.refused(sleep, None, 8, whole_party=True)
    assert "not your character" in mira.refused(sleep, "Bram", 8)


def test_no_sleep_on_a_trek_until_it_stops(gm, mira, bram):
    gm(scenes.start_scene, SceneRequest("Cross the pass", 40, "trek"))
    assert "on a trek" in mira.refused(sleep, None, 8)
    assert "on a trek" in gm.refused(sleep, None, 8, whole_party=True)
    gm(set_scene, characters="Mira")
    assert (
        gm(sleep, None, 8, whole_party=True) == "No sleep for Mira: the trek goes on. Bram sleeps 8 hours. Well rested."
    )
    gm(stop_trek)
    assert "Well rested" in mira(sleep, None, 8)


def test_everyone_has_their_own_comforts_in_downtime_and_only_then(gm, mira, bram):
    mira.set(stamina=0)
    gm(scenes.start_scene, SceneRequest("Make camp", kind="downtime"))
    mira(roll_many, None, "a meal, a nap", dice="5 5")
    bram(roll_named, None, "environment", "A meal", dice="3")
    assert "already rolled A nap" in mira.refused(roll_many, None, "a nap", dice="2")
    gm(scenes.end_scene)
    assert mira.hero.stamina == 2
    gm(scenes.start_scene, SceneRequest("Run", 10))
    assert "no resource" in mira.refused(roll_many, None, "a nap", dice="2")


def test_favor_fades_at_the_end_of_each_week_and_stops_at_nothing(gm, mira):
    mira.take("Patron Magic")
    mira.set(favor=5)
    for days, favor in [(6, 5), (1, 4), (6, 4), (15, 1), (70, 0)]:
        gm(pass_days, days)
        assert mira.hero.favor == favor


def test_a_fresh_component_spoils_after_its_days_and_a_pickled_one_never(gm, mira):
    gm(find_component, "plant", "Oak", "Mira", dice="3 1 3")
    gm(find_component, "plant", "Oak", "Mira", dice="3 1 5")
    gm(find_component, "plant", "Oak", "Mira", dice="3 3")
    assert "spoiled" not in gm(pass_days, 2)
    assert "spoils in 1 day" in mira.sheet
    assert "Mira's Fresh Oak Bark has spoiled" in gm(pass_days, 1)
    assert [entry.name for entry in mira.hero.all("component")] == ["Fresh Oak Bark 2", "Pickled Oak Bark"]
    gm(pass_days, 1000)
    assert [entry.name for entry in mira.hero.all("component")] == ["Pickled Oak Bark"]


def test_a_component_given_away_keeps_its_own_days(gm, mira, bram):
    gm(find_component, "plant", "Oak", "Mira", dice="3 1 6")
    gm(find_component, "plant", "Oak", "Bram", dice="3 1 1")
    mira(giving.give, None, "Bram", "Fresh Oak Bark")
    gm(pass_days, 1)
    assert [entry.counters for entry in bram.hero.all("component")] == [{"days": 5}]


def test_undo_turns_the_calendar_back(gm, mira, campaign):
    mira.set(favor=3)
    gm(find_component, "plant", "Oak", "Mira", dice="3 1 3")
    before = dict(campaign.state)
    assert "It is day 9 (week 2)" in gm(pass_days, 8)
    gm(undo)
    assert campaign.state == before


def test_only_the_gm_moves_time_and_only_forward(gm, mira):
    assert "Only a GM" in mira.refused(pass_days, 1)
    assert "from 0 to" in gm.refused(pass_days, -1)
