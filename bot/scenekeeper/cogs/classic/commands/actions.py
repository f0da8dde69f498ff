"""All that a character does besides tasks: resting, passing, breaking out, abilities and stowing."""

from typing import Annotated

from scenekeeper_rules.classic.characters import holds, inventory, recovery
from scenekeeper_rules.classic.characters.sheet import Sheet
from scenekeeper_rules.classic.scenes import clock
from scenekeeper_rules.classic.scenes.stage import can_act
from scenekeeper_rules.classic.tasks import checks
from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.table import Table

from ....respond.commands import About, slash
from ....respond.context import Context, View, done
from ....respond.options import CharacterOption, entries_of
from ....respond.panels import by_form, gm_panel
from ....respond.router import on
from ..cards import forms
from ..cards.actions import BreakOut, Luck, MoveItem, actions_card, behind_more
from ..cards.buttons import OpenActions, Pass
from ..cards.forms import Rest, UseAbility
from ..cards.who import PassNpcs, pressed_for
from .choosing import show_or_ask_who, with_choice


@slash("task rest", "Rest, for 1 stamina an hour", game="classic", job="rest")
async def rest(
    ctx: Context,
    hours: Annotated[int, About("For how many hours")],
    party: Annotated[bool, About("GM: the whole party rests")] = False,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: recovery.rest(table, character, hours, whole_party=party))


@slash("task escape", "Start the task of breaking out of Held", game="classic", job="roll", rolls=True)
async def escape(
    ctx: Context,
    difficulty: Annotated[int | None, About("0 to 5, if not the campaign's break-out setting")] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: holds.break_out(table, character, difficulty))


@slash("task ability", "Use an ability, which in Crunch Time is your action", game="classic", job="ability")
async def ability(
    ctx: Context, name: Annotated[str, About("Which aspect", entries_of("aspect"))], character: CharacterOption = None
) -> None:
    await ctx.play(lambda table: clock.use_ability(table, character, name))


@slash("task pass", "Take no action in this round of Crunch Time", game="classic")
async def pass_(ctx: Context, character: CharacterOption = None) -> None:
    await ctx.play(lambda table: clock.pass_round(table, character))


@slash("task stow", "Put an item away, to free its slot", game="classic")
async def stow(
    ctx: Context,
    item: Annotated[str, About("Which item at hand", entries_of("item"))],
    container: Annotated[str | None, About("What it goes in")] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: inventory.stow(table, character, item, container))


@slash("task fetch", "Take a minute to get out a stowed item", game="classic")
async def fetch(
    ctx: Context,
    item: Annotated[str, About("Which stowed item", entries_of("stowed"))],
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: inventory.fetch(table, character, item))


def _actions_of(character: int) -> View:
    return lambda table: actions_card(table, OpenActions(character=character))


@on(Pass)
async def pass_round(ctx: Context, control: Pass) -> None:
    def move(table: Table) -> None:
        clock.pass_round(table, pressed_for(table, with_choice(ctx, control), lambda c: can_act(table, c)).id)

    await ctx.play(move, then=ctx.if_private(done))


@on(PassNpcs)
async def pass_for_npcs(ctx: Context, _: PassNpcs) -> None:
    await ctx.play(clock.pass_for_npcs, then=ctx.if_private(done))


@on(OpenActions)
async def open_actions(ctx: Context, control: OpenActions) -> None:
    await show_or_ask_who(ctx, lambda table: actions_card(table, with_choice(ctx, control)), behind_more)


@on(Luck)
async def luck(ctx: Context, control: Luck) -> None:
    await ctx.play(lambda table: checks.luck(table, control.character))


@on(Rest)
async def rest_by_button(ctx: Context, control: Rest) -> None:
    who = control.character

    def move(table: Table) -> None:
        hours, asleep = ctx.answers.number("hours") or 0, ctx.answers.text("way") == "sleep"
        recovery.rest(table, who, hours, asleep=asleep, whole_party=not who)

    await by_form(ctx, lambda table: forms.rest_form(table, control), move, _actions_of(who) if who else gm_panel(ctx))


@on(BreakOut)
async def break_out(ctx: Context, control: BreakOut) -> None:
    await ctx.play(lambda table: holds.break_out(table, control.character), then=_actions_of(control.character))


@on(UseAbility)
async def use_ability(ctx: Context, control: UseAbility) -> None:
    if not (ctx.values or ctx.submitted):
        await ctx.send(forms.ability_form(control))
        return
    name = ctx.values[0] if ctx.values else ctx.answers.text("name")
    await ctx.play(lambda t: clock.use_ability(t, control.character, name), then=_actions_of(control.character))


@on(MoveItem)
async def move_item(ctx: Context, control: MoveItem) -> None:
    def move(table: Table) -> None:
        character, name = acting(table, Sheet, control.character), ctx.values[0]
        if control.with_kinds:
            kind, name = name.split(" ", 1)
            if not character.entry(kind, name):
                raise OutOfDate
        (inventory.stow if character.entry("item", name) else inventory.fetch)(table, character.id, name)

    await ctx.play(move, then=_actions_of(control.character))
