"""Turning the declared commands into discord.py's command tree."""

import inspect
import logging
from collections.abc import Callable, Coroutine
from copy import copy
from dataclasses import replace
from functools import cache, partial
from typing import Any

import discord
from discord import app_commands
from sqlalchemy import Connection

from scenekeeper_rules.core.names import search
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from ..play.request import Request
from ..play.views import empty_table, table_for
from ..store import campaigns
from ..store.errors import Unavailable
from ..ui.markdown import shorten
from ..ui.paging import OPTIONS
from .commands import GROUPS, About, Command
from .context import Context, request_from
from .handling import handle, require_server
from .incoming import HINT, storable, typed_options
from .services import Services

log = logging.getLogger(__name__)

Completer = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]


def set_up_tree(tree: app_commands.CommandTree[Any], services: Services) -> None:
    tree.error(partial(_never_reached, services))


def add_command(
    tree: app_commands.CommandTree[Any], services: Services, command: Command
) -> app_commands.Command[Any, ..., None]:
    """Adds a command to the tree. The first of a group brings the group, so that no one Cog owns it."""
    top, _, sub = command.path.partition(" ")
    games = tuple((game.title, game.key) for game in services.house.games.values())
    made = copy(_command(command, sub or top, games))
    made.extras, made.checks = {Services: services}, list(made.checks)
    if not sub:
        tree.add_command(made)
        return made
    if top not in GROUPS:
        raise TypeError(f"/{command.path} needs its group described, by group({top!r}, ...)")
    group = tree.get_command(top)
    if not isinstance(group, app_commands.Group):
        tree.add_command(group := app_commands.Group(name=top, description=GROUPS[top]))
    group.add_command(made)
    return made


def remove_command(tree: app_commands.CommandTree[Any], command: app_commands.Command[Any, ..., Any]) -> None:
    """Takes a command out of the tree. The last of a group takes the group with it."""
    group = command.parent
    (group or tree).remove_command(command.name)
    if group and not group.commands:
        tree.remove_command(group.name)


async def _never_reached(services: Services, interaction: discord.Interaction, error: Exception) -> None:
    """Answers an interaction that discord.py could not hand to its command."""

    async def work(_: Context) -> None:
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            raise Refusal("That command has changed since your Discord loaded it. Restart Discord and try again.")
        raise error

    if interaction.type is discord.InteractionType.application_command:
        await handle(services, interaction, work)


def _services_of(interaction: discord.Interaction) -> Services:
    assert interaction.command
    services: Services = interaction.command.extras[Services]
    return services


@cache
def _command(command: Command, name: str, games: tuple[tuple[str, str], ...]) -> app_commands.Command[Any, ..., None]:
    """The command for any bot with these games' titles and keys. Each bot takes a copy, since making one is slow."""

    async def invoke(interaction: discord.Interaction, **given: Any) -> None:
        async def work(ctx: Context) -> None:
            options = typed_options(given.items())
            if not command.anywhere:
                require_server(ctx)
            faces, say = (options.pop("dice"), options.pop("say")) if command.rolls else (None, None)
            ctx.request = replace(ctx.request, system=command.game, job=command.job, faces=faces, say=say)
            await command.callback(ctx, **options)

        await handle(_services_of(interaction), interaction, work)

    # discord.py reads a command's options from its callback's signature.
    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    rest = [
        inspect.Parameter(p.name, first.KEYWORD_ONLY, default=p.default, annotation=p.kind) for p in command.parameters
    ]
    invoke.__signature__ = inspect.Signature([first, *rest])  # type: ignore[attr-defined]
    app_commands.describe(**{p.name: p.about.description for p in command.parameters})(invoke)
    app_commands.rename(**{p.name: p.shown_as for p in command.parameters if p.shown_as != p.name})(invoke)
    completers = {p.name: _completer(command, p.about) for p in command.parameters if p.about.completes}
    app_commands.autocomplete(**completers)(invoke)
    offered = [app_commands.Choice(name=title, value=key) for title, key in games]
    app_commands.choices(**{p.name: offered for p in command.parameters if p.about.lists_games})(invoke)
    return app_commands.Command(name=name, description=command.description, callback=invoke)


def _completer(command: Command, about: About) -> Completer:
    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        services = _services_of(interaction)
        if not services.traffic.keystrokes.allows(interaction.user.id):
            return []
        request = replace(request_from(services, interaction), system=command.game)

        def candidates(table: Table) -> list[Option]:
            found = about.suggest(table, typed_options(interaction.namespace)) if about.suggest else ()
            return [option if isinstance(option, Option) else Option(option) for option in found]

        def stored(connection: Connection) -> list[Option]:
            return (
                list(about.query(connection, request)) if about.query else candidates(_table_for(connection, request))
            )

        try:
            if request.place.guild:
                options = await services.database.read(stored)
            else:
                options = candidates(empty_table(request))
        except _SwitchedOff as off:
            # Picking it gives the command, whose refusal says the rest.
            return [_choice(Option(storable(str(typed)).strip()[:100] or "-", str(off)))]
        except (Refusal, Unavailable):
            return []
        except Exception:
            log.exception("Autocomplete failed for /%s", command.path)
            return []
        fitting = (
            options
            if about.narrowed
            else search(storable(str(typed)), options, lambda option: option.label or option.value)
        )
        usable = {option.value: option for option in fitting if 0 < len(option.value) <= 100}
        return [_choice(option) for option in list(usable.values())[:OPTIONS]]

    return complete


class _SwitchedOff(Exception):
    """The one line that is suggested in a campaign whose game is switched off."""


def _table_for(connection: Connection, request: Request) -> Table:
    try:
        return table_for(connection, request)
    except Refusal:
        record = campaigns.find(connection, request.place)
        if record and (title := request.house.switched_off.get(record.system)):
            raise _SwitchedOff(f"This campaign plays {title}, which is switched off on this bot.") from None
        raise


def _choice(option: Option) -> app_commands.Choice[str]:
    name = HINT.join(filter(None, (option.label or option.value, option.hint)))
    return app_commands.Choice(name=shorten(name, 100), value=option.value)
