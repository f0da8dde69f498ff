"""The one paged panel and the one paged picker. `turn` gives the control that shows a page, counted from 0."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from scenekeeper_rules.core.questions import Option

from .blocks import Block, Blocks, Button, Card, Row, Select
from .control import Control
from .fitting import characters, components

T = TypeVar("T")
Turn = Callable[[int], Control]
OPTIONS = 25


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    things: Sequence[T]
    number: int
    pages: int


def page_of(things: Sequence[T], number: int, size: int) -> Page[T]:
    """The nearest page that there is, since the list may have shrunk since its button was drawn."""
    pages = -(-len(things) // size)
    number = max(0, min(number, pages - 1))
    return Page(things[number * size :][:size], number, pages)


def pager(page: int, pages: int, turn: Turn) -> Row | None:
    if pages < 2:
        return None
    return Row(
        Button("Previous", turn((page - 1) % pages), disabled=page == 0),
        Button(f"Page {page + 1} of {pages}", turn(page), disabled=True),
        Button("Next", turn((page + 1) % pages), disabled=page == pages - 1),
    )


def panel(items: Iterable[Blocks], page: int, turn: Turn, *, room: int = 2600, slots: int = 24) -> Blocks:
    """As many whole items as fit in `room` characters and `slots` components, and under them the pager (4 more)."""
    pages: list[list[Block]] = [[]]
    used = 0
    for item in items:
        blocks = Card(item).blocks
        used += (size := characters(blocks))
        if pages[-1] and (used > room or components([*pages[-1], *blocks]) > slots):
            pages.append([])
            used = size
        pages[-1] += blocks
    page = max(0, min(page, len(pages) - 1))
    return [pages[page], pager(page, len(pages), turn)]


def picker(
    placeholder: str, control: Control, options: Sequence[Option], page: int, turn: Turn, *, most: int = 1
) -> Blocks:
    return pickers([Select(placeholder, control, options, most)], page, turn)


def pickers(selects: Sequence[Select], page: int, turn: Turn) -> Blocks:
    """Several selects under one pager. One that is too short for the page shows its last."""
    pages = [page_of(select.options, page, OPTIONS) for select in selects]
    longest = max(pages, key=lambda each: each.pages)
    shown = [replace(select, options=each.things) for select, each in zip(selects, pages, strict=True)]
    return [shown, pager(longest.number, longest.pages, turn)]
