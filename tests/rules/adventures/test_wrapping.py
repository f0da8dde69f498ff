"""Lines that an editor broke or marked, and lines that their writer did."""

import pytest

from scenekeeper_rules.journal.pages import Page
from tests.support.adventures import Prep

FULL = "Where the bell hung there is a clean ring in the dust, and half the village"


def page_of(prep, text):
    (page,) = (part for part in prep.preview(text).adventure.parts if isinstance(part, Page))
    return page


def test_a_wrapped_sentence_is_joined_in_a_text_and_in_a_secret():
    page = page_of(Prep(), f"## Place: Belfry\n\n{FULL}\nstands below.\n\nSecret: {FULL}\nknows why.")
    assert (page.text, page.secret) == (f"{FULL} stands below.", f"{FULL} knows why.")


@pytest.mark.parametrize("text", ["Ring the bell\nand ring it well", f"{FULL}.\nIt rains.", f"{FULL}\n- one\n- two"])
def test_verse_a_finished_sentence_and_a_list_keep_their_lines(text):
    assert page_of(Prep(), f"## Place: Belfry\n\n{text}").text == text


def test_a_line_that_was_meant_survives_an_export():
    prep = Prep()
    prep.take(f"## Place: Belfry\n\n{FULL}\n\\ stands below.")
    assert page_of(prep, prep.export()).text == f"{FULL}\nstands below."


@pytest.mark.parametrize(
    ("saved", "shown"),
    [
        ("> [!read-aloud]\n> It rains.", "> It rains."),
        ("> [!quote]- Over the gate\n> Salt keeps.", "> Over the gate\n> Salt keeps."),
        ("She never smiles. ^odile", "She never smiles."),
        ("She never smiles.\n^37066d", "She never smiles."),
        ("==Everyone== owes her.", "**Everyone** owes her."),
        ("- [ ] Rope\n- [x] Oil", "- ☐ Rope\n- ☑ Oil"),
        ("If a == b == c, it is x ^2", "If a == b == c, it is x ^2"),
    ],
)
def test_obsidians_own_marks_do_not_reach_the_table(saved, shown):
    assert page_of(Prep(), f"## Place: Belfry\n\n{saved}").text == shown


def test_such_marks_survive_an_export_where_they_were_meant():
    prep = Prep()
    prep.take("## Place: Belfry\n\n\\ ==Ring== it ^twice")
    assert page_of(prep, prep.export()).text == "==Ring== it ^twice"
