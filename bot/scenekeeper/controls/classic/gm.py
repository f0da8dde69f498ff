"""The GM's panels."""

from scenekeeper_rules.classic import clock, conditions, effort, growth, stage, starting, tasks
from scenekeeper_rules.classic.sheet import HELD, Sheet
from scenekeeper_rules.classic.state import ClassicScene
from scenekeeper_rules.core.moves.sheets import remove_entry
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.scene import current_scene
from scenekeeper_rules.core.table import Table

from ...cards.classic import buttons, forms
from ...cards.classic.gm import karma_card
from ...cards.picks import chosen_characters, is_hidden
from ...respond.context import Context
from ...respond.router import on
from ..forms import by_form, on_form
from ..scene import gm_panel


@on(buttons.Tick)
async def tick(ctx: Context, control: buttons.Tick) -> None:
    def move(table: Table) -> None:
        if control.scene:
            current_scene(table, ClassicScene, control.scene)
        clock.tick(table, clock=control.clock)

    await ctx.play(move, then=ctx.if_private(gm_panel(ctx)))


@on_form(buttons.SkipAhead, forms.skip_form)
def _skip_ahead(table: Table, _: buttons.SkipAhead, answers: Answers) -> None:
    clock.tick(table, answers.number("minutes") or 0)


@on(buttons.Crunch)
async def crunch(ctx: Context, control: buttons.Crunch) -> None:
    await ctx.play(lambda table: clock.crunch(table, control.begin), then=gm_panel(ctx))


@on_form(buttons.SetTimer, forms.timer_form)
def _set_timer(table: Table, _: buttons.SetTimer, answers: Answers) -> None:
    name, minutes = answers.text("name"), answers.number("minutes") or 0
    clock.set_timer(table, name, minutes, hidden=is_hidden(answers))


@on(buttons.StopTimer)
async def stop_timer(ctx: Context, _: buttons.StopTimer) -> None:
    await ctx.play(lambda table: clock.set_timer(table, ctx.values[0], 0), then=gm_panel(ctx))


@on_form(buttons.AddNpcs, forms.npc_form)
def _add_npcs(table: Table, _: buttons.AddNpcs, answers: Answers) -> None:
    count = answers.number("count")
    stage.add_npcs(table, answers.text("name"), answers.number("defense"), 1 if count is None else count)


@on_form(buttons.AddNearby, forms.nearby_form)
def _add_nearby(table: Table, _: buttons.AddNearby, answers: Answers) -> None:
    stage.add_nearby(table, answers.text("names"))


@on_form(buttons.Harm, forms.harm_form)
def _harm(table: Table, control: buttons.Harm, answers: Answers) -> None:
    condition, detail, dealer = answers.text("condition"), answers.text("detail"), table.maybe(Sheet, control.by)
    if condition == HELD and dealer and not detail:
        detail = dealer.name
    conditions.harm(table, answers.number("character"), answers.number("stamina") or 0, condition, detail)


@on(buttons.Lift)
async def lift(ctx: Context, _: buttons.Lift) -> None:
    character, name = ctx.values[0].split(" ", 1)
    await ctx.play(lambda table: remove_entry(table, int(character), "condition", name), then=gm_panel(ctx))


@on_form(buttons.LevelUp, forms.level_form)
def _level_up(table: Table, _: buttons.LevelUp, answers: Answers) -> None:
    for character in chosen_characters(answers) or [None]:
        growth.level_up(table, character)


@on(buttons.SetTask)
async def set_task(ctx: Context, control: buttons.SetTask) -> None:
    def move(table: Table) -> None:
        time, minutes = ctx.answers.number("time"), ctx.answers.number("buffer")
        starting.adjust(table, tasks.still_open(table, control.task).parent, time, minutes, is_hidden(ctx.answers))

    await by_form(ctx, lambda table: forms.numbers_form(table, control.task or int(ctx.values[0])), move, gm_panel(ctx))


@on(buttons.OpenKarma)
async def open_karma(ctx: Context, control: buttons.OpenKarma) -> None:
    await ctx.show(lambda table: karma_card(table, control.page))


@on(buttons.SpendKarma)
async def spend_karma(ctx: Context, control: buttons.SpendKarma) -> None:
    await ctx.play(
        lambda table: effort.spend_karma(table, control.aim, tasks.still_open(table, control.task).parent),
        then=lambda table: karma_card(table, control.page),
    )


@on(buttons.SetKarma)
async def set_karma(ctx: Context, control: buttons.SetKarma) -> None:
    await ctx.play(lambda table: effort.set_karma(table, control.points), then=karma_card)
