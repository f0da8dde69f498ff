"""Hits, healing and a species' changes of state."""

from typing import Annotated

from scenekeeper_rules.core.moves.sheets import set_field
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.wounds import harm, healing, remedies

from ....respond.commands import About, slash
from ....respond.context import Context, done
from ....respond.once import once
from ....respond.options import CharacterOption
from ....respond.panels import gm_panel
from ....respond.router import on
from ...characters.commands.sheet import sheet_of
from ..cards.gm import HealParty
from ..cards.healing import Heal, OpenHealing, UseRemedy, healing_card, remedy_card
from ..cards.replies import HitAnyway
from ..cards.sheet import SetState, TakeHit, absorb_form
from .options import stats


@slash("ubs hit", "Take a hit: an extra hit goes first, then a stat", game="ubs", job="harm")
async def hit(
    ctx: Context,
    stat: Annotated[str | None, About("The stat to wound; otherwise its player chooses by button", stats)] = None,
    physical: Annotated[bool, About("False for a hit that also hurts the incorporeal")] = True,
    body: Annotated[bool, About("It strikes the body that a Geist has left behind")] = False,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: harm.hit(table, character, stat, physical=physical, body=body))


@on(TakeHit)
async def take_hit(ctx: Context, control: TakeHit) -> None:
    then = sheet_of(ctx, control.character) if control.character else gm_panel(ctx)
    who = control.character or int(ctx.values[0])
    await ctx.play(once(control, control.drawn, who, lambda table: harm.hit(table, who)), then=then)


@on(HitAnyway)
async def hit_anyway(ctx: Context, control: HitAnyway) -> None:
    def move(table: Table) -> None:
        if control.ignored:
            harm.hit_anyway(table, control.ignored)
        else:
            harm.hit(table, control.character, control.stat, body=True)

    await ctx.play(once(control, 0, control.character, move))


@slash("ubs heal", "Mend anyone's wound, or an extra hit once no wound is left", game="ubs", job="rest")
async def heal(
    ctx: Context,
    stat: Annotated[str | None, About("The stat to heal; otherwise the latest wounded", stats)] = None,
    magical: Annotated[bool, About("It is done by magic, which cannot heal Ashfolk")] = False,
    fully: Annotated[bool, About("Heal every wound and extra hit")] = False,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: healing.heal(table, character, stat, magical=magical, fully=fully))


@on(OpenHealing)
async def open_healing(ctx: Context, control: OpenHealing) -> None:
    patient = int(ctx.values[0]) if ctx.values else control.character
    await ctx.show(lambda table: healing_card(table, patient, control.magical))


@on(Heal)
async def mend(ctx: Context, control: Heal) -> None:
    def move(table: Table) -> None:
        if control.stat and control.stat not in table.get(Sheet, control.character).injuries:
            raise OutOfDate
        healing.heal(table, control.character, control.stat, magical=control.magical, fully=control.fully)

    await ctx.play(
        once(control, control.drawn, f"{control.character} {control.stat}", move),
        then=lambda table: healing_card(table, control.character, control.magical),
    )


@on(UseRemedy)
async def use_remedy(ctx: Context, control: UseRemedy) -> None:
    def only_patient(table: Table) -> int:
        sheet = remedies.only_patient(table, remedies.open_remedy(table, control.remedy))
        return sheet.id if sheet else 0

    if patient := control.patient or await ctx.look(only_patient):
        await ctx.play(
            lambda table: remedies.use_remedy(table, control.remedy, patient, control.stat), then=ctx.if_private(done)
        )
    else:
        await ctx.show(lambda table: remedy_card(table, control))


@on(HealParty)
async def heal_party(ctx: Context, _: HealParty) -> None:
    await ctx.play(healing.heal_party, then=gm_panel(ctx))


@on(SetState)
async def set_state(ctx: Context, control: SetState) -> None:
    if not control.value and not ctx.submitted:
        await ctx.show(lambda table: absorb_form(table, control))
        return
    value = control.value or ctx.answers.text("value")
    move = once(
        control,
        control.drawn,
        f"{control.character} {control.field}",
        lambda table: set_field(table, control.character, control.field, value),
    )
    await ctx.play(move, then=sheet_of(ctx, control.character))
