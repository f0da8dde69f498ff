"""The one error handler, around every command, control and form."""

import logging
import secrets
from collections.abc import Awaitable, Callable

import discord

from scenekeeper_rules.core.refusal import OutOfDate, Refusal

from ..cards.blocks import Card, Colour
from ..cards.replies import refused
from ..store.errors import Unavailable
from .context import Context, Redrawn
from .courier import DELIVERY_ERRORS
from .services import Services

log = logging.getLogger(__name__)

# Discord's one error that is a fault of ours rather than of the moment.
_BAD_PAYLOAD = 50035


def require_server(ctx: Context) -> None:
    if not ctx.request.place.guild:
        raise Refusal("That needs a server, because a campaign lives in one. Here, /r and /odds work.")


async def handle(
    services: Services, interaction: discord.Interaction, work: Callable[[Context], Awaitable[object]]
) -> None:
    if interaction.id in services.in_flight:
        return
    services.in_flight.add(interaction.id)
    ctx = Context(services, interaction)
    try:
        await _answer_whatever_happens(ctx, work)
    except (*DELIVERY_ERRORS, Unavailable) as error:
        log.warning("Could not answer interaction %s: %r", interaction.id, error)
    finally:
        ctx.responder.courier.close()
        services.in_flight.remove(interaction.id)


async def _answer_whatever_happens(ctx: Context, work: Callable[[Context], Awaitable[object]]) -> None:
    try:
        await work(ctx)
    except Redrawn as redrawn:
        await ctx.send(redrawn.card)
    except Refusal as refusal:
        await _refuse(ctx, refusal)
    except Unavailable as error:
        log.warning("The database failed during interaction %s: %r", ctx.interaction.id, error.__cause__)
        await _apologise(ctx, "The database is not answering.")
    except Exception as error:
        if isinstance(error, DELIVERY_ERRORS) and getattr(error, "code", None) != _BAD_PAYLOAD:
            raise
        reference = secrets.token_hex(4)
        log.exception("Error %s during interaction %s", reference, ctx.interaction.id)
        await _apologise(
            ctx, f"Something went wrong in the bot. Whoever runs it can find error {reference} in its log."
        )


async def _refuse(ctx: Context, refusal: Refusal) -> None:
    answer = refused(refusal)
    if not ctx.responder.campaign and type(refusal) not in (Refusal, OutOfDate):
        # Its buttons must name their campaign, and a refused action has not said which that is.
        await ctx.look(lambda _: None)
    await ctx.send(answer, apart=True)


async def _apologise(ctx: Context, cause: str) -> None:
    effect = "Your action was saved, so do not repeat it." if ctx.responder.saved else "Nothing was saved. Try again."
    await ctx.send(Card(Colour.FAILURE, f"{cause} {effect}"), apart=True)
