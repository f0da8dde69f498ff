"""Paging through the log, and downloading it."""

import asyncio
import gzip
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.log import LogEntry, Span

from ...cards.blocks import Card, File
from ...cards.story.buttons import DownloadLog, LogFilter, TurnLog
from ...cards.story.log import PAGE, csv_heading, csv_rows, log_card
from ...play import story
from ...respond.context import Context
from ...respond.router import on


async def whole(ctx: Context, span: Span) -> AsyncIterator[list[LogEntry]]:
    """A stretch of the log in small batches, so that other tables play on between them."""
    past = None
    while True:
        entries, past = await ctx.read(partial(story.batch, span=span, past=past))
        yield entries
        if past is None:
            return


async def attachable(ctx: Context, name: str, data: bytes) -> File:
    most = ctx.interaction.filesize_limit
    file = File(name, data) if len(data) <= most else File(f"{name}.gz", await asyncio.to_thread(gzip.compress, data))
    if len(file.data) > most:
        raise Refusal("That is too much for Discord to carry, even compressed. Choose a scene or a character.")
    return file


def _chosen(connection: Connection, table: Table, chosen: LogFilter) -> tuple[str, Span]:
    scene = table.get(Scene, chosen.scene) if chosen.scene else None
    character = table.get(Character, chosen.character) if chosen.character else None
    span = story.span_of(connection, table, scene, scene) if scene else Span()
    title = " in ".join(filter(None, (character.name if character else "", scene.goal if scene else "")))
    return title or table.campaign.name, replace(span, character=chosen.character)


@on(TurnLog)
async def turn(ctx: Context, control: TurnLog) -> None:
    def draw(connection: Connection, table: Table) -> Card:
        title, span = _chosen(connection, table, control)
        found = story.page(connection, table, span, control.past, PAGE + 1, backwards=not control.newer)
        more, shown = len(found) > PAGE, found[:PAGE]
        if control.newer:
            return log_card(title, shown, control, older=True, newer=more)
        return log_card(title, shown[::-1], control, older=more, newer=control.past is not None)

    await ctx.send(await ctx.read(draw))


@on(DownloadLog)
async def download(ctx: Context, control: DownloadLog) -> None:
    title, span = await ctx.read(lambda connection, table: _chosen(connection, table, control))
    names = await ctx.look(_names)
    rows = [csv_rows(entries, names) async for entries in whole(ctx, span)]
    await ctx.send(
        Card(f"The log of {title}.", await attachable(ctx, "log.csv", b"".join([csv_heading(), *rows]))), apart=True
    )


def _names(table: Table) -> dict[int, str]:
    goals = {scene.id: scene.goal for scene in table.find(Scene, open=None)}
    return goals | {character.id: character.name for character in table.find(Character, open=None)}
