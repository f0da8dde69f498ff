"""What a scene's start and its sequels share: playing a GM's moves, any of which may be refused alone."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from ..core.refusal import Refusal
from ..core.table import Table
from ..journal.pages import Page
from ..journal.revealing import reveal
from ..journal.writing import gm_pages
from .events import Unprepared


@contextmanager
def as_gm(table: Table) -> Iterator[None]:
    """Plays what a GM prepared with a GM's rights, whoever's action has brought it about."""
    actor = table.actor
    table.actor = replace(actor, is_gm=True)
    try:
        yield
    finally:
        table.actor = actor


@contextmanager
def or_left_out(table: Table, name: str) -> Iterator[None]:
    """Plays one part of what was prepared. If it is refused, the GM is told and the rest goes on."""
    refused = None
    with table.attempt():
        try:
            yield
        except Refusal as refusal:
            refused = refusal
            raise
    if refused:
        table.emit(Unprepared(what="part", name=name, refusal=str(refused)))


def page_to_reveal(namesakes: Iterable[Page]) -> Page | None:
    """Which of the pages of one name a scene means. An enemy's is the last choice, and a scene's is none."""
    return min(
        (page for page in namesakes if page.kind != "scene"), key=lambda page: page.kind == "enemy", default=None
    )


def reveal_named(table: Table, names: Sequence[str]) -> None:
    for name in names:
        if page := page_to_reveal(gm_pages(table, name)):
            reveal(table, page)
        else:
            table.emit(Unprepared(what="page", name=name))
