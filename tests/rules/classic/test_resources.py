from fractions import Fraction
from itertools import product

import pytest

from scenekeeper_rules.classic.scenes import stage
from scenekeeper_rules.classic.scenes.state import Karma
from scenekeeper_rules.classic.tasks import effort, progress
from scenekeeper_rules.classic.tasks.race import chance
from scenekeeper_rules.classic.tasks.resources import available
from scenekeeper_rules.core.moves import scenes
from scenekeeper_rules.core.moves.giving import give
from scenekeeper_rules.core.moves.sheets import remove_entry
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.refusal import NearMiss


@pytest.fixture(autouse=True)
def _task(mira):
    mira.start(5, "6 6 6 6 6", minutes=10)


def another_task(mira):
    mira(progress.resolve, None)
    mira.start(2, "6 6")


def test_an_item_works_once_per_task(mira):
    mira.add("item", "Crowbar")
    mira.use("Crowbar", "4")
    assert "already been used on this task. Still usable: stamina and risk" in mira.refused(effort.use, None, "crowbar")
    another_task(mira)
    mira.use("crowbar", "5")
    assert mira.race().time == 7


def test_each_character_has_their_own_item_but_all_share_what_is_nearby(mira, bram):
    for seat in (mira, bram):
        seat.add("item", "Crowbar")
    mira.use("Crowbar", "1")
    mira.use("Old crate", "2")
    bram(effort.meddle, None, "aid", "Mira", "Crowbar", dice="3")
    assert mira.numbers() == (24, 10)
    assert "already been used" in bram.refused(effort.meddle, None, "aid", "Mira", "OLD  CRATE")
    assert "already been used" in bram.refused(effort.meddle, None, "encumber", "Mira", "Crowbar")


def test_a_near_miss_is_never_guessed(mira):
    mira.add("item", "Robe")
    with pytest.raises(NearMiss) as miss:
        mira.use("rope", "3")
    assert miss.value.known == "Robe"
    mira.use("rope", "3", new=True)
    assert stage.scene_here(mira.view).nearby == ("rope",)


def test_the_gm_says_what_lies_nearby(gm, mira):
    mira.add("item", "Lamp")
    gm(stage.add_nearby, "Drainpipe, lamp, drainpipe")
    usable = available(mira.view, mira.sheet(), progress.tasks_here(mira.view)[0])
    assert [resource.name for resource in usable] == ["Lamp", "stamina", "risk", "Drainpipe"]
    assert "Only a GM" in mira.refused(stage.add_nearby, "Master key")
    assert "Name from 1" in gm.refused(stage.add_nearby, ",")


def test_stamina_costs_a_point_each_time(mira):
    for left in (4, 3, 2, 1, 0):
        assert f"{left} stamina left" in mira.use("Stamina", "2")
    assert "no stamina left" in mira.refused(effort.use, None, "stamina")
    assert (mira.sheet().stamina, mira.race().time) == (0, 20)


@pytest.mark.parametrize("detail", ["uses 2", "Uses: 2", "2 uses", "red, USES ２", "uses2"])
def test_a_limited_item_loses_a_use(mira, detail):
    mira.add("item", "Flare", detail)
    assert "1 use left" in mira.use("Flare", "1")
    another_task(mira)
    assert "0 uses left" in mira.use("Flare", "1")
    another_task(mira)
    assert "no uses left" in mira.refused(effort.use, None, "Flare")


def test_a_stowed_item_takes_a_minute_to_fetch(mira):
    mira.add("stowed", "Rope")
    assert "4 − 1 to fetch it = 3" in mira.use("Rope", "4")
    assert mira.race().time == 27


def test_a_skill_adds_its_level_and_must_be_the_rollers_own(gm, mira, bram):
    for _ in range(3):
        gm.add("skill", "Climbing", who="Bram")
    assert "no skill on Mira's sheet" in mira.refused(effort.use, None, "stamina", "Climbing")
    bram(effort.meddle, None, "aid", "Mira", "stamina", "climbing", dice="2")
    bram(effort.meddle, None, "encumber", "Mira", "stamina", "climbing", dice="1")
    assert mira.numbers() == (25, 6)
    assert (mira.sheet().stamina, bram.sheet().stamina) == (5, 3)


def test_nothing_goes_below_zero(mira, bram):
    for _ in range(2):
        bram(effort.meddle, None, "encumber", "Mira", "stamina", dice="6")
    for _ in range(6):
        mira.use("risk", "6 6")
    assert mira.numbers() == (0, 0)
    assert mira(progress.resolve, None).startswith("Success")


def test_whom_you_can_aid_or_encumber(mira, bram):
    assert "their own task" in mira.refused(effort.meddle, None, "aid", "Mira", "stamina")
    assert "Open tasks here belong to Mira" in mira.refused(effort.meddle, None, "aid", "Bram", "stamina")
    assert "not your character" in bram.refused(effort.use, "Mira", "stamina")
    bram.start(0)
    assert "no Buffer to encumber" in mira.refused(effort.meddle, None, "encumber", "Bram", "stamina")


@pytest.mark.parametrize(
    ("face", "told", "karma"),
    [
        (1, "an obstacle for Mira", 0),
        (2, "an obstacle for Mira", 0),
        (3, "an obstacle for someone else", 0),
        (4, "an obstacle for someone else", 0),
        (5, "a point of karma", 1),
        (6, "a point of karma", 1),
    ],
)
def test_a_risk_is_followed_by_its_consequence(mira, face, told, karma):
    assert told in mira.use("risk", f"4 {face}")
    assert (mira.race().time, mira.view.single(Karma).points) == (26, karma)
    assert [prompt.waiting_on for prompt in mira.outcome.prompts] == ([] if karma else [(1,)])


def test_the_gm_turns_an_obstacle_into_a_condition(gm, mira, bram):
    mira.use("risk", "1 1")
    gm.answer("Battered")
    mira.use("risk", "1 3")
    assert [choice.label for choice in mira.outcome.prompts[0].choices] == [
        "Tell it in the story",
        "Bram: Battered",
        "Bram: Stunned",
        "Bram: Held",
    ]
    gm.answer("Bram: Stunned")
    assert not gm.view.find(Prompt)
    assert [[entry.name for entry in seat.sheet().entries] for seat in (mira, bram)] == [["Battered"], ["Stunned"]]


def test_an_obstacle_can_be_story_alone_and_ends_with_the_scene(gm, mira):
    mira.use("risk", "1 1")
    mira.use("risk", "1 1")
    assert "in the story" in gm.answer("Tell it in the story")
    gm(scenes.end_scene)
    assert not gm.view.find(Prompt)
    assert not mira.sheet().entries


def test_the_gm_spends_karma_as_a_d6(gm, mira):
    assert "no karma to spend" in gm.refused(effort.spend_karma, "aid", "Mira")
    mira.use("risk", "1 5")
    mira.use("risk", "1 6")
    assert "Only a GM" in mira.refused(effort.spend_karma, "aid", "Mira")
    assert "Karma is the GM's" in mira.refused(effort.use, None, "karma")
    assert "1 karma left" in gm(effort.spend_karma, "aid", "Mira", dice="5")
    gm(effort.meddle, None, "encumber", "Mira", "Karma", dice="3")
    assert mira.numbers() == (23, 7)
    assert "no karma to spend" in gm.refused(effort.spend_karma, "encumber", "Mira")


def test_only_the_gm_sets_or_names_karma(gm, mira, bram):
    gm(effort.set_karma, 2)
    assert "Karma is the GM's" in bram.refused(effort.meddle, None, "aid", "Mira", "karma")
    assert "Only a GM" in mira.refused(effort.set_karma, 0)
    assert "from 0" in gm.refused(effort.set_karma, -1)
    assert gm.view.single(Karma).points == 2


@pytest.mark.parametrize(("resources", "skill"), [(1, 0), (1, 2), (2, 0), (3, 1)])
def test_the_odds_agree_with_every_throw(resources, skill):
    throws = list(product(range(1, 7), repeat=resources))
    for shortfall in range(23):
        saved = sum(sum(throw) + resources * skill >= shortfall for throw in throws)
        assert chance(shortfall, resources, skill) == Fraction(saved, len(throws))


def test_an_item_that_changes_hands_still_works_once_on_a_task(mira, bram):
    mira.add("item", "Lockpicks")
    mira.use("Lockpicks", "1")
    mira(give, None, "Bram", "Lockpicks")
    assert "already been used" in bram.refused(effort.spend, None, "aid", "Mira", "Lockpicks", None, new=False)
    bram(give, None, "Mira", "Lockpicks")
    assert "already been used" in mira.refused(effort.use, None, "Lockpicks", None)


def test_a_used_item_that_has_left_the_scene_is_not_something_nearby(mira, bram):
    mira.add("item", "Lockpicks")
    mira.use("Lockpicks", "1")
    mira(give, None, "Bram", "Lockpicks")
    bram(remove_entry, None, "item", "Lockpicks")
    assert "already been used" in mira.refused(effort.use, None, "lockpicks", None)
