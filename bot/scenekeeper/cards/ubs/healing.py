"""The private card for healing: whom, which wound, and whether by magic."""

from scenekeeper_rules.core.party import active, named
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.describe import condition
from scenekeeper_rules.ubs.healing import is_hurt
from scenekeeper_rules.ubs.sheet import Sheet

from ..blocks import Button, Card, Colour, Row, Select
from ..buttons import OpenSheet
from ..gm import back_to_gm
from ..markdown import heading, small
from ..paging import OPTIONS
from .buttons import Heal, OpenHealing
from .parts import cast, cast_options


def healing_card(table: Table, character: int, magical: bool) -> Card:
    hurt = [sheet for sheet in cast(table) if is_hurt(sheet)]
    sheet = named(table, Sheet, character) if character else _worst_off(hurt)
    heal = Heal(character=sheet.id, magical=magical, guard=sheet.stamp)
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
