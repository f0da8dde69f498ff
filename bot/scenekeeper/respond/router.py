"""Routing every button, select and form by its `custom_id` alone, so that they outlive restarts."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import discord

from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.refusal import GmOnly, OutOfDate, Refusal

from ..play.throws import FacesNeeded
from ..store import stash
from ..ui.control import Control, PackedControl, ResumingControl, stash_key, without_opening
from ..ui.prose import SayAlong
from ..ui.retry import Retry, RetryableRefusal
from ..ui.throws import faces_card, faces_form
from .context import Context
from .forms import answers_from
from .handling import handle, require_server
from .incoming import storable
from .narration import say_button_id
from .services import Services

C = TypeVar("C", bound=Control)
Handler = Callable[[Context, C], Awaitable[None]]
# All that this process has declared. A bot has those that its Cogs bring.
HANDLERS: dict[type[Control], Handler[Any]] = {}


def on(kind: type[C]) -> Callable[[Handler[C]], Handler[C]]:
    """Says what a control does. One that opens a form can be the form's control too: see `ctx.submitted`."""

    def register(handler: Handler[C]) -> Handler[C]:
        if HANDLERS.setdefault(kind, handler) is not handler:
            raise TypeError(f"{kind.__name__} has two handlers")
        return handler

    return register


async def route(services: Services, interaction: discord.Interaction) -> None:
    data: Mapping[str, Any] = interaction.data or {}

    async def work(ctx: Context) -> None:
        ctx.request = replace(ctx.request, may_ask=True)
        entered = [(part["custom_id"], await _entered(ctx, part)) for part in _inputs(data.get("components", ()))]
        head, rest = without_opening(data["custom_id"])
        ctx.control_id = head + await _unstashed(ctx, rest)
        ctx.request = replace(ctx.request, say=await _said_on_panel(ctx))
        await press(ctx, ctx.control_id, await _entered(ctx, data), answers_from(entered))

    await handle(services, interaction, work)


async def press(ctx: Context, custom_id: str, values: Sequence[str], answers: Mapping[str, Sequence[str]]) -> None:
    packed = await _handled(ctx, custom_id)
    if not packed.kind.ANYWHERE:
        require_server(ctx)
    control = packed.unpack(await _unstashed(ctx, packed.body))
    ctx.request = replace(ctx.request, campaign=packed.campaign, guard=control.guard)
    if isinstance(control, ResumingControl):
        faces = ctx.request.faces if control.faces is None else control.faces
        ctx.request = replace(ctx.request, faces=faces, say=control.say or ctx.request.say)
    ctx.values, ctx.answers, ctx.submitted = values, Answers(answers), bool(answers)
    ctx.responder.campaign = packed.campaign
    if control.ONCE:
        ctx.responder.spends = ctx.responder.spends or custom_id
    try:
        await ctx.services.handlers[packed.kind](ctx, control)
    except FacesNeeded as needed:
        ask = faces_card if ctx.submitted else faces_form
        await ctx.send(ask(custom_id, values, answers, str(needed)), apart=True)
    except Refusal as refusal:
        # A special kind of refusal has its own way forward. `GmOnly` can also come of a slip in the form.
        if type(refusal) not in (Refusal, GmOnly) or not any(answers.values()) or ctx.responder.saved:
            raise
        raise RetryableRefusal(refusal, Retry(pressed=custom_id, answers=answers)) from refusal


async def _said_on_panel(ctx: Context) -> str | None:
    if not (custom_id := say_button_id(ctx.interaction.message)):
        return None
    packed = PackedControl.read(custom_id)
    said = packed.unpack(await _unstashed(ctx, packed.body))
    return said.text or None if isinstance(said, SayAlong) else None


async def _handled(ctx: Context, custom_id: str) -> PackedControl:
    try:
        packed = PackedControl.read(custom_id)
        if packed.kind not in ctx.services.handlers:
            raise OutOfDate("That button's feature is switched off here, so nothing was changed.")
    except OutOfDate:
        # If the campaign's game is switched off, looking says so, which is the better answer.
        await ctx.look(lambda _: None)
        raise
    return packed


async def _unstashed(ctx: Context, packed: str) -> str:
    guild, key = ctx.request.place.guild, stash_key(packed)
    whole = await ctx.services.database.read(lambda c: stash.fetch(c, guild, key)) if key else packed
    if whole is None:
        raise OutOfDate("What that button carried has been deleted.")
    return whole


async def _entered(ctx: Context, part: Mapping[str, Any]) -> list[str]:
    if text := part.get("value"):
        return [storable(text)]
    return [await _unstashed(ctx, value) for value in part.get("values", ())]


def _inputs(components: Sequence[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
    for component in components:
        if "custom_id" in component:
            yield component
        yield from _inputs([component["component"]] if "component" in component else component.get("components", ()))
