"""The private card for healing: whom, which wound, and whether by magic."""

from scenekeeper_rules.core.party import active, named
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.describe import condition
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.wounds.healing import is_hurt, may_heal
from scenekeeper_rules.ubs.wounds.remedies import open_remedy, patients_of

from ....ui.blocks import Blocks, Button, Card, Colour, Row, Select
from ....ui.control import Control
from ....ui.markdown import bold, dotted, heading, small
from ....ui.paging import OPTIONS, panel
from ...characters.cards.sheet import OpenSheet
from ...scenes.cards.gm import back_to_gm
from .buttons import Draft, OpenRoll
from .parts import cast, cast_options


class OpenHealing(Control):
    """Opens the healing card. With no character named or chosen, it opens on whoever is worst off."""

    CODE = "ubs.healing"

    character: int = 0
    magical: bool = False


class Heal(Control):
    CODE = "ubs.heal"

    character: int
    magical: bool
    stat: str = ""
    fully: bool = False
    # The last action when it was drawn, so that a double click acts once.
    drawn: int = 0


class UseRemedy(Control):
    """Uses a healing roll's success. Without a patient, it asks for whom and which wound, if there is a choice."""

    CODE = "ubs.remedy"

    remedy: int
    patient: int = 0
    stat: str = ""
    page: int = 0


def remedy_card(table: Table, control: UseRemedy) -> Card:
    patients = patients_of(table, open_remedy(table, control.remedy))
    if not patients:
        raise Refusal("There is nothing left to heal.")

    def wounds(sheet: Sheet) -> Blocks:
        use = control.but(patient=sheet.id, page=0)
        stats = [Button(stat.title(), use.but(stat=stat), "good") for stat in sheet.wounded]
        return [dotted(bold(sheet.name), condition(table, sheet)), Row(*stats or [Button(_step(sheet), use, "good")])]

    return Card(
        Colour.SHEET,
        heading("Heal one wound"),
        panel(map(wounds, patients), control.page, lambda to: control.but(page=to)),
    )


def healing_card(table: Table, character: int, magical: bool) -> Card:
    hurt = [sheet for sheet in cast(table) if is_hurt(sheet) and (table.actor.is_gm or not sheet.is_npc)]
    sheet = named(table, Sheet, character) if character else _worst_off(hurt)
    heal = Heal(character=sheet.id, magical=magical, drawn=table.campaign.action)
    steps = [Button(stat.title(), heal.but(stat=stat), "good") for stat in sheet.wounded]
    if is_hurt(sheet) and not steps:
        steps = [Button(_step(sheet), heal, "good")]
    roll = Button("Roll for it", OpenRoll(draft=Draft(patient=sheet.id)), "primary") if steps else None
    said = "Press what is healed, or roll for it." if steps else "There is nothing left to heal."
    if steps and not may_heal(table, sheet):
        steps, said = [], "Only a GM can heal them. If your roll succeeds, a GM can press Heal on it."
    others = cast_options(table, (other for other in hurt if other.id != sheet.id))
    switch = Button("Without magic" if magical else "By magic", OpenHealing(character=sheet.id, magical=not magical))
    return Card(
        Colour.SHEET,
        heading(f"Heal {sheet.name}{' by magic' if magical else ''}"),
        small(condition(table, sheet)),
        said,
        Row(*steps),
        Select("Heal someone else", OpenHealing(magical=magical), others[:OPTIONS]),
        Row(
            roll,
            Button("Everything", heal.but(fully=True)) if steps else None,
            switch if steps else None,
            _back(table),
        ),
    )


def _step(sheet: Sheet) -> str:
    return "A wound" if sheet.npc_wounds else "An extra hit"


def _worst_off(hurt: list[Sheet]) -> Sheet:
    if not hurt:
        raise Refusal("Nobody here has anything to heal.")
    return max(hurt, key=lambda sheet: (not sheet.is_npc, len(sheet.injuries)))


def _back(table: Table) -> Button | None:
    if table.actor.is_gm:
        return back_to_gm()
    return Button("Back", OpenSheet()) if active(table, Sheet) else None
