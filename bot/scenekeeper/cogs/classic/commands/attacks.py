"""Attacking by button, acting for all the NPCs, and the usual cost of a blow."""

from scenekeeper_rules.classic.characters import conditions
from scenekeeper_rules.classic.tasks import attacks
from scenekeeper_rules.core.table import Table

from ....respond.context import Context, done
from ....respond.once import once
from ....respond.router import on
from ..cards.attacks import Attack, NpcsAct, RateAttack, RateNpcs, attack_card, npcs_card
from ..cards.buttons import OpenAttack, PlanNpcs
from ..cards.replies import TakeStamina
from .choosing import show_or_ask_who, with_choice


@on(OpenAttack)
async def open_attack(ctx: Context, control: OpenAttack) -> None:
    await show_or_ask_who(ctx, lambda table: attack_card(table, with_choice(ctx, control)))


@on(RateAttack)
async def rate_attack(ctx: Context, control: RateAttack) -> None:
    await ctx.show(lambda table: attack_card(table, control.but(difficulty=int(ctx.values[0]))))


@on(Attack)
async def attack(ctx: Context, control: Attack) -> None:
    def move(table: Table) -> None:
        attacks.attack(table, control.character, control.target, control.difficulty)

    afresh = OpenAttack(character=control.character, difficulty=control.difficulty)
    await ctx.play(
        once(control, control.drawn, control.character, move),
        then=lambda table: done(table) if ctx.responder.saved else attack_card(table, afresh),
    )


@on(PlanNpcs)
async def plan_npcs(ctx: Context, control: PlanNpcs) -> None:
    deeds = dict(control.deeds) | ({control.npc: ctx.values[0]} if ctx.values else {})
    await ctx.show(lambda table: npcs_card(table, control.but(deeds=tuple(deeds.items()))))


@on(RateNpcs)
async def rate_npcs(ctx: Context, control: RateNpcs) -> None:
    await ctx.show(lambda table: npcs_card(table, control.but(difficulty=int(ctx.values[0]))))


@on(NpcsAct)
async def npcs_act(ctx: Context, control: NpcsAct) -> None:
    def move(table: Table) -> None:
        attacks.act_for_npcs(table, dict(control.deeds), control.difficulty)

    afresh = PlanNpcs(deeds=control.deeds, difficulty=control.difficulty)
    await ctx.play(
        once(control, control.drawn, ctx.request.place.channel, move),
        then=lambda table: done(table) if ctx.responder.saved else npcs_card(table, afresh),
    )


@on(TakeStamina)
async def take_stamina(ctx: Context, control: TakeStamina) -> None:
    await ctx.play(lambda table: conditions.tire(table, control.task))
