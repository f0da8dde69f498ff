"""The GM's private controls."""

from scenekeeper_rules.core.party import party
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.scene import open_scenes
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.bout import Bout
from scenekeeper_rules.redage.describe import glance
from scenekeeper_rules.redage.fights import Fight, standing_foes
from scenekeeper_rules.redage.figures import Figures
from scenekeeper_rules.redage.rests import RESTORES
from scenekeeper_rules.redage.sheet import Sheet

from ..blocks import Blocks, Button, Card, Row, Section, Select
from ..gm import back_to_gm, gm_heading, gm_row, npc_buttons
from ..markdown import md, shorten, small
from ..paging import OPTIONS
from . import buttons

# With Everyone, two rows. /redage call reaches the rest.
_TARGET_BUTTONS = 9


def gm_card(table: Table, attacker: int = 0) -> Card:
    table.require_gm("use the GM's controls")
    fight = next(iter(open_scenes(table, Fight)), None)
    return Card(
        gm_heading(fight.goal if fight else None),
        small(f"Round {fight.round}") if fight else None,
        _attacks(table, attacker),
        Row(
            Button("Next round", buttons.NextRound(guard=fight.stamp if fight else None)),
            Button("Call a defense", buttons.CallDefense()),
            Button("Call a check", buttons.CallCheck()),
        ),
        Row(
            Button("Damage", buttons.DealDamage(from_gm_panel=True)),
            Button("Heal", buttons.Heal(from_gm_panel=True)),
            Button("Rest the party", buttons.RestParty()),
        ),
        Row(*npc_buttons(table, buttons.AddNpcs())),
        gm_row(table),
    )


def _attacks(table: Table, attacker: int) -> Blocks:
    """Unless the GM picks one, it is the turn of the first foe that has not attacked this round."""
    npcs, heroes = standing_foes(table), party(table, Sheet)
    if not npcs or not heroes:
        return None
    acted = {bout.parent for bout in table.find(Bout, channel=table.channel) if bout.acted}
    npc = min(npcs, key=lambda npc: (npc.id != attacker, npc.id in acted))
    first = min(npcs.index(npc), max(0, len(npcs) - OPTIONS))
    options = [
        Option(str(each.id), each.name + " (acted)" * (each.id in acted), _about(table, each), each is npc)
        for each in npcs[first : first + OPTIONS]
    ]
    attack = buttons.NpcAttacks(npc=npc.id, target=0, drawn=table.campaign.action)
    targets = [
        Button(shorten(hero.name, 30), attack.but(target=hero.id), "danger") for hero in heroes[:_TARGET_BUTTONS]
    ]
    return [
        small("Every foe has attacked this round.") if all(each.id in acted for each in npcs) else None,
        Select("Which foe attacks?", buttons.ChooseAttacker(), options) if len(npcs) > 1 else None,
        md("**{}** attacks whom?", npc.name),
        Row(*targets, Button("Everyone", attack, "danger") if len(heroes) > 1 else None),
    ]


def _about(table: Table, npc: Sheet) -> str:
    return glance(Figures.of(table, npc))


def party_rest_card(table: Table) -> Card:
    table.require_gm("rest the whole party")
    guard = next((sheet.stamp for sheet in party(table, Sheet)), None)
    rests = [
        Section(restores, Button(kind.title(), buttons.RestParty(kind=kind, guard=guard)))
        for kind, restores in RESTORES.items()
    ]
    return Card(gm_heading("Rest the party"), rests, Row(back_to_gm()))
