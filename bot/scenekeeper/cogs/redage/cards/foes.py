"""The buttons and the form with which a GM makes the foes' attacks in one go."""

from scenekeeper_rules.core.party import party_here
from scenekeeper_rules.core.questions import Option, SelectField
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.sheet import Sheet
from scenekeeper_rules.redage.combat.turns import foes_due
from scenekeeper_rules.redage.rolls.calls import likely_targets

from ....ui.blocks import Blocks, Button, Form, Row
from ....ui.control import Control
from ....ui.markdown import shorten, small
from ....ui.paging import OPTIONS

# A form holds five questions. The button is there again for the rest.
_MOST_FOES = 5
_MOST_LISTED = 8


class FoesAttack(Control):
    """Opens the form and, once it names its `foes`, makes their attacks unless one has attacked since `drawn`."""

    CODE = "redage.foes"

    foes: tuple[int, ...] = ()
    drawn: int = 0


class ListedAttacks(Control):
    """Makes each foe's attack on the target in the same place, unless one has attacked since `drawn`."""

    CODE = "redage.listed"

    foes: tuple[int, ...]
    targets: tuple[int, ...]
    drawn: int


def foes_attacks(table: Table) -> Blocks:
    """The likely attacks of the foes that are due, with a button that makes them and one that opens the form."""
    targets, foes = likely_targets(table), foes_due(table)[:_MOST_LISTED]
    if len(targets) < 2:
        return None
    listed = ListedAttacks(
        foes=tuple(foe.id for foe in foes),
        targets=tuple(targets[foe.id].id for foe in foes),
        drawn=table.campaign.action,
    )
    return [
        small(" · ".join(f"{shorten(foe.name, 24)} → {shorten(targets[foe.id].name, 24)}" for foe in foes)),
        Row(Button("Attack as listed", listed, "danger"), Button("Change targets", FoesAttack())),
    ]


def foes_form(table: Table, _: FoesAttack) -> Form:
    """A list of targets for each foe that has yet to attack. Each starts at its likely one."""
    table.require_gm("attack with an NPC")
    foes, heroes = foes_due(table)[:_MOST_FOES], party_here(table, Sheet)[:OPTIONS]
    if not foes:
        raise Refusal("Every foe has attacked this round. Next round starts another.")
    if not heroes:
        raise Refusal("There is nobody here to attack. Players join with /character create.")
    likely = likely_targets(table)
    questions = [
        SelectField(
            f"target{place}",
            f"{shorten(foe.name, 36)} attacks",
            [Option(str(hero.id), hero.name, chosen=hero.id == likely[foe.id].id) for hero in heroes],
            "Clear it, and this foe holds back." if not place else "",
            least=0,
        )
        for place, foe in enumerate(foes)
    ]
    return Form(
        "The foes attack", FoesAttack(foes=tuple(foe.id for foe in foes), drawn=table.campaign.action), questions
    )
