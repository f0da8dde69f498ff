"""Walking someone at a terminal through getting a token, and keeping it in `.env`."""

import asyncio
import re
from pathlib import Path

import discord
import typer
from dotenv import set_key

from ..hosting.portal import PORTAL
from ..hosting.trouble import DISCORD_ERRORS
from .support import fail

_STEPS = f"""\
Scenekeeper needs a token, which is a bot's password for Discord. To get one:

  1. Open {PORTAL} and sign in.
  2. Press New Application, and give it the name that your bot should have.
  3. Open Bot in the menu, press Reset Token, and copy the token. Leave the intents switched off.

Paste it here and press Enter. It will not show as you paste.
To try Scenekeeper without one, press Ctrl+C and run `scenekeeper demo`.
"""
_SHAPE = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)


def obtain_token() -> str:
    """Asks until it is given a token that Discord does not refuse, saves that and returns it."""
    typer.echo(_STEPS)
    while True:
        token: str = typer.prompt("Token", hide_input=True).strip().strip("\"'").removeprefix("Bot ")
        if not _SHAPE.fullmatch(token):
            typer.echo("That is not a bot's token, which has three parts with dots between. Copy it from the Bot page.")
        elif asyncio.run(_is_refused(token)):
            typer.echo("Discord refused that token. Press Reset Token again, and paste the new one.")
        else:
            _save(token, Path(".env").resolve())
            return token


async def _is_refused(token: str) -> bool:
    """False too if Discord cannot be reached: it shows a token only once, so that one is kept."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(token)
        except DISCORD_ERRORS as error:
            return isinstance(error, discord.LoginFailure)
    return False


def _save(token: str, file: Path) -> None:
    try:
        file.touch(0o600)
        file.chmod(0o600)
        # Docker's --env-file would take quotes for a part of the token.
        set_key(file, "DISCORD_TOKEN", token, quote_mode="never")
    except OSError as error:
        fail(f"Could not write {file} ({error.strerror}): start in a folder of your own, or set DISCORD_TOKEN.")
    typer.echo(f"Saved the token in {file}. Keep that file to yourself.")
