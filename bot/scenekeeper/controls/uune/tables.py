"""The GM's tables by button."""

from scenekeeper_rules.core.moves.scenes import start_scene
from scenekeeper_rules.core.scene import Scene, SceneRequest, open_scenes
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.prep import findings, finds, ideas, lookups
from scenekeeper_rules.uune.scenes.editing import set_scene
from scenekeeper_rules.uune.scenes.opening import cutaway
from scenekeeper_rules.uune.tables.worksheets import graded

from ...cards.uune import prep_buttons as buttons
from ...cards.uune import tables
from ...respond.context import Context
from ...respond.router import on
from ..scene import present_scene


@on(buttons.OpenTables)
async def open_tables(ctx: Context, _: buttons.OpenTables) -> None:
    await ctx.show(tables.tables_card)


@on(buttons.Share)
async def share(ctx: Context, control: buttons.Share) -> None:
    await ctx.play(lambda table: findings.share(table, control.finding))


@on(buttons.WorkOut)
async def work_out(ctx: Context, control: buttons.WorkOut) -> None:
    if ctx.submitted:
        await ctx.play(lambda table: lookups.difficulty(table, control.kind, ctx.answers))
    else:
        await ctx.show(lambda table: tables.difficulty_view(table, control.kind))


@on(buttons.UseDifficulty)
async def use_difficulty(ctx: Context, control: buttons.UseDifficulty) -> None:
    await ctx.play(lambda table: set_scene(table, difficulty=control.difficulty))


@on(buttons.PlayAsScene)
async def play_as_scene(ctx: Context, control: buttons.PlayAsScene) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: tables.scene_form(table, control))
        return
    request = SceneRequest.from_answers(ctx.answers)

    def open_it(table: Table) -> object:
        return cutaway(table, request) if open_scenes(table, Scene) else start_scene(table, request)

    await present_scene(ctx, open_it, private=request.hidden, keep=True)


@on(buttons.LookUpPrice)
async def look_up_price(ctx: Context, _: buttons.LookUpPrice) -> None:
    if ctx.submitted:
        await ctx.play(lambda table: lookups.price(table, *graded(ctx.answers)))
    else:
        await ctx.show(tables.price_form)


@on(buttons.Travel)
async def travel(ctx: Context, _: buttons.Travel) -> None:
    if ctx.values:
        await ctx.play(lambda table: lookups.travel(table, ctx.values[0]), then=tables.tables_card)
    else:
        await ctx.show(tables.travel_card)


@on(buttons.FindComponent)
async def find_component(ctx: Context, _: buttons.FindComponent) -> None:
    if ctx.submitted:
        await ctx.play(lambda table: finds.find_component(table, ctx.answers.text("type"), ctx.answers.text("source")))
    else:
        await ctx.show(tables.component_form)


@on(buttons.HandComponent)
async def hand_component(ctx: Context, control: buttons.HandComponent) -> None:
    if ctx.submitted:
        await ctx.play(lambda table: finds.hand_component(table, control.finding, ctx.answers.text("character")))
    else:
        await ctx.show(lambda table: tables.handing_form(table, control))


@on(buttons.RollIdea)
async def roll_idea(ctx: Context, control: buttons.RollIdea) -> None:
    await ctx.play(lambda table: ideas.roll_idea(table, control.topic))
