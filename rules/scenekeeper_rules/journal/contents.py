"""The journal's table of contents, which is read without decoding any page."""

import json
from typing import NamedTuple, Self

from ..core.audience import ONLOOKER, Actor
from ..core.table import Table
from .pages import Page, PageKind


class Heading(NamedTuple):
    """What a list shows of a page, and enough to tell who may read it."""

    id: int
    kind: PageKind
    name: str
    # True if players may read it, in the places below.
    revealed: bool
    owner: int | None
    revealed_in: list[int]
    place: int | None
    revision: int = 0

    @classmethod
    def of(cls, page: Page) -> Self:
        revealed = page.seen_by(ONLOOKER) is not None
        return cls(
            page.id, page.kind, page.name, revealed, page.owner, list(page.revealed_in), page.place, page.revision
        )

    def encode(self) -> str:
        return json.dumps(self, ensure_ascii=False)

    def is_readable_by(self, viewer: Actor) -> bool:
        if viewer.is_gm:
            return True
        in_sight = not self.revealed_in or any(map(viewer.may_look_in, self.revealed_in))
        return self.revealed and in_sight and viewer.may_look_in(self.place)


def contents(table: Table) -> list[Heading]:
    """The pages that the user may read, oldest first. It is for views, since it misses what a move has just put."""
    found = (_heading(table, page_id, stored) for page_id, stored in table.source.headings(Page.KIND))
    return [heading for heading in found if heading and heading.is_readable_by(table.actor)]


def _heading(table: Table, page_id: int, stored: str | None) -> Heading | None:
    if stored:
        return Heading(*json.loads(stored))
    page = table.maybe(Page, page_id)
    return Heading.of(page) if page else None
