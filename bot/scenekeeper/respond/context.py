"""What a command or a control is given: who asked, and the ways to play, look and answer."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

import discord
from sqlalchemy import Connection

from scenekeeper_rules.core.audience import ONLOOKER, Actor
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.party import Who, active
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.table import Move, Table

from ..play.actions import perform, perform_without_server
from ..play.request import PlayedAction, Request
from ..play.views import empty_table, table_for
from ..ui.blocks import Card, Colour, Form
from ..ui.control import ResumingControl
from ..ui.game import CardSet
from ..ui.markdown import bold
from ..ui.replies import done_card
from ..ui.worker_card import WorkerCard
from .channels import CachedChannels, place_of
from .forms import filled_in
from .guests import GuestResponder, is_guest
from .incoming import storable
from .narration import carrying
from .responder import Responder
from .sender import DELIVERY_ERRORS
from .services import Services

T = TypeVar("T")
R = TypeVar("R", bound=ResumingControl)
View = Callable[[Table], Card]
Ask = Callable[[Table], Form | None]


def done(_: Table) -> Card:
    """A view for `then` that closes the private card that the action came from."""
    return done_card()


class Context:
    """One interaction, as its command or control sees it."""

    def __init__(self, services: Services, interaction: discord.Interaction) -> None:
        self.services, self.interaction = services, interaction
        self.request = request_from(services, interaction)
        self._as_onlooker = False
        responder = GuestResponder if is_guest(interaction) else Responder
        self.responder = responder(services, interaction, self.request.place)
        # The packed control that was used. A form's is the same at each opening, though its `custom_id` is not.
        self.control_id = ""
        # What was chosen in a select, and what was entered in a form.
        self.values: Sequence[str] = ()
        self.answers = Answers({})
        self.submitted = False
        # What was entered in a form that was refused, while it is being opened again.
        self.refused: Answers | None = None

    def cards(self, table: Table) -> CardSet:
        return self.services.cards[table.game.key]

    def if_private(self, view: View) -> View | None:
        """The view, or None if the control was on a public card, where there is no panel to redraw."""
        return view if self.responder.sender.on_private_message else None

    async def play(
        self,
        move: Move,
        *,
        then: View | None = None,
        ask: Ask | None = None,
        quiet: bool = False,
        private: bool = False,
        card: bool = False,
    ) -> PlayedAction:
        """Plays the move through the one write path, and tells everyone what they may know.

        then: a private card to draw afterwards, in place of the private card that the control is on.
        ask: a form to open afterwards, if it gives one.
        quiet: the table is told only if dice were rolled, someone is asked, or the story moved on.
        private: the command carried a secret, so the reply is private and the public part is posted apart.
        card: the reply is the scene card, posted anew.
        """
        if not self.request.place.guild:
            played = await asyncio.to_thread(perform_without_server, self.request, move)
            await self.responder.announce(played)
            return played
        return await self.run(
            lambda connection, request: perform(connection, request, move),
            then=then,
            ask=ask,
            quiet=quiet,
            private=private,
            card=card,
        )

    async def run(
        self,
        work: Callable[[Connection, Request], PlayedAction],
        *,
        then: View | None = None,
        ask: Ask | None = None,
        quiet: bool = False,
        private: bool = False,
        card: bool = False,
    ) -> PlayedAction:
        """As `play`, for work in `play/` that does more around its call of `perform`."""
        if self.refused:
            raise OutOfDate("That form no longer applies, so nothing was changed.")
        try:
            played = await self.services.database.write(lambda connection: work(connection, self.request))
        except OutOfDate as refusal:
            if then and self.responder.sender.on_private_message:
                raise StalePanel(await self.look(then)) from refusal
            raise
        self.responder.committed(played)
        panel = done_card() if then else None
        try:
            with suppress(Refusal):
                panel = await self.look(then) if then else None
            with suppress(Refusal, *DELIVERY_ERRORS):
                if ask and (form := await self.look(ask)):
                    await self.responder.ask(form)
        finally:
            # What is committed is told, whatever has gone wrong since.
            await self.responder.announce(played, panel=panel, quiet=quiet, private=private, card=card)
        return played

    async def record(self, move: Move) -> None:
        """Plays a move and tells nobody, which is left to its command if there is anything to tell."""
        played = await self.services.database.write(lambda connection: perform(connection, self.request, move))
        self.responder.committed(played)

    def resuming(self, control: R) -> R:
        """The control, carrying this command's `dice` and `say`."""
        return control.but(faces=self.request.faces, say=self.request.say)

    def look_as_onlooker(self) -> None:
        """Limits every later look to what everyone here may see, so that it can be posted in the open."""
        self._as_onlooker = True

    @property
    def _viewing(self) -> Request:
        return replace(self.request, actor=ONLOOKER) if self._as_onlooker else self.request

    async def look(self, view: Callable[[Table], T]) -> T:
        """Reads the campaign as this user may see it."""
        if not self.request.place.guild:
            return view(empty_table(self._viewing))
        return await self.read(lambda _, table: view(table))

    async def read(self, query: Callable[[Connection, Table], T]) -> T:
        """As `look`, for queries in `play/` that need the database as well."""

        def looking(connection: Connection) -> T:
            table = table_for(connection, self._viewing)
            self.responder.campaign = table.campaign.id
            return query(connection, table)

        return await self.services.database.read(looking)

    async def show(
        self, view: Callable[[Table], Card | Form | WorkerCard], *, public: bool = False, apart: bool = False
    ) -> None:
        """Answers with a view. A private card replaces the private card that the control is on, unless `apart`."""
        if public:
            self.look_as_onlooker()
        answer = await self.look(view)
        if isinstance(answer, WorkerCard):
            answer = answer.draw(await self.services.workers.run(answer.work))
        await self.send(answer, public=public, apart=apart)

    async def show_about(self, who: Who, view: Callable[[Table, Who], Card | WorkerCard], *, public: bool) -> None:
        """As `show`, of the named character or the user's own, which an onlooker's table would not know."""
        if public and not who and (own := await self.look(lambda table: active(table, Character))):
            who = own.id
        await self.show(lambda table: view(table, who), public=public)

    async def send(self, answer: Card | Form, *, public: bool = False, apart: bool = False) -> None:
        if isinstance(answer, Form):
            await self.responder.ask(filled_in(answer, self.refused) if self.refused else answer)
        elif public:
            await self.responder.public(answer)
        else:
            unsaid = None if self.responder.saved else self.request.say
            await self.responder.private(carrying(answer, unsaid) if unsaid else answer, in_place=not apart)


class StalePanel(OutOfDate):
    """The refusal of a private panel that was behind the times, with the panel as it stands now."""

    def __init__(self, panel: Card) -> None:
        super().__init__()
        # A phone shows the end of a tall message.
        notice = bold("That was out of date, so nothing was changed. The panel above is up to date.")
        self.card = Card(panel, notice, Colour.WAITING)


def request_from(services: Services, interaction: discord.Interaction) -> Request:
    channel = interaction.channel
    # To a guest, a server is as a direct message is: it has no campaign, and nothing is kept.
    guild = 0 if is_guest(interaction) else interaction.guild_id or 0
    place = place_of(guild, channel)
    user = interaction.user
    actor = Actor(user.id, storable(user.display_name), manages_server=interaction.permissions.manage_guild)
    channels = CachedChannels(interaction.client.get_guild(place.guild), channel, user)
    return Request(services.house, place, actor, interaction.id, channels=channels)
