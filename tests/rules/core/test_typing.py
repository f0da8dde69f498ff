import pytest

from scenekeeper_rules.core.names import clean, fold, listed, match, search, split
from scenekeeper_rules.core.numbers import adjusted, switch, whole
from scenekeeper_rules.core.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("  hunter’s  KNIFE ", "Hunter's knife"),
        ("zoe", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        ("lock picks", "Lockpicks"),
        ("ＳＩＧＨＴ", "Sight"),
        ("\ufeffSight\u200b", "Sight"),
        ("Sight.", "Sight"),
        ("red–handed", "Red-Handed"),
        ("STRASSE", "Straße"),
    ],
)
def test_a_name_matches_however_it_is_typed(typed, known):
    assert match(typed, ["Other", known], "thing") == known


@pytest.mark.parametrize(("one", "other"), [("Bandit 1", "Bandit 2"), ("🎲", "🎯"), ("'", "-"), ("Мира", "Mira")])
def test_different_names_stay_different(one, other):
    assert fold(one) != fold(other)


def test_a_near_miss_is_refused_with_the_likely_name():
    with pytest.raises(Refusal, match=r"Did you mean Sight\?"):
        match("Sihgt", ["Sight", "Voice"], "faculty")


def test_a_far_miss_lists_the_choices():
    with pytest.raises(Refusal, match="Choose from Sight or Voice"):
        match("Quux", ["Sight", "Voice"], "faculty")


def test_search_puts_beginnings_first():
    assert search("ro", ["Iron bar", "Rope", "Knife"]) == ["Rope", "Iron bar"]


def test_text_is_put_on_one_line_without_hidden_characters():
    assert clean(" a\r\n\tb\u202e\0c ") == "a b c"
    assert clean("\x1b[32mMira\x1b[0m [32m") == "Mira [32m"


@pytest.mark.parametrize(("typed", "cause"), [("", "empty"), ("\u200b \u200d", "empty"), ("x" * 81, "limit is 80")])
def test_an_unusable_name_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        clean(typed)


def test_lists_split_on_any_comma_and_read_back_as_a_sentence():
    assert listed(split("a, b，c;\r\n,d")) == "a, b, c and d"


@pytest.mark.parametrize(
    ("typed", "result"), [("3", 3), ("+2", 7), ("−1", 4), ("– 1", 4), ("=-1", -1), ("１,000", 1000)]
)
def test_a_number_sets_or_moves(typed, result):
    assert adjusted(5, typed, "nerve") == result


@pytest.mark.parametrize("typed", ["three", "1.5", "1,5", "1e3", "", "9" * 5000, "1 2"])
def test_what_is_not_plainly_a_whole_number_is_refused(typed):
    with pytest.raises(Refusal, match="whole number"):
        whole(typed, "nerve")


def test_switches():
    assert [switch(typed, "it") for typed in ("ON", " yes", "Off", "0")] == [True, True, False, False]
    with pytest.raises(Refusal, match="on or off"):
        switch("maybe", "it")
