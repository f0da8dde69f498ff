"""`scenekeeper run` and `scenekeeper demo`."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress
from typing import Annotated

import typer

from ..garbage import keep_all_so_far
from .support import fail, read_config, sentences


def run() -> None:
    """Connect to Discord and play. With no token, it helps you to get one."""
    config = read_config()
    if not config.token and not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        fail("DISCORD_TOKEN is not set: put it in .env, or try `scenekeeper demo`, which needs none.")
    # What is loaded now is kept for good, so the collector has nothing to find in it.
    gc.disable()
    import discord
    from pydantic import SecretStr

    from ..client import Scenekeeper, build_bot
    from ..hosting import logs
    from ..hosting.life import live, run_loop
    from ..hosting.trouble import DISCORD_ERRORS, explained

    async def play(bot: Scenekeeper) -> None:
        await bot.load_features()
        keep_all_so_far()
        await live(bot, typer.echo)

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if not config.token:
        from .first_run import obtain_token

        config.discord_token = SecretStr(obtain_token())
    logs.set_up(config)
    try:
        with sentences():
            bot = build_bot(config, sharded=True)
            with suppress(KeyboardInterrupt):
                run_loop(play(bot))
    except DISCORD_ERRORS as error:
        fail(explained(error))


def demo(
    game: Annotated[str | None, typer.Option(help="Which game to play.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port on this machine; 0 takes a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the table in your browser.")] = True,
    adventure: Annotated[bool, typer.Option("--adventure", help="Play Uune's starter, which needs no GM.")] = False,
) -> None:
    """Play at a simulated Discord table in your browser. It needs no token."""
    from scenekeeper_rules.core.names import lookup, match
    from scenekeeper_rules.core.refusal import Refusal

    from ..cogs.welcome.greeting import greet
    from ..games import load_games

    try:
        from ..demo.preview import serve
    except ImportError:
        fail("The demo needs simcord: install Scenekeeper with the demo extra.")
    try:
        games = load_games()
        typed = game or games[0].rules.key
        plugin = lookup(typed, games, lambda p: p.rules.title) or match(typed, games, "game", lambda p: p.rules.key)
        if adventure and not plugin.rules.staging.runs_itself:
            raise Refusal(
                f"{plugin.rules.title}'s adventure needs a GM, who finds it under /prep. Leave out --adventure."
            )
        # Being told to stop ends it as Ctrl+C does, with its workers and its database cleared away.
        # A shell starts a background job with Ctrl+C ignored, so it is first turned back on.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(plugin, port, open_browser=browser, welcome=greet if adventure else None))
    except Refusal as refusal:
        fail(refusal)
    except OSError as error:
        fail(f"Could not open the demo table: {error}")
