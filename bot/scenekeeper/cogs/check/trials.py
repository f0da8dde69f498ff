"""Trying each step through the paths that play uses, and deleting what that posts.

A check is one message at a time, whose buttons carry its results. A press can always delete the message that it is on,
whatever the bot's permissions, and only one of two presses can. So nothing is left behind, or posted twice.
"""

import asyncio
import logging
from collections.abc import Awaitable, Sequence

import discord

from ...client import Scenekeeper
from ...respond.components import Message, messages, under_text
from ...respond.context import Context
from ...respond.sender import DELIVERY_ERRORS, is_gone
from ...ui.blocks import Card, Colour
from ...ui.control import ControlPacker
from ...ui.markdown import small
from .cards import PING_AFTER, about_to_post, ping_answers, ping_card, question, reply_card, report_card, trial_card
from .steps import Result, Results, Step, skipping_to, step_after
from .surroundings import surroundings

log = logging.getLogger(__name__)


async def start(ctx: Context) -> None:
    """Tries a card, and asks the first question. The message that it was started from is left alone."""
    results = await _try_a_card(ctx)
    try:
        await ctx.send(question(results), apart=True)
    except DELIVERY_ERRORS as error:
        # The file is to go on a follow-up, which needs an answer to follow.
        await ctx.send(Card(small("Checking…")), apart=True)
        await _follow_up(ctx, (*results, _failure(error)))
        await _tried(ctx.responder.sender.withdraw())


async def go_on(ctx: Context, results: Results) -> None:
    """Puts the next question, or the report, in place of the message that was pressed."""
    if ctx.responder.sender.on_private_message and step_after(results) not in (Step.FILE, None):
        await ctx.send(question(results))
    elif await _delete_pressed(ctx):
        await _follow_up(ctx, results)


async def post_in_public(ctx: Context, results: Results) -> None:
    """Replies in public from the private panel, which is redrawn and then deleted, as a roll's picker is."""
    await ctx.send(about_to_post(results))
    client = ctx.interaction.client
    # Where cards are not to wait at all, as in the demo, nor is this.
    if step_after(results) is Step.PING and isinstance(client, Scenekeeper) and client.config.card_pause:
        await asyncio.sleep(PING_AFTER)
    if not await _delete_pressed(ctx):
        return
    try:
        if step_after(results) is Step.REPLY:
            await ctx.send(reply_card(results), public=True)
        elif not await _ping(ctx, results):
            await _follow_up(ctx, (*results, Result.NOT_SENT))
    except DELIVERY_ERRORS as error:
        await _follow_up(ctx, (*results, _failure(error)))


async def _ping(ctx: Context, results: Results) -> bool:
    """Pings as play does, with a card and a line under it, and keeps only the line. False if that was not sent."""
    card, *lines = await ctx.responder.public(ping_card(ctx.request.actor.user))
    try:
        for line in lines:
            view = under_text(ping_answers(results), ControlPacker(0))
            mentions = discord.AllowedMentions(users=[ctx.interaction.user])
            await ctx.interaction.followup.edit_message(line, view=view, allowed_mentions=mentions)
    except DELIVERY_ERRORS:
        await _delete_follow_ups(ctx, lines)
        raise
    finally:
        await _delete_follow_ups(ctx, [card])
    return bool(lines)


async def _delete_follow_ups(ctx: Context, posted: Sequence[int]) -> None:
    channel = ctx.interaction.client.get_partial_messageable(ctx.request.place.channel)
    for message in posted:
        # A ping that could not follow up was posted through the channel.
        if await _tried(ctx.interaction.followup.delete_message(message)) != Result.WORKED:
            await _tried(channel.get_partial_message(message).delete())


async def _try_a_card(ctx: Context) -> Results:
    """Posts, edits, reads and deletes a card through the channel, which takes the bot's own permissions."""
    cards, channel = ctx.services.scene_cards, ctx.request.place.channel
    try:
        posted = await cards.send(channel, _drawn(trial_card(edited=False)))
    except DELIVERY_ERRORS as error:
        return skipping_to(Step.PICTURE, (_failure(error),))
    message = ctx.interaction.client.get_partial_messageable(channel).get_partial_message(posted)
    edited = await _tried(cards.edit(channel, posted, _drawn(trial_card(edited=True))))
    return Result.WORKED, edited, await _tried(message.fetch()), await _tried(message.delete())


async def _follow_up(ctx: Context, results: Results) -> None:
    step = step_after(results)
    try:
        await ctx.send(report_card(results, surroundings(ctx)) if step is None else question(results), apart=True)
    except DELIVERY_ERRORS as error:
        if step is not Step.FILE:
            raise
        await _follow_up(ctx, (*results, _failure(error)))


async def _delete_pressed(ctx: Context) -> bool:
    """Deletes the message that was pressed. False if another press got there first, and so has taken the check on."""
    sender, pressed = ctx.responder.sender, ctx.interaction.message
    try:
        if not sender.answered:
            sender.close()
            await ctx.interaction.response.defer()
        if not sender.owes_an_answer:
            await sender.withdraw()
        elif pressed and not sender.on_private_message:
            # The bot was slow, so this interaction's own message is a placeholder and not the one that was pressed.
            await pressed.delete()
    except DELIVERY_ERRORS as error:
        if is_gone(error):
            return False
        log.warning("The check could not delete a message of its own: %r", error)
        if not sender.on_private_message:
            await ctx.send(Card(Colour.WAITING, "The test message could not be deleted, so delete it by hand."))
    return True


async def _tried(request: Awaitable[object]) -> int:
    try:
        await request
    except DELIVERY_ERRORS as error:
        return _failure(error)
    return Result.WORKED


def _failure(error: Exception) -> int:
    """The error as a step's result. Its words go to the log, since they may hold ids."""
    log.warning("A step of the check failed: %r", error)
    return (error.code or error.status) if isinstance(error, discord.HTTPException) else Result.NO_CONNECTION


def _drawn(card: Card) -> Message:
    return messages(card, ControlPacker(0))[0]
