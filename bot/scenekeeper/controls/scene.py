"""The scene card's shared buttons."""

from contextlib import suppress

from scenekeeper_rules.core.moves.npcs import remove_npcs
from scenekeeper_rules.core.moves.scenes import end_scene, start_scene
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.scene import Scene, SceneRequest, current_scene
from scenekeeper_rules.core.table import Move, Table

from ..cards.blocks import Card, Form
from ..cards.buttons import AskEnd, EndScene, NewScene, OpenGm, OpenNpcs, RemoveNpcs, ShowScene, Undo
from ..cards.gm import npcs_card
from ..cards.scene import ending_card, new_scene_form
from ..respond.context import Context, View
from ..respond.router import on


def gm_panel(ctx: Context) -> View:
    """For `then`: back to the GM's controls."""

    def view(table: Table) -> Card:
        table.require_gm("use the GM's controls")
        return ctx.cards(table).gm_panel(table)

    return view


async def begin_scene(ctx: Context, request: SceneRequest) -> None:
    await present_scene(ctx, lambda table: start_scene(table, request), private=request.hidden)


async def present_scene(ctx: Context, move: Move, *, private: bool = False, keep: bool = False) -> None:
    """Plays a move that opens a scene, and posts its card. The GM's panel replaces a private card, unless `keep`."""

    def form(table: Table) -> Form | None:
        return ctx.cards(table).scene_form(table, current_scene(table, Scene))

    then = None if keep else ctx.if_private(gm_panel(ctx))
    # A command shows its options to everyone, but a form shows nothing.
    private = private and not ctx.submitted
    await ctx.play(move, card=True, private=private, then=then, ask=None if ctx.submitted else form)
    # Discord lets no form answer a form, so its button goes under the new card, where the GM is looking.
    with suppress(Refusal):
        if ctx.submitted and (asked := await ctx.look(form)):
            await ctx.send(asked)


async def repost_scene(ctx: Context) -> None:
    await ctx.look(lambda table: current_scene(table, Scene))
    if not await ctx.responder.repost_scene():
        raise OutOfDate("That scene has just ended.")


@on(NewScene)
async def new_scene(ctx: Context, _: NewScene) -> None:
    if not ctx.submitted:
        return await ctx.show(new_scene_form)
    return await begin_scene(ctx, SceneRequest.from_answers(ctx.answers))


@on(ShowScene)
async def show_scene(ctx: Context, _: ShowScene) -> None:
    await repost_scene(ctx)


@on(OpenGm)
async def open_gm(ctx: Context, _: OpenGm) -> None:
    await ctx.show(gm_panel(ctx))


@on(AskEnd)
async def ask_end(ctx: Context, control: AskEnd) -> None:
    await ctx.show(lambda table: ending_card(table, control.scene))


@on(EndScene)
async def end(ctx: Context, control: EndScene) -> None:
    await ctx.play(lambda table: end_scene(table, control.ending, control.scene), then=gm_panel(ctx))


@on(Undo)
async def take_back(ctx: Context, control: Undo) -> None:
    await ctx.play(lambda table: undo(table, control.action), then=ctx.if_private(gm_panel(ctx)))


@on(OpenNpcs)
async def open_npcs(ctx: Context, control: OpenNpcs) -> None:
    await ctx.show(lambda table: npcs_card(table, control.page))


@on(RemoveNpcs)
async def remove(ctx: Context, _: RemoveNpcs) -> None:
    await ctx.play(lambda table: remove_npcs(table, [int(npc) for npc in ctx.values]), then=gm_panel(ctx))
