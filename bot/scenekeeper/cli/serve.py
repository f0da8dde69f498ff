"""`scenekeeper run` and `scenekeeper demo`."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from .support import fail, read_config

if TYPE_CHECKING:
    from ..settings import Config


def run() -> None:
    """Connect to Discord and play."""
    import aiohttp
    import discord

    from ..store.errors import CannotOpen

    config = read_config()
    if not config.discord_token.get_secret_value().strip():
        fail("DISCORD_TOKEN is not set: put it in .env, or try `scenekeeper demo`, which needs none.")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging(level=config.log_level)  # type: ignore[arg-type]
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(config))
    except CannotOpen as error:
        fail(error)
    except discord.LoginFailure:
        fail("Discord refused DISCORD_TOKEN: copy a new one from the Bot page of your application.")
    except (aiohttp.ClientError, discord.HTTPException, OSError) as error:
        fail(f"Could not reach Discord: {error}")


async def _serve(config: "Config") -> None:
    from ..client import create_bot
    from ..respond.permissions import invite_link

    async with create_bot(config) as bot:
        await bot.login(config.discord_token.get_secret_value().strip())
        typer.echo(f"Invite the bot to a server: {invite_link(bot.application_id or 0)}")
        await bot.connect()


def demo(
    game: Annotated[str | None, typer.Option(help="Which game to play.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port on this machine; 0 takes a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the table in your browser.")] = True,
) -> None:
    """Play at a simulated Discord table in your browser. It needs no token."""
    from scenekeeper_rules.core.names import lookup, match
    from scenekeeper_rules.core.refusal import Refusal

    from ..games import GAMES

    try:
        from ..demo import serve
    except ImportError:
        fail("The demo needs simcord: install Scenekeeper with the demo extra.")
    try:
        typed = game or GAMES[0].rules.key
        plugin = lookup(typed, GAMES, lambda p: p.rules.title) or match(typed, GAMES, "game", lambda p: p.rules.key)
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(plugin, port, open_browser=browser))
    except Refusal as refusal:
        fail(refusal)
    except OSError as error:
        fail(f"Could not open the demo table: {error}")
