"""The GM's NPCs, nearby things, harm, levels and karma."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.classic.characters import conditions, growth
from scenekeeper_rules.classic.characters.sheet import HELD, Sheet
from scenekeeper_rules.classic.scenes import stage
from scenekeeper_rules.classic.tasks import effort, progress
from scenekeeper_rules.core.duration import split_duration
from scenekeeper_rules.core.moves.sheets import remove_entry
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.enemies.moves import add_by_name

from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.once import once
from ....respond.options import all_characters
from ....respond.panels import gm_panel, on_form
from ....respond.router import on
from ....ui.picks import chosen_characters
from ..cards import forms
from ..cards.forms import AddNearby, Harm, LevelUp
from ..cards.gm import Lift, OpenKarma, SetKarma, SpendKarma, karma_card


def _npcs_off_stage(table: Table, _: Typed) -> Iterable[str]:
    return (npc.name for npc in table.find(Sheet) if npc.role == "npc" and npc.channel != table.channel)


@slash("task npc", "GM: add NPCs to the scene", game="classic", job="npc")
async def npc(
    ctx: Context,
    name: Annotated[str, About("A new name, or one from an earlier scene", _npcs_off_stage)],
    defense: Annotated[int | None, About("Their Defense, if not 5")] = None,
    count: Annotated[int, About("How many of them")] = 1,
) -> None:
    numbers = {} if defense is None else {"defense": str(defense)}
    await ctx.play(lambda table: add_by_name(table, name, numbers, count))


@slash("task nearby", "GM: say what lies nearby, for anyone to use", game="classic", job="scene")
async def nearby(ctx: Context, names: Annotated[str, About("Things, with commas between")]) -> None:
    await ctx.play(lambda table: stage.add_nearby(table, names))


@slash("task level", "GM: give the party a level", game="classic", job="grow")
async def level(
    ctx: Context, character: Annotated[str | None, About("Only this character", all_characters)] = None
) -> None:
    await ctx.play(lambda table: growth.level_up(table, character))


@on_form(AddNearby, forms.nearby_form)
def _add_nearby(table: Table, _: AddNearby, answers: Answers) -> None:
    stage.add_nearby(table, answers.text("names"))


@on_form(Harm, forms.harm_form)
def _harm(table: Table, control: Harm, answers: Answers) -> None:
    condition, detail, dealer = answers.text("condition"), answers.text("detail"), table.maybe(Sheet, control.by)
    if condition == HELD and dealer and not split_duration(detail, loose=True)[0]:
        detail = f"{dealer.name}, {detail}" if detail else dealer.name
    if control.task:
        conditions.deal(table, control.task)
    conditions.harm(table, answers.number("character"), answers.number("stamina") or 0, condition, detail)


@on(Lift)
async def lift(ctx: Context, control: Lift) -> None:
    character, name = ctx.values[0].split(" ", 1)

    def move(table: Table) -> None:
        remove_entry(table, int(character), "condition", name)

    await ctx.play(once(control, control.drawn, character, move), then=gm_panel(ctx))


@on_form(LevelUp, forms.level_form)
def _level_up(table: Table, _: LevelUp, answers: Answers) -> None:
    for character in chosen_characters(answers) or [None]:
        growth.level_up(table, character)


@on(OpenKarma)
async def open_karma(ctx: Context, control: OpenKarma) -> None:
    await ctx.show(lambda table: karma_card(table, control.page))


@on(SpendKarma)
async def spend_karma(ctx: Context, control: SpendKarma) -> None:
    def move(table: Table) -> None:
        effort.spend_karma(table, control.aim, progress.still_open(table, control.task).parent)

    await ctx.play(once(control, control.drawn, "karma", move), then=lambda table: karma_card(table, control.page))


@on(SetKarma)
async def set_karma(ctx: Context, control: SetKarma) -> None:
    await ctx.play(lambda table: effort.set_karma(table, control.points, control.was), then=karma_card)
