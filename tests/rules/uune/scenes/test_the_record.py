"""What the log and the recap are given: voided rolls, verdicts, the scene of each event, and undo's steps."""

import pytest

from scenekeeper_rules.core.events import Narrated
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.uune.characters import karma, wounds
from scenekeeper_rules.uune.characters.growth import NewChapter
from scenekeeper_rules.uune.characters.stamina import Improved, spend
from scenekeeper_rules.uune.resources import risk
from scenekeeper_rules.uune.resources.moves import roll_named
from scenekeeper_rules.uune.resources.rolling import Rolled
from scenekeeper_rules.uune.resting.sleep import sleep
from scenekeeper_rules.uune.scenes.opening import cutaway
from scenekeeper_rules.uune.scenes.pool import Boosted
from scenekeeper_rules.uune.scenes.state import Roll, UuneScene
from scenekeeper_rules.uune.scenes.striking import GoalReopened, strike


def standing(campaign, *kinds):
    voided = {ref for event in campaign.log for ref in event.supersedes}
    return [event for event in campaign.log if isinstance(event, kinds) and event.ref not in voided]


@pytest.mark.parametrize("as_0_1_0_stored_it", [False, True])
def test_a_strike_voids_all_that_told_of_its_roll(campaign, gm, mira, bram, as_0_1_0_stored_it):
    def roll_and_say(table):
        roll_named(table, None, "faculty", "Sight")
        table.emit(Narrated(speaker="Mira", text="There!"))

    gm.start(30)
    mira(roll_and_say, dice="4")
    mira(spend, None, "plus-one")
    bram.roll("Voice", "3")
    mira(spend, None, "plus-one")
    if as_0_1_0_stored_it:
        roll = gm.view.first(Roll)
        campaign.state[roll.id] = roll.but(told_in=())
    gm(strike, "1")
    assert [event.name for event in standing(campaign, Rolled, Improved, Narrated)] == ["Bram"]


def test_a_bonus_is_voided_with_the_last_roll_that_earned_it(campaign, gm, mira):
    mira.take("Jack of All Trades")
    gm.start(30)
    mira.roll("Sight", "2")
    mira.roll("Voice", "2")
    gm(strike, "1")
    assert len(standing(campaign, Boosted)) == 1
    gm(strike, "2")
    assert (standing(campaign, Boosted), gm.pool) == ([], 0)


def test_a_chapter_that_a_strike_takes_back_was_not_reached(campaign, gm, mira):
    mira.set(xp=38)
    gm.start(30)
    mira.roll("Sight", "2")
    mira.roll("Voice", "2")
    assert len(standing(campaign, NewChapter)) == 1
    gm(strike, "1")
    assert (standing(campaign, NewChapter), mira.hero.chapter) == ([], 1)


@pytest.mark.parametrize(("struck", "reopenings"), [("1", 1), ("2", 0)])
def test_a_met_goal_is_said_to_reopen_if_the_roll_that_met_it_stands(campaign, gm, mira, struck, reopenings):
    gm.start(7)
    mira.roll("Sight", "4")
    mira.roll("Voice", "3")
    gm(strike, struck)
    assert len(standing(campaign, GoalReopened)) == reopenings


def test_advantage_replaces_a_roll_and_a_point_adds_to_it(campaign, gm, mira):
    gm.start(3)
    mira.roll("Sight", "2")
    mira(spend, None, "plus-one")
    assert [(e.result.value, e.matters()) for e in standing(campaign, Rolled, Improved)] == [(2, False), (3, True)]
    mira(spend, None, "advantage", dice="5")
    assert [(e.result.value, e.matters()) for e in standing(campaign, Rolled, Improved)] == [(6, True)]


@pytest.mark.parametrize(
    ("difficulty", "kind", "given", "ending"),
    [
        (None, "standard", None, None),
        (None, "investigation", None, None),
        (None, "downtime", None, None),
        (None, "fight", "success", "success"),
        (2, "fight", None, "success"),
        (3, "fight", None, "failure"),
    ],
)
def test_a_verdict_comes_from_a_difficulty_or_the_gm(gm, mira, difficulty, kind, given, ending):
    gm.start(difficulty, kind)
    mira.roll("Sight", "2")
    gm.end(given)
    assert (gm.view.first(UuneScene, open=False).ending, gm.events[0].ending) == (ending, ending)


@pytest.mark.parametrize(
    ("move", "dice"),
    [
        (lambda table: wounds.wound(table, "Mira"), ""),
        (lambda table: karma.grant_karma(table, "Mira"), ""),
        (lambda table: risk.risk(table, "Mira"), "1"),
        (lambda table: sleep(table, "Mira", 8), ""),
    ],
)
def test_an_event_is_filed_under_its_characters_scene(gm, mira, bram, move, dice):
    gm.start(30)
    outer = gm.scene.id
    gm(cutaway, SceneRequest("Meanwhile"), "Bram")
    gm(move, dice=dice)
    assert {(event.character, event.scene) for event in gm.events} == {(mira.hero.id, outer)}
    gm(move if dice else lambda table: wounds.wound(table, "Mira"), dice=dice, channel=2)
    assert {event.scene for event in gm.events} == {None}


def test_a_restless_night_is_a_step_to_undo(gm, mira):
    gm(wounds.wound, "Mira")
    mira(sleep, None, 6, dice="1")
    night = mira.outcome.campaign.action
    gm(undo)
    assert (gm.outcome.undid, mira.hero.wounds) == (night, 1)


@pytest.mark.parametrize(
    ("feature", "detail", "options"),
    [
        ("Telepathy", None, {"target": "Guard", "choice": "Hello"}),
        ("Black Market", None, {"choice": "Poison"}),
        ("Companion", "Rex", {}),
    ],
)
def test_undo_passes_over_talk(gm, mira, feature, detail, options):
    mira.take(feature, detail)
    gm(wounds.wound, "Mira")
    mira.use(feature, **options)
    gm(undo)
    assert mira.hero.wounds == 0
