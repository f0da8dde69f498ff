"""The GM's tables by button."""

from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.uune.prep import findings, finds, ideas, lookups, staging
from scenekeeper_rules.uune.tables.worksheets import graded

from ...cards.uune import prep_buttons as buttons
from ...cards.uune import tables
from ...respond.context import Context
from ...respond.router import on
from ..forms import by_form
from ..scene import present_scene


@on(buttons.OpenTables)
async def open_tables(ctx: Context, _: buttons.OpenTables) -> None:
    await ctx.show(tables.tables_card)


@on(buttons.Share)
async def share(ctx: Context, control: buttons.Share) -> None:
    await ctx.play(lambda table: findings.share(table, control.finding))


@on(buttons.WorkOut)
async def work_out(ctx: Context, control: buttons.WorkOut) -> None:
    if not control.kind:
        await ctx.show(tables.kinds_card)
        return
    await by_form(
        ctx,
        lambda table: tables.worksheet(table, control.kind),
        lambda table: lookups.difficulty(table, control.kind, ctx.answers),
    )


@on(buttons.UseDifficulty)
async def use_difficulty(ctx: Context, control: buttons.UseDifficulty) -> None:
    await ctx.play(lambda table: staging.use_difficulty(table, control.finding))


@on(buttons.PlayAsScene)
async def play_as_scene(ctx: Context, control: buttons.PlayAsScene) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: tables.scene_form(table, control))
        return
    request = SceneRequest.from_answers(ctx.answers)
    await present_scene(
        ctx, lambda table: staging.play_as_scene(table, request, control.worked), private=request.hidden, keep=True
    )


@on(buttons.LookUpPrice)
async def look_up_price(ctx: Context, _: buttons.LookUpPrice) -> None:
    await by_form(ctx, tables.price_form, lambda table: lookups.price(table, *graded(ctx.answers)))


@on(buttons.Travel)
async def travel(ctx: Context, _: buttons.Travel) -> None:
    if ctx.values:
        await ctx.play(lambda table: lookups.travel(table, ctx.values[0]), then=tables.tables_card)
    else:
        await ctx.show(tables.travel_card)


@on(buttons.FindComponent)
async def find_component(ctx: Context, _: buttons.FindComponent) -> None:
    kind, source = ctx.answers.text("type"), ctx.answers.text("source")
    await by_form(ctx, tables.component_form, lambda table: finds.find_component(table, kind, source))


@on(buttons.HandComponent)
async def hand_component(ctx: Context, control: buttons.HandComponent) -> None:
    await by_form(
        ctx,
        lambda table: tables.handing_form(table, control),
        lambda table: finds.hand_component(table, control.finding, ctx.answers.text("character")),
    )


@on(buttons.RollIdea)
async def roll_idea(ctx: Context, control: buttons.RollIdea) -> None:
    await ctx.play(lambda table: ideas.roll_idea(table, control.topic))
