"""Playing a prepared scene, its sequels and what is offered next."""

import pytest

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.digests import digest
from scenekeeper_rules.core.moves import answers, sheets
from scenekeeper_rules.core.moves.scenes import end_scene, start_scene
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import SceneRequest, SceneStarted
from scenekeeper_rules.enemies.moves import add_enemies, enemies_here
from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.journal.writing import delete_page, put_page
from scenekeeper_rules.prep.clock import Clock, put_clock
from scenekeeper_rules.prep.events import SceneStocked, Unprepared
from scenekeeper_rules.prep.keeping import copy_open_scene
from scenekeeper_rules.prep.played_scene import PlayedScene, choose_sequel, give_clue, in_play
from scenekeeper_rules.prep.playing import play_scene, request_for, set_scene
from scenekeeper_rules.prep.prepared_scene import PreparedScene
from scenekeeper_rules.prep.up_next import what_is_next
from scenekeeper_rules.prep.writing import put_scene
from scenekeeper_rules.redage.characters.stats import LAYERS
from scenekeeper_rules.uune.resources.moves import roll_named
from scenekeeper_rules.uune.scenes.opening import cutaway
from scenekeeper_rules.uune.scenes.state import Shared
from scenekeeper_rules.uune.scenes.striking import strike

every_game = pytest.mark.parametrize("game", ["uune", "classic", "ubs", "redage"])
WEED = [{"kind": "environment", "text": "Slick weed"}]
WRECKERS = [{"name": "Wrecker", "count": 2}]


def foes(gm):
    return sum(foe.count for foe in enemies_here(gm.view) if foe.standing)


def journal(player):
    return [page.name for page in player.view.find(Page)]


def gaps(gm):
    return [(event.what, event.name) for event in gm.events if isinstance(event, Unprepared)]


@every_game
def test_playing_is_one_action_that_undo_takes_back_whole(gm, mira, campaign):
    gm.write(EnemyPage(name="Wrecker"), Page(name="The shore", kind="place"))
    gm.prepare(text="Three figures turn.", enemies=WRECKERS, stock=WEED, reveals=["the shore"], clues=["A boat"])
    before = dict(campaign.state)
    told = gm.play()
    assert "Three figures turn." in told
    assert "Slick weed" in told
    assert (gm.scene.goal, foes(gm), journal(mira), gaps(gm)) == ("Ambush", 2, ["The shore"], [])
    gm(undo)
    assert campaign.state == before


@every_game
def test_playing_twice_starts_afresh(gm, mira):
    gm.write(EnemyPage(name="Wrecker"))
    page = gm.prepare(enemies=WRECKERS, clues=["A boat"])
    for _ in range(2):
        gm.play()
        played, _ = in_play(gm.view)
        assert (foes(gm), played.clues_left(page)) == (2, ["A boat"])
        gm(give_clue, played.id, digest("A boat"))
        gm(end_scene, "success")
    assert gm.prepared() == page
    assert journal(mira) == ["A boat"]


@every_game
def test_what_is_missing_is_told_only_to_the_gm_and_blocks_nothing(gm, mira):
    gm.prepare(enemies=WRECKERS, reveals=["The map"], failure={"ticks": [{"clock": "Tide"}], "next": ["Cells"]})
    gm.play()
    assert (gaps(gm), foes(gm)) == ([("page", "The map"), ("enemy", "Wrecker")], 2)
    gm(end_scene, "failure")
    assert (gaps(gm), what_is_next(gm.view).missing) == ([("clock", "Tide")], ["Cells"])
    known = " ".join(event.tell() for event in gm.campaign.log if event.seen_by(mira.actor))
    assert not any(name in known for name in ("The map", "Tide", "Cells"))


def test_a_part_that_the_rules_refuse_is_left_out_alone(gm):
    gm.prepare(stock=[*WEED, *WEED, {"kind": "item", "text": "Rope"}])
    gm.play()
    assert gaps(gm) == [("part", "Slick weed")]
    assert [shared.name for shared in gm.view.find(Shared)] == ["Slick weed", "Rope"]


@pytest.mark.parametrize(("game", "loose"), [("uune", 0), ("classic", 0), ("ubs", 1), ("redage", 1)])
def test_stock_is_read_out_where_the_card_has_no_place_for_it(gm, game, loose):
    gm.prepare(stock=WEED)
    gm.play()
    assert [len(event.loose) for event in gm.events if isinstance(event, SceneStocked)] == [loose]
    assert game != "classic" or gm.scene.nearby == ("Slick weed",)


@pytest.mark.parametrize(
    ("game", "dice", "harm"),
    [
        ("uune", "", lambda view, was, now: now.wounds),
        ("classic", "", lambda view, was, now: now.condition("Battered").level),
        ("ubs", "", lambda view, was, now: view.first(Prompt).owed),
        ("redage", "1 1", lambda view, was, now: sum(getattr(was, pool) - getattr(now, pool) for pool in LAYERS)),
    ],
)
def test_a_failure_plays_its_own_sequel_and_undo_takes_it_back(gm, mira, campaign, dice, harm):
    gm.write(Page(name="Letter"), Page(name="Cell"))
    gm(put_clock, Clock(name="Tide", size=6))
    failure = {"text": "You wake.", "reveals": ["Cell"], "wounds": 2, "ticks": [{"clock": "tide", "by": 2}]}
    gm.prepare(success={"text": "They run.", "reveals": ["Letter"]}, failure=failure)
    gm.play()
    before, was = dict(campaign.state), gm.view.first(Character)
    told = gm(end_scene, "failure", dice=dice)
    assert "You wake." in told
    assert "They run." not in told
    assert (journal(mira), mira.view.first(Clock).filled) == (["Cell"], 2)
    assert harm(gm.view, was, gm.view.first(Character)) == 2
    gm(undo)
    assert campaign.state == before


def test_the_sequel_waits_for_a_last_stand_and_follows_a_players_answer(gm, mira):
    mira(sheets.add_entry, None, "feature", "Undying")
    gm.write(Page(name="Cell"))
    gm.prepare(numbers={"kind": "fight", "difficulty": "9"}, failure={"reveals": ["Cell"], "wounds": 1})
    gm.play()
    gm(end_scene)
    assert journal(mira) == []
    mira(answers.answer, gm.view.first(Prompt).id, "yield")
    assert (journal(mira), mira.view.first(Character).wounds) == (["Cell"], 1)


def test_a_cutaways_end_plays_no_sequel(gm):
    gm.prepare(success={"text": "They run."})
    gm.play()
    gm(cutaway, SceneRequest("Meanwhile"))
    assert "They run." not in gm(end_scene, "success")
    assert "They run." in gm(end_scene, "success")


def test_a_scene_ended_from_elsewhere_has_its_sequel_in_its_own_channel(gm):
    gm.prepare(success={"text": "They run."})
    gm.play()
    gm(end_scene, "success", gm.scene.id, channel=2)
    assert {event.played_in for event in gm.events} == {1}


@pytest.mark.parametrize("game", ["ubs"])
@pytest.mark.parametrize("ending", [None, "abandon"])
def test_with_no_verdict_the_gm_chooses_the_sequel_once(gm, mira, ending):
    gm.prepare(success={"text": "They run.", "next": ["Feast"], "secret": "Oda lied."}, failure={"next": ["Cells"]})
    gm.prepare("Feast"), gm.prepare("Cells")
    gm.play()
    assert "They run." not in gm(end_scene, ending)
    played, _ = what_is_next(gm.view).undecided
    assert gm.next == ["Feast", "Cells"]
    assert "Only a GM" in mira.refused(choose_sequel, played.id, "success")
    assert "They run." in gm(choose_sequel, played.id, "success")
    assert (gm.next, what_is_next(gm.view).notes) == (["Feast"], "Oda lied.")
    assert "out of date" in gm.refused(choose_sequel, played.id, "failure")


@pytest.mark.parametrize("ending", ["success", "abandon"])
def test_after_a_detour_the_next_scene_stands_and_the_last_ones_ending_is_not_brought_up_again(gm, ending):
    gm.prepare(success={"text": "They run.", "next": ["Feast"], "secret": "Oda lied."})
    gm.prepare("Feast")
    gm.play()
    gm(cutaway, SceneRequest("Pick the lock"))
    gm(end_scene, "success")
    gm(end_scene, ending)
    ahead = what_is_next(gm.view)
    assert (bool(ahead.undecided), ahead.notes) == ((True, "") if ending == "abandon" else (False, "Oda lied."))
    gm(start_scene, SceneRequest("Go shopping"))
    gm(end_scene, "success")
    ahead = what_is_next(gm.view)
    assert (gm.next, ahead.undecided, ahead.notes) == (["Feast"], None, "")


def test_with_no_next_named_scenes_come_in_order_and_branches_are_passed_over(gm, mira):
    gm.prepare("One", failure={"next": ["Cells"]})
    gm.prepare("Cells"), gm.prepare("Two")
    for name in ("One", "Two"):
        assert (gm.next, what_is_next(mira.view).scenes) == ([name], ())
        gm.play(name)
        gm(end_scene, "success")
    assert gm.next == []


def test_a_page_deleted_in_play_leaves_the_scene_to_end_as_any_other(gm):
    page = gm.prepare(success={"text": "They run."})
    gm.play()
    gm(delete_page, page.id)
    assert in_play(gm.view) is None
    assert "They run." not in gm(end_scene, "success")


def test_only_a_gm_prepares_plays_and_gives_clues(gm, mira):
    page = gm.prepare(clues=["A boat"])
    assert "Only a GM" in mira.refused(put_scene, PreparedScene(name="Mine"))
    assert "Only a GM" in mira.refused(play_scene, page.id)
    gm.play()
    assert "Only a GM" in mira.refused(give_clue, in_play(gm.view)[0].id, digest("A boat"))
    assert "Only a GM" in mira.refused(copy_open_scene)
    assert (in_play(mira.view), mira.view.find(PlayedScene), journal(mira)) == (None, [], [])
    assert "still open" in gm.refused(play_scene, page.id)


def test_a_scene_can_be_set_for_a_player_without_making_them_a_gm(gm, mira, campaign):
    page = gm.prepare(stock=WEED, enemies=WRECKERS)
    mira(lambda table: set_scene(table, table.game.start_scene(table, request_for(table, page)), page))
    assert (foes(gm), campaign.campaign.gms) == (2, (1,))


def test_uunes_difficulty_is_each_times_the_party_plus_the_enemies(gm, mira, bram):
    gm.write(EnemyPage(name="Wrecker", numbers={"difficulty": "7"}))
    gm.prepare(numbers={"kind": "Fight", "difficulty": "12 Each"}, enemies=WRECKERS)
    gm.play()
    assert gm.scene.goals[0].difficulty == 12 * 2 + 7 * 2
    assert [event.difficulty for event in gm.events if isinstance(event, SceneStarted)] == [38]


def test_a_hidden_difficulty_reaches_no_player(gm, mira):
    gm.prepare(numbers={"difficulty": "77", "hidden": "yes"}, enemies=WRECKERS)
    gm.play()
    assert not any("77" in seen.encode() or "97" in seen.encode() for e in gm.events if (seen := e.seen_by(mira.actor)))


def test_resources_is_the_most_that_each_character_rolls(gm, mira, bram):
    gm.prepare(numbers={"resources": "2"}, stock=WEED)
    gm.play()
    mira(roll_named, None, "faculty", "Sight", dice="2")
    mira(roll_named, None, "information", "The tide", dice="2")
    assert "2 resources each" in mira.refused(roll_named, None, "environment", "Slick weed")
    bram(roll_named, None, "faculty", "Sight", dice="2")
    gm(strike, "1")
    mira(roll_named, None, "environment", "Slick weed", dice="2")
    assert gm.scene.pool == 6


def test_an_investigations_clues_are_earned_and_the_last_one_makes_it_a_success(gm, mira):
    page = gm.prepare(numbers={"kind": "investigation"}, clues=["A boat"], success={"text": "Lanterns move."})
    gm.play()
    assert in_play(gm.view)[0].clues_left(page) == []
    assert "Lanterns" not in gm(end_scene)
    gm.play()
    for name in ("The tide", "The wind"):
        mira(roll_named, None, "information", name, dice="5")
    assert journal(mira) == ["A boat"]
    assert "Lanterns move." in gm(end_scene)


@pytest.mark.parametrize(
    ("kind", "text", "name", "uses"),
    [
        ("collection", "Oil store, heap", "Oil store", 4),
        ("collection", "Oil store (Horde)", "Oil store", 8),
        ("collection", "Pots, pans", "Pots, pans", 2),
        ("item", "Torch x3", "Torch", 3),
        ("environment", "Room 12", "Room 12", 1),
    ],
)
def test_uune_reads_how_many_rolls_stock_has(gm, kind, text, name, uses):
    gm.prepare(stock=[{"kind": kind, "text": text}])
    gm.play()
    assert [(shared.name, shared.uses) for shared in gm.view.find(Shared)] == [(name, uses)]


@pytest.mark.parametrize(
    ("game", "numbers", "words"),
    [
        ("uune", {"kind": "investigation", "difficulty": "5"}, "no difficulty"),
        ("uune", {"resources": "0"}, "from 1"),
        ("uune", {"dificulty": "5"}, "Did you mean difficulty"),
        ("classic", {"severity": "6"}, "from 0 to 5"),
        ("ubs", {"check": "luck"}, "luck"),
        ("redage", {"dc": "14"}, "opening check"),
    ],
)
def test_bad_numbers_are_refused(gm, numbers, words):
    assert words in gm.refused(put_scene, PreparedScene(name="Ambush", numbers=numbers))


@pytest.mark.parametrize(
    ("game", "numbers", "asked"),
    [("ubs", {"check": "Wits"}, "Wits"), ("redage", {"check": "dex", "dc": "17"}, "DC 17")],
)
def test_an_opening_check_calls_on_the_party(gm, mira, bram, numbers, asked):
    gm.prepare(numbers=numbers)
    gm.play()
    assert [asked in prompt.question for prompt in gm.view.find(Prompt)] == [True, True]


@pytest.mark.parametrize("game", ["classic"])
def test_a_classic_scene_can_start_in_crunch_time(gm, mira):
    gm.prepare(numbers={"difficulty": "3", "severity": "2", "crunch": "on"})
    assert "difficulty 3 and severity 2" in gm.play()
    assert gm.scene.round == 1


@every_game
def test_a_copy_of_the_open_scene_plays_as_it_stood(gm, game):
    gm(start_scene, SceneRequest("Ambush", 5 if game == "uune" else None))
    gm(add_enemies, "Wrecker", {}, 3)
    stood = [(foe.numbers, foe.count) for foe in enemies_here(gm.view)]
    gm(copy_open_scene), gm(copy_open_scene)
    gm(end_scene, "abandon")
    gm.play("Ambush (2)")
    assert (gaps(gm), [(foe.numbers, foe.count) for foe in enemies_here(gm.view)]) == ([], stood)
    assert game != "uune" or gm.scene.goals[0].difficulty == 5 + 3 * 10


def test_a_rename_follows_through_the_scenes(gm):
    gm.write(EnemyPage(name="Wrecker"), Page(name="Feast", kind="place"))
    gm(put_clock, Clock(name="Tide", size=4))
    gm.prepare(enemies=WRECKERS, reveals=["feast"], success={"next": ["Feast"], "ticks": [{"clock": "TIDE"}]})
    gm(put_scene, gm.prepare("Feast").but(name="Wake"))
    gm(put_page, gm.view.first(EnemyPage).but(name="Raider"))
    gm(put_clock, gm.view.first(Clock).but(name="Flood"))
    page = gm.prepared()
    named = page.enemies[0].name, page.reveals, page.success.next, page.success.ticks[0].clock
    assert named == ("Raider", ("feast",), ("Wake",), "Flood")


def test_preps_undo_and_the_tables_pass_each_other(gm):
    gm.write(Page(name="Letter"))
    gm.prepare(reveals=["Letter"])
    gm.play()
    gm(undo, prep=True)
    assert (gm.prepared(), gm.scene.goal) == (None, "Ambush")
    assert "Letter" in gm.refused(undo, prep=True)
    gm(undo)
    gm(undo, prep=True)
    assert gm.campaign.state == {}


def test_whoever_is_in_another_channels_scene_is_neither_counted_nor_wounded(gm, mira, bram):
    gm(start_scene, SceneRequest("Meanwhile", characters=(gm.view.first(Character, name="Bram").id,)), channel=2)
    gm.prepare(numbers={"difficulty": "12 each"}, failure={"wounds": 1})
    gm.play()
    assert gm.scene.goals[0].difficulty == 12
    gm(end_scene)
    assert [(hero.name, hero.wounds) for hero in gm.view.find(Character)] == [("Mira", 1), ("Bram", 0)]
