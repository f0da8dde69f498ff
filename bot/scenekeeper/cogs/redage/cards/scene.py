"""The live card: the party, the foes, and who has yet to act."""

from scenekeeper_rules.core.moves.npcs import npcs_here
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.party import party_here
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import DerivedStats
from scenekeeper_rules.redage.characters.describe import glance
from scenekeeper_rules.redage.characters.sheet import Sheet
from scenekeeper_rules.redage.combat.fights import Fight, round_is_over
from scenekeeper_rules.redage.combat.state import CombatState, is_won
from scenekeeper_rules.redage.rolls.calls import calls_here

from ....ui.blocks import Blocks, Button, Card, Divider, Lines, Row
from ....ui.markdown import Md, bold, dotted, join, small, struck
from ...scenes.cards.scene import scene_heading, table_row
from .actions import OpenActions
from .buttons import OpenAttack, OpenCasting, OpenCheck, OpenDefense, Pass
from .gm import NextRound


def _state(sheet: Sheet, combat: CombatState | None, *, fighting: bool) -> list[str]:
    impairments = [listed((entry.name + entry.time_left for entry in sheet.all("impairment")), most=3)]
    if sheet.is_down:
        return ["at Life 0", *impairments]
    if combat and combat.dodged:
        cost = "acted, dodged" if combat.acted else "dodged, no attack this round"
        return ["dodged, no attack next round" if combat.owes_next_turn else cost, *impairments]
    return [(combat.done if combat and combat.done else "to act") if fighting else "", *impairments]


def _combatant(table: Table, sheet: Sheet, combat: CombatState | None, *, fighting: bool) -> Md:
    name = dotted(bold(sheet.name), *_state(sheet, combat, fighting=fighting))
    return join("\n", [name, small(glance(DerivedStats.of(table, sheet)))])


def _waiting(table: Table, fight: Fight) -> Blocks:
    asked = (table.maybe(Sheet, prompt.character) for prompt in calls_here(table) if fight.open)
    names = dict.fromkeys(sheet.name for sheet in asked if sheet)
    if names:
        return bold(f"Waiting for a roll from {listed(names, most=6)}")
    return bold("Everyone has acted. The GM starts the next round.") if fight.open and round_is_over(table) else None


def scene_card(table: Table, fight: Fight) -> Card:
    heroes, npcs = party_here(table, Sheet), npcs_here(table, Sheet)
    standing, down = [npc for npc in npcs if not npc.is_down], [npc.name for npc in npcs if npc.is_down]
    combats = {combat.parent: combat for combat in table.find(CombatState, channel=fight.channel)}
    if is_won(table) or not fight.open:
        combats = {}
    fighting = fight.open and bool(standing)
    any_caster = any(DerivedStats.of(table, sheet).is_caster for sheet in heroes)

    def lines(sheets: list[Sheet], more: str) -> Lines:
        return Lines([_combatant(table, s, combats.get(s.id), fighting=fighting) for s in sheets], cut=more)

    return Card(
        scene_heading(fight),
        small(f"Round {fight.round}") if npcs or fight.round > 1 else None,
        lines(heroes, "{} more are under Party.") if heroes else "Players join with /character create.",
        Divider() if npcs else None,
        lines(standing, "{} more foes stand."),
        dotted(struck(listed(down, most=6)), "down") if down else None,
        _waiting(table, fight),
        Row(
            Button("Attack", OpenAttack(), "primary" if fighting else "plain"),
            Button("Cast", OpenCasting()) if any_caster else None,
            Button("Check", OpenCheck(), "plain" if fighting else "primary"),
        ),
        Row(Button("Defend", OpenDefense()), Button("More", OpenActions())),
        Row(Button("Pass", Pass()), Button("Next round", NextRound(guard=fight.stamp))) if fighting else None,
        table_row(),
    )
