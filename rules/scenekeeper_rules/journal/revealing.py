"""Putting a GM's page in the party's journal, and taking it out again."""

from typing import Self

from ..core import limits
from ..core.audience import GMS_ONLY, Audience
from ..core.events import Event, Words
from ..core.model import FreeText
from ..core.pictures import PictureKey
from ..core.prose import Prose
from ..core.refusal import Refusal
from ..core.scene import Scene, open_scenes
from ..core.source import Query
from ..core.table import Table
from .pages import MOST_POSTINGS, Page, PageKind, Trait
from .writing import clean_name, gm_page


class PageRevealed(Event):
    """A page was shown to the table. It holds what was shown, since the page may change."""

    TAG = "page.revealed"

    page: int
    kind: PageKind
    name: FreeText
    text: Prose = ""
    traits: tuple[Trait, ...] = ()
    picture: PictureKey = ""

    @classmethod
    def of(cls, page: Page) -> Self:
        shown = {"text": page.text, "traits": page.open_traits, "picture": page.picture}
        return cls.model_validate({"page": page.id, "kind": page.kind, "name": page.name, **shown})

    def tell(self) -> str:
        return f"The {self.kind} “{self.name}” goes into the journal."

    def words(self) -> Words | None:
        return Words(self.name, self.text, self.kind) if self.text else None

    def withdrawn(self) -> Self:
        """What is left of it once it is undone, or its page is hidden again."""
        return self.but(text="", traits=(), picture="")

    def matters(self) -> bool:
        return True


class PageHidden(Event):
    """A page was taken out of the party's journal."""

    TAG = "page.hidden"

    audience: Audience | None = GMS_ONLY
    page: int
    kind: PageKind
    name: FreeText

    def tell(self) -> str:
        return f"The {self.kind} “{self.name}” is hidden from the party."


def reveal(table: Table, page: Page) -> Page:
    """Posts a page here, and puts it in the journal of those who can read this channel. Whoever calls checks the user.

    It is the table's to undo, even in a move that has also written the page.
    """
    if page.kind == "scene":
        raise Refusal("A prepared scene is played, not revealed. /scene play starts it.")
    scene = next((scene.id for scene in reversed(open_scenes(table, Scene))), None)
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
    told = (event for action in dict.fromkeys(page.posted_at) for event in table.source.events(action))
    posted = tuple(event.ref for event in told if isinstance(event, PageRevealed) and event.page == page.id)
    table.put(page.but(revealed=False, revealed_in=(), posted_at=()))
    table.emit(PageHidden(page=page.id, kind=page.kind, name=page.name, supersedes=posted))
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
