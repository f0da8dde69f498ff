"""The GM's private controls."""

from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.party import party_here
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.scene import open_scenes
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import DerivedStats
from scenekeeper_rules.redage.characters.describe import glance, npc_health
from scenekeeper_rules.redage.characters.rests import RESTORES, Rest
from scenekeeper_rules.redage.characters.sheet import Sheet
from scenekeeper_rules.redage.combat.fights import Fight, foes_yet_to_act, round_is_over, standing_foes, yet_to_act
from scenekeeper_rules.redage.combat.turns import foes_due

from ....ui.blocks import Blocks, Button, Card, Row, Section, Select
from ....ui.control import Control
from ....ui.markdown import dotted, md, shorten, small
from ....ui.paging import OPTIONS
from ...characters.cards.loot import loot_button
from ...enemies.cards.abilities import enemies_button, with_abilities
from ...enemies.cards.controls import AddNpcs
from ...scenes.cards.gm import back_to_gm, gm_heading, gm_row, npc_buttons
from .buttons import DealDamage, Heal
from .foes import foes_attacks
from .forms import CallCheck, CallDefense
from .rounds import first_side_button, next_turn_button, turn_lines

# With Everyone, two rows. /redage call reaches the rest.
_TARGET_BUTTONS = 9


class NextRound(Control):
    """Starts the next round. With no scene to guard, it carries the action at which it was `drawn`."""

    CODE = "redage.round"
    drawn: int | None = None


class HideHealth(Control):
    CODE = "redage.hide"

    npc: int
    hidden: bool


class HideDc(Control):
    CODE = "redage.hide-dc"

    npc: int
    hidden: bool


class ChooseAttacker(Control):
    """A select of the NPC who attacks next."""

    CODE = "redage.attacker"


class NpcAttacks(Control):
    """Attacks a target, or for 0 the whole party, unless its NPC has attacked since it was `drawn`."""

    CODE = "redage.npc-attack"

    npc: int
    target: int
    drawn: int


class RestParty(Control):
    """Rests the whole party. Without a kind, it offers the four."""

    CODE = "redage.rest-all"

    kind: Rest | None = None
    drawn: int | None = None


def gm_card(table: Table, attacker: int = 0) -> Card:
    table.require_gm("use the GM's controls")
    fight = next(iter(open_scenes(table, Fight)), None)
    to_act = listed((shorten(sheet.name, 24) for sheet in yet_to_act(table)), most=8)
    next_round = NextRound(guard=fight.stamp) if fight else NextRound(drawn=table.campaign.action)
    above: Blocks = [
        gm_heading(fight.goal if fight else None),
        small(dotted(f"Round {fight.round}", to_act and f"Yet to act: {to_act}")) if fight else None,
        turn_lines(table),
        Row(next_turn_button(table, fight), first_side_button(table, fight)) if fight else None,
        _hidden_numbers(table),
        _attacks(table, attacker),
    ]
    return with_abilities(
        table,
        above,
        Row(
            Button("Next round", next_round, "primary" if round_is_over(table) else "plain"),
            Button("Damage", DealDamage(from_gm_panel=True)),
            Button("Heal", Heal(from_gm_panel=True)),
        ),
        Row(Button("Call a defense", CallDefense()), Button("Call a check", CallCheck())),
        Row(enemies_button(), loot_button(), *npc_buttons(table, AddNpcs()), Button("Rest the party", RestParty())),
        gm_row(table),
    )


def _hidden_numbers(table: Table) -> Blocks:
    """The foes' health and DCs that the scene card leaves out."""
    foes = standing_foes(table)
    health = [f"{shorten(foe.name, 24)} ({npc_health(foe)})" for foe in foes if foe.hidden_health]
    by_dc: dict[int, list[str]] = {}
    for foe in foes:
        if foe.hidden_dc:
            by_dc.setdefault(foe.dc, []).append(shorten(foe.name, 24))
    dcs = [f"{dc} ({listed(names, most=4)})" for dc, names in by_dc.items()]
    hidden = {"health": listed(health, most=12), "DC": listed(dcs, most=6)}
    return [small(f"Hidden {what}: {numbers}") for what, numbers in hidden.items() if numbers]


def _attacks(table: Table, attacker: int) -> Blocks:
    """The attack of the foe that the GM picked, or else of the first that has not attacked this round."""
    npcs, heroes = standing_foes(table), party_here(table, Sheet)
    if not npcs or not heroes:
        return None
    acted = {npc.id for npc in npcs} - {npc.id for npc in foes_yet_to_act(table)}
    due = {npc.id for npc in foes_due(table)}
    npc = min(npcs, key=lambda npc: (npc.id != attacker, npc.id not in due))
    first = min(npcs.index(npc), max(0, len(npcs) - OPTIONS))
    options = [
        Option(str(each.id), each.name + " (acted)" * (each.id in acted), _about(table, each), each is npc)
        for each in npcs[first : first + OPTIONS]
    ]
    attack = NpcAttacks(npc=npc.id, target=0, drawn=table.campaign.action)
    targets = [
        Button(shorten(hero.name, 30), attack.but(target=hero.id), "danger") for hero in heroes[:_TARGET_BUTTONS]
    ]
    return [
        small("Every foe has attacked this round.") if all(each.id in acted for each in npcs) else None,
        foes_attacks(table),
        Select("Which foe attacks?", ChooseAttacker(), options) if len(npcs) > 1 else None,
        md("**{}** attacks whom?", npc.name),
        Row(*targets, Button("Everyone", attack, "danger") if len(heroes) > 1 else None),
    ]


def _about(table: Table, npc: Sheet) -> str:
    return glance(DerivedStats.of(table, npc))


def npc_row(npc: Sheet) -> Row:
    """The buttons on an NPC's sheet."""
    hide = HideHealth(npc=npc.id, hidden=not npc.hidden_health)
    return Row(
        Button("Damage", DealDamage(character=npc.id, from_gm_panel=True)),
        Button("Heal", Heal(character=npc.id, from_gm_panel=True)),
        Button("Show health" if npc.hidden_health else "Hide health", hide),
        Button("Show DC" if npc.hidden_dc else "Hide DC", HideDc(npc=npc.id, hidden=not npc.hidden_dc)),
    )


def party_rest_card(table: Table) -> Card:
    table.require_gm("rest the whole party")
    rests = [
        Section(restores, Button(kind.title(), RestParty(kind=kind, drawn=table.campaign.action)))
        for kind, restores in RESTORES.items()
    ]
    return Card(gm_heading("Rest the party"), rests, Row(back_to_gm()))
