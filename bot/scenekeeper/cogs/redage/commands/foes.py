"""The foes' attacks in one go."""

from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.rolls import calls

from ....respond.panels import on_form
from ..cards.foes import FoesAttack, foes_form


@on_form(FoesAttack, foes_form)
def _foes_attack(table: Table, control: FoesAttack, answers: Answers) -> None:
    chosen = {foe: answers.number(f"target{place}") for place, foe in enumerate(control.foes)}
    calls.foes_attack(table, {foe: target for foe, target in chosen.items() if target}, control.drawn)
