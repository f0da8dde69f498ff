"""The foes' attacks in one go."""

from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.rolls import calls

from ....respond.context import Context
from ....respond.panels import gm_panel, on_form
from ....respond.router import on
from ..cards.foes import FoesAttack, ListedAttacks, foes_form


@on_form(FoesAttack, foes_form)
def _foes_attack(table: Table, control: FoesAttack, answers: Answers) -> None:
    chosen = {foe: answers.number(f"target{place}") for place, foe in enumerate(control.foes)}
    calls.foes_attack(table, {foe: target for foe, target in chosen.items() if target}, control.drawn)


@on(ListedAttacks)
async def attack_as_listed(ctx: Context, control: ListedAttacks) -> None:
    targets = dict(zip(control.foes, control.targets, strict=True))
    await ctx.play(lambda table: calls.foes_attack(table, targets, control.drawn), then=gm_panel(ctx))
