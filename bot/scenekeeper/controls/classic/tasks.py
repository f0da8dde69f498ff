"""Starting and ending tasks, and all else that a character does."""

from scenekeeper_rules.classic import checks, clock, holds, inventory, recovery, starting, tasks
from scenekeeper_rules.classic.sheet import Sheet
from scenekeeper_rules.classic.stage import can_act
from scenekeeper_rules.classic.state import Task
from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.table import Table

from ...cards.classic import buttons, forms
from ...cards.classic.actions import actions_card
from ...cards.classic.who import pressed_for
from ...respond.context import Context, View, done
from ...respond.router import on
from ..forms import by_form
from ..scene import gm_panel
from .support import show_or_ask_who, with_choice


def _actions_of(character: int) -> View:
    return lambda table: actions_card(table, buttons.OpenActions(character=character))


@on(buttons.NewTask)
async def new_task(ctx: Context, control: buttons.NewTask) -> None:
    def move(table: Table) -> None:
        goal, difficulty = ctx.answers.text("goal"), ctx.answers.number("difficulty") or 0
        starting.start(table, control.character, goal, difficulty, forms.pressure_from(ctx.answers))

    await by_form(ctx, lambda table: forms.task_form(table, with_choice(ctx, control)), move)


@on(buttons.Resolve)
async def resolve(ctx: Context, control: buttons.Resolve) -> None:
    def move(table: Table) -> None:
        if control.task:
            who = tasks.still_open(table, control.task).parent
        else:
            who = pressed_for(table, with_choice(ctx, control), lambda c: tasks.current_task(table, c)).id
        tasks.resolve(table, who, sure=control.sure)

    await ctx.play(move, then=ctx.if_private(done))


@on(buttons.Forfeit)
async def forfeit(ctx: Context, control: buttons.Forfeit) -> None:
    await ctx.play(lambda table: tasks.forfeit(table, tasks.still_open(table, control.task).parent), then=done)


@on(buttons.Quality)
async def quality(ctx: Context, control: buttons.Quality) -> None:
    await ctx.play(lambda table: checks.quality_of(table, table.get(Task, control.task)))


@on(buttons.Pass)
async def pass_round(ctx: Context, control: buttons.Pass) -> None:
    def move(table: Table) -> None:
        clock.pass_round(table, pressed_for(table, with_choice(ctx, control), lambda c: can_act(table, c)).id)

    await ctx.play(move, then=ctx.if_private(done))


@on(buttons.PassNpcs)
async def pass_for_npcs(ctx: Context, _: buttons.PassNpcs) -> None:
    await ctx.play(clock.pass_for_npcs, then=ctx.if_private(done))


@on(buttons.OpenActions)
async def open_actions(ctx: Context, control: buttons.OpenActions) -> None:
    await show_or_ask_who(ctx, lambda table: actions_card(table, with_choice(ctx, control)))


@on(buttons.Luck)
async def luck(ctx: Context, control: buttons.Luck) -> None:
    await ctx.play(lambda table: checks.luck(table, control.character))


@on(buttons.Rest)
async def rest(ctx: Context, control: buttons.Rest) -> None:
    who = control.character

    def move(table: Table) -> None:
        hours, asleep = ctx.answers.number("hours") or 0, ctx.answers.text("way") == "sleep"
        recovery.rest(table, who, hours, asleep=asleep, whole_party=not who)

    await by_form(ctx, lambda table: forms.rest_form(table, control), move, _actions_of(who) if who else gm_panel(ctx))


@on(buttons.BreakOut)
async def break_out(ctx: Context, control: buttons.BreakOut) -> None:
    await ctx.play(lambda table: holds.break_out(table, control.character), then=_actions_of(control.character))


@on(buttons.UseAbility)
async def use_ability(ctx: Context, control: buttons.UseAbility) -> None:
    if not (ctx.values or ctx.submitted):
        await ctx.send(forms.ability_form(control))
        return
    name = ctx.values[0] if ctx.values else ctx.answers.text("name")
    await ctx.play(lambda t: clock.use_ability(t, control.character, name), then=_actions_of(control.character))


@on(buttons.MoveItem)
async def move_item(ctx: Context, control: buttons.MoveItem) -> None:
    def move(table: Table) -> None:
        at_hand = acting(table, Sheet, control.character).entry("item", ctx.values[0])
        (inventory.stow if at_hand else inventory.fetch)(table, control.character, ctx.values[0])

    await ctx.play(move, then=_actions_of(control.character))
