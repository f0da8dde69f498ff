"""The GM's private controls."""

from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.party import party
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.scene import open_scenes
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.describe import glance, npc_health
from scenekeeper_rules.redage.fights import Fight, foes_yet_to_act, round_is_over, standing_foes, yet_to_act
from scenekeeper_rules.redage.figures import Figures
from scenekeeper_rules.redage.rests import RESTORES
from scenekeeper_rules.redage.sheet import Sheet

from ..blocks import Blocks, Button, Card, Row, Section, Select
from ..gm import back_to_gm, gm_heading, gm_row, npc_buttons
from ..markdown import dotted, md, shorten, small
from ..paging import OPTIONS
from . import buttons

# With Everyone, two rows. /redage call reaches the rest.
_TARGET_BUTTONS = 9


def gm_card(table: Table, attacker: int = 0) -> Card:
    table.require_gm("use the GM's controls")
    fight = next(iter(open_scenes(table, Fight)), None)
    to_act = listed((shorten(sheet.name, 24) for sheet in yet_to_act(table)), most=8)
    next_round = buttons.NextRound(guard=fight.stamp if fight else None)
    return Card(
        gm_heading(fight.goal if fight else None),
        small(dotted(f"Round {fight.round}", to_act and f"Yet to act: {to_act}")) if fight else None,
        _hidden_health(table),
        _attacks(table, attacker),
        Row(
            Button("Next round", next_round, "primary" if round_is_over(table) else "plain"),
            Button("Damage", buttons.DealDamage(from_gm_panel=True)),
            Button("Heal", buttons.Heal(from_gm_panel=True)),
        ),
        Row(Button("Call a defense", buttons.CallDefense()), Button("Call a check", buttons.CallCheck())),
        Row(*npc_buttons(table, buttons.AddNpcs()), Button("Rest the party", buttons.RestParty())),
        gm_row(table),
    )


def _hidden_health(table: Table) -> Blocks:
    """What the scene card leaves out."""
    foes = [f"{shorten(foe.name, 24)} {npc_health(foe)}" for foe in standing_foes(table) if foe.hidden_health]
    return small(f"Hidden health: {listed(foes, most=12)}") if foes else None


def _attacks(table: Table, attacker: int) -> Blocks:
    """Unless the GM picks one, it is the turn of the first foe that has not attacked this round."""
    npcs, heroes = standing_foes(table), party(table, Sheet)
    if not npcs or not heroes:
        return None
    acted = {npc.id for npc in npcs} - {npc.id for npc in foes_yet_to_act(table)}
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


def npc_row(npc: Sheet) -> Row:
    """For an NPC's sheet."""
    hide = buttons.HideHealth(npc=npc.id, hidden=not npc.hidden_health, guard=npc.stamp)
    return Row(
        Button("Damage", buttons.DealDamage(character=npc.id, from_gm_panel=True)),
        Button("Heal", buttons.Heal(character=npc.id, from_gm_panel=True)),
        Button("Show health" if npc.hidden_health else "Hide health", hide),
    )


def party_rest_card(table: Table) -> Card:
    table.require_gm("rest the whole party")
    guard = next((sheet.stamp for sheet in party(table, Sheet)), None)
    rests = [
        Section(restores, Button(kind.title(), buttons.RestParty(kind=kind, guard=guard)))
        for kind, restores in RESTORES.items()
    ]
    return Card(gm_heading("Rest the party"), rests, Row(back_to_gm()))
