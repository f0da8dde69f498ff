"""Where each command is offered, and registering the commands with Discord when they have changed."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands

from .commands import COMMANDS

_COMPARED = (
    *("name", "description", "type", "required", "autocomplete", "value"),
    *("min_value", "max_value", "min_length", "max_length", "channel_types"),
)


async def register_if_changed(tree: app_commands.CommandTree[Any]) -> bool:
    """Sends Discord the commands if they differ from those that it holds, and returns whether it did.

    Discord caps how many commands a day may be made, so a bot in a restart loop must not send them each time.
    """
    if not await out_of_date(tree):
        return False
    await tree.sync()
    return True


async def out_of_date(tree: app_commands.CommandTree[Any]) -> list[str]:
    """The names of the commands that Discord lacks, holds in another form, or should no longer hold."""
    _say_where_offered(tree)
    # Not `tree.fetch_commands`, which misreads `contexts` and `integration_types`.
    fetched = await tree.client.http.get_global_commands(tree.client.application_id)
    held = {command["name"]: command for command in fetched}
    ours = {command.name: command for command in tree.get_commands()}
    changed = {name for name in held.keys() & ours.keys() if _essence(held[name]) != _essence(ours[name].to_dict(tree))}
    return sorted(changed | (held.keys() ^ ours.keys()))


def allows_user_installs(application: discord.AppInfo | None) -> bool:
    return application is not None and application.user_integration_config is not None


def _say_where_offered(tree: app_commands.CommandTree[Any]) -> None:
    """Sets each command's contexts and installs. Discord takes them for a whole group, which gets its widest.

    It refuses every command if one names an install that the application has switched off.
    """
    for top in tree.get_commands():
        leaves = top.walk_commands() if isinstance(top, app_commands.Group) else [top]
        declared = [COMMANDS[leaf.qualified_name] for leaf in leaves if leaf.qualified_name in COMMANDS]
        direct = any(command.anywhere for command in declared)
        carried = any(command.user_install for command in declared) and allows_user_installs(tree.client.application)
        top.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=direct, private_channel=carried)
        top.allowed_installs = app_commands.AppInstallationType(guild=True, user=carried)


def _essence(payload: Mapping[str, Any]) -> dict[str, Any]:
    nested = {key: [_essence(inner) for inner in payload.get(key) or ()] for key in ("options", "choices")}
    unordered = {key: set(payload.get(key) or ()) for key in ("contexts", "integration_types")}
    return {key: payload.get(key) or None for key in _COMPARED} | nested | unordered
