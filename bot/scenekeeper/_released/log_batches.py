"""Reading the log in batches on the event loop, as 0.1.0 did."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.log import LogEntry, Span

from ..cogs.story.cards.log import attachment
from ..play.log_reading import LogReading
from ..respond.context import Context
from ..store.log import stream
from ..ui.blocks import File

_BATCH = 100


class Batch(NamedTuple):
    entries: list[LogEntry]
    past: EventRef | None


def entries(
    connection: Connection, campaign: int, span: Span, past: EventRef | None, most: int, *, backwards: bool = False
) -> list[LogEntry]:
    return list(islice(stream(connection, campaign, span, past, backwards=backwards), most))


def page(
    connection: Connection, table: Table, span: Span, past: EventRef | None, size: int, *, backwards: bool
) -> list[LogEntry]:
    return list(islice(LogReading.of(table, span, past, backwards=backwards).entries(connection), size))


def batch(connection: Connection, table: Table, span: Span, past: EventRef | None) -> Batch:
    found = page(connection, table, span, past, _BATCH, backwards=False)
    return Batch(found, found[-1].event.ref if len(found) == _BATCH else None)


async def whole(ctx: Context, span: Span) -> AsyncIterator[list[LogEntry]]:
    past = None
    while True:
        found, past = await ctx.read(partial(batch, span=span, past=past))
        yield found
        if past is None:
            return


async def attachable(ctx: Context, name: str, data: bytes) -> File:
    return await asyncio.to_thread(attachment, name, data, ctx.interaction.filesize_limit)
