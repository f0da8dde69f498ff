"""Declaring the commands on a message's or a member's menu."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

import discord
from discord import app_commands

from .context import Context
from .handling import handle, require_server
from .services import Services

F = TypeVar("F", bound=Callable[[Context, Any], Awaitable[None]])


@dataclass(frozen=True)
class Menu:
    """A menu's command as `@menu` declared it, before any bot has it."""

    name: str
    description: str
    callback: Callable[[Context, Any], Awaitable[None]]

    @property
    def target(self) -> Any:
        return get_type_hints(self.callback)["target"]


# All that this process has declared. A bot has those that its Cogs bring.
MENUS: dict[str, Menu] = {}


def menu(name: str, description: str) -> Callable[[F], F]:
    """Declares a command that takes a `Context` and a `target`, whose type says which menu it is on."""

    def register(callback: F) -> F:
        if name in MENUS:
            raise TypeError(f"{name} is declared twice")
        MENUS[name] = Menu(name, description, callback)
        return callback

    return register


def add_menu(tree: app_commands.CommandTree[Any], services: Services, declared: Menu) -> app_commands.ContextMenu:
    async def invoke(interaction: discord.Interaction, target: Any) -> None:
        async def work(ctx: Context) -> None:
            require_server(ctx)
            await declared.callback(ctx, target)

        await handle(services, interaction, work)

    invoke.__annotations__["target"] = declared.target
    tree.add_command(made := app_commands.ContextMenu(name=declared.name, callback=invoke))
    return made
