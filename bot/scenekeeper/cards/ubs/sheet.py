"""A UBS sheet's own controls, and the card for healing."""

from collections.abc import Iterator

from scenekeeper_rules.core.party import acting
from scenekeeper_rules.core.questions import Write
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.describe import condition
from scenekeeper_rules.ubs.healing import is_hurt
from scenekeeper_rules.ubs.sheet import Sheet
from scenekeeper_rules.ubs.traits import species_of

from ..blocks import Blocks, Button, Card, Colour, Form, Row, Select
from ..buttons import OpenSheet
from ..gm import back_to_gm
from ..markdown import heading, small
from ..paging import OPTIONS
from .buttons import FaceFault, Heal, OpenHealing, SetState, TakeHit
from .parts import fault_options, roll_buttons


def sheet_controls(table: Table, sheet: Sheet) -> Blocks:
    hit = Button("Hit", TakeHit(character=sheet.id, guard=sheet.stamp), "danger")
    heal = Button("Heal", OpenHealing(character=sheet.id), disabled=not is_hurt(sheet))
    return [
        Row(heal) if sheet.out else Row(*roll_buttons(sheet.id), hit, heal),
        Select("Test a roll-under fault", FaceFault(), fault_options(table, [sheet])[:OPTIONS]),
        Row(*_species_buttons(table, sheet)),
    ]


def _species_buttons(table: Table, sheet: Sheet) -> Iterator[Button]:
    species, state = species_of(table, sheet), SetState(character=sheet.id, field="form")
    if species and species.form:
        shape = "normal" if sheet.form else species.form.name
        yield Button(f"Take {shape} form", state.but(value=shape, guard=sheet.stamp))
    if species and species.dries:
        label, value = ("Soak", "off") if sheet.dried else ("Dry out", "on")
        yield Button(label, state.but(field="dried", value=value, guard=sheet.stamp))
    if species and species.absorbs:
        yield Button("Absorb", state.but(field="absorbed"))


def absorb_form(table: Table, control: SetState) -> Form:
    sheet = acting(table, Sheet, control.character)
    hint = f"It replaces {sheet.absorbed}" if sheet.absorbed else "Only the latest is kept"
    return Form(f"{sheet.name} absorbs", control, [Write("value", "Which power?", hint, example="A banshee's scream")])


def healing_card(table: Table, character: int, magical: bool) -> Card:
    sheet = acting(table, Sheet, character)
    heal = Heal(character=sheet.id, magical=magical, guard=sheet.stamp)
    steps = [Button(stat.title(), heal.but(stat=stat), "good") for stat in sheet.wounded]
    if is_hurt(sheet) and not steps:
        steps = [Button("A wound" if sheet.npc_wounds else "An extra hit", heal, "good")]
    return Card(
        Colour.SHEET,
        heading(f"Heal {sheet.name}{' by magic' if magical else ''}"),
        small(condition(table, sheet)),
        Row(*steps) if steps else "There is nothing left to heal.",
        Row(
            Button("Everything", heal.but(fully=True)) if steps else None,
            Button("Without magic" if magical else "By magic", OpenHealing(character=sheet.id, magical=not magical))
            if steps
            else None,
            back_to_gm() if table.actor.is_gm else Button("Back", OpenSheet(character=sheet.id)),
        ),
    )
