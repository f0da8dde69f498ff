"""What the party knows, as information to roll. Only what asks for it reads the journal, so a plain roll does not."""

from collections.abc import Iterable
from dataclasses import replace

from ...core import limits
from ...core.names import fold, lookup
from ...journal.contents import Heading, contents
from ...journal.pages import Page
from ..scenes.state import Shared
from ..scenes.stocking import shared_named
from .hand import Hand, Resource, from_shared

_CUT = "…"


def knowledge(hand: Hand) -> list[Heading]:
    """The pages that this scene has yet to use: clues and handouts first, and the newest first. It decodes none."""
    pages = _known(hand, reversed(contents(hand.table)))
    if not pages:
        return []
    met = hand.table.find(Shared, parent=hand.scene.id, open=None)
    # A name is one resource, whether the scene has it already or several pages share it.
    taken = {fold(shared.name) for shared in met if shared.kind != "lie"}
    distinct: dict[str, Heading] = {}
    for page in sorted(pages, key=lambda page: page.kind not in ("clue", "handout")):
        if (key := fold(short_name(page))) not in taken:
            distinct.setdefault(key, page)
    return list(distinct.values())


def as_resources(hand: Hand, pages: Iterable[Heading]) -> list[Resource]:
    """Those of these unused pages that could be rolled now."""
    return hand.rollable(_resource(hand, page) for page in pages)


def known_as(hand: Hand, name: str) -> Resource | None:
    """The known page with this name, in full or as a list shortens it. It may have been rolled already."""
    if name.endswith(_CUT):
        page = lookup(name, _known(hand, contents(hand.table)), short_name)
    else:
        page = next(iter(_known(hand, map(Heading.of, hand.table.find(Page, name=name)))), None)
    return _as_it_stands(hand, page) if page else None


def known_by_id(hand: Hand, page_id: int) -> Resource | None:
    page = hand.table.maybe(Page, page_id)
    known = _known(hand, [Heading.of(page)]) if page else []
    return _as_it_stands(hand, known[0]) if known else None


def short_name(page: Heading) -> str:
    """A page's name as a resource's, which is shorter than a clue can be."""
    if len(page.name) <= limits.NAME:
        return page.name
    end = page.name.rfind(" ", limits.NAME // 2, limits.NAME)
    return page.name[: end if end > 0 else limits.NAME - 1] + _CUT


def hint_of(page: Heading) -> str:
    return f"{page.kind} in the journal"


def _known(hand: Hand, pages: Iterable[Heading]) -> list[Heading]:
    """Those that the user may bring to this scene. Its own clues are not among them, or each would earn the next."""
    table = hand.table
    # A GM can read everything, so what they roll for a character is held to what everyone here may know.
    reader = table.onlooker if table.actor.is_gm else table.actor
    own = set(map(fold, hand.scene.clues[: hand.scene.clues_earned]))
    if hand.scene.guided:
        # A page that a player wrote would be a way to make things up.
        pages = (page for page in pages if page.owner is None)
    return [page for page in pages if page.is_readable_by(reader) and not (own and fold(page.name) in own)]


def _resource(hand: Hand, page: Heading) -> Resource:
    unmet = from_shared(Shared(name=short_name(page), parent=hand.scene.id, kind="information"))
    return replace(unmet, hint=hint_of(page), page=page.id)


def _as_it_stands(hand: Hand, page: Heading) -> Resource:
    met = shared_named(hand.table, hand.scene, short_name(page))
    return from_shared(met) if met else _resource(hand, page)
