"""A UBS sheet's own controls."""

from collections.abc import Iterator
from typing import Literal

from scenekeeper_rules.core.party import acting, party
from scenekeeper_rules.core.questions import TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.characters.traits import species_of
from scenekeeper_rules.ubs.wounds.healing import is_hurt

from ....ui.blocks import Blocks, Button, Form, Row, Select
from ....ui.control import Control
from ....ui.paging import OPTIONS
from .buttons import FaceFault
from .healing import OpenHealing
from .parts import fault_options, roll_buttons


class TakeHit(Control):
    """Hits a character. From the GM's panel, the chosen value is the character."""

    CODE = "ubs.hit"

    character: int = 0
    # The last action when it was drawn, so that a double click acts once.
    drawn: int = 0


class SetState(Control):
    """Sets one of a species' fields. Without a value, a form asks for it."""

    CODE = "ubs.state"

    character: int
    field: Literal["form", "dried", "absorbed"]
    value: str = ""
    # The last action when it was drawn, so that a double click acts once.
    drawn: int = 0


def sheet_controls(table: Table, sheet: Sheet) -> Blocks:
    hit = Button("Take a hit", TakeHit(character=sheet.id, drawn=table.campaign.action), "danger")
    # A healer's way to their friends between scenes, when there is no card.
    patient = sheet.id if is_hurt(sheet) else 0
    heal = Button("Heal", OpenHealing(character=patient), disabled=not any(map(is_hurt, (sheet, *party(table, Sheet)))))
    return [
        Row(heal) if sheet.out else [Row(*roll_buttons(sheet.id)), Row(hit, heal)],
        Select("Test a roll-under fault", FaceFault(), fault_options(table, [sheet])[:OPTIONS]),
        Row(*_species_buttons(table, sheet)),
    ]


def _species_buttons(table: Table, sheet: Sheet) -> Iterator[Button]:
    species, state = species_of(table, sheet), SetState(character=sheet.id, field="form")
    if species and species.form:
        shape = "normal" if sheet.form else species.form.name
        yield Button(f"Take {shape} form", state.but(value=shape, drawn=table.campaign.action))
    if species and species.dries:
        label, value = ("Soak", "off") if sheet.dried else ("Dry out", "on")
        yield Button(label, state.but(field="dried", value=value, drawn=table.campaign.action))
    if species and species.absorbs:
        yield Button("Absorb", state.but(field="absorbed"))


def absorb_form(table: Table, control: SetState) -> Form:
    sheet = acting(table, Sheet, control.character)
    hint = f"It replaces {sheet.absorbed}" if sheet.absorbed else "Only the latest is kept"
    return Form(
        f"{sheet.name} absorbs", control, [TextField("value", "Which power?", hint, example="A banshee's scream")]
    )
