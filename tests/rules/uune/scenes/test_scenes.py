"""Every kind of scene, and what a GM can do to one."""

import pytest

from scenekeeper_rules.core.moves import scenes
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.uune.characters.stamina import spend
from scenekeeper_rules.uune.resources.moves import roll_named
from scenekeeper_rules.uune.scenes.editing import add_goal, set_scene, work_out_difficulty
from scenekeeper_rules.uune.scenes.opening import cutaway
from scenekeeper_rules.uune.scenes.state import Roll, Shared
from scenekeeper_rules.uune.scenes.stocking import add
from scenekeeper_rules.uune.scenes.striking import strike
from scenekeeper_rules.uune.scenes.treks import stop_trek


def test_a_goal_is_met_at_its_difficulty_and_only_the_gm_ends_the_scene(gm, mira):
    gm.start(5)
    mira.roll("Sight", "5")
    assert "Pool 5 / 5, goal met" in mira.told
    assert "Only a GM" in mira.refused(scenes.end_scene)
    gm.rule("beat", "exceed")
    assert gm.end() == "Failure: Get in (Pool 5 / 5)"
    gm.start()
    assert mira.roll("Sight", "2") == 2
    assert gm.end() == "Ended: Get in (Pool 2)"


def test_goals_have_their_own_pools_and_share_once_a_scene(gm, mira, bram):
    gm.start(4)
    gm(add_goal, "Hold the door", 10, "Bram")
    mira.roll("Sight", "4")
    bram.roll("Sight", "3")
    mira.roll("Voice", "2", goal="hold the door")
    assert "already rolled" in mira.cannot_roll("Sight", goal="2")
    gm(set_scene, goal="Hold the door", difficulty=12)
    assert gm.end() == "Success: Get in (Pool 4 / 4); Failure: Hold the door (Pool 5 / 12)"


def test_a_cut_away_is_fresh_and_adds_nothing_to_its_parent(gm, mira, bram):
    gm.start(30)
    gm(add, "environment", "Stairs")
    mira.roll("Sight", "2")
    mira.roll("Stairs", "2", "environment")
    bram.roll("I am lost", "1 1", "lie")
    gm(cutaway, SceneRequest("Pick the lock", 6), "mira")
    assert [shared.name for shared in gm.view.find(Shared, parent=gm.scene.id)] == ["Stairs"]
    mira.roll("Sight", "4")
    mira.roll("Stairs", "3", "environment")
    bram.roll("Sight", "1")
    assert gm.end() == "Success: Pick the lock (Pool 7 / 6)"
    assert gm.pool == 6
    assert "already rolled" in mira.cannot_roll("Sight")


def test_a_character_can_be_in_scenes_in_two_channels(campaign, gm, mira):
    gm.start(30)
    mira.roll("Sight", "2")
    campaign.play(gm.actor, lambda table: scenes.start_scene(table, SceneRequest("Elsewhere")), channel=2)
    campaign.play(mira.actor, lambda table: roll_named(table, None, "faculty", "Sight"), "5", channel=2)
    assert mira.pool == 2


def test_a_fight_is_the_sum_of_its_enemies(gm):
    gm.start(kind="fight")
    for _ in range(3):
        gm(add, "enemy", "Thug", 10)
    assert gm.scene.goals[0].difficulty == 30


@pytest.mark.parametrize(
    ("kind", "answers", "difficulty"),
    [
        ("fight", {"enemies": "3 thugs 10"}, 30),
        ("persuasion", {"believability": "Outlandish", "standing": "Hostile", "wanted": "Neutral"}, 30),
        ("trek", {"distance": "Far"}, 40),
        ("crafting", {"value": "2", "rarity": "3"}, 25),
        ("standard", {"complexity": "Hindered", "area": "Medium", "abnormality": "Implausible"}, 24),
    ],
)
def test_a_missing_difficulty_is_worked_out(gm, kind, answers, difficulty):
    gm.start(kind=kind)
    gm(work_out_difficulty, Answers({key: [text] for key, text in answers.items()}))
    assert gm.scene.goals[0].difficulty == difficulty


def test_an_investigation_gives_a_clue_every_ten_points_in_order(gm, mira):
    assert "no difficulty" in gm.refused(scenes.start_scene, SceneRequest("Who?", 10, "investigation"))
    gm.start(kind="investigation")
    gm(add, "clue", "Mud on the sill")
    gm(add, "clue", "A torn glove")
    mira.roll("Sight", "6 3")
    assert "Mud" not in mira.knows + mira.scene.encode()
    assert "Clue 1: Mud on the sill" in mira(spend, None, "plus-one")
    assert "glove" not in mira.knows + mira.scene.encode()
    mira.roll("Voice", "6 6 6 2")
    assert "Clue 2: A torn glove Clue 3 is earned" in mira.told
    assert gm(add, "clue", "The butler") == "Clue 3: The butler"


@pytest.mark.parametrize(
    ("dice", "stamina"), [("4", 0), ("5", 1), ("6 3", 1), ("6 4", 2), ("6 6 6 1", 2), ("6 6 6 2", 5)]
)
def test_downtime_restores_stamina_by_each_characters_own_pool(gm, mira, bram, dice, stamina):
    mira.set(stamina=0)
    bram.set(stamina=4)
    gm.start(kind="downtime")
    bram.roll("Savor", "6 5")
    mira.roll("Savor", dice)
    gm.end()
    assert (mira.hero.stamina, bram.hero.stamina, mira.hero.xp) == (stamina, 5, 1)


def test_an_abandoned_scene_has_no_effects(gm, mira):
    mira.take("Momentum")
    mira.set(stamina=0, momentum=2)
    gm.start(kind="downtime")
    mira.roll("Savor", "5")
    gm.end("abandon")
    assert (mira.hero.stamina, mira.hero.momentum) == (0, 2)


def test_a_trek_bars_rest_until_a_stop_and_counts_its_events(gm, mira):
    camp = SceneRequest("Camp", kind="downtime")
    gm.start(40, "trek")
    assert "on a trek" in gm.refused(cutaway, camp)
    assert gm(cutaway, SceneRequest("Bandits", 10, "fight")).startswith("Travel event: Bandits")
    gm.end()
    gm(stop_trek)
    gm(cutaway, camp)
    assert mira.roll("Savor", "5") == 5
    gm(stop_trek)
    assert "on a trek" in mira.cannot_roll("Voice")
    gm.end()
    assert gm.scene.travel_events == 1


def test_a_hidden_difficulty_reaches_no_player(gm, mira):
    mira.take("Crafty", "smithing")
    gm.start(877, "crafting", "smithing, undead", hidden=True)
    gm(set_scene, difficulty=733)
    gm(add, "enemy", "Wraith", 211)
    gm(add_goal, "Flee", 655)
    mira.roll("Sight", "3")
    seen = mira.scene.encode()
    gm.end()
    seen += "".join(shown.encode() for event in mira.campaign.log if (shown := event.seen_by(mira.actor)))
    assert not [secret for secret in ("877", "439", "733", "211", "944", "655", "undead") if secret in seen]
    assert "Pool 3 / 944" in gm.knows


def test_striking_a_roll_frees_what_it_used(gm, mira, bram):
    mira.take("Jack of All Trades")
    mira.set(karma=1)
    gm.start(30)
    mira.roll("Sight", "4")
    bram.roll("Sight", "2")
    mira.roll("", "3", "karma")
    mira.roll("Rota", "5", "information")
    assert "Only a GM" in mira.refused(strike, "1")
    assert "#1 Mira: Sight or #2 Bram: Sight" in gm.refused(strike, "Sight")
    for roll in ("Mira Sight", "#3", "rota"):
        gm(strike, roll)
    assert "No roll #3" in gm.refused(strike, "3")
    assert (gm.pool, mira.hero.xp, mira.hero.karma) == (2, 0, 1)
    assert mira.roll("Sight", "4") + bram.roll("Rota", "1", "information") == 6


def test_a_long_scene_reads_and_writes_no_more_than_a_short_one(campaign, gm, mira, monkeypatch):
    read, find = [], campaign.entities
    monkeypatch.setattr(campaign, "entities", lambda *query: read.extend(found := find(*query)) or found)
    gm.start(2000)
    costs = []
    for number in range(60):
        read.clear()
        move = lambda table, name=f"Fact {number}": roll_named(table, None, "information", name, new=True)  # noqa: E731
        costs.append((len(campaign.play(mira.actor, move, "3").changes), len(read)))
    assert costs[-1] == costs[1]
    assert len(gm.view.find(Roll)) == 60
