"""The live card: the party, the foes, and who has yet to act."""

from scenekeeper_rules.core.moves.npcs import npcs_here
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.party import party_here
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.redage.characters.derived import DerivedStats
from scenekeeper_rules.redage.characters.describe import glance
from scenekeeper_rules.redage.characters.sheet import Sheet
from scenekeeper_rules.redage.combat.fights import Fight, round_is_over, standing_foes
from scenekeeper_rules.redage.combat.state import CombatState, is_won
from scenekeeper_rules.redage.combat.turns import heroes_due, whose_turn
from scenekeeper_rules.redage.magic.backlash import Backlash
from scenekeeper_rules.redage.rolls.calls import CheckCall, DefenseCall, calls_here

from ....ui.blocks import Blocks, Button, Card, Divider, Lines
from ....ui.markdown import Md, bold, dotted, join, small, struck
from ...scenes.cards.buttons import SceneButtons
from ...scenes.cards.scene import scene_heading
from .actions import OpenActions
from .buttons import AttackAgain, OpenAttack, OpenCasting, OpenCheck, OpenDefense, Pass
from .gm import NextRound
from .rounds import next_turn_button, turn_lines


def _state(sheet: Sheet, combat: CombatState | None, *, due: bool) -> list[str]:
    lasting = (entry for entry in sheet.entries if entry.kind == "impairment" or entry.lasts)
    impairments = [listed((entry.name + entry.time_left for entry in lasting), most=3)]
    if sheet.is_down:
        return ["at Life 0", *impairments]
    if combat and combat.dodged:
        cost = "acted, dodged" if combat.acted else "dodged, no attack this round"
        return ["dodged, no attack next round" if combat.owes_next_turn else cost, *impairments]
    return [combat.done if combat and combat.done else "to act" if due else "", *impairments]


def _combatant(table: Table, sheet: Sheet, combat: CombatState | None, *, due: bool) -> Md:
    unnamed = "impairment to name" if sheet.stress and table.first(Backlash, parent=sheet.id) else ""
    name = dotted(bold(sheet.name), *_state(sheet, combat, due=due), unnamed)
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
    fighting = fight.open and bool(standing)
    combats = _combats(table, fight) if fight.open and not is_won(table) else {}
    # Outside a fight, only a dodge has a cost to show.
    combats = {who: combat for who, combat in combats.items() if fighting or combat.dodged}
    due = {sheet.id for sheet in whose_turn(table) or [*heroes, *standing]} if fighting else set()

    def lines(sheets: list[Sheet], more: str) -> Lines:
        return Lines([_combatant(table, s, combats.get(s.id), due=s.id in due) for s in sheets], cut=more)

    return Card(
        scene_heading(fight),
        small(f"Round {fight.round}") if npcs or fight.round > 1 else None,
        lines(heroes, "{} more are under Party.") if heroes else "Players join with /character create.",
        Divider() if npcs else None,
        lines(standing, "{} more foes stand."),
        dotted(struck(listed(down, most=6)), "down") if down else None,
        turn_lines(table) if fight.open else None,
        _waiting(table, fight),
        scene_buttons(table, fight).on_card(),
    )


def scene_buttons(table: Table, fight: Fight) -> SceneButtons:
    """The buttons that can do something now. A player's menu has those of the others that are theirs."""
    if not fight.open:
        return SceneButtons([], OpenActions())
    calls, fighting = {type(call) for call in calls_here(table)}, bool(standing_foes(table))
    heroes = heroes_due(table) if fighting else party_here(table, Sheet)
    to_act, over = [DerivedStats.of(table, sheet) for sheet in heroes], round_is_over(table)
    next_round = Button("Next round", NextRound(guard=fight.stamp), "primary" if over else "plain")
    defend = Button("Defend", OpenDefense(), "primary") if DefenseCall in calls else None
    check = Button("Check", OpenCheck(), "primary") if CheckCall in calls or (to_act and not fighting) else None
    cast = Button("Cast", OpenCasting()) if any(figures.is_caster for figures in to_act) else None
    if not fighting:
        return SceneButtons([defend, check, cast], OpenActions(), seldom=[next_round])
    next_turn, aimed = next_turn_button(table, fight), {c.parent for c in _combats(table, fight).values() if c.target}
    now = [
        *(defend, check, next_turn),
        Button("Attack", OpenAttack(), "primary") if to_act else None,
        Button("Attack again", AttackAgain()) if aimed & {sheet.id for sheet in heroes} else None,
        cast,
        None if next_turn else next_round,
        Button("Pass", Pass()) if to_act and not next_turn else None,
    ]
    return SceneButtons(now, OpenActions(), seldom=[next_round if next_turn else None])


def _combats(table: Table, fight: Fight) -> dict[int | None, CombatState]:
    return {combat.parent: combat for combat in table.find(CombatState, channel=fight.channel)}
