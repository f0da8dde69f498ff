import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenekeeper_rules.core.prose import clean_prose, excerpt, gist, pieces
from scenekeeper_rules.core.refusal import Refusal


def in_the_open(text):
    return re.sub(r"\|\|.+?\|\|", "", text, flags=re.DOTALL)


def test_prose_keeps_its_paragraphs_and_indents_and_loses_what_cannot_be_seen():
    assert clean_prose(" One\u202e.\r\n\r\n\r\n\r\n- two  \n  - three\x00") == "One.\n\n- two\n  - three"


@pytest.mark.parametrize("typed", ["", " \n\u200b\n", "\u200d", "a" * 4001])
def test_empty_or_overlong_prose_is_refused(typed):
    with pytest.raises(Refusal):
        clean_prose(typed)


@pytest.mark.parametrize(
    ("text", "most", "short"),
    [
        ("The duke is dead.", 17, "The duke is dead."),
        ("The duke is dreadfully dead.", 17, "The duke is…"),
        ("It was ||the old butler all along||", 26, "It was ||the old butler||…"),
        ("It was ||the old butler all along||", 25, "It was ||the old||…"),
        ("Look: **so *very very* bold** it is", 24, "Look: **so *very***…"),
        ("Well then, ||butler||", 16, "Well then,…"),
    ],
)
def test_an_excerpt_ends_on_a_word_with_its_marks_closed(text, most, short):
    assert excerpt(text, most) == short


def test_a_gist_is_one_plain_line_without_its_spoilers():
    assert gist("# Night\n\n> *She* saw ||the\nbutler||, 2 * 3 `a||b`") == "Night She saw (spoiler), 2 * 3 a||b"
    assert gist("The duke is dreadfully dead.", 17) == "The duke is…"


PHRASES = ["open words. ", "\n\n", "||zzz zzz\nzzz|| ", "**bold ||zzz *zzz* zzz|| on** ", "\n> said ||zzz\n> zzz||\n"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PHRASES, "||" + "z" * 90 + "|| "]), max_size=20), st.integers(30, 120))
def test_no_cut_opens_a_spoiler_or_loses_a_word(phrases, most):
    text = "".join(phrases)
    parted = list(pieces(text, most))
    for part in (*parted, excerpt(text, most)):
        assert len(part) <= most
        assert "z" not in in_the_open(part)
    assert re.sub("[^a-z]", "", "".join(parted)) == re.sub("[^a-z]", "", text)


def test_long_prose_is_parted_between_paragraphs_and_a_code_block_goes_on_as_one():
    assert list(pieces("One two three.\n\nFour five. Six", 28)) == ["One two three.", "Four five. Six"]
    assert list(pieces("```py\nfirst line\n  second one\n```", 26)) == [
        "```py\nfirst line\n```",
        "```py\n  second one\n```",
    ]
