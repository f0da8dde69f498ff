"""The resource picker."""

from scenekeeper_rules.classic import effort
from scenekeeper_rules.classic.sheet import Sheet
from scenekeeper_rules.classic.tasks import still_open
from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.refusal import NearMiss
from scenekeeper_rules.core.table import Table

from ...cards.blocks import Card
from ...cards.classic.buttons import NameNearby, OpenPicker, PickSkill, Spend
from ...cards.classic.picker import back_to_picker, nearby_form, picker_card
from ...cards.replies import near_miss
from ...respond.context import Context
from ...respond.router import on
from .support import show_or_ask_who, with_choice


async def offer_both(ctx: Context, miss: NearMiss, spend: Spend) -> None:
    spend = ctx.resuming(spend)
    await ctx.send(near_miss(miss, spend.but(resource=miss.known), spend.but(resource=miss.typed, new=True)))


@on(OpenPicker)
async def open_picker(ctx: Context, control: OpenPicker) -> None:
    await show_or_ask_who(ctx, lambda table: picker_card(table, with_choice(ctx, control)))


@on(PickSkill)
async def pick_skill(ctx: Context, control: PickSkill) -> None:
    def view(table: Table) -> Card:
        skills = enumerate(acting(table, Sheet, control.character).all("skill"))
        skill = next((skill.label for place, skill in skills if str(place) in ctx.values), "")
        return picker_card(table, back_to_picker(control).but(skill=skill))

    await ctx.show(view)


@on(Spend)
async def spend(ctx: Context, control: Spend) -> None:
    def move(table: Table) -> None:
        target, resource = still_open(table, control.task).parent, control.resource or next(iter(ctx.values), "")
        effort.spend(table, control.character, control.aim, target, resource, control.skill, new=control.new)

    try:
        await ctx.play(move, then=lambda table: picker_card(table, back_to_picker(control)))
    except NearMiss as miss:
        await offer_both(ctx, miss, control)


@on(NameNearby)
async def name_nearby(ctx: Context, control: NameNearby) -> None:
    if ctx.submitted:
        await spend(ctx, Spend(**control.model_dump(), resource=ctx.answers.text("resource")))
    else:
        await ctx.send(nearby_form(control))
