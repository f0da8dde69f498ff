"""What `scenekeeper doctor --discord` asks Discord. It only reads, and does not log in to the gateway."""

from collections.abc import AsyncIterator, Iterator

import discord

from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.refusal import Refusal

from ..client import Scenekeeper
from ..games import chosen_keys, load_games
from ..respond.permissions import NEEDED, invite_link, user_install_link
from ..respond.registering import allows_user_installs, out_of_date
from ..settings import Config
from .doctor import Finding
from .trouble import DISCORD_ERRORS, explained

PORTAL = "https://discord.com/developers/applications"
_NAMED = 5


class _Inspector(Scenekeeper):
    """The bot with its commands, which neither opens its database nor registers them."""

    async def setup_hook(self) -> None:
        await self.load_features()


async def examine_discord(config: Config) -> AsyncIterator[Finding]:
    if not config.token:
        yield Finding("problem", "Discord cannot be asked without a token: `scenekeeper run` helps you to get one.")
        return
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        async with _Inspector(config, load_games(chosen_keys(config.games))) as bot:
            await bot.login(config.token)
            assert bot.application
            yield Finding("ok", f"Discord accepts the token, which is {bot.application.name}'s.")
            yield _commands(await out_of_date(bot.tree))
            for finding in (*_obstacles(bot.application), *_installs(bot.application)):
                yield finding
    except Refusal:
        yield Finding("problem", "Discord was not asked, because GAMES has to be put right first.")
    except DISCORD_ERRORS as error:
        yield Finding("problem", explained(error))


def _commands(stale: list[str]) -> Finding:
    if not stale:
        return Finding("ok", "Discord has the commands as they are here.")
    names = [f"/{name}" for name in stale[:_NAMED]] + ([f"{len(stale) - _NAMED} more"] if stale[_NAMED:] else [])
    return Finding(
        "problem",
        f"Discord's commands differ from this bot's in {listed(names)}: start or restart the bot, which registers "
        "them, and stop any other program that uses this token.",
    )


def _obstacles(application: discord.AppInfo) -> Iterator[Finding]:
    """The settings with which the bot cannot be invited, or hears nothing."""
    pages = f"{PORTAL}/{application.id}"
    if application.interactions_endpoint_url:
        yield Finding(
            "problem",
            f"Discord sends every command to a web address, and none to the bot: clear Interactions Endpoint URL at "
            f"{pages}/information",
        )
    if application.bot_require_code_grant:
        yield Finding("problem", f"The invite link cannot work: switch off Requires OAuth2 Code Grant at {pages}/bot")


def _installs(application: discord.AppInfo) -> Iterator[Finding]:
    page, for_servers = f"{PORTAL}/{application.id}/installation", application.guild_integration_config
    # An application that lists no kind of install at all has Discord's default, which is servers.
    if for_servers is None and allows_user_installs(application):
        yield Finding("problem", f"No server can add the bot: tick Guild Install at {page}")
    else:
        who = "Whoever manages a server" if application.bot_public else "Only the application's owner"
        yield Finding("ok", f"{who} can add the bot, at {invite_link(application.id)}")
    if for_servers and (offered := for_servers.oauth2_install_params):
        lacking = [name.replace("_", " ").title() for name, needed in NEEDED & ~offered.permissions if needed]
        lacking = [name.replace("Read Messages", "View Channels") for name in lacking]
        wanted = [] if "bot" in offered.scopes else ["the scope bot"]
        if wanted := wanted + ([] if offered.permissions.administrator else lacking):
            yield Finding(
                "note",
                f"Discord's own Add App button gives the bot too little: add {listed(wanted)} to the default settings "
                f"for Guild Install at {page}",
            )
    if allows_user_installs(application):
        yield Finding("ok", f"Users can take /r and /odds anywhere, from {user_install_link(application.id)}")
    else:
        yield Finding(
            "note", f"For /r and /odds in any server or chat, tick User Install at {page} and restart the bot."
        )
