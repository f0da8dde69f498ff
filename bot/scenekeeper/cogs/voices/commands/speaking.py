"""/say and its buttons, and handing on the turn."""

from typing import Annotated

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.turns import Turn, hand_turn
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.speech import Spoken, speak, voice_key, voice_of

from ....play.request import PlayedAction
from ....respond.commands import About, slash
from ....respond.components import under_text
from ....respond.context import Context
from ....respond.pings import ping_lines
from ....respond.router import on
from ....respond.sender import DELIVERY_ERRORS
from ....respond.speech import play_aloud
from ....store.posts import Post, ping_key
from ....ui.blocks import Card, Form, Ping
from ....ui.control import ControlPacker
from ....ui.markdown import small
from ..cards.speaking import (
    HandTurn,
    Speak,
    TakeTurn,
    next_options,
    said_card,
    speech_form,
    turn_buttons,
    voice_options,
)

AsOption = Annotated[str | None, About("Another of your characters; for a GM, anyone", lambda t, _: voice_options(t))]
NextOption = Annotated[str | None, About("Whose turn is next; they are pinged once", lambda t, _: next_options(t))]


@slash("say", "Speak as your character or, for a GM, as the narrator")
async def say(
    ctx: Context,
    text: Annotated[str | None, About("What is said or done; leave it out to write several lines")] = None,
    as_: AsOption = None,
    next_: NextOption = None,
) -> None:
    await (_say(ctx, text, as_, next_) if text else ctx.show(lambda table: speech_form(table, as_, next_)))


@on(Speak)
async def speak_by_button(ctx: Context, control: Speak) -> None:
    text, next_ = ctx.answers.text("text"), ctx.answers.text("next")
    if not ctx.submitted:
        await ctx.show(lambda table: speech_form(table, control.voice))
    elif next_ and not text:
        await _hand(ctx, next_)
    else:
        await _say(ctx, text, ctx.answers.text("as") or control.voice, next_)


@on(TakeTurn)
async def take_turn(ctx: Context, control: TakeTurn) -> None:
    def form(table: Table) -> Form:
        character = table.maybe(Character, control.character)
        is_theirs = character and character.open and table.actor.user in (character.keepers or table.campaign.gms)
        return speech_form(table, voice_key(character) if is_theirs else None)

    await ctx.show(form)


@on(HandTurn)
async def hand_by_select(ctx: Context, _: HandTurn) -> None:
    await _hand(ctx, ctx.values[0])


async def _say(ctx: Context, text: str, as_: str | None, next_: str | None) -> None:
    def then(table: Table, played: PlayedAction) -> Card:
        spoken = next(event for event in played.events if isinstance(event, Spoken))
        return said_card(table, spoken, voice_key(voice_of(table, as_)), handed=bool(next_))

    await _tell_turn(ctx, await play_aloud(ctx, lambda table: speak(table, text, as_, next_), then))


async def _hand(ctx: Context, who: str) -> None:
    handed = Card(small("The turn is handed on."))
    await _tell_turn(ctx, await play_aloud(ctx, lambda table: hand_turn(table, who), lambda *_: handed))


async def _tell_turn(ctx: Context, played: PlayedAction) -> None:
    """One plain line, with no card above it, since by post there is one after almost every speech.

    It is remembered as a ping, so that it goes once the turn is taken.
    """
    channel = ctx.interaction.client.get_partial_messageable(ctx.request.place.channel)
    for turn in (prompt for prompt in played.prompts if isinstance(prompt, Turn)):
        for line in ping_lines(
            Card(Ping([user for user in turn.waiting_on if user != played.actor.user], turn.question))
        ):
            view = under_text([turn_buttons(turn)], ControlPacker(played.campaign.id))
            try:
                sent = await channel.send(line.content, view=view, allowed_mentions=line.mentions, suppress_embeds=True)
            except DELIVERY_ERRORS:
                await ctx.responder.sender.ping(line)
            else:
                shown = [Post(key, channel.id, sent.id) for key in (turn.id, ping_key(played.campaign.action))]
                await ctx.services.scene_cards.results.write(played.campaign.id, shown)
