"""What a scene's start and its sequels share: playing a GM's moves, any of which may be refused alone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..core.refusal import Refusal
from ..core.table import Table
from ..journal.pages import Page, kinds_to_reveal
from ..journal.revealing import reveal
from ..journal.writing import gm_pages
from .events import Unprepared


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


def pages_to_reveal(table: Table, name: str) -> list[Page]:
    """The pages that a scene can mean by this name. It reveals one only if there is no other."""
    namesakes = {page.kind: page for page in gm_pages(table, name)}
    return [namesakes[kind] for kind in kinds_to_reveal(namesakes)]


def reveal_named(table: Table, names: Sequence[str]) -> None:
    for name in names:
        match pages_to_reveal(table, name):
            case [page]:
                reveal(table, page)
            case several:
                table.emit(Unprepared(what="pages" if several else "page", name=name))
