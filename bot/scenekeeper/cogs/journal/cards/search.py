"""What a search has found: pages, and under them lines of the log."""

from collections.abc import Sequence

from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.prose import gist
from scenekeeper_rules.core.questions import TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.contents import Heading
from scenekeeper_rules.journal.words import holds, page_texts, snippet, terms_of
from scenekeeper_rules.journal.writing import readable_page
from scenekeeper_rules.story.findable import event_texts
from scenekeeper_rules.story.log import LogEntry

from ....ui.blocks import Blocks, Button, Card, Colour, Divider, Form, Row, Section
from ....ui.markdown import Md, bold, dotted, heading, join, md, shorten, small, struck
from ....ui.paging import page_of, pager
from .controls import AskSearch, OpenJournal, OpenPage, TurnSearch
from .journal import hint

LINES = 5
_PAGES = 5
_SNIPPET = 110


def search_form() -> Form:
    asked = TextField("words", "Words to find", "In the pages and the log. The start of a word is enough")
    return Form("Search the journal", AskSearch(), [asked])


def found_card(table: Table, turn: TurnSearch, pages: Sequence[Heading], entries: Sequence[LogEntry]) -> Card:
    """The entries come newest first, with one more than `LINES` if there are older ones."""
    terms, shown = terms_of(turn.words), page_of(pages, turn.page, _PAGES)
    nothing = "No page or line of the log that you can read holds " + ("that word." if len(terms) < 2 else "them all.")
    return Card(
        Colour.SCENE,
        heading(dotted("Search", f"“{shorten(turn.words, 80)}”")),
        small(counted(len(pages), "page")) if pages else None if entries else nothing,
        [_page(table, page, terms) for page in shown.things],
        pager(shown.number, shown.pages, lambda to: turn.but(page=to)),
        [Divider() if pages else None, small("In the log, newest first")] if entries else None,
        [_line(entry, terms) for entry in entries[:LINES]],
        Row(
            Button("Older lines", turn.but(past=entries[LINES - 1].event.ref)) if entries[LINES:] else None,
            Button("Newest lines", turn.but(past=None)) if turn.past else None,
            Button("Search again", AskSearch()),
            Button("Journal", OpenJournal()),
        ),
    )


def _page(table: Table, found: Heading, terms: Sequence[str]) -> Blocks:
    _, *texts = page_texts(readable_page(table, found.id))
    title = dotted(bold(shorten(found.name, 80)), hint(found))
    text = join("\n", [title, small(snippet(texts, terms, _SNIPPET))])
    return Section(text, Button("Open", OpenPage(page=found.id)))


def _line(entry: LogEntry, terms: Sequence[str]) -> Md:
    texts = event_texts(entry.event)
    line_will_do = holds(texts[:1], terms) or gist(texts[-1]) in texts[0]
    text = snippet(texts[:1] if line_will_do else texts, terms, _SNIPPET)
    told = struck(text) if entry.undone or entry.superseded else text
    return md("- {}", join(" ", [told, "(secret)" if entry.event.audience else None, Md(f"· <t:{entry.at}:d>")]))
