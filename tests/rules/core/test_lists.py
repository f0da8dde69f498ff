"""Lists, counts and labels as people type them, in each game."""

import pytest

from scenekeeper_rules.classic.game import GAME as CLASSIC
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.lists import count_after, counted_name, head_count, things_on
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.core.moves.loot import hand_out
from scenekeeper_rules.core.moves.typed_entries import SeveralNames, add_typed
from scenekeeper_rules.core.names import fold, index_key
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.redage.game import GAME as REDAGE
from scenekeeper_rules.ubs.characters.faults import flaw_named
from scenekeeper_rules.ubs.game import GAME as UBS
from scenekeeper_rules.uune.game import GAME as UUNE
from tests.support.user import User

GAMES = [UUNE, CLASSIC, UBS, REDAGE]


def gm_of(game):
    return User.with_character(MemoryCampaign(game, gms=(1,)), 1, "Mira")


def held(gm, kind):
    return [(entry.name, entry.detail, entry.level) for entry in gm.view.first(Character).all(kind)]


@pytest.mark.parametrize(
    ("line", "things"),
    [
        ("Rope, 50 ft", ["Rope, 50 ft"]),
        ("Rope, 50 Feet", ["Rope, 50 Feet"]),
        ("a short, sharp knife", ["a short, sharp knife"]),
        ("Purse of 1,000 Crowns", ["Purse of 1,000 Crowns"]),
        ("Dagger (Knife, Weapon), 3 Torch; chalk", ["Dagger (Knife, Weapon)", "3 Torch", "chalk"]),
        ("绳子，火把", ["绳子", "火把"]),
    ],
)
def test_a_comma_starts_another_thing_only_before_a_capital(line, things):
    assert things_on(line) == things


@pytest.mark.parametrize(
    ("game", "step", "key"), [(UUNE, "item", "item"), (CLASSIC, "item", "item"), (REDAGE, "gear", "items")]
)
def test_a_line_of_a_builders_form_is_one_item(game, step, key):
    gm = gm_of(game)
    gm(sheets.take_step, None, step, Answers({key: ["Rope, 50 ft\na short, sharp knife"]}))
    assert held(gm, "item") == [("Rope, 50 ft", "", 1), ("a short, sharp knife", "", 1)]


@pytest.mark.parametrize("game", GAMES)
def test_a_line_of_loot_or_of_crafted_work_is_one_item(game):
    gm = gm_of(game)
    gm(hand_out, ["Mira"], ["Rope, 50 ft", "Short, sharp knife"])
    assert held(gm, game.loot_kind) == [("Rope, 50 ft", "", 1), ("Short, sharp knife", "", 1)]


@pytest.mark.parametrize(("game", "kind"), [(UUNE, "faculty"), (CLASSIC, "skill"), (UBS, "skill"), (REDAGE, "domain")])
@pytest.mark.parametrize(("several", "names"), [(True, ["Archery", "Herbalism"]), (False, ["Archery, Herbalism"])])
def test_a_name_with_a_comma_is_asked_about(game, kind, several, names):
    gm = gm_of(game)
    before = held(gm, kind)
    with pytest.raises(SeveralNames):
        gm(add_typed, None, kind, "Archery, Herbalism")
    gm(add_typed, None, kind, "Archery, Herbalism", several=several)
    assert held(gm, kind) == before + [(name, "", 1) for name in names]


@pytest.mark.parametrize(
    ("game", "kind", "typed", "name", "detail"),
    [
        (UBS, "fault", "Shy (disadvantage)", "Shy", "disadvantage"),
        (UBS, "fault", "Seasick (roll under Brute)", "Seasick", "roll-under brute"),
        (UBS, "talent", "I am big, strong (mostly)", "I am big, strong (mostly)", ""),
        (UUNE, "item", "Dagger (knife, weapon)", "Dagger", "knife, weapon"),
        (UUNE, "feature", "Honed (Sight)", "Honed", "Sight"),
        (CLASSIC, "condition", "Stunned (3 min)", "Stunned", "3 min"),
        (REDAGE, "weapon", "Glaive (forceful, d10)", "Glaive", "forceful, d10"),
    ],
)
def test_a_label_is_added_as_its_name_and_its_detail(game, kind, typed, name, detail):
    gm = gm_of(game)
    gm(add_typed, None, kind, typed)
    assert held(gm, kind) == [(name, detail, 1)]


def test_a_label_names_a_fault():
    gm = gm_of(UBS)
    gm(add_typed, None, "fault", "Shy")
    assert flaw_named(gm.view, gm.view.first(Character), "Shy (disadvantage)").name == "Shy"


@pytest.mark.parametrize(
    ("typed", "read"),
    [("3 Torch", (3, "Torch")), ("10x Torch", (10, "Torch")), ("Torch ×10", (10, "Torch")), ("Box 3", (1, "Box 3"))]
    + [(measured, (1, measured)) for measured in ("50 ft rope", "10-foot pole", "10' pole", "3 days of food")],
)
def test_a_number_is_a_count_unless_it_measures(typed, read):
    assert counted_name(typed) == read


@pytest.mark.parametrize("typed", ["3 Rat", "3x Rat", "3 X Rat", "3×Rat", "3 × Rat", "Rat x3", "Rat × 3"])
def test_things_and_enemies_are_counted_alike(typed):
    assert counted_name(typed) == head_count(typed) == (3, "Rat")
    assert count_after(typed) == ((3, "Rat") if typed.startswith("Rat") else None)


def test_an_enemy_is_never_a_measure():
    assert head_count("2 Foot Soldier") == (2, "Foot Soldier")
    assert head_count("2 × 7th Guard") == (2, "7th Guard")
    assert head_count("Guard 2") is head_count("4×4 Truck") is None


def test_a_star_counts_enemies_and_not_things():
    assert head_count("3 * Rat") == head_count("3*Rat") == head_count("Rat*3") == (3, "Rat")
    assert counted_name("Tarp 10*10") == (1, "Tarp 10*10")


@pytest.mark.parametrize(("game", "kind"), [(UUNE, "loot"), (UBS, "item")])
def test_a_count_is_a_count_each_time(game, kind):
    gm = gm_of(game)
    assert "Torch ×3" in gm(add_typed, None, kind, "3 Torch")
    assert gm(add_typed, None, kind, "10 Torch") == "Mira gains Torch ×10, and now has 13."
    assert held(gm, kind) == [("Torch", "", 13)]


@pytest.mark.parametrize(("game", "kind"), [(UUNE, "item"), (REDAGE, "relic")])
def test_a_count_of_what_does_not_stack_is_never_taken_for_a_name(game, kind):
    gm = gm_of(game)
    for typed in ("3 Torch", "Torch ×3"):
        assert "Write “Torch”, or “Bundle of 3 Torch”" in gm.refused(add_typed, None, kind, typed)
    gm(add_typed, None, kind, "Bundle of 3 Torch")
    gm(add_typed, None, kind, "50 ft rope")
    assert [name for name, *_ in held(gm, kind)] == ["Bundle of 3 Torch", "50 ft rope"]


def test_uunes_builder_points_a_count_to_loot():
    refusal = gm_of(UUNE).refused(sheets.take_step, None, "item", Answers({"item": ["Rope\n3 Torch"]}))
    assert "add “Torch ×3” as the kind loot" in refusal


def test_a_large_count_of_what_takes_slots_is_asked_about():
    gm = gm_of(REDAGE)
    refusal = gm.refused(sheets.take_step, None, "gear", Answers({"items": ["3 Torch\n10 Torch"]}))
    assert "Write “Torch ×10” for the first, or “Torch (bundle of 10)” for the second" in refusal
    gm(sheets.take_step, None, "gear", Answers({"items": ["3 Torch\nTorch ×10\nTorch (bundle of 10)"]}))
    assert held(gm, "item") == [("Torch", "", 13), ("Torch", "bundle of 10", 1)]


@pytest.mark.parametrize(
    ("typed", "known"), [("еж", "Ёж"), ("БОИ\u0306.", "бой"), ("мой  дом", "Мой-дом"), ("αλφα", "Άλφα")]
)
def test_an_accent_that_typists_leave_off_is_folded(typed, known):
    assert fold(typed) == fold(known)


def test_a_letter_of_its_own_tells_names_apart_though_their_stored_keys_are_one():
    gm = gm_of(UBS)
    gm(characters.create, "Бой")
    gm(characters.create, "Бои")
    assert [found.name for found in gm.view.find(Character, name="бой")] == ["Бой"]
    assert index_key("Бой") == "бои"
