"""Putting a GM's page in the party's journal, and taking it out again."""

from ..core import limits
from ..core.refusal import Refusal
from ..core.scene import inner_scene_id
from ..core.source import Query
from ..core.table import Table
from .events import PageHidden, PageRevealed
from .pages import MOST_POSTINGS, Page
from .writing import clean_name, gm_page, postings


def reveal(table: Table, page: Page) -> Page:
    """Posts a page here, and puts it in the journal of those who can read this channel. Whoever calls checks the user.

    It is the table's to undo, even in a move that has also written the page.
    """
    if page.kind == "scene":
        raise Refusal("A prepared scene is played, not revealed. /scene play starts it.")
    scene = inner_scene_id(table)
    table.emit(PageRevealed.of(page).but(scene=scene))
    table.prep = table.personal = False
    posted_at = (*page.posted_at, table.campaign.action)[-MOST_POSTINGS:]
    return table.put(_known_here(table, page).but(posted_at=posted_at))


def hide(table: Table, page_id: int) -> None:
    """Takes a page out of every player's journal, and its text out of what the log tells them."""
    table.require_gm("hide a page")
    page = table.get(Page, page_id)
    if not page.revealed:
        raise Refusal(f"“{page.name}” is already hidden.")
    table.put(page.but(revealed=False, revealed_in=(), posted_at=()))
    table.emit(PageHidden(page=page.id, kind=page.kind, name=page.name, supersedes=postings(table, page)))
    table.prep = True


def write_clue(table: Table, clue: str) -> Page | None:
    """Puts a clue that was earned here in the journal, once, as part of whoever's action earned it.

    A GM's clue page of that name is revealed, and posted if it says more than its name. Otherwise nothing is told.
    A full journal takes no new clue, and gives None, since that must not refuse the roll that earned it.
    """
    name = clue if len(clue) <= limits.GOAL else f"{clue[: limits.GOAL - 1]}…"
    page = gm_page(table, "clue", name)
    if page is None:
        if table.source.count(Query(Page.KIND)) >= limits.PAGES:
            return None
        page = Page(kind="clue", name=clean_name(name, "clue"), text="" if name == clue else clue)
    elif (page.text or page.picture or page.open_traits) and not page.is_known_to(table.onlooker):
        return reveal(table, page)
    known = _known_here(table, page)
    return page if known == page else table.put(known)


def _known_here(table: Table, page: Page) -> Page:
    everywhere = page.revealed and not page.revealed_in
    places = () if everywhere else tuple(dict.fromkeys((*page.revealed_in, table.channel)))
    return page.but(revealed=True, revealed_in=places, audience=None)
