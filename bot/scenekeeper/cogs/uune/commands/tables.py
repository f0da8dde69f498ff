"""The GM's tables of difficulty, travel and components, by /gm or by button."""

from typing import Annotated, Literal

from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.core.unused import given
from scenekeeper_rules.uune.gm import components, findings, lookups, staging
from scenekeeper_rules.uune.gm.tables import scales

from ....respond.commands import About, Suggest, group, slash
from ....respond.context import Context
from ....respond.options import all_characters
from ....respond.panels import by_form
from ....respond.router import on
from ...scenes.commands.scene import present_scene
from ..cards import tables
from ..cards.findings import Share, UseDifficulty
from ..cards.tables import FindComponent, HandComponent, OpenTables, PlayAsScene, Travel, WorkOut

group("gm", "Uune: the GM's tables, notebook and calendar")


def _tiers(scale: str) -> Suggest:
    return lambda table, _: scales.options(table.catalogue, scale)


@slash("gm tables", "GM: all the tables, as buttons", game="uune")
async def open_tables(ctx: Context) -> None:
    await ctx.show(tables.tables_card)


@slash("gm difficulty", "GM: work out a difficulty from the book's tables", game="uune")
async def difficulty(
    ctx: Context,
    complexity: Annotated[str | None, About("How much is in the way", _tiers(scales.COMPLEXITY))] = None,
    area: Annotated[str | None, About("How much it affects", _tiers(scales.AREA))] = None,
    abnormality: Annotated[str | None, About("How far from ordinary it is", _tiers(scales.ABNORMALITY))] = None,
    kind: Annotated[
        Literal["fight", "persuasion", "trek", "crafting"] | None, About("Use that kind of scene's own table instead")
    ] = None,
) -> None:
    tiers = {"complexity": complexity, "area": area, "abnormality": abnormality}
    if kind and (unused := given(**tiers)):
        raise Refusal(f"A {kind} scene has a table of its own. Leave out the kind, or else the {listed(unused)}.")
    if kind or not any(tiers.values()):
        await ctx.show(lambda table: tables.worksheet(table, kind) if kind else tables.kinds_card(table))
    else:
        answers = Answers({key: [tier] for key, tier in tiers.items() if tier})
        await ctx.play(lambda table: lookups.difficulty(table, "standard", answers))


@slash("gm travel", "GM: the events of a journey", game="uune", rolls=True)
async def travel(
    ctx: Context,
    distance: Annotated[str | None, About("How far", _tiers(scales.TRAVEL_EVENTS))] = None,
    events: Annotated[int | None, About("How many events, if not by the distance")] = None,
) -> None:
    if distance or events is not None:
        await ctx.play(lambda table: lookups.travel(table, distance, events), private=True)
    else:
        await ctx.show(tables.travel_card)


@slash("gm component", "GM: roll a spell component", game="uune", job="magic", rolls=True)
async def component(
    ctx: Context,
    type_: Annotated[Literal["beast", "plant", "gem", "metal"] | None, About("Its type, if not rolled")] = None,
    source: Annotated[str | None, About("What it is from, such as wolf or silver")] = None,
    character: Annotated[str | None, About("Give it to this character at once", all_characters)] = None,
) -> None:
    await ctx.play(lambda table: components.find_component(table, type_, source, character), private=True)


@on(OpenTables)
async def open_tables_by_button(ctx: Context, _: OpenTables) -> None:
    await ctx.show(tables.tables_card)


@on(Share)
async def share(ctx: Context, control: Share) -> None:
    await ctx.play(lambda table: findings.share(table, control.finding))


@on(WorkOut)
async def work_out(ctx: Context, control: WorkOut) -> None:
    if not control.kind:
        await ctx.show(tables.kinds_card)
        return
    await by_form(
        ctx,
        lambda table: tables.worksheet(table, control.kind),
        lambda table: lookups.difficulty(table, control.kind, ctx.answers),
    )


@on(UseDifficulty)
async def use_difficulty(ctx: Context, control: UseDifficulty) -> None:
    await ctx.play(lambda table: staging.use_difficulty(table, control.finding))


@on(PlayAsScene)
async def play_as_scene(ctx: Context, control: PlayAsScene) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: tables.scene_form(table, control))
        return
    request = SceneRequest.from_answers(ctx.answers)
    await present_scene(
        ctx, lambda table: staging.play_as_scene(table, request, control.worked), private=request.hidden, keep=True
    )


@on(Travel)
async def travel_by_button(ctx: Context, _: Travel) -> None:
    if ctx.values:
        await ctx.play(lambda table: lookups.travel(table, ctx.values[0]), then=tables.tables_card)
    else:
        await ctx.show(tables.travel_card)


@on(FindComponent)
async def find_component(ctx: Context, _: FindComponent) -> None:
    kind, source = ctx.answers.text("type"), ctx.answers.text("source")
    await by_form(ctx, tables.component_form, lambda table: components.find_component(table, kind, source))


@on(HandComponent)
async def hand_component(ctx: Context, control: HandComponent) -> None:
    await by_form(
        ctx,
        lambda table: tables.handing_form(table, control),
        lambda table: components.hand_component(table, control.finding, ctx.answers.text("character")),
    )
