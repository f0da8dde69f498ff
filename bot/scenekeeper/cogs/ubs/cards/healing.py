"""The private card for healing: whom, which wound, and whether by magic."""

from scenekeeper_rules.core.party import active, named
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.describe import condition
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.wounds.healing import is_hurt

from ....ui.blocks import Button, Card, Colour, Row, Select
from ....ui.control import Control
from ....ui.markdown import heading, small
from ....ui.paging import OPTIONS
from ...characters.cards.sheet import OpenSheet
from ...scenes.cards.gm import back_to_gm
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


def healing_card(table: Table, character: int, magical: bool) -> Card:
    hurt = [sheet for sheet in cast(table) if is_hurt(sheet)]
    sheet = named(table, Sheet, character) if character else _worst_off(hurt)
    heal = Heal(character=sheet.id, magical=magical, drawn=table.campaign.action)
    steps = [Button(stat.title(), heal.but(stat=stat), "good") for stat in sheet.wounded]
    if is_hurt(sheet) and not steps:
        steps = [Button("A wound" if sheet.npc_wounds else "An extra hit", heal, "good")]
    others = cast_options(table, (other for other in hurt if other.id != sheet.id))
    switch = Button("Without magic" if magical else "By magic", OpenHealing(character=sheet.id, magical=not magical))
    return Card(
        Colour.SHEET,
        heading(f"Heal {sheet.name}{' by magic' if magical else ''}"),
        small(condition(table, sheet)),
        ["Press what is healed.", Row(*steps)] if steps else "There is nothing left to heal.",
        Select("Heal someone else", OpenHealing(magical=magical), others[:OPTIONS]),
        Row(
            Button("Everything", heal.but(fully=True)) if steps else None,
            switch if steps else None,
            _back(table),
        ),
    )


def _worst_off(hurt: list[Sheet]) -> Sheet:
    if not hurt:
        raise Refusal("Nobody here has anything to heal.")
    return max(hurt, key=lambda sheet: (not sheet.is_npc, len(sheet.injuries)))


def _back(table: Table) -> Button | None:
    if table.actor.is_gm:
        return back_to_gm()
    return Button("Back", OpenSheet()) if active(table, Sheet) else None
