import io

import pytest
from pypdf import PdfReader

from scenekeeper.printing import Sheet, print_sheet
from scenekeeper_rules.core.layout import SheetView


def printed(notes, subtitle=""):
    printout = print_sheet(Sheet("Mira", "", SheetView(subtitle, "", (), (("Notes", notes),)), "Lantern", "Ours"))
    (page,) = PdfReader(io.BytesIO(printout.pdf)).pages
    return printout, " ".join(page.extract_text().split())


def note(length):
    return f"Start {'word ' * length}"[: length - 5].strip() + " End."


@pytest.mark.parametrize("length", [385, 1000])
def test_a_long_note_prints_whole_where_there_is_room(length):
    printout, text = printed((note(length),))
    assert note(length) in text
    assert (printout.shortened, printout.left_off) == (0, 0)


@pytest.mark.parametrize(("count", "all_begun"), [(20, True), (60, False)])
def test_a_full_page_counts_what_it_shortened_and_left_off(count, all_begun):
    printout, text = printed((note(1000),) * count + ("Start and End.",))
    begun, ended = text.count("Start"), text.count("End.")
    assert printout.shortened == begun - ended > 0
    assert printout.left_off == count + 1 - begun
    assert (printout.left_off == 0) is all_begun


def test_a_line_too_wide_for_the_page_counts_as_shortened():
    assert printed((), subtitle=note(1000))[0].shortened == 1
