"""A page of the log, and the whole of it as CSV."""

import csv
import gzip
import io
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import islice

from scenekeeper_rules.core.audience import ONLOOKER, Actor
from scenekeeper_rules.core.events import EventRef, Written
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.story.log import LogEntry

from ....ui.blocks import Button, Card, Colour, File, Row
from ....ui.control import Control
from ....ui.markdown import Md, dotted, escape, heading, join, shorten, small, struck
from .words import words_select

PAGE = 10
_LINE = 170
_COLUMNS = (
    "time (UTC)",
    "action",
    "player",
    "character",
    "scene",
    "kind",
    "what happened",
    "dice",
    "secret",
    "undone",
    "superseded",
)


class LogFilter(Control):
    """A control of the log, held to one character or scene unless that is 0."""

    POSITIONAL = ("character", "scene")

    character: int = 0
    scene: int = 0


class TurnLog(LogFilter):
    """Shows the page that is older, or `newer`, than the entry `past`."""

    CODE = "log"

    past: EventRef | None = None
    newer: bool = False


class DownloadLog(LogFilter):
    CODE = "log.csv"


def line(entry: LogEntry, most: int) -> Md:
    text = shorten(" ".join(entry.event.tell().split()), most)
    void = "(undone)" if entry.undone else "(no longer stands)" if entry.superseded else None
    return join(" ", [struck(text) if void else escape(text), void, "(secret)" if entry.event.audience else None])


def attachment(name: str, data: bytes, most: int) -> File:
    """The file, gzipped if it is larger than `most` bytes."""
    file = File(name, data) if len(data) <= most else File(f"{name}.gz", gzip.compress(data))
    if len(file.data) > most:
        raise Refusal("That is too much for Discord to carry, even compressed. Choose a scene or a character.")
    return file


def page_card(title: str, turn: TurnLog, entries: Iterable[LogEntry], reader: Actor = ONLOOKER) -> Card:
    """The page that `turn` leads to. The entries come in the direction of turning."""
    found = list(islice(entries, PAGE + 1))
    more, shown = len(found) > PAGE, found[:PAGE]
    if turn.newer:
        return log_card(title, shown, turn, older=True, newer=more, reader=reader)
    return log_card(title, shown[::-1], turn, older=more, newer=turn.past is not None, reader=reader)


def log_card(
    title: str, entries: Sequence[LogEntry], turn: TurnLog, *, older: bool, newer: bool, reader: Actor = ONLOOKER
) -> Card:
    """A page of entries, oldest first, so that it reads like the channel."""
    if not entries:
        return Card(heading(dotted("Log", shorten(title, 100))), "Nothing has happened yet.")
    first, last = entries[0], entries[-1]
    return Card(
        Colour.SCENE,
        heading(dotted("Log", shorten(title, 100))),
        small(Md(f"From <t:{first.at}:f>")),
        [join("", [Md("- "), line(entry, _LINE)]) for entry in entries],
        words_select(entries, reader),
        Row(
            Button("Older", turn.but(past=first.event.ref, newer=False), disabled=not older),
            Button("Newer", turn.but(past=last.event.ref, newer=True), disabled=not newer),
            Button("Download", DownloadLog(character=turn.character, scene=turn.scene)),
        ),
    )


def spreadsheet_card(title: str, names: dict[int, str], most_bytes: int, entries: Iterable[LogEntry]) -> Card:
    return Card(f"The log of {title}.", attachment("log.csv", csv_heading() + csv_rows(entries, names), most_bytes))


def csv_heading() -> bytes:
    """The first row, after the byte-order mark that makes Excel read UTF-8."""
    return "\ufeff".encode() + _csv([_COLUMNS])


def csv_rows(entries: Iterable[LogEntry], names: dict[int, str]) -> bytes:
    """A row for each entry. `names` holds the characters' names and the scenes' goals, by id."""
    return _csv(
        (
            datetime.fromtimestamp(entry.at, UTC).strftime("%Y-%m-%d %H:%M:%S"),
            str(entry.event.ref.action),
            entry.user_name,
            names.get(entry.event.character or 0, ""),
            names.get(entry.event.scene or 0, ""),
            entry.event.TAG,
            entry.event.telling(entry.event.text) if isinstance(entry.event, Written) else entry.event.tell(),
            shorten(" ".join(f"d{die.sides}:{die.face}" for die in entry.event.dice), 30_000),
            "yes" if entry.event.audience else "",
            "yes" if entry.undone else "",
            "yes" if entry.superseded else "",
        )
        for entry in entries
    )


def _csv(rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode()


def _inert(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would read it as a formula."""
    start = unicodedata.normalize("NFKC", cell.lstrip()[:1])
    return f"'{cell}" if start.startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")) else cell
