"""Searching the pages and the log as one viewer. The index only finds candidates, which are then read as usual."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from sqlalchemy import Connection

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.names import fold
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.contents import Heading, contents
from scenekeeper_rules.journal.words import holds
from scenekeeper_rules.story.findable import entry_texts
from scenekeeper_rules.story.log import LogEntry, Span

from ..store import search
from ..store.database import Database
from .log_reading import LogReading


async def catch_up(database: Database, campaign: int) -> None:
    """Indexes what was stored before there was an index, a little at a time so that other tables play on."""
    if await database.read(lambda connection: search.is_behind(connection, campaign)):
        past: int | None = 0
        while past is not None:
            past = await database.write(partial(search.index_some, campaign=campaign, first=past))


def pages_holding(connection: Connection, table: Table, terms: Sequence[str]) -> list[Heading]:
    """The readable pages that hold every term: by name, with those that hold them in their name first."""
    ids = search.page_ids(connection, table.campaign.id, table.actor, terms)
    found = [page for page in contents(table) if page.id in ids] if ids else []
    return sorted(found, key=lambda page: (any(t.strip() not in fold(page.name) for t in terms), fold(page.name)))


def entries_holding(
    connection: Connection, table: Table, terms: Sequence[str], past: EventRef | None, most: int
) -> list[LogEntry]:
    """The newest readable entries that hold every term, and are older than `past`."""
    reading = LogReading.of(table, Span())
    past = past or EventRef(table.campaign.action + 1, 0)
    candidates = search.event_refs(connection, reading.campaign, reading.viewer, reading.span.places, terms, past)

    def read(ref: EventRef) -> LogEntry | None:
        before = EventRef(ref.action, ref.position - 1)
        entry = next(replace(reading, span=Span(ref.action, ref.action), past=before).entries(connection), None)
        return entry if entry and entry.event.ref == ref and holds(entry_texts(entry), terms) else None

    return list(islice(filter(None, map(read, candidates)), most))
