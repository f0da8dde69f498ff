import json

import pytest

from scenekeeper_rules.classic.game import GAME as CLASSIC
from scenekeeper_rules.classic.scenes.clock import tick
from scenekeeper_rules.classic.tasks.buffers import Pressure
from scenekeeper_rules.classic.tasks.starting import start
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.duration import Duration, split_duration
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves.campaigns import change_setting
from scenekeeper_rules.core.moves.durations import EntryEnded
from scenekeeper_rules.core.moves.giving import give
from scenekeeper_rules.core.moves.scenes import end_scene, start_scene
from scenekeeper_rules.core.moves.sheets import add_entry, remove_entry
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import Scene, SceneRequest
from scenekeeper_rules.files.characters import read_character, write_character
from scenekeeper_rules.redage.combat.fights import add_npcs, next_round
from scenekeeper_rules.redage.game import GAME as RED_AGE
from scenekeeper_rules.ubs.game import GAME as UBS
from scenekeeper_rules.uune.game import GAME as UUNE
from tests.support.user import User

WITH_ROUNDS = pytest.mark.parametrize(
    ("game", "kind", "next_one"),
    [(CLASSIC, "condition", tick), (RED_AGE, "impairment", next_round)],
    ids=["classic", "redage"],
)


def in_a_scene(game):
    campaign = MemoryCampaign(game, gms=(1,))
    gm, mira = User(campaign, 1, "GM"), User.with_character(campaign, 2, "Mira")
    gm(start_scene, SceneRequest("The bridge", 10))
    return gm, mira


def labels(user, kind, name="Mira"):
    return [entry.label for entry in user.view.first(Character, name=name).all(kind)]


@pytest.mark.parametrize(
    ("typed", "rest", "rounds"),
    [
        ("Paralysed (2 rounds)", "Paralysed", 2),
        ("Paralysed（TWO ROUNDS）", "Paralysed", 2),
        ("Paralysed for 3 rounds.", "Paralysed", 3),
        ("Paralysed - 1 round", "Paralysed", 1),
        ("Paralysed (2 rounds left)", "Paralysed", 2),
        ("Slowed (a round, by frost)", "Slowed (by frost)", 1),
        ("Slowed (by frost, 4 rds)", "Slowed (by frost)", 4),
        ("-2 attack, 2 rounds, left arm", "-2 attack, left arm", 2),
        ("-2 attack for 12 rounds", "-2 attack", 12),
        ("12 rounds", "", 12),
        ("Blinded (scene)", "Blinded", None),
        ("Blinded until the end of the fight", "Blinded", None),
        ("until the scene ends", "", None),
    ],
)
def test_a_duration_is_read_out_of_text(typed, rest, rounds):
    assert split_duration(typed, loose=True) == (rest, Duration(rounds=rounds))


@pytest.mark.parametrize(
    "typed", ["Causes a scene", "once per scene", "Surrounds", "2 rounds of ale", "every 2 rounds"]
)
def test_other_text_is_left_alone(typed):
    assert split_duration(typed, loose=True) == (typed, None)


@pytest.mark.parametrize(
    "typed", ["X (0 rounds)", "X (1.5 rounds)", "X (1001 rounds)", "X (1d4 rounds)", "X (-2 rounds)"]
)
def test_a_duration_that_cannot_be_counted_is_refused(typed):
    with pytest.raises(Refusal):
        split_duration(typed)


@WITH_ROUNDS
def test_an_entry_counts_down_ends_and_comes_back_with_undo(game, kind, next_one):
    gm, _ = in_a_scene(game)
    gm(add_entry, "Mira", kind, "Paralysed (2 rounds)")
    assert labels(gm, kind) == ["Paralysed (2 rounds left)"]
    gm(next_one)
    assert labels(gm, kind) == ["Paralysed (1 round left)"]
    gm(next_one)
    assert labels(gm, kind) == []
    assert [event.tell() for event in gm.events if isinstance(event, EntryEnded)] == ["Mira's Paralysed ends."]
    gm(undo)
    assert labels(gm, kind) == ["Paralysed (1 round left)"]


@WITH_ROUNDS
def test_another_channels_rounds_and_ending_do_not_count(game, kind, next_one):
    gm, _ = in_a_scene(game)
    gm(add_entry, "Mira", kind, "Paralysed", lasts=Duration(rounds=1))
    gm(start_scene, SceneRequest("Elsewhere"), channel=2)
    gm(next_one, channel=2)
    gm(end_scene, channel=2)
    assert labels(gm, kind) == ["Paralysed (1 round left)"]
    gm(end_scene)
    assert labels(gm, kind) == []


@WITH_ROUNDS
def test_one_given_between_scenes_goes_by_the_next(game, kind, next_one):
    gm, _ = in_a_scene(game)
    gm(end_scene)
    gm(add_entry, "Mira", kind, "Paralysed", "1 round")
    gm(start_scene, SceneRequest("Next"))
    gm(next_one)
    assert labels(gm, kind) == []


@WITH_ROUNDS
def test_adding_it_again_renews_it_but_a_player_cannot_cut_it_short(game, kind, next_one):
    gm, mira = in_a_scene(game)
    gm(add_entry, "Mira", kind, "Paralysed")
    gm(add_entry, "Mira", kind, "Paralysed (2 rounds)")
    gm(add_entry, "Mira", kind, "paralysed (5 rounds)")
    gm(change_setting, "self-edit", "off")
    assert "Only a GM" in mira.refused(add_entry, None, kind, "Paralysed (1 round)")
    assert labels(gm, kind) == ["Paralysed (5 rounds left)"]
    assert "different durations" in gm.refused(add_entry, "Mira", kind, "Slow (2 rounds)", lasts=Duration(rounds=3))


@pytest.mark.parametrize(
    ("game", "kind"), [(UUNE, "note"), (UBS, "talent"), (CLASSIC, "condition"), (RED_AGE, "impairment")]
)
def test_an_entry_can_end_with_the_scene_in_every_game(game, kind):
    gm, _ = in_a_scene(game)
    gm(add_entry, "Mira", kind, "Blessed (this scene)")
    assert labels(gm, kind) == ["Blessed (until the scene ends)"]
    gm(end_scene, "abandon")
    assert labels(gm, kind) == []
    assert any(isinstance(event, EntryEnded) for event in gm.events)
    gm(undo)
    assert labels(gm, kind) == ["Blessed (until the scene ends)"]


@pytest.mark.parametrize(("game", "kind"), [(UUNE, "note"), (UBS, "talent")])
def test_rounds_are_refused_where_there_are_none(game, kind):
    gm, _ = in_a_scene(game)
    assert "has no rounds" in gm.refused(add_entry, "Mira", kind, "Blessed", lasts=Duration(rounds=2))
    assert "has no rounds" in gm.refused(add_entry, "Mira", kind, "Blessed (2 rounds)")


def test_only_the_timed_level_of_a_condition_ends():
    gm, _ = in_a_scene(CLASSIC)
    gm(add_entry, "Mira", "condition", "Battered")
    gm(add_entry, "Mira", "condition", "Battered for 2 rounds")
    assert labels(gm, "condition") == ["Battered 2 (1 of them: 2 rounds left)"]
    gm(tick, 2)
    assert labels(gm, "condition") == ["Battered"]
    gm(add_entry, "Mira", "condition", "Battered for 1 round")
    gm(remove_entry, "Mira", "condition", "Battered")
    gm(tick)
    assert labels(gm, "condition") == ["Battered"]


def test_a_stun_in_rounds_lasts_those_rounds():
    gm, mira = in_a_scene(CLASSIC)
    gm(add_entry, "Mira", "condition", "stunned (2 rounds)")
    gm(tick)
    assert "Stunned" in mira.refused(start, None, "Run", 0, Pressure())
    gm(tick)
    assert labels(gm, "condition") == []


def test_ammunition_is_no_duration_and_a_gift_keeps_its_time():
    gm, mira = in_a_scene(CLASSIC)
    User.with_character(gm.campaign, 3, "Tom")
    mira(add_entry, None, "item", "Pistol", "6 rounds")
    mira(add_entry, None, "item", "Flare", "lasts 2 rounds")
    mira(give, None, "Tom", "Flare")
    gm(tick)
    assert labels(gm, "item") + labels(gm, "item", "Tom") == ["Pistol (6 rounds)", "Flare (1 round left)"]


def test_a_character_file_carries_the_time_left_but_not_the_scene():
    gm, _ = in_a_scene(RED_AGE)
    gm(add_entry, "Mira", "impairment", "Paralysed (2 rounds)")
    document = json.loads(write_character(gm.view, gm.view.first(Character, name="Mira")))
    assert document["entries"] == [{"kind": "impairment", "name": "Paralysed", "lasts": {"rounds": 2}}]
    assert read_character(document, RED_AGE).character.entries[0].lasts == Duration(rounds=2)


def test_one_given_from_another_channel_goes_by_its_characters_scene():
    gm, _ = in_a_scene(RED_AGE)
    mira = gm.view.first(Character, name="Mira")
    gm(lambda table: table.put(table.first(Scene).but(characters=(mira.id,))))
    gm(add_npcs, "Rat")
    gm(start_scene, SceneRequest("Elsewhere"), channel=2)
    for name in ("Mira", "Rat"):
        gm(add_entry, name, "impairment", "Dazed (1 round)", channel=2)
    gm(end_scene, channel=2)
    assert labels(gm, "impairment") == labels(gm, "impairment", "Rat") == ["Dazed (1 round left)"]
    gm(next_round)
    assert labels(gm, "impairment") == labels(gm, "impairment", "Rat") == []


def test_rounds_count_with_no_scene():
    gm, _ = in_a_scene(RED_AGE)
    gm(end_scene)
    gm(add_entry, "Mira", "impairment", "Dazed (1 round)")
    gm(next_round)
    assert labels(gm, "impairment") == []


def test_a_companions_entry_from_before_the_scene_ends_with_it():
    gm, mira = in_a_scene(UUNE)
    gm(end_scene, "abandon")
    owner = gm.view.first(Character, name="Mira")
    gm(lambda table: table.put(UUNE.sheet(name="Pip", role="companion", parent=owner.id, owner=mira.actor.user)))
    gm(add_entry, "Pip", "note", "Blessed (this scene)")
    gm(start_scene, SceneRequest("Next", characters=(owner.id,)))
    gm(end_scene, "abandon")
    assert labels(gm, "note", "Pip") == []
