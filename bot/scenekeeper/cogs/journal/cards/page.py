"""A page's card. A subclass of `Page` adds to it with `@own_blocks.register`, or replaces it with `@drawn.register`."""

from collections.abc import Iterable, Iterator
from functools import singledispatch

from scenekeeper_rules.core.moves.undo import last_change, told_to
from scenekeeper_rules.core.prose import pieces
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.events import PageWritten
from scenekeeper_rules.journal.pages import Page, Trait
from scenekeeper_rules.journal.writing import may_change, own_page, readable_page

from ....ui.blocks import Blocks, Button, Card, Colour, Divider, Picture, Row, Section
from ....ui.markdown import Md, bold, channel_link, dotted, heading, join, md, mention, shorten, small
from ....ui.paging import panel
from ....ui.prose import prose
from ....ui.replies import shows
from ...story.cards.undo import Undo
from .controls import DeletePage, EditPage, HidePage, OpenJournal, OpenPage, OpenTraits, PreviewReveal, RemovePicture

# So many characters fit one part of a page, in any script.
_PASSAGE = 1900
_PLACES_NAMED = 3


def page_card(table: Table, page_id: int, part: int = 0) -> Card:
    """The page as this user may read it."""
    return drawn(readable_page(table, page_id), table, part)


@singledispatch
def own_blocks(page: Page, table: Table) -> Blocks:
    """What a subclass shows between the page's text and its buttons, in up to 1,000 characters and 14 components.

    For a player the page is already redacted, but buttons that are a GM's must be left out here.
    """
    return None


@singledispatch
def drawn(page: Page, table: Table, part: int) -> Card:
    return Card(
        Colour.SCENE if page.revealed else Colour.SECRET,
        heading(page.name),
        small(_standing(table, page)),
        None if part else Picture(page.picture, f"Picture of {page.name}"),
        panel(_parts(page), part, lambda to: OpenPage(page=page.id, part=to), room=2400, slots=8),
        own_blocks(page, table),
        _buttons(table, page),
        undo_prep(table, of=page),
    )


def trait_lines(traits: Iterable[Trait]) -> list[Md]:
    return [
        join(" ", ["🔒" if trait.secret else None, bold(f"{trait.label}:") if trait.label else None, trait.text])
        for trait in traits
    ]


def undo_prep(table: Table, of: Page | None = None) -> Blocks:
    """Prep's own Undo, with a line on what it would take back. A player gets nothing.

    With `of`, it is offered only if that page is what was last changed.
    """
    last = last_change(table, prep=True) if table.actor.is_gm else None
    if last is None or last.final or (of and of.revision != last.action):
        return None
    told = shorten(told_to(table.actor, table, last.action)[0], 120)
    return Section(small(f"Undo takes back: {told}"), Button("Undo", Undo(action=last.action, prep=True)))


def deleting_card(table: Table, page_id: int) -> Card:
    page = own_page(table, page_id)
    return Card(
        Colour.FAILURE,
        bold(f"Delete the {page.kind} “{page.name}”?"),
        "It goes from the party's journal too, and its text from their recaps." if page.revealed else None,
        Row(
            Button("Delete", DeletePage(page=page.id, sure=True, guard=page.stamp), "danger"),
            Button("Keep it", OpenPage(page=page.id)),
        ),
    )


@shows(PageWritten)
def _written(event: PageWritten) -> Blocks:
    """Only what the page or the journal, which is shown instead, does not say."""
    left = f"“{event.name}” is deleted. Its message stays in the channel until you delete that too."
    return left if event.supersedes and event.audience else None


def _parts(page: Page) -> Iterator[Blocks]:
    """Its text, its traits and its secrets. Each secret is marked, since it may start a part of its own."""
    yield from map(prose, pieces(page.text, _PASSAGE))
    for place, line in enumerate(trait_lines(page.open_traits)):
        yield [Divider() if page.text and not place else None, line]
    for place, line in enumerate(trait_lines(trait for trait in page.all_traits() if trait.secret)):
        yield [None if place else Divider(), line]
    for passage in pieces(page.secret, _PASSAGE):
        yield [Divider(), small("🔒 For GMs only"), prose(passage)]


def _standing(table: Table, page: Page) -> Md:
    """Its kind, its writer and who can read it."""
    readers: str | None = None
    if not page.revealed:
        readers = "hidden from the party"
    elif table.actor.is_gm and page.revealed_in:
        readers = md("revealed in {}", join(", ", map(channel_link, page.revealed_in[-_PLACES_NAMED:])))
    elif may_change(table, page):
        readers = "the whole party can read it"
    return dotted(page.kind.capitalize(), md("by {}", mention(page.owner)) if page.owner else None, readers)


def _buttons(table: Table, page: Page) -> Blocks:
    journal = Button("Journal", OpenJournal())
    if not may_change(table, page):
        return Row(journal)
    preview = PreviewReveal(page=page.id)
    return [
        Row(
            Button("Show here", preview) if page.revealed else Button("Reveal", preview, "primary"),
            Button("Edit", EditPage(page=page.id)),
            Button("Traits", OpenTraits(page=page.id)),
        ),
        Row(
            journal,
            Button("Hide", HidePage(page=page.id)) if page.revealed and table.actor.is_gm else None,
            Button("Remove picture", RemovePicture(page=page.id, guard=page.stamp)) if page.picture else None,
            Button("Delete", DeletePage(page=page.id)),
        ),
    ]
