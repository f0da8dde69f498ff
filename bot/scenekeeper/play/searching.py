"""Searching the pages and the log as one viewer. The index only finds candidates, which are then read as usual."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from sqlalchemy import Connection

from scenekeeper_rules.core.events import EventRef, Reworded
from scenekeeper_rules.core.names import fold, index_key
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.contents import Heading, contents
from scenekeeper_rules.journal.words import holds
from scenekeeper_rules.story.findable import event_texts
from scenekeeper_rules.story.log import LogEntry, Span

from ..store import log, search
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
    return sorted(found, key=lambda page: (any(t.strip() not in index_key(page.name) for t in terms), fold(page.name)))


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
        return entry if entry and entry.event.ref == ref else None

    def edited_by(edit: Reworded) -> LogEntry | None:
        """The prose in the place of its last edit, unless it is found in its own place by what it first said."""
        ref = next(iter(edit.supersedes), edit.ref)
        edits = [event for event in log.successors(connection, reading.campaign, ref) if isinstance(event, Reworded)]
        first, entry = table.stored_event(ref), read(ref)
        if not (first and entry and edits) or edits[-1].ref != edit.ref or holds(event_texts(first), terms):
            return None
        return replace(entry, event=entry.event.but(ref=edit.ref))

    entries = filter(None, map(read, candidates))
    standing = (edited_by(entry.event) if isinstance(entry.event, Reworded) else entry for entry in entries)
    return list(islice((entry for entry in standing if entry and holds(event_texts(entry.event), terms)), most))
