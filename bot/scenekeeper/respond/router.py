"""Routing every button, select and form by its `custom_id` alone, so that they outlive restarts."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import discord

from scenekeeper_rules.core.questions import Answers

from ..cards.control import Control, Packed, Resuming
from ..cards.throws import faces_card, faces_form
from ..play.throws import FacesNeeded
from ..store import stash
from .context import Context
from .handling import handle, require_server
from .services import Services

C = TypeVar("C", bound=Control)
Handler = Callable[[Context, C], Awaitable[None]]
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
        await press(ctx, data["custom_id"], data.get("values", ()), dict(_entered(data.get("components", ()))))

    await handle(services, interaction, work)


async def press(ctx: Context, custom_id: str, values: Sequence[str], answers: Mapping[str, Sequence[str]]) -> None:
    packed, guild = Packed.read(custom_id), ctx.request.place.guild
    if not packed.kind.ANYWHERE:
        require_server(ctx)
    key = packed.stash_key
    control = packed.unpack(await ctx.services.database.read(lambda c: stash.fetch(c, guild, key)) if key else None)
    ctx.request = replace(ctx.request, campaign=packed.campaign, guard=control.guard)
    if isinstance(control, Resuming):
        faces = ctx.request.faces if control.faces is None else control.faces
        ctx.request = replace(ctx.request, faces=faces, say=control.say)
    ctx.values, ctx.answers, ctx.submitted = values, Answers(answers), bool(answers)
    ctx.responder.campaign, ctx.responder.spends = packed.campaign, custom_id if control.ONCE else None
    try:
        await HANDLERS[packed.kind](ctx, control)
    except FacesNeeded as needed:
        ask = faces_card if ctx.submitted else faces_form
        await ctx.send(ask(custom_id, values, answers, str(needed)), apart=True)


def _entered(components: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, Sequence[str]]]:
    for component in components:
        if "custom_id" in component:
            yield (
                component["custom_id"],
                component.get("values") or ([text] if (text := component.get("value")) else []),
            )
        yield from _entered([component["component"]] if "component" in component else component.get("components", ()))
