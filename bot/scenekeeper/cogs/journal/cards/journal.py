"""The journal's list of pages."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from scenekeeper_rules.core.names import counted, fold
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.contents import Heading, contents
from scenekeeper_rules.journal.pages import GM_KINDS, PLURALS, Page, PageKind

from ....ui.blocks import Blocks, Button, Card, Colour, Row, Select
from ....ui.markdown import bold, dotted, heading, join, md, shorten, small
from ....ui.paging import page_of, pager
from .controls import AskSearch, NewPage, OpenJournal, OpenPage
from .page import undo_prep

ALL_KINDS = "all"
_PER_PAGE = 20
_ORDER = {kind: place for place, kind in enumerate(PLURALS)}


def journal_card(table: Table, kind: PageKind | None = None, number: int = 0) -> Card:
    readable = contents(table)
    listed = sorted((h for h in readable if kind in (None, h.kind)), key=lambda h: (_ORDER[h.kind], fold(h.name)))
    shown = page_of(listed, number, _PER_PAGE)
    may_write = kind != "scene" and (table.actor.is_gm or kind not in GM_KINDS)
    return Card(
        Colour.SCENE,
        heading(dotted("Journal", PLURALS[kind].capitalize() if kind else None)),
        small(_summary(table, listed)),
        [_group(of, list(some), titled=kind is None) for of, some in groupby(shown.things, lambda h: h.kind)],
        Select("Open a page", OpenPage(), [Option(str(h.id), h.name, hint(h)) for h in shown.things]),
        pager(shown.number, shown.pages, lambda to: OpenJournal(kind=kind, page=to)),
        _kinds(readable, kind),
        Row(
            Button("New page", NewPage(kind=kind if kind and may_write else "note"), "primary"),
            Button("Search", AskSearch()),
        ),
        undo_prep(table),
    )


def namesakes_card(pages: Sequence[Page]) -> Card:
    options = [Option(str(page.id), page.name, hint(Heading.of(page))) for page in pages[:_PER_PAGE]]
    return Card(Colour.SCENE, f"Several pages are called “{pages[0].name}”.", Select("Open one", OpenPage(), options))


def hint(page: Heading) -> str:
    """What tells a page from its namesakes."""
    hidden = not page.revealed and page.kind != "scene"
    return ", ".join(filter(None, (page.kind, "a player's" if page.owner else "", "hidden" if hidden else "")))


def _summary(table: Table, listed: Sequence[Heading]) -> str:
    if not listed and table.actor.is_gm:
        return "No pages yet. What you write is hidden from the party until you reveal it."
    if not listed:
        return "No pages yet. Clues and whatever a GM reveals are kept here, and you can write your own."
    hidden = sum(not page.revealed for page in listed)
    return dotted(counted(len(listed), "page"), f"🔒 {hidden:,} hidden from the party" if hidden else None)


def _group(kind: PageKind, pages: Sequence[Heading], *, titled: bool) -> Blocks:
    names = [join("\u00a0", [shorten(page.name, 80), None if page.revealed else "🔒"]) for page in pages]
    # A clue's name and a scene's can be a whole sentence.
    lines = [md("• {}", name) for name in names] if kind in ("clue", "scene") else [dotted(*names)]
    return [bold(PLURALS[kind].capitalize()) if titled else None, lines]


def _kinds(readable: Sequence[Heading], chosen: PageKind | None) -> Blocks:
    counts = Counter(page.kind for page in readable)
    others = [
        Option(kind, plural.capitalize(), counted(counts[kind], "page"))
        for kind, plural in PLURALS.items()
        if counts[kind] and kind != chosen
    ]
    if chosen:
        return Select("Show another kind", OpenJournal(), [Option(ALL_KINDS, "Everything"), *others])
    return Select("Show one kind", OpenJournal(), others) if len(others) > 1 else None
