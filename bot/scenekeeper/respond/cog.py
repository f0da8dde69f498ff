"""The Cog that brings a feature's commands and controls to the bot."""

from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, ClassVar, Protocol

from discord import app_commands
from discord.ext import commands

from .commands import COMMANDS
from .menus import MENUS, add_menu
from .router import HANDLERS
from .services import Services
from .tree import add_command, remove_command


class Host(Protocol):
    """What a Cog needs of its bot."""

    services: Services

    @property
    def tree(self) -> app_commands.CommandTree[Any]: ...


class FeatureCog(commands.Cog):
    """The Cog of one feature or game. It gives the bot what its `modules` declare with `@slash`, `@menu` and `@on`.

    List the modules that use `@shows` too, since that takes effect as they are imported.
    """

    modules: ClassVar[Sequence[ModuleType]] = ()

    def __init__(self, bot: Host) -> None:
        self.bot, self._module_names = bot, {module.__name__ for module in self.modules}
        self._commands = [command for command in COMMANDS.values() if self.brings(command.callback)]
        self._handlers = {kind: handler for kind, handler in HANDLERS.items() if self.brings(handler)}
        self._menus: list[app_commands.ContextMenu] = []
        self._registered: list[app_commands.Command[Any, ..., Any]] = []

    def brings(self, declared: Callable[..., object]) -> bool:
        """Whether this command's callback, or this handler, belongs to the Cog."""
        return declared.__module__ in self._module_names

    async def cog_load(self) -> None:
        tree, services = self.bot.tree, self.bot.services
        offered = (command for command in self._commands if command.game in (None, *services.house.games))
        self._registered = [add_command(tree, services, command) for command in offered]
        self._menus = [add_menu(tree, services, menu) for menu in MENUS.values() if self.brings(menu.callback)]
        services.handlers.update(self._handlers)

    async def cog_unload(self) -> None:
        while self._registered:
            remove_command(self.bot.tree, self._registered.pop())
        for menu in self._menus:
            self.bot.tree.remove_command(menu.name, type=menu.type)
        for kind in self._handlers:
            del self.bot.services.handlers[kind]

    def get_app_commands(self) -> list[app_commands.Command[Any, ..., Any] | app_commands.Group]:
        """Its commands. Subcommands stand in place of their groups, since several Cogs add to /roll or /scene."""
        return list(self._registered)
