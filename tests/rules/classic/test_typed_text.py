"""What is typed is used, refused, or said to be only words. Durations run out."""

import pytest

from scenekeeper_rules.classic.characters import conditions, recovery
from scenekeeper_rules.classic.characters.builder import typed_items
from scenekeeper_rules.classic.characters.sheet import condition_labels, defense
from scenekeeper_rules.classic.game import GAME
from scenekeeper_rules.classic.scenes import clock
from scenekeeper_rules.core.moves import campaigns, characters, giving, sheets, undo
from scenekeeper_rules.core.moves.loot import hand_out
from scenekeeper_rules.core.prompts import Prompt


def ailments(user):
    return condition_labels(user.sheet())


@pytest.mark.parametrize("typed", ["Flare x3", "3 Flare", "Flare (3)", "Flare (3 charges)", "Flare (uses 3)"])
def test_a_count_is_an_items_uses_in_the_builder_and_in_loot(gm, mira, bram, typed):
    ((name, detail),) = typed_items(typed)
    assert mira.add("item", name, detail) == "Mira gains the item Flare (uses 3)."
    assert gm(hand_out, ["Bram"], [typed]) == "Bram gets Flare (uses 3)."


def test_a_count_after_the_brackets_is_not_another_item(mira):
    ((name, detail),) = typed_items("Flare (red) x2")
    assert mira.add("item", name, detail) == "Mira gains the item Flare (red, uses 2)."


@pytest.mark.parametrize(
    ("kind", "detail", "unread", "rating"),
    [
        ("item", "defense +1 against arrows", "against arrows", 6),
        ("item", "defense +1, defense +2", "defense +2", 6),
        ("item", "armor +1", "armor +1", 5),
        ("aspect", "defense +1", "defense +1", 5),
        ("condition", "-2 to all rolls", "-2 to all rolls", 5),
        ("item", "50 feet, 2 uses left, Defense +1, bulky", None, 6),
    ],
)
def test_words_that_look_like_a_rule_are_said_not_to_be_applied(mira, kind, detail, unread, rating):
    told = mira.add(kind, "Ward", detail)
    assert f"does not apply “{unread}”" in told if unread else "does not apply" not in told
    assert defense(mira.view, mira.sheet()) == rating


@pytest.mark.parametrize(
    ("entry", "refusal"),
    [
        (("item", "Flare", "uses 1d6"), "Roll the 1d6 first"),
        (("skill", "Locks 2"), "add Locks once for each level"),
        (("skill", "Locks", "level 2"), "add Locks once for each level"),
        (("condition", "Battered", "2, for 3 rounds"), "Only one level"),
    ],
)
def test_what_would_be_misread_is_refused(mira, entry, refusal):
    assert refusal in mira.refused(sheets.add_entry, None, *entry)


def test_what_is_not_bulky_can_be_stowed_and_a_gift_keeps_its_words(mira, bram):
    assert "stows" in mira.add("stowed", "Tent", "not bulky")
    mira.add("item", "Lute", "in poor repair")
    mira(giving.give, None, "Bram", "Lute")
    assert bram.sheet().gear[0].label == "Lute (in poor repair)"


def test_battered_takes_its_levels_and_keeps_each_detail(gm, mira):
    gm(conditions.harm, "Mira", 0, "Battered", "2")
    assert ailments(mira) == ["Battered 2"]
    for detail in ("a cut", "a burn"):
        gm(conditions.harm, "Mira", 0, "Battered", detail)
    assert ailments(mira) == ["Battered (a cut, a burn) 4"]


def test_a_consequence_of_the_gms_own_counts_down_ends_and_comes_back_with_undo(gm, mira):
    gm(clock.crunch)
    gm(conditions.harm, "Mira", 1, "", "Paralysed (2 rounds)")
    assert ailments(mira) == ["Paralysed (2 rounds left)"]
    assert "Paralysed" not in gm(clock.tick)
    assert ailments(mira) == ["Paralysed (1 round left)"]
    assert "Mira's Paralysed ends." in gm(clock.tick)
    assert ailments(mira) == []
    gm(undo.undo)
    assert ailments(mira) == ["Paralysed (1 round left)"]


def test_a_rest_outlasts_the_resters_rounds_and_nobody_elses(gm, mira, bram):
    for name in ("Mira", "Bram"):
        gm.add("condition", "Stunned for 3 rounds", who=name)
    assert "Mira's Stunned ends." in mira(recovery.rest, None, 1)
    assert (ailments(mira), ailments(bram)) == ([], ["Stunned (3 rounds left)"])
    assert "Keep one" in gm.refused(recovery.rest, "Mira", 1, whole_party=True)


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("paralysed for 2 rounds", "gives Paralysed for 2 rounds"),
        ("grappled until the scene ends", "gives Held until the scene ends"),
        ("it howls for 2 rounds", None),
    ],
)
def test_an_enemys_ability_can_give_a_timed_condition(gm, words, told):
    effect = GAME.enemies.effect(gm.view, words)
    assert (effect and effect.told) == told


def test_with_self_edit_off_a_rest_and_a_defense_bonus_are_the_gms_to_give(gm, mira):
    gm.set("stamina", 1, who="Mira")
    gm(campaigns.change_setting, "self-edit", "off")
    assert "Only a GM" in mira.refused(sheets.add_entry, None, "item", "Mail", "defense +2")
    for answer, stamina in (("Not now", 1), ("Allow", 4)):
        mira(recovery.rest, None, 3)
        assert mira.sheet().stamina == 1
        gm.answer(answer)
        assert mira.sheet().stamina == stamina


def test_a_rest_that_waits_for_the_gm_lapses_with_its_character(gm, mira):
    gm(campaigns.change_setting, "self-edit", "off")
    mira(recovery.rest, None, 3)
    mira(characters.retire, None)
    assert not gm.view.find(Prompt)
