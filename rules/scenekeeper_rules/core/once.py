"""Doing a deed once, where a second press of its button would repeat it and nothing else in the state would tell."""

from .audience import GMS_ONLY, Audience
from .entity import Entity
from .refusal import OutOfDate
from .table import Table


class DeedDone(Entity):
    """The mark of one deed, such as "wound 7". Its revision is the last action that did the deed."""

    TAG = "deed"

    audience: Audience | None = GMS_ONLY


def last_done(table: Table, deed: str) -> int:
    """The last action that did the deed and has not been undone, or 0. In a view, only a GM can tell."""
    mark = table.first(DeedDone, name=deed)
    return mark.revision if mark else 0


def was_done(table: Table, deed: str, since: int = 0) -> bool:
    return last_done(table, deed) > since


def do_once(table: Table, deed: str, since: int = 0) -> None:
    """Marks the deed as done, or refuses if it has been done after the action `since`.

    Unlike a stamp, this is not put out of date by anything else that happens to a sheet.
    """
    if was_done(table, deed, since):
        raise OutOfDate("That has already been done, so nothing was changed.")
    table.put(table.first(DeedDone, name=deed) or DeedDone(name=deed))
