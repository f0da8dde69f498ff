"""Writing and deleting pages. A GM's writing is prep, and a player's concerns nobody else's undo."""

from typing import TypeVar

from ..core import limits
from ..core.audience import GMS_ONLY
from ..core.events import EventRef
from ..core.names import clean, fold
from ..core.refusal import OutOfDate, Refusal
from ..core.source import Query
from ..core.table import Table
from .events import Change, PageRevealed, PageWritten
from .pages import GM_KINDS, PLURALS, Page, PageKind, class_of, kinds_to_reveal

P = TypeVar("P", bound=Page)
# So that no one player can fill a journal.
PAGES_PER_PLAYER = 500


def gm_pages(table: Table, name: str) -> list[Page]:
    """The pages of this name that no player owns: at most one of each kind."""
    return [page for page in table.find(Page, name=name) if page.owner is None]


def gm_page(table: Table, kind: PageKind, name: str) -> Page | None:
    return next((page for page in gm_pages(table, name) if page.kind == kind), None)


def readable_page(table: Table, page_id: int) -> Page:
    """The page, if the user may read it. One that is hidden is refused in the same words as one that is gone."""
    page = table.maybe(Page, page_id)
    if page is None or page.seen_by(table.actor) is None:
        raise OutOfDate("That page is no longer in the journal, so nothing was changed.")
    return page


def may_change(table: Table, page: Page) -> bool:
    return table.actor.is_gm or page.owner == table.actor.user


def own_page(table: Table, page_id: int) -> Page:
    """The page, if the user may change it."""
    page = readable_page(table, page_id)
    _require_writer(table, page)
    return page


def clean_name(typed: str, kind: PageKind) -> str:
    return clean(typed, "name", limits.GOAL if kind in ("clue", "scene") else limits.NAME)


def new_page(table: Table, kind: PageKind, name: str) -> Page:
    """A blank page, not yet put. A GM's is hidden, and a player's is the party's."""
    _require_kind(table, kind)
    page = class_of(kind)(name=clean_name(name, kind), kind=kind)
    return page if table.actor.is_gm else page.but(owner=table.actor.user, revealed=True)


def as_kind(table: Table, page: Page, kind: PageKind) -> Page:
    """The page as another kind, not yet put. It is refused if that would lose what only its own class holds."""
    if kind == page.kind:
        return page
    _require_kind(table, kind)
    if "scene" in (kind, page.kind):
        raise Refusal("A prepared scene cannot change kind, nor a page become one. /prep makes scenes.")
    if page.owner is not None and kind in GM_KINDS:
        raise Refusal(f"A player's page cannot be among the {PLURALS[kind]}. Write a page of your own for that.")
    if class_of(kind) is class_of(page.kind):
        return page.but(kind=kind)
    shared = {name: getattr(page, name) for name in Page.model_fields}
    if page.kind in GM_KINDS and page != type(page)(**shared):
        raise Refusal(f"{page.name} would lose its numbers and abilities. Remove those first, or write a new page.")
    if page.all_traits() != page.traits:
        raise Refusal(f"{page.name} would lose its worksheet. Write a new page for that.")
    return class_of(kind)(**shared | {"kind": kind})


def put_page(table: Table, page: P, *, tell: bool = True) -> P:
    """Puts a new or changed page under a name that is free, and follows a rename through the GMs' other pages.

    Without `tell` it emits no event, for a move that writes many pages and tells of them itself.
    """
    _require_writer(table, page)
    page, old = page.but(name=clean_name(page.name, page.kind)), table.maybe(Page, page.id)
    if old is None:
        _require_room(table, page)
    if old is None or (old.kind, fold(old.name)) != (page.kind, fold(page.name)):
        _require_free_name(table, page)
    page = table.put(page)
    renamed = old if old and old.name != page.name else None
    if renamed and page.owner is None:
        _follow_rename(table, renamed, page)
    _mark(table)
    if tell:
        change: Change = "renamed" if renamed else "changed" if old else "written"
        table.emit(_news(table, page, change, renamed.name if renamed else ""))
    return table.maybe(type(page), page.id) or page


def delete_page(table: Table, page_id: int) -> None:
    page = own_page(table, page_id)
    table.delete(page)
    _mark(table)
    table.emit(_news(table, page, "deleted").but(supersedes=postings(table, page)))


def postings(table: Table, page: Page) -> tuple[EventRef, ...]:
    """The events that have shown a page. Superseding them takes its text out of what the log tells."""
    told = (event for action in dict.fromkeys(page.posted_at) for event in table.source.events(action))
    return tuple(event.ref for event in told if isinstance(event, PageRevealed) and event.page == page.id)


def _follow_rename(table: Table, old: Page, new: Page) -> None:
    namesakes = (other.kind for other in gm_pages(table, old.name) if other.id != old.id)
    was_meant = kinds_to_reveal([old.kind, *namesakes]) == [old.kind]
    for other in table.find(Page):
        if (followed := other.following(old, new, as_revealed=was_meant)) != other:
            table.put(followed)


def _require_writer(table: Table, page: Page) -> None:
    if page.owner is None:
        table.require_gm("change a GM's page")
    elif not may_change(table, page):
        raise table.gm_refusal("Only its writer or a GM can change that page. /page with a new name makes your own.")


def _require_kind(table: Table, kind: PageKind) -> None:
    if kind in GM_KINDS:
        table.require_gm(f"write {PLURALS[kind]}")


def _require_room(table: Table, page: Page) -> None:
    if page.owner and table.source.count(Query(Page.KIND, owner=page.owner)) >= PAGES_PER_PLAYER:
        raise Refusal(f"A player can have up to {PAGES_PER_PLAYER:,} pages. Delete one of yours from /journal first.")
    table.require_room(Page, limits.PAGES, "pages; delete some from /journal")


def _require_free_name(table: Table, page: Page) -> None:
    """Only the same writer's pages count, so that a refusal never gives away a hidden one."""
    for other in table.find(Page, name=page.name):
        if (other.kind, other.owner) == (page.kind, page.owner) and other.id != page.id and other.seen_by(table.actor):
            raise Refusal(f"The {other.kind} “{other.name}” is already written. Use another name, or open that page.")


def _mark(table: Table) -> None:
    if table.actor.is_gm:
        table.prep = True
    else:
        table.personal = True


def _news(table: Table, page: Page, change: Change, old_name: str = "") -> PageWritten:
    told = PageWritten(
        by=table.actor.name, page=page.id, kind=page.kind, name=page.name, change=change, old_name=old_name
    )
    return told.but(audience=GMS_ONLY if table.actor.is_gm else None)
