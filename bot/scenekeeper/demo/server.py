"""A simulated server with a GM and three players, for the demo and the tests."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, TypeVar

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.table import Move, Table

from ..play.actions import perform
from ..play.request import PlayedAction, Request
from ..respond.services import Services
from ..store.campaigns import Place

if TYPE_CHECKING:
    import simcord

T = TypeVar("T")


class SimulatedServer:
    """A server in simcord with a GM and three players.

    `gm.slash(channel, "scene start", goal=...)` plays in the open, and `play` sets things up unseen.
    """

    def __init__(self, env: "simcord.Env", services: Services) -> None:
        self.services = services
        users = [env.create_user(name) for name in ("GM", "Ana", "Bo", "Cy")]
        self.guild = env.create_guild("Scenekeeper (simulated)", owner=users[0])
        self.channel = self.guild.create_text_channel("table")
        self.backstage = self.guild.create_text_channel("backstage")
        self.gm, *self.players = (self.guild.add_member(user) for user in users)
        # Far below any id that Discord or its simulator deals.
        self._interactions = count(1)

    async def open_campaign(self, system: str) -> None:
        await self.gm.slash(self.backstage, "campaign create", system=system, scope="server")

    async def enlist(self, builds: Iterable[T], build: Callable[[T, Table], object]) -> None:
        """Has each player build one character."""
        for player, each in zip(self.players, builds, strict=True):
            await self.play(player, partial(build, each))

    async def play(self, member: "simcord.MemberActor", move: Move) -> PlayedAction:
        """Plays a move at the table through the write path, with no message."""
        place = Place(self.guild.id, self.channel.id)
        request = Request(self.services.house, place, Actor(member.id, member.name), next(self._interactions))
        return await self.services.database.write(lambda connection: perform(connection, request, move))
