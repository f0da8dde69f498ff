"""What the party knows, as information to roll. Only what asks for it reads the journal, so a plain roll does not."""

from collections.abc import Iterable
from dataclasses import replace
from textwrap import shorten

from ...core import limits
from ...core.names import fold, lookup
from ...core.source import Query
from ...journal.pages import Page
from ..scenes.state import Shared
from ..scenes.stocking import shared_named
from .hand import Hand, Resource, from_shared

# The picker is redrawn after every roll, so it reads only this many of the newest pages, and lists the best few.
NEWEST_PAGES = 200
AT_HAND = 8
_CUT = "…"


def knowledge(hand: Hand, last: int | None = None) -> list[Resource]:
    """The pages that could be rolled now, of the `last` written or of all, with clues and handouts first."""
    pages = _known(hand, hand.table.find(Page, last=last))
    if not pages:
        return []
    pages.sort(key=lambda page: (page.kind not in ("clue", "handout"), -page.revision, -page.id))
    met = hand.table.find(Shared, parent=hand.scene.id, open=None)
    # A name is one resource, whether the scene has it already or several pages share it.
    taken = {fold(shared.name) for shared in met if shared.kind != "lie"}
    distinct: dict[str, Resource] = {}
    for page in pages:
        if (key := fold(_name(page))) not in taken and key not in distinct:
            distinct[key] = _resource(hand, page)
    return hand.rollable(distinct.values())


def at_hand(hand: Hand) -> tuple[list[Resource], bool]:
    """The few pages that are listed among a character's resources, and whether the journal may hold more."""
    newest = knowledge(hand, NEWEST_PAGES)
    return newest[:AT_HAND], len(newest) > AT_HAND or hand.table.source.count(Query(Page.KIND)) > NEWEST_PAGES


def known_as(hand: Hand, name: str) -> Resource | None:
    """The known page with this name, in full or as a list shortens it. It may have been rolled already."""
    if name.endswith(_CUT):
        page = lookup(name, _known(hand, hand.table.find(Page)), _name)
    else:
        page = next(iter(_known(hand, hand.table.find(Page, name=name))), None)
    return _as_it_stands(hand, page) if page else None


def known_by_id(hand: Hand, page_id: int) -> Resource | None:
    page = hand.table.maybe(Page, page_id)
    return _as_it_stands(hand, page) if page and _known(hand, [page]) else None


def _known(hand: Hand, pages: Iterable[Page]) -> list[Page]:
    """Those that the user may bring to this scene. Its own clues are not among them, or each would earn the next."""
    table = hand.table
    # A GM can read every channel, so what they roll for a character is held to what everyone here may know.
    reader = table.onlooker if table.actor.is_gm else table.actor
    own = set(map(fold, hand.scene.clues[: hand.scene.clues_earned]))
    return [page for page in pages if page.is_known_to(reader) and not (own and fold(page.name) in own)]


def _name(page: Page) -> str:
    """A page's name as a resource's, which is shorter than a clue can be."""
    if len(page.name) <= limits.NAME:
        return page.name
    by_word = shorten(page.name, limits.NAME, placeholder=_CUT)
    return by_word if len(by_word) > limits.NAME // 2 else page.name[: limits.NAME - 1] + _CUT


def _resource(hand: Hand, page: Page) -> Resource:
    unmet = from_shared(Shared(name=_name(page), parent=hand.scene.id, kind="information"))
    return replace(unmet, hint=f"{page.kind} in the journal", page=page.id)


def _as_it_stands(hand: Hand, page: Page) -> Resource:
    met = shared_named(hand.table, hand.scene, _name(page))
    return from_shared(met) if met else _resource(hand, page)
