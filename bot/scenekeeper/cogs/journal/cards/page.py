"""A page's card. A subclass of `Page` adds to it with `@own_blocks.register`, or replaces it with `@drawn.register`."""

from collections.abc import Iterable
from functools import singledispatch

from scenekeeper_rules.core.moves.undo import last_change, told_to
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.pages import Page, Trait
from scenekeeper_rules.journal.writing import PageWritten, may_change, readable_page

from ....ui.blocks import Blocks, Button, Card, Colour, Row, Section
from ....ui.markdown import Md, escape, heading, md, shorten, small
from ....ui.paging import panel
from ....ui.prose import prose
from ....ui.replies import shows
from ...story.cards.undo import Undo
from .controls import DeletePage, EditPage, OpenJournal, OpenPage, PreviewReveal


def page_card(table: Table, page_id: int, part: int = 0) -> Card:
    """The page as this user may read it."""
    return drawn(readable_page(table, page_id), table, part)


@singledispatch
def own_blocks(page: Page, table: Table) -> Blocks:
    """What a subclass shows between the page's text and its buttons, in up to 1,000 characters and 16 components.

    For a player the page is already redacted, but buttons that are a GM's must be left out here.
    """
    return None


@singledispatch
def drawn(page: Page, table: Table, part: int) -> Card:
    parts = [prose(page.text), *trait_lines(page.traits), prose(page.secret)]
    return Card(
        Colour.SCENE if page.revealed else Colour.SECRET,
        heading(page.name),
        panel(parts, part, lambda to: OpenPage(page=page.id, part=to)),
        own_blocks(page, table),
        Row(
            Button("Reveal", PreviewReveal(page=page.id)) if table.actor.is_gm else None,
            Button("Edit", EditPage(page=page.id)) if may_change(table, page) else None,
            Button("Delete", DeletePage(page=page.id)) if may_change(table, page) else None,
            Button("Journal", OpenJournal()),
        ),
    )


def trait_lines(traits: Iterable[Trait]) -> list[Md]:
    return [md("**{}** {}", trait.label, trait.text) if trait.label else escape(trait.text) for trait in traits]


def undo_prep(table: Table) -> Blocks:
    """Prep's own Undo, with a line on what it would take back. A player gets nothing."""
    last = last_change(table, prep=True) if table.actor.is_gm else None
    if last is None or last.final:
        return None
    told = shorten(told_to(table.actor, table, last.action)[0], 120)
    return Section(small(f"Undo takes back: {told}"), Button("Undo", Undo(action=last.action, prep=True)))


@shows(PageWritten)
def _written(_: PageWritten) -> Blocks:
    """Nothing, since the page itself is shown instead."""
    return None
