"""Telling in one sentence what happened alike to several characters. The log keeps an event for each."""

from collections.abc import Iterable
from typing import TypeVar

from .events import Event, Noted, Shared
from .names import listed

T = TypeVar("T")
_MOST_NAMES = 12


class Gathered(Noted):
    """Several events as one. It is made for the telling, and never stored."""

    parts: Shared

    def in_common(self) -> Shared:
        return self.parts

    def matters(self) -> bool:
        return True


def together(earlier: Event, later: Event) -> Gathered | None:
    """Both as one, in the earlier one's place, if they say the same of different characters to the same readers."""
    first, second = earlier.in_common(), later.in_common()
    if not (first and second) or (first.deed, first.occasion) != (second.deed, second.occasion):
        return None
    where = {"audience", "scene", "played_in"}
    if any(getattr(earlier, field) != getattr(later, field) for field in where) or {*first.names} & {*second.names}:
        return None
    parts = first._replace(names=first.names + second.names)
    text = f"{listed(parts.names, most=_MOST_NAMES)} {parts.deed}."
    return Gathered(text=text, parts=parts, ref=earlier.ref, **{field: getattr(earlier, field) for field in where})


def place_for(event: Event, earlier: Iterable[object]) -> tuple[int, Gathered] | None:
    """The first of the earlier things that this event can be told with: its place, and the two as one."""
    if event.in_common():
        for place, thing in enumerate(earlier):
            if isinstance(thing, Event) and (both := together(thing, event)):
                return place, both
    return None


def gathered(things: Iterable[T]) -> list[T | Gathered]:
    """These things in their order, with the events that can be told together as one."""
    kept: list[T | Gathered] = []
    for thing in things:
        if isinstance(thing, Event) and (found := place_for(thing, kept)):
            kept[found[0]] = found[1]
        else:
            kept.append(thing)
    return kept
