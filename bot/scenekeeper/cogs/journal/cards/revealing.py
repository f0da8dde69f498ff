"""A revealed page as the table sees it, and the preview of that."""

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.events import PageHidden, PageRevealed
from scenekeeper_rules.journal.writing import own_page

from ....ui.blocks import Blocks, Button, Card, Colour, Divider, Last, Picture, Row
from ....ui.control import Control
from ....ui.markdown import channel_link, heading, md, small
from ....ui.prose import prose
from ....ui.replies import shows
from ....ui.tellings import SPARE
from .controls import OpenJournal, OpenPage
from .page import trait_lines


class Reveal(Control):
    """Posts a page. Its guard is the page as it was previewed."""

    CODE = "page.reveal"

    page: int


def preview_card(table: Table, page_id: int) -> Card:
    page = own_page(table, page_id)
    effect = "Those who can read {} see the above, and have it in their journal. Nothing else is shown."
    return Card(
        Colour.WAITING,
        _posted(PageRevealed.of(page)),
        Divider(),
        small(md(effect, channel_link(table.channel))),
        Row(
            Button("Post it", Reveal(page=page.id, guard=page.stamp), "primary"),
            Button("Back", OpenPage(page=page.id)),
        ),
    )


@shows(PageRevealed)
def _revealed(event: PageRevealed) -> Blocks:
    return [Colour.SCENE, Divider(), _posted(event), Divider(), Last(SPARE, Row(Button("Journal", OpenJournal())))]


@shows(PageHidden)
def _hidden(event: PageHidden) -> Blocks:
    """Only what the page's card does not say."""
    left = f"“{event.name}” has left the party's journal. Its message stays in the channel until you delete it."
    return left if event.supersedes else None


def _posted(event: PageRevealed) -> Blocks:
    return [
        heading(event.name),
        small(event.what),
        Picture(event.picture, f"Picture of {event.name}"),
        prose(event.text),
        trait_lines(event.traits),
    ]
