"""The controls of the prep panel, and those that write a prepared scene."""

from scenekeeper_rules.core.enemy_rules import Foe
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.prep import editing
from scenekeeper_rules.prep.keeping import copy_open_scene, put_with_enemies
from scenekeeper_rules.prep.prepared_scene import PreparedScene

from ....respond.context import Context, View
from ....respond.once import once
from ....respond.pictures import keep_picture, uploaded
from ....respond.router import on
from ...journal.cards.page import page_card
from ...scenes.cards.prepared import OpenPrep
from ..cards.controls import CopyScene, EditPrepared, Include, NewPrepared, UndoPrep
from ..cards.forms import edit_form, new_form
from ..cards.panel import prep_panel


@on(OpenPrep)
async def open_prep(ctx: Context, control: OpenPrep) -> None:
    await ctx.show(lambda table: prep_panel(table, control.page))


@on(UndoPrep)
async def undo_prep(ctx: Context, control: UndoPrep) -> None:
    await ctx.play(lambda table: undo(table, control.action, prep=True), then=prep_panel)


@on(NewPrepared)
async def new(ctx: Context, control: NewPrepared) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: new_form(table, control))
        return
    picture, blank = await _picture(ctx), PreparedScene(name="New scene", numbers=control.numbers)
    foes = [Foe(foe.name, foe.name, foe.numbers, count=foe.count) for foe in control.foes]
    made: list[PreparedScene] = []
    await ctx.play(
        lambda table: made.append(put_with_enemies(table, editing.with_words(blank, ctx.answers, picture), foes)),
        then=_card_of_last(made),
    )


@on(CopyScene)
async def copy(ctx: Context, control: CopyScene) -> None:
    made: list[PreparedScene] = []
    move = once(control, control.drawn, control.scene, lambda table: made.append(copy_open_scene(table, control.scene)))
    await ctx.play(move, then=_card_of_last(made))


@on(EditPrepared)
async def edit(ctx: Context, control: EditPrepared) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: edit_form(table, control))
        return
    picture = await _picture(ctx)
    await ctx.play(
        lambda table: editing.edit(table, control.prepared, control.part, ctx.answers, control.seen, picture),
        then=lambda table: page_card(table, control.prepared),
    )


@on(Include)
async def include(ctx: Context, control: Include) -> None:
    await ctx.play(
        lambda table: editing.include(table, control.prepared, int(ctx.values[0]), as_enemy=control.as_enemy),
        then=lambda table: page_card(table, control.prepared),
    )


async def _picture(ctx: Context) -> str:
    return await keep_picture(ctx, uploaded(ctx, "picture"))


def _card_of_last(made: list[PreparedScene]) -> View:
    return lambda table: page_card(table, made[-1].id) if made else prep_panel(table)
