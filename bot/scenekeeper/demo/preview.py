"""The real bot at a simulated table in the browser."""

import importlib
import logging
import webbrowser
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from ..client import build_bot
from ..games import Plugin
from ..respond.services import Services
from ..settings import Config
from .server import SimulatedServer

Welcome = Callable[[Services, discord.Guild], Awaitable[None]]
_STARTER = "New to this game? `demo --adventure` plays its starter: twenty minutes, with no GM and no rulebook."


async def serve(game: Plugin, port: int, *, open_browser: bool, welcome: Welcome | None = None) -> None:
    """Lays the game's demo table and serves it until it is closed. Nothing is kept.

    With a `welcome`, the server has just invited the bot, and that is all that has happened.
    """
    offer = _STARTER if game.rules.staging.runs_itself and not welcome else None
    logging.basicConfig(level=logging.ERROR)
    with TemporaryDirectory(prefix="scenekeeper-demo-") as folder:
        # Nothing is read from the environment, so that the demo can never touch a real database.
        bot = build_bot(Config.model_construct(database_url=f"sqlite:///{Path(folder) / 'demo.db'}", card_pause=0))
        # The first odds or PDF waits for a worker to start, which on a small machine outlasts the usual 5 s.
        async with simcord.run(bot, check_errors=False, settle_timeout=30) as env:
            if bot.user:
                await bot.user.edit(username="Scenekeeper")
            server = SimulatedServer(env, bot.services)
            if welcome:
                await welcome(bot.services, *bot.guilds)
            else:
                await server.open_campaign(game.rules.key)
                await importlib.import_module(game.demo).lay_table(server)
            if offer:
                await server.gm.send(server.channel, offer)
            # A player's seat comes first, so that a newcomer's first click rolls a die.
            seats = [*server.players, server.gm]
            async with env.preview(server.channel, viewers=seats, layout="channel", port=port or None) as preview:
                print(f"This is a simulated Discord, with the real bot playing {game.rules.title}. Nothing is kept.")
                if offer:
                    print(offer)
                print("Change seats with “Viewing as”. Ctrl+C ends it. The table is at:")
                print(preview.url, flush=True)
                if open_browser:
                    webbrowser.open(preview.url)
                await preview.wait_closed()
