"""Posting speech and notes, and keeping their messages in step with the log."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

import discord
from sqlalchemy import Connection

from scenekeeper_rules.core.events import Narrated, Reworded, Written
from scenekeeper_rules.core.moves.turns import Turn
from scenekeeper_rules.core.moves.undo import Undone
from scenekeeper_rules.core.prose import pieces
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.table import Move, Table
from scenekeeper_rules.story.log import LogEntry
from scenekeeper_rules.story.speech import NARRATOR, Spoken

from ..play.actions import perform
from ..play.prose import as_it_stands, prose_of
from ..play.request import PlayedAction
from ..store import posts, speeches
from ..store.source import StoredSource
from ..store.speeches import Part
from ..ui.blocks import Card, Colour
from ..ui.control import ControlPacker
from ..ui.fitting import fit, room_for
from ..ui.prose import prose
from ..ui.replies import told
from ..ui.speech import speech_card
from .components import Message, messages
from .context import Context
from .illustrating import illustrated
from .sender import DELIVERY_ERRORS, is_gone
from .webhooks import CONTENT, suits_a_webhook, thread_for, webhook_here

log = logging.getLogger(__name__)

# One for each campaign, held while its prose is posted or edited. Long speeches then do not interleave.
_TURNS: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
_NOT_CHANGED = (
    "The log has been changed, but the bot could not change the message in the channel. "
    "If it is still there, anyone with Manage Messages can delete it."
)


async def play_aloud(ctx: Context, move: Move, then: Callable[[Table, PlayedAction], Card]) -> PlayedAction:
    """Plays a move and posts its prose, then answers with a private card. A turn is left for the caller to tell."""
    if ctx.refused:
        raise OutOfDate("That form no longer applies, so nothing was changed.")
    played = await ctx.services.database.write(lambda connection: perform(connection, ctx.request, move))
    ctx.responder.committed(played)
    action, panel = played.campaign.action, None
    try:
        for event in (event for event in played.events if isinstance(event, Written) and not played.repeated):
            async with _TURNS.setdefault(played.campaign.id, asyncio.Lock()):
                await _remember(ctx, action, await _post(ctx, event))
        with suppress(Refusal):
            panel = await ctx.look(lambda table: then(table, played))
    finally:
        asked = [prompt for prompt in played.prompts if not isinstance(prompt, Turn)]
        await ctx.responder.announce(replace(played, prompts=asked), panel=panel)
    return played


async def catch_up(ctx: Context, played: PlayedAction) -> None:
    """Edits, deletes or posts again the messages of whatever prose an action has reworded or undone."""
    campaign = played.campaign
    undone = {event.action for event in played.events if isinstance(event, Undone)}

    def touched(connection: Connection) -> set[int]:
        restored = (event for action in undone for event in StoredSource(connection, campaign).events(action))
        rewordings = (event for event in (*played.events, *restored) if isinstance(event, Reworded))
        return undone | {ref.action for event in rewordings for ref in event.supersedes}

    async with _TURNS.setdefault(campaign.id, asyncio.Lock()):
        for action in () if played.repeated else await ctx.services.database.read(touched):
            changed = False
            try:
                changed = await _bring_up_to_date(ctx, action, may_return=bool(undone))
            except DELIVERY_ERRORS as error:
                log.warning("Could not bring the prose of action %s up to date: %r", action, error)
            if not changed:
                await ctx.send(Card(Colour.WAITING, _NOT_CHANGED), apart=True)


async def _post(ctx: Context, event: Written) -> list[Part]:
    """Posts prose in this channel: through a webhook if it can, and otherwise as a card."""
    here = ctx.request.place.channel
    if event.audience:
        return []
    if isinstance(event, Spoken) and event.message:
        return [Part(here, event.message)]
    if isinstance(event, Spoken) and suits_a_webhook(event):
        parts: list[Part] = []
        try:
            if webhook := await webhook_here(ctx.interaction):
                for content in _contents(event):
                    parts.append(await _send(ctx, webhook, here, event, content))
                if all(part.channel == here for part in parts):
                    return parts
        except DELIVERY_ERRORS as error:
            log.warning("Could not speak through a webhook in channel %s: %r", here, error)
        # It is cut short, or its webhook has just been moved to another channel.
        for part in parts:
            with suppress(*DELIVERY_ERRORS):
                await _delete(ctx, part, webhook)
    return [Part(here, message) for message in await ctx.responder.public(speech_card(event))]


async def _bring_up_to_date(ctx: Context, action: int, *, may_return: bool) -> bool:
    """False if the message is not known, as that of an old roll or of an imported campaign is not."""
    campaign = ctx.responder.campaign

    def read(connection: Connection) -> tuple[LogEntry | None, LogEntry | None, list[Part]]:
        first = prose_of(connection, campaign, action)
        now = first and as_it_stands(connection, campaign, first)
        return first, now, speeches.parts_of(connection, campaign, action)

    first, now, parts = await ctx.services.database.read(read)
    # A user's own message is theirs to change.
    if not first or first.event.audience or (isinstance(first.event, Spoken) and first.event.message):
        return True
    if isinstance(first.event, Narrated):
        # The responder redraws a roll's message, if it remembers that and the prose needs none of its own.
        shown = await ctx.services.database.read(lambda c: posts.showing(c, campaign, [posts.action_key(action)]))
        fits = all(len(fit(told([entry.event]))) == 1 for entry in (first, now) if entry)
        return first.undone or (bool(shown) and fits)
    event = now.event if now and not now.undone and isinstance(now.event, Written) else None
    if not parts and not (event and may_return and first.channel == ctx.request.place.channel):
        return False
    try:
        if parts:
            await _rewrite(ctx, event, parts)
        elif event:
            parts += await _post(ctx, event)
    finally:
        await _remember(ctx, action, parts)
    return True


async def _rewrite(ctx: Context, event: Written | None, parts: list[Part]) -> None:
    """Makes these messages show the prose, or deletes them. `parts` follows what has been done, whatever fails."""
    channel, cards = parts[0].channel, ctx.services.scene_cards
    webhook = await ctx.interaction.client.fetch_webhook(parts[0].webhook_id) if parts[0].webhook_id else None
    wanted: Sequence[str | Message] = [] if not event else _contents(event) if webhook else await _cards(ctx, event)
    while len(parts) > len(wanted):
        await _delete(ctx, parts[-1], webhook)
        parts.pop()
    for place, shown in enumerate(wanted):
        if isinstance(shown, Message) and place < len(parts):
            message = ctx.interaction.client.get_partial_messageable(channel).get_partial_message(
                parts[place].message_id
            )
            await message.edit(view=shown.view, attachments=shown.files(), allowed_mentions=shown.mentions)
        elif isinstance(shown, Message):
            parts.append(Part(channel, await cards.send(channel, shown)))
        elif webhook and place < len(parts):
            thread, mentions = thread_for(webhook, channel), discord.AllowedMentions.none()
            await webhook.edit_message(parts[place].message_id, content=shown, allowed_mentions=mentions, thread=thread)
        elif webhook and isinstance(event, Spoken):
            parts.append(await _send(ctx, webhook, channel, event, shown))


def _contents(event: Written) -> list[str]:
    return list(pieces(prose(event.text), CONTENT, room_for))


async def _cards(ctx: Context, event: Written) -> list[Message]:
    campaign = ctx.responder.campaign
    card = await illustrated(ctx.services.database, ctx.request.place.guild, campaign, speech_card(event))
    return messages(card, ControlPacker(campaign))


async def _send(ctx: Context, webhook: discord.Webhook, channel: int, event: Spoken, content: str) -> Part:
    # Unlike a whole webhook, a partial one reports the channel that Discord names, not the one that was asked for.
    sent = await discord.Webhook.partial(webhook.id, webhook.token or "", client=ctx.interaction.client).send(
        content,
        username=event.speaker or NARRATOR,
        avatar_url=event.portrait or discord.utils.MISSING,
        thread=thread_for(webhook, channel),
        allowed_mentions=discord.AllowedMentions.none(),
        # A link unfolds only if it would in the writer's own message.
        suppress_embeds=not ctx.interaction.permissions.embed_links,
        wait=True,
    )
    return Part(sent.channel.id, sent.id, webhook.id)


async def _delete(ctx: Context, part: Part, webhook: discord.Webhook | None) -> None:
    try:
        if webhook:
            await webhook.delete_message(part.message_id, thread=thread_for(webhook, part.channel))
        else:
            channel = ctx.interaction.client.get_partial_messageable(part.channel)
            await channel.get_partial_message(part.message_id).delete()
    except DELIVERY_ERRORS as error:
        if not is_gone(error):
            raise


async def _remember(ctx: Context, action: int, parts: Sequence[Part]) -> None:
    campaign = ctx.responder.campaign
    await ctx.services.database.write(lambda connection: speeches.remember(connection, campaign, action, parts))
