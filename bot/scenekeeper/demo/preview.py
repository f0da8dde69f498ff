"""The real bot at a simulated table in the browser."""

import importlib
import logging
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from ..client import build_bot
from ..games import Plugin
from ..settings import Config
from .server import SimulatedServer


async def serve(game: Plugin, port: int, *, open_browser: bool) -> None:
    """Lays the game's demo table and serves it until it is closed. Nothing is kept."""
    logging.basicConfig(level=logging.ERROR)
    with TemporaryDirectory(prefix="scenekeeper-demo-") as folder:
        # Nothing is read from the environment, so that the demo can never touch a real database.
        bot = build_bot(Config.model_construct(database_url=f"sqlite:///{Path(folder) / 'demo.db'}", card_pause=0))
        # The first odds or PDF waits for a worker to start, which on a small machine outlasts the usual 5 s.
        async with simcord.run(bot, check_errors=False, settle_timeout=30) as env:
            if bot.user:
                await bot.user.edit(username="Scenekeeper")
            server = SimulatedServer(env, bot.services)
            await server.open_campaign(game.rules.key)
            await importlib.import_module(game.demo).lay_table(server)
            # A player's seat comes first, so that a newcomer's first click rolls a die.
            seats = [*server.players, server.gm]
            async with env.preview(server.channel, viewers=seats, layout="channel", port=port or None) as preview:
                print(f"This is a simulated Discord, with the real bot playing {game.rules.title}. Nothing is kept.")
                print("Change seats with “Viewing as”. Ctrl+C ends it. The table is at:")
                print(preview.url, flush=True)
                if open_browser:
                    webbrowser.open(preview.url)
                await preview.wait_closed()
