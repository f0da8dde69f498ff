"""The one error handler, around every command, control and form."""

import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from scenekeeper_rules.core.refusal import OutOfDate, Refusal

from ..store.errors import InDoubt, Unavailable
from ..ui.blocks import Card, Colour
from ..ui.markdown import shorten
from ..ui.replies import done_card, refused
from ..workers import working_for
from .context import Context, StalePanel
from .sender import DELIVERY_ERRORS, is_bad_payload, refuses_only_the_message
from .services import Services

log = logging.getLogger(__name__)


def require_server(ctx: Context) -> None:
    if not ctx.request.place.guild:
        if ctx.interaction.guild_id:
            raise Refusal("That needs the bot to be added to this server. Until it is, /r and /odds work.")
        raise Refusal("That needs a server, because a campaign lives in one. Here, /r and /odds work.")


async def handle(
    services: Services, interaction: discord.Interaction, work: Callable[[Context], Awaitable[object]]
) -> None:
    traffic, started, outcome = services.traffic, time.perf_counter(), "undelivered"
    # One that is delivered twice at once is answered once.
    if interaction.id in traffic.in_flight:
        return
    ctx, objection = Context(services, interaction), traffic.objection(interaction.user.id)
    # A direct message has no server, so its user stands in for one.
    with traffic.serving(interaction.id), working_for(interaction.guild_id or interaction.user.id):
        try:
            async with traffic.turn(interaction.user.id, "turning away" if objection else "playing"):
                outcome = await _answer_whatever_happens(ctx, work, objection)
        except (*DELIVERY_ERRORS, Unavailable) as error:
            log.warning("Could not answer interaction %s: %r", interaction.id, error)
        finally:
            ctx.responder.sender.close()
    traffic.observe(interaction.type.name, outcome, time.perf_counter() - started)


async def _answer_whatever_happens(
    ctx: Context, work: Callable[[Context], Awaitable[object]], objection: Refusal | None
) -> str:
    """Does the work or says why it failed, and returns the outcome as the metrics name it."""
    try:
        if objection:
            raise objection
        await work(ctx)
        if ctx.responder.sender.owes_an_answer:
            await ctx.send(done_card(), apart=True)
    except Refusal as refusal:
        await (ctx.send(refusal.card) if isinstance(refusal, StalePanel) else _refuse(ctx, refusal))
        return "refused"
    except Unavailable as error:
        log.warning("The database failed during interaction %s: %s", ctx.interaction.id, error)
        await _apologise(ctx, "The database is not answering.", in_doubt=isinstance(error, InDoubt))
        return "database_down"
    except Exception as error:
        if isinstance(error, DELIVERY_ERRORS) and not is_bad_payload(error):
            if not (isinstance(error, discord.HTTPException) and refuses_only_the_message(error)):
                raise
            log.warning("Discord refused the reply to interaction %s: %r", ctx.interaction.id, error)
            await _apologise(ctx, f"Discord would not take the reply ({shorten(error.text, 200)}).")
            return "undelivered"
        reference = secrets.token_hex(4)
        log.exception("Error %s during interaction %s", reference, ctx.interaction.id)
        await _apologise(
            ctx, f"Something went wrong in the bot. Whoever runs it can find error {reference} in its log."
        )
        return "error"
    return "done"


async def _refuse(ctx: Context, refusal: Refusal) -> None:
    answer = refused(refusal)
    if not ctx.responder.campaign and type(refusal) not in (Refusal, OutOfDate):
        # Its buttons must name their campaign, and a refused action has not said which that is.
        # If looking is refused too, as for a game that is switched off, they act on whichever is here.
        with suppress(Refusal):
            await ctx.look(lambda _: None)
    await ctx.send(answer, apart=True)


async def _apologise(ctx: Context, cause: str, *, in_doubt: bool = False) -> None:
    if ctx.responder.saved:
        effect = "Your action was saved, so do not repeat it."
    elif in_doubt:
        effect = "It stopped just as your action was being saved, so look at /log before you repeat it."
    else:
        effect = "Nothing was saved. Try again."
    await ctx.send(Card(Colour.FAILURE, f"{cause} {effect}"), apart=True)
