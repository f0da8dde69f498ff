"""The real bot at a simulated table in the browser."""

import asyncio
import importlib
import logging
import webbrowser
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from ..client import build_bot
from ..games import Plugin
from ..respond.services import Services
from ..settings import Config
from .front import Front, open_front
from .server import SimulatedServer
from .tour import Tour

Welcome = Callable[[Services, discord.Guild], Awaitable[None]]
# How long a channel that is being left stays up, so that the press that asked to leave is answered.
_PARTING_SECONDS = 0.5


async def serve(game: Plugin, port: int, *, open_browser: bool, welcome: Welcome | None = None) -> None:
    """Lays the game's demo table and serves it until it is closed. Nothing is kept.

    With a `welcome`, the server has just invited the bot, and that is all that has happened.
    """
    logging.basicConfig(level=logging.ERROR)
    with TemporaryDirectory(prefix="scenekeeper-demo-") as folder:
        # Nothing is read from the environment, so that the demo can never touch a real database.
        bot = build_bot(Config.model_construct(database_url=f"sqlite:///{Path(folder) / 'demo.db'}", card_pause=0))
        # The first odds or PDF waits for a worker to start, which on a small machine outlasts the usual 5 s.
        async with open_front(port) as front, simcord.run(bot, check_errors=False, settle_timeout=30) as env:
            if bot.user:
                await bot.user.edit(username="Scenekeeper")
            server = SimulatedServer(env, bot.services)
            tour = Tour(bot, server, game)
            await (welcome(bot.services, *bot.guilds) if welcome else set_up(server, game, tour))
            print(f"This is a simulated Discord, with the real bot playing {game.rules.title}. Nothing is kept.")
            print("Change seats with “Viewing as”. Ctrl+C ends it.")
            # simcord serves one channel at a time.
            page = partial(env.preview, layout="channel")
            invite = partial(_invite, front, open_browser=open_browser)
            following = await _visit(page(server.channel, viewers=tour.seats), front, tour, invite)
            while following:
                await tour.post(following)
                following = await _visit(page(following, viewers=tour.seats), front, tour)


async def set_up(server: SimulatedServer, game: Plugin, tour: Tour) -> None:
    """Plays all that a visitor finds at the table."""
    demo = importlib.import_module(game.demo)
    await server.open_campaign(game.rules.key)
    if story := getattr(demo, "STORY", None):
        await story.tell(server, demo.lay_table)
    else:
        await demo.lay_table(server)
    await tour.post(server.channel)


def _invite(front: Front, *, open_browser: bool) -> None:
    print(f"The table is at:\n{front.url}", flush=True)
    if open_browser:
        webbrowser.open(front.url)


async def _visit(
    preview: simcord.Preview, front: Front, tour: Tour, opened: Callable[[], None] = lambda: None
) -> simcord.ChannelHandle | None:
    """Shows the page until the visitor ends it, or asks for the channel that this returns."""
    async with front.showing(preview):
        opened()
        closed, moved = asyncio.create_task(preview.wait_closed()), asyncio.create_task(tour.moves.get())
        try:
            await asyncio.wait((closed, moved), return_when=asyncio.FIRST_COMPLETED)
            if closed.done():
                return None
            await asyncio.sleep(_PARTING_SECONDS)
            return moved.result()
        finally:
            closed.cancel()
            moved.cancel()
