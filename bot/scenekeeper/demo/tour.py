"""The card that shows a visitor round the demo, and what its buttons do. A bot on Discord has none of this."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

import discord
from sqlalchemy import Connection

from ..games import Plugin
from ..respond.commands import COMMANDS
from ..respond.components import messages
from ..respond.context import Context
from ..respond.router import press
from ..store import campaigns
from ..store.campaigns import Place
from ..ui.blocks import Button, Card, Colour, Row
from ..ui.control import Control, ControlPacker
from ..ui.markdown import small
from .server import SimulatedServer

if TYPE_CHECKING:
    import simcord

_AT_THE_TABLE = "A demo: press anything, type / for a command, or scroll up for the story. “Viewing as” changes seats."
_ELSEWHERE = "A second channel. As the GM, split the party: /scene start, with its characters."
_STARTER = "The starter is another adventure, with no GM. It takes over this channel."
_NOT_THE_GM = "Prep is the GM's. Choose GM under “Viewing as”, at the top, and press it again."
_SHORTCUTS = {"journal": "Journal", "recap": "Recap", "prep": "Prep"}


class TryCommand(Control):
    CODE = "demo.try"

    path: str


class PlayStarter(Control):
    CODE = "demo.starter"


class ChangeChannel(Control):
    CODE = "demo.channel"


class Tour:
    """A visitor's way round a simulated server. `moves` gets each channel that they ask to see."""

    def __init__(self, bot: discord.Client, server: SimulatedServer, game: Plugin) -> None:
        self._bot, self._server, self._game = bot, server, game
        self.moves: asyncio.Queue[simcord.ChannelHandle] = asyncio.Queue()
        # A page opens in the first. A player's leads, so that a newcomer's first click rolls a die.
        self.seats = [*server.players, server.gm]
        server.services.handlers.update(
            {TryCommand: self._try_command, PlayStarter: self._play_starter, ChangeChannel: self._change_channel}
        )

    async def post(self, channel: "simcord.ChannelHandle") -> None:
        """Posts the card. A page opens on the bot's newest message, so it goes last."""
        shortcuts = (Button(label, TryCommand(path=path)) for path, label in _SHORTCUTS.items())
        starter = Button("Play the starter", PlayStarter(), "good") if self._game.cards.quick_start() else None
        card = Card(
            Colour.WAITING,
            small(_AT_THE_TABLE if channel.id == self._server.channel.id else _ELSEWHERE),
            Row(*shortcuts),
            small(_STARTER) if starter else None,
            Row(starter, Button(f"#{self._other_than(channel.id).name}", ChangeChannel())),
        )
        for message in messages(card, ControlPacker(0)):
            await self._bot.get_partial_messageable(channel.id).send(view=message.view)

    def _other_than(self, channel: int) -> "simcord.ChannelHandle":
        return self._server.backstage if channel == self._server.channel.id else self._server.channel

    async def _try_command(self, ctx: Context, control: TryCommand) -> None:
        gms = await ctx.look(lambda table: table.campaign.gms)
        # The bot's own refusal cannot know that the GM's seat is the visitor's for the taking.
        if control.path == "prep" and self._server.gm.id in gms and ctx.request.actor.user not in gms:
            await ctx.send(Card(Colour.WAITING, _NOT_THE_GM))
        else:
            await COMMANDS[control.path].callback(ctx)

    async def _change_channel(self, ctx: Context, _: ChangeChannel) -> None:
        other = self._other_than(ctx.request.place.channel)
        await ctx.send(Card(Colour.WAITING, f"#{other.name} opens in a moment."))
        self.seats.sort(key=lambda seat: seat.id != ctx.request.actor.user)
        self.moves.put_nowait(other)

    async def _play_starter(self, ctx: Context, _: PlayStarter) -> None:
        start = self._game.cards.quick_start()
        assert start
        await ctx.services.database.write(partial(self._set_apart, ctx.request.place))
        await press(ctx, ControlPacker(0).pack(start.control), (), {})

    def _set_apart(self, place: Place, connection: Connection) -> None:
        """Gives the channel a campaign of its own, once, so that the starter has no GM and no party to wait for."""
        here, rules = campaigns.find(connection, place), self._game.rules
        if here is None or campaigns.place_of(connection, here.campaign.id) != place.channel:
            made = campaigns.create(connection, place.guild, rules.key, rules.title)
            campaigns.bind(connection, place.guild, place.channel, made)
