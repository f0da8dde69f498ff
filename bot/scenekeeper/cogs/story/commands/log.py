"""/log, its pages and its spreadsheet, and /note, which writes in it."""

import asyncio
import gzip
from collections.abc import AsyncIterator, Iterable
from dataclasses import replace
from functools import partial
from typing import Annotated

from sqlalchemy import Connection

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.log import LogEntry, Span, write_note

from ....play import story
from ....play.story import SCENES_OFFERED, find_character, find_scene
from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.options import all_characters
from ....respond.router import on
from ....ui.blocks import Card, File
from ..cards.log import PAGE, DownloadLog, LogFilter, TurnLog, csv_heading, csv_rows, log_card


def past_scenes(table: Table, _: Typed) -> Iterable[Option]:
    return (Option(f"#{scene.id}", scene.goal) for scene in reversed(table.find(Scene, open=None, last=SCENES_OFFERED)))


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


@slash("log", "Page through what has happened")
async def log(
    ctx: Context,
    character: Annotated[str | None, About("Only this character", all_characters)] = None,
    scene: Annotated[str | None, About("Only this scene", past_scenes)] = None,
    csv: Annotated[bool, About("Download it as a spreadsheet")] = False,
) -> None:
    def chosen(table: Table) -> tuple[int, int]:
        return find_character(table, character).id if character else 0, find_scene(table, scene).id if scene else 0

    who, where = await ctx.look(chosen)
    if csv:
        await download(ctx, DownloadLog(character=who, scene=where))
    else:
        await turn(ctx, TurnLog(character=who, scene=where))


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


@slash("note", "GM: write a line into the log and the recap")
async def note(
    ctx: Context,
    text: Annotated[str, About("What to remember")],
    secret: Annotated[bool, About("For GMs only")] = False,
) -> None:
    await ctx.play(lambda table: write_note(table, text, secret=secret))
