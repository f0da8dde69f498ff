"""Who has yet to roll, who is in which scene when the party has split, and what a recap keeps."""

import pytest

from scenekeeper_rules.core.moves.scenes import start_scene
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.uune.characters.stamina import spend
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.resting.sleep import sleep
from scenekeeper_rules.uune.scenes.opening import cutaway
from scenekeeper_rules.uune.scenes.striking import strike

THREAD = 2


def waited_on(user, channel=1):
    return [hero.name for hero in GAME.yet_to_act(user.campaign.view(user.actor, channel))]


@pytest.fixture
def apart(gm, mira, bram):
    """Bram is in a scene of his own, in a thread."""
    return gm(start_scene, SceneRequest("Pick the lock", 10, characters=(bram.hero.id,)), channel=THREAD)


def test_the_table_waits_on_each_until_they_roll_or_the_goal_is_met(gm, mira, bram):
    assert waited_on(gm) == []
    gm.start(10)
    assert waited_on(bram) == ["Mira", "Bram"]
    mira.roll("Sight", "5")
    assert waited_on(bram) == ["Bram"]
    gm(strike, "1")
    assert waited_on(bram) == ["Mira", "Bram"]
    mira.roll("Sight", "6 4")
    assert waited_on(bram) == []


def test_a_character_in_one_scene_is_not_assumed_into_another(gm, mira, bram, apart):
    assert apart == "Scene: Pick the lock (difficulty 10, for Bram)"
    gm(cutaway, SceneRequest("The dog wakes", 5), channel=THREAD)
    for user in (mira, bram):
        user.take("Momentum")
    gm.start(20)
    assert (waited_on(gm), waited_on(gm, THREAD)) == (["Mira"], ["Bram"])
    gm.end("success")
    assert (mira.hero.momentum > 0, bram.hero.momentum) == (True, 0)


def test_they_join_it_by_rolling_there(gm, bram, apart):
    bram.take("Momentum")
    gm.start(20)
    bram.roll("Sight", "2")
    gm.end("success")
    assert bram.hero.momentum > 0


def test_the_partys_sleep_and_trek_leave_them_out(gm, mira, bram, apart):
    told = gm(sleep, None, 8, whole_party=True)
    assert ("Mira sleeps" in told, "No sleep for Bram" in told, "Bram sleeps" in told) == (True, True, False)
    gm.start(20, "trek")
    assert "on a trek" in mira.refused(sleep, None, 8)
    assert "Bram" in bram(sleep, None, 8, channel=THREAD)


def test_a_die_matters_only_where_it_decided_something(campaign, gm, mira):
    def kept():
        return [event.TAG.removeprefix("uune.") for event in mira.events if event.matters()]

    gm.start(25)
    mira.roll("Sight", "6 3")
    assert kept() == []
    mira.roll("I am the cook", "2 6", "lie")
    assert kept() == ["rolled"]
    mira(spend, None, "advantage", dice="3")
    assert (kept(), "the lie “I am the cook”" in mira.events[0].tell()) == (["improved"], True)
    mira(spend, None, "plus-one")
    assert kept() == []
    mira.roll("I live here", "2 1", "lie")
    assert kept() == ["rolled", "checked"]
    mira.roll("Voice", "6 4")
    assert kept() == ["rolled"]
