"""/log, its pages and its spreadsheet, and /note, which writes in it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Annotated, TypeVar

from sqlalchemy import Connection

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.scenes import scene_key
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.log import Span, write_note

from ....play import story
from ....play.log_reading import Digest, LogReading, TooHeavy, digest_in_worker
from ....play.places import detached
from ....play.story import SCENES_OFFERED, find_character, find_scene
from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.options import all_characters
from ....respond.router import on
from ....respond.speech import play_aloud
from ....ui.blocks import Card
from ..cards.log import (
    DownloadLog,
    LogFilter,
    TurnLog,
    page_card,
    spreadsheet_card,
)
from ..cards.words import noted_card

T = TypeVar("T")


def past_scenes(table: Table, _: Typed) -> Iterable[Option]:
    return (
        Option(scene_key(scene), scene.goal) for scene in reversed(table.find(Scene, open=None, last=SCENES_OFFERED))
    )


async def digested(ctx: Context, reading: LogReading, digest: Digest[T]) -> T:
    """What `digest` makes of a reading. A long one, or one of many dice, starts again in a worker."""
    database = ctx.services.database
    try:
        return await database.read(lambda connection: digest(reading.entries(connection, light=True)))
    except TooHeavy:
        return await ctx.services.workers.run_long(digest_in_worker, database.url, reading, digest)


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
    def prepared(connection: Connection, table: Table) -> tuple[LogReading, Digest[Card]]:
        title, span = _chosen(connection, table, control)
        return LogReading.of(table, span, control.past, backwards=not control.newer), partial(
            page_card, title, control, reader=detached(table.actor)
        )

    await ctx.send(await digested(ctx, *await ctx.read(prepared)))


@on(DownloadLog)
async def download(ctx: Context, control: DownloadLog) -> None:
    def prepared(connection: Connection, table: Table) -> tuple[LogReading, Digest[Card]]:
        title, span = _chosen(connection, table, control)
        draw = partial(spreadsheet_card, title, _names(table), ctx.interaction.filesize_limit)
        return LogReading.of(table, span), draw

    await ctx.send(await digested(ctx, *await ctx.read(prepared)), apart=True)


def _names(table: Table) -> dict[int, str]:
    goals = {scene.id: scene.goal for scene in table.find(Scene, open=None)}
    return goals | {character.id: character.name for character in table.find(Character, open=None)}


@slash("note", "GM: write something into the log and the recap")
async def note(
    ctx: Context,
    text: Annotated[str, About("What to remember")],
    secret: Annotated[bool, About("For GMs only")] = False,
) -> None:
    await play_aloud(
        ctx, lambda table: write_note(table, text, secret=secret), lambda _, played: noted_card(played.events[0])
    )
