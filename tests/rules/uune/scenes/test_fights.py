"""Enemies, ambushes and the verdict of a fight."""

import pytest

from scenekeeper_rules.core.moves import scenes, sheets
from scenekeeper_rules.core.moves.casts import recast
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.enemies.moves import add_enemies, enemies_here
from scenekeeper_rules.uune.gm.tables import worksheets
from scenekeeper_rules.uune.scenes.editing import set_scene, work_out_difficulty
from scenekeeper_rules.uune.scenes.foes import mark_enemy
from scenekeeper_rules.uune.scenes.opening import cutaway
from scenekeeper_rules.uune.scenes.state import UuneScene
from scenekeeper_rules.uune.scenes.stocking import add


def difficulty(gm):
    return gm.view.find(UuneScene)[0].goals[0].difficulty


def foes(scene):
    return [(enemy.count, enemy.name, enemy.difficulty) for enemy in scene.enemies]


@pytest.mark.parametrize("on_the_worksheet", [False, True])
@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("4 rats 3", [(4, "rats", 3)]),
        ("Rat 3", [(1, "Rat", 3)]),
        ("3 thugs", [(3, "thugs", 10)]),
        ("Thug x3", [(3, "Thug", 10)]),
        ("Three thugs, 15 each", [(3, "thugs", 15)]),
        ("Two Face", [(1, "Two Face", 10)]),
        ("Guard #2", [(1, "Guard #2", 10)]),
        ("Ogre – 25", [(1, "Ogre", 25)]),
        ("Titan 1,000", [(1, "Titan", 1000)]),
        ("Grak, the Bold 25", [(1, "Grak, the Bold", 25)]),
        ("3 thugs, Ogre 25", [(3, "thugs", 10), (1, "Ogre", 25)]),
        ("Ogre +25 and 2 wolves", [(1, "Ogre", 25), (2, "wolves", 10)]),
    ],
)
def test_enemies_have_one_reading_everywhere(gm, typed, read, on_the_worksheet):
    gm.start(kind="fight")
    gm(work_out_difficulty, Answers({"enemies": [typed]})) if on_the_worksheet else gm(add, "enemy", typed)
    assert (foes(gm.scene), difficulty(gm)) == (read, sum(count * each for count, _, each in read))


def test_an_amount_is_each_enemys_and_the_working_is_shown(gm):
    gm.start(kind="fight")
    assert "(10 each, 30 in all)" in gm(add, "enemy", "3 bandits", 10)
    gm(add, "enemy", "Unit 731", 20)
    assert (foes(gm.scene), difficulty(gm)) == ([(3, "bandits", 10), (1, "Unit 731", 20)], 50)
    assert "Leave one out" in gm.refused(add, "enemy", "4 rats 3", 10)


@pytest.mark.parametrize(("choice", "total"), [("part", 40), ("extra", 80)])
def test_the_gm_says_whether_an_enemy_is_part_of_the_difficulty(gm, mira, choice, total):
    gm.start(40, "fight")
    gm(add, "enemy", "Troll 40")
    assert (difficulty(gm), gm.choices, mira.choices) == (40, [["Part of it: 40", "On top: 80"]], [])
    gm.answer(choice)
    assert (difficulty(gm), "With Troll" in mira.knows) == (total, choice == "extra")
    gm(add, "enemy", "Wolf")
    assert (difficulty(gm), gm.choices) == (total + 10, [])


def test_enemies_use_up_the_difficulty_that_was_set_ahead_of_them(gm):
    gm.start(40, "fight")
    gm(add, "enemy", "Thug")
    gm(add_enemies, "Wolf", {"difficulty": "5"}, 2)
    assert gm.choices == [["Part of it: 40", "On top: 60"]]
    gm.answer("part")
    gm(add, "enemy", "Ogre 25")
    assert gm.choices == [["Part of it: 45", "On top: 65"]]
    gm(set_scene, difficulty=50)
    assert (difficulty(gm), gm.view.find(Prompt)) == (50, [])


def test_a_hidden_fight_gives_away_no_number(gm, mira):
    gm.start(47, "fight", hidden=True)
    gm(add, "enemy", "Troll 31")
    gm.answer("part")
    assert "Troll" in mira.knows
    assert [number for number in ("47", "31", "16") if number in mira.knows + mira.scene.encode()] == []


def test_the_worksheet_holds_the_enemies_and_sends_them_back_unchanged(gm):
    gm.start(kind="fight")
    gm(add, "enemy", "3 thugs")
    gm(add_enemies, "7 Sins, Inc", {"difficulty": "20"})
    gm(set_scene, difficulty=55)
    gm(mark_enemy, gm.scene.id, 0, "thugs", 0)
    before = gm.scene
    form = worksheets.questions(gm.view.catalogue, "fight", before.enemies, before.own_difficulty)
    gm(work_out_difficulty, Answers({question.key: [question.default] for question in form}))
    assert (gm.scene.enemies, difficulty(gm)) == (before.enemies, 55)
    assert "No longer in the scene: 7 Sins, Inc." in gm(work_out_difficulty, Answers({"enemies": ["4 thugs"]}))
    assert (gm.scene.enemies[0].down, difficulty(gm)) == (1, 40)


def test_another_kinds_worksheet_adds_to_the_enemies(gm):
    gm.start()
    gm(add, "enemy", "Guard 15")
    gm(work_out_difficulty, Answers({"complexity": ["Hindered"]}))
    assert difficulty(gm) == 25


@pytest.fixture
def ambushes(gm, mira, bram):
    gm.start(kind="fight", goal="Hold the ford")
    gm(add, "enemy", "Ogre 25")
    for player in (mira, bram):
        player.take("Ambush")
    mira.use("Ambush", target="the ogre", choice="from the reeds")
    bram.use("Ambush")
    return gm.view.find(UuneScene)


def test_the_gm_picks_which_ambush_ends(gm, mira, ambushes):
    fight, miras, brams = ambushes
    assert (miras.goal, brams.goal) == ("Mira's ambush on the ogre: from the reeds", "Bram's ambush")
    gm(set_scene, difficulty=5, scene_id=miras.id)
    mira.roll("Sight", "5")
    with pytest.raises(scenes.WhichToEnd) as asked:
        gm.end()
    assert [scene.id for scene in asked.value.scenes] == [miras.id, brams.id]
    gm(scenes.end_scene, None, miras.id)
    assert [(scene.id, scene.pool) for scene in gm.view.find(UuneScene)] == [(fight.id, 5), (brams.id, 0)]


def test_enemies_go_to_the_fight_and_stay_in_reach_there(gm, ambushes):
    assert "in “Hold the ford”" in gm(add, "enemy", "2 wolves")
    gm(add_enemies, "Hag", {"difficulty": "15"})
    assert [len(scene.enemies) for scene in gm.view.find(UuneScene)] == [3, 0, 0]
    assert ([foe.name for foe in enemies_here(gm.view)], difficulty(gm)) == (["Ogre", "wolves", "Hag"], 60)


def test_a_fight_inside_a_fight_has_enemies_of_its_own(gm):
    gm.start(kind="fight")
    gm(cutaway, SceneRequest("The duel", kind="fight"))
    gm(add, "enemy", "Captain")
    assert [len(scene.enemies) for scene in gm.view.find(UuneScene)] == [0, 1]


def test_a_fight_or_ambush_with_no_difficulty_needs_the_gms_verdict(gm, mira):
    mira.take("Momentum")
    mira.take("Ambush")
    gm.start(kind="fight")
    mira.use("Ambush")
    mira.roll("Sight", "4")
    for ending in ("success", "failure"):
        with pytest.raises(scenes.VerdictWanted):
            gm.end()
        assert (mira.pool, mira.hero.momentum) == (4, 0)
        gm.end(ending)
    assert (gm.view.find(UuneScene), mira.hero.momentum) == ([], 0)


def test_an_enemy_who_is_down_still_counts_and_is_marked_once(gm, mira):
    gm.start(kind="fight")
    gm(add, "enemy", "2 wolves")
    scene = gm.scene.id
    assert "Only a GM" in mira.refused(mark_enemy, scene, 0, "wolves", 0)
    gm(mark_enemy, scene, 0, "wolves", 0)
    assert "out of date" in gm.refused(mark_enemy, scene, 0, "wolves", 0)
    gm(mark_enemy, scene, 0, "wolves", 1)
    assert (enemies_here(gm.view)[0].standing, difficulty(gm)) == (False, 20)
    gm(mark_enemy, scene, 0, "wolves", 2, rises=True)
    assert enemies_here(gm.view)[0].standing


@pytest.mark.parametrize(
    "remove",
    [
        lambda gm: gm(set_scene, tags="none"),
        lambda gm: gm(set_scene, characters="Bram"),
        lambda gm: gm(recast, gm.scene.id, ["Bram"]),
        lambda gm: gm(sheets.remove_entry, "Mira", "feature", "Crafty"),
    ],
)
def test_what_crafty_halved_is_restored_without_it(gm, mira, bram, remove):
    mira.take("Crafty", "smithing")
    gm.start(25, "crafting", "smithing")
    assert "13 → 25" in remove(gm)
    assert difficulty(gm) == 25
    gm(undo)
    assert difficulty(gm) == 13


def test_a_halving_outlasts_one_of_two_smiths_and_the_gms_own_number_stands(gm, mira, bram):
    for smith in (mira, bram):
        smith.take("Crafty", "smithing")
    gm.start(25, "crafting", "smithing")
    gm(set_scene, characters="Bram")
    assert difficulty(gm) == 13
    gm(set_scene, difficulty=20)
    gm(set_scene, tags="none")
    assert difficulty(gm) == 20


def test_a_hidden_ambushs_question_does_not_keep_its_answer(gm, mira):
    mira.take("Ambush")
    gm.start(30, hidden=True)
    mira.use("Ambush")
    gm.answer("15")
    assert [prompt.closing.choice for prompt in mira.view.find(Prompt, open=False)] == [""]
    assert gm.scene.goals[0].difficulty == 15
