"""The form with which a GM makes the foes' attacks in one go."""

from itertools import cycle

from scenekeeper_rules.core.party import party
from scenekeeper_rules.core.questions import Option, SelectField
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.sheet import Sheet
from scenekeeper_rules.redage.combat.fights import foes_yet_to_act

from ....ui.blocks import Button, Form
from ....ui.control import Control
from ....ui.markdown import shorten
from ....ui.paging import OPTIONS

# A form holds five questions. The button is there again for the rest.
_MOST_FOES = 5


class FoesAttack(Control):
    """Opens the form and, once it names its `foes`, makes their attacks unless one has attacked since `drawn`."""

    CODE = "redage.foes"

    foes: tuple[int, ...] = ()
    drawn: int = 0


def foes_attack_button(table: Table) -> Button | None:
    return Button("All foes attack", FoesAttack(), "danger") if len(foes_yet_to_act(table)) > 1 else None


def foes_form(table: Table, _: FoesAttack) -> Form:
    """A list of targets for each foe that has yet to attack. At first they are spread over those who stand."""
    table.require_gm("attack with an NPC")
    foes, heroes = foes_yet_to_act(table)[:_MOST_FOES], party(table, Sheet)[:OPTIONS]
    if not foes:
        raise Refusal("Every foe has attacked this round. Next round starts another.")
    if not heroes:
        raise Refusal("There is nobody here to attack. Players join with /character create.")
    questions = [
        SelectField(
            f"target{place}",
            f"{shorten(foe.name, 36)} attacks",
            [Option(str(hero.id), hero.name, chosen=hero is first) for hero in heroes],
            "Clear it, and this foe holds back." if not place else "",
            least=0,
        )
        for place, (foe, first) in enumerate(zip(foes, cycle([h for h in heroes if not h.is_down] or heroes)))
    ]
    return Form(
        "All foes attack", FoesAttack(foes=tuple(foe.id for foe in foes), drawn=table.campaign.action), questions
    )
