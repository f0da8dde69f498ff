"""/campaign create, set, info and gm, picking a game, and opening the GM's panel."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

import discord
from sqlalchemy import Connection

from scenekeeper_rules.core import fields
from scenekeeper_rules.core.moves.campaigns import change_gm, change_setting
from scenekeeper_rules.core.names import match
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table

from ...play.files.revealing import hash_in_use
from ...play.founding import found, pick_game, scope_here
from ...play.scopes import Scope
from ...respond.commands import About, Typed, group, slash
from ...respond.context import Context, done
from ...respond.options import person
from ...respond.panels import gm_panel
from ...respond.router import on
from ...ui.blocks import Card
from .cards import OpenGm, info_card
from .games import PickGame, SwitchGame

group("campaign", "The campaign played here")


def _settings(table: Table, _: Typed) -> Iterable[Option]:
    return (Option(name, hint=meaning) for name, meaning in table.settings.meanings().items())


def _values(table: Table, typed: Typed) -> Iterable[str]:
    setting = match(typed.get("setting") or "", table.settings.meanings(), "setting")
    return fields.options(type(table.settings), setting) or [fields.shown(table.settings, setting)]


@slash("campaign create", "Start a campaign here, with you as its GM")
async def create(
    ctx: Context,
    system: Annotated[str, About("Which game it plays", lists_games=True)],
    name: Annotated[str | None, About("What to call it")] = None,
    scope: Annotated[Scope, About("Where it is played; this channel unless you say")] = "channel",
) -> None:
    await ctx.run(lambda connection, request: found(connection, request, system, name, scope))


@on(PickGame)
async def pick(ctx: Context, control: PickGame) -> None:
    # The button is for whichever campaign is here by now, even on a card that was drawn for another.
    ctx.request, ctx.responder.campaign = replace(ctx.request, campaign=0), 0
    await ctx.run(lambda connection, request: pick_game(connection, request, control.system), then=ctx.if_private(done))


@on(SwitchGame)
async def switch(ctx: Context, control: SwitchGame) -> None:
    await ctx.run(
        lambda c, request: found(c, request, control.system, control.name, control.scope, control.old), then=done
    )


@slash("campaign set", "GM: change a setting or house rule")
async def set_(
    ctx: Context,
    setting: Annotated[str, About("Which setting", _settings)],
    value: Annotated[str, About("Its new value", _values)],
) -> None:
    await ctx.play(lambda table: change_setting(table, setting, value))


@slash("campaign info", "The game, the GMs and the settings of this campaign")
async def info(ctx: Context) -> None:
    def view(connection: Connection, table: Table) -> Card:
        here = table.campaign.id
        return info_card(table, scope_here(connection, ctx.request, here), hash_in_use(connection, here))

    await ctx.send(await ctx.read(view))


@slash("campaign gm", "GM: make someone a GM, or no longer one. This cannot be undone")
async def gm(
    ctx: Context,
    member: Annotated[discord.User, About("Who")],
    remove: Annotated[bool, About("Take the job away instead")] = False,
) -> None:
    user, name = (member.id, member.display_name) if remove else person(member)
    await ctx.play(lambda table: change_gm(table, user, name, remove=remove))


@on(OpenGm)
async def open_gm(ctx: Context, _: OpenGm) -> None:
    await ctx.show(gm_panel(ctx))
