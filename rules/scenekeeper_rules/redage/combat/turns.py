"""Turn order, a house rule: by sides or by initiative.

Whose turn it is follows from the order and from who has acted, so acting passes it on and undo takes it back.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby

from pydantic import Field

from ...core.events import Event
from ...core.model import FreeText, Model
from ...core.names import listed
from ...core.numbers import signed
from ...core.party import controls, party_here
from ...core.prompts import Prompt
from ...core.refusal import OutOfDate
from ...core.scene import SceneStarted, open_scenes
from ...core.table import Table
from ..characters.derived import DerivedStats, total
from ..characters.sheet import Sheet
from ..rolls.checks import check_terms
from ..settings import HouseRules
from .fights import Fight, FoesJoined, RoundBegan, foes_yet_to_act, next_round, standing_foes, yet_to_act
from .state import CombatState, combat_state_of

_States = Mapping[int | None, CombatState]


class Initiative(Model):
    """One roll for a place in the order: a character's, or that of the foes who came in together."""

    names: tuple[FreeText, ...]
    face: int
    bonus: int

    def tell(self) -> str:
        working = f" ({self.face} {signed(self.bonus)})" if self.bonus else ""
        return f"{listed(self.names, most=4)} at {self.face + self.bonus}{working}"


class InitiativeRolled(Event):
    TAG = "redage.initiative"

    rolls: tuple[Initiative, ...]

    def tell(self) -> str:
        return f"Initiative: {'; '.join(roll.tell() for roll in sorted(self.rolls, key=lambda r: -r.face - r.bonus))}."


class TurnEnded(Event):
    """These characters or foes let their turn go by."""

    TAG = "redage.turn-ended"

    names: tuple[FreeText, ...]

    def tell(self) -> str:
        return f"{listed(self.names, most=6)} {'pass' if self.names[1:] else 'passes'}."


class TurnBegan(Event):
    """The turn passed to these characters or foes. With none, no turn is left in the round."""

    TAG = "redage.turn"

    names: tuple[FreeText, ...]
    # True if no turn is left, but attacks have yet to be answered.
    defending: bool = Field(False, exclude_if=lambda defending: not defending)

    def tell(self) -> str:
        if self.names:
            return f"Turn: {listed(self.names, most=6)}."
        return "Only defenses are left this round." if self.defending else "Everyone has had their turn."


def _fight(table: Table) -> Fight | None:
    """The scene here, if it has a turn order."""
    if table.single(HouseRules).turns == "free" or not standing_foes(table):
        return None
    return next(iter(open_scenes(table, Fight)), None)


def _states(table: Table) -> dict[int | None, CombatState]:
    return {combat.parent: combat for combat in table.find(CombatState, channel=table.channel)}


def _ordered(table: Table, fight: Fight, foes: Sequence[Sheet], states: _States) -> list[list[Sheet]]:
    heroes = [sheet for sheet in party_here(table, Sheet) if not sheet.is_down and not sheet.is_npc]
    if table.single(HouseRules).turns == "sides":
        return [side for side in ([[*foes], heroes] if fight.foes_first else [heroes, [*foes]]) if side]

    def place(sheet: Sheet) -> tuple[bool, int, bool, int]:
        rolled = states[sheet.id].initiative if sheet.id in states else None
        return rolled is None, -(rolled or 0), sheet.is_npc, sheet.id

    # Foes with no character between them share a turn.
    return [list(turn) for _, turn in groupby(sorted([*heroes, *foes], key=place), lambda s: 0 if s.is_npc else s.id)]


def _due(order: Sequence[Sequence[Sheet]], states: _States) -> list[Sheet]:
    waiting = ([sheet for sheet in turn if not (sheet.id in states and states[sheet.id].done)] for turn in order)
    return next(filter(None, waiting), [])


def turn_order(table: Table) -> list[list[Sheet]]:
    """The turns of a round here, each with those who share it. It is empty where there is no order."""
    fight = _fight(table)
    return _ordered(table, fight, standing_foes(table), _states(table)) if fight else []


def whose_turn(table: Table) -> list[Sheet]:
    """Those in the present turn who have yet to act."""
    order = turn_order(table)
    return _due(order, _states(table)) if order else []


def heroes_due(table: Table) -> list[Sheet]:
    """The characters whose turn it is or, with no order, all that have yet to act."""
    return [sheet for sheet in whose_turn(table) if not sheet.is_npc] if _fight(table) else yet_to_act(table)


def foes_due(table: Table) -> list[Sheet]:
    """The foes whose turn it is or, if it is not theirs, all that have yet to act."""
    return [sheet for sheet in whose_turn(table) if sheet.is_npc] or foes_yet_to_act(table)


def next_turn(table: Table, of: int, in_round: int) -> None:
    """Ends the turn that this combatant is due in. A GM who ends the last one begins the next round."""
    fight, due = _fight(table), whose_turn(table)
    turn = next((turn for turn in turn_order(table) if due and due[0] in turn), [])
    if not fight or fight.round != in_round or all(sheet.id != of for sheet in turn):
        raise OutOfDate("That turn is already over, so nothing was changed.")
    ending = [sheet for sheet in due if controls(table, sheet)]
    if not ending:
        names = listed((sheet.name for sheet in due), most=6)
        raise table.gm_refusal(f"The turn is with {names}. Only their player or a GM can end it.")
    for sheet in ending:
        table.put(combat_state_of(table, sheet).but(passed=True))
    table.emit(TurnEnded(scene=fight.id, names=tuple(sheet.name for sheet in ending)))
    if table.actor.is_gm and not whose_turn(table):
        next_round(table)


def set_first_side(table: Table, *, foes: bool) -> None:
    table.require_gm("say which side goes first")
    fight = _fight(table)
    if not fight or fight.foes_first == foes:
        raise OutOfDate
    table.put(fight.but(foes_first=foes))
    table.emit(TurnBegan(scene=fight.id, names=tuple(sheet.name for sheet in whose_turn(table))))


def follow_turns(table: Table, defense: type[Prompt]) -> None:
    """After a move, rolls any initiative that is missing and says whose turn it has become.

    The turns are not over while a prompt of the kind `defense` waits.
    """
    begins = any(isinstance(event, FoesJoined | RoundBegan | SceneStarted) for event in table.events) or any(
        now.turns != (was.turns if was else "free") for was, now in table.changed(HouseRules)
    )
    defended = any(was and not now.open and now.channel == table.channel for was, now in table.changed(defense))
    may_pass = any([defended, table.changed(CombatState), table.changed(Sheet)])
    if not (begins or may_pass) or not (fight := _fight(table)):
        return
    if begins and table.single(HouseRules).turns == "initiative":
        _roll_initiative(table, fight)
    order, states = turn_order(table), _states(table)
    due = _due(order, states)
    defending = not due and bool(table.find(defense, channel=table.channel))
    if begins or _has_passed(table, fight, order, due) or (defended and not due and not defending):
        table.emit(TurnBegan(scene=fight.id, names=tuple(sheet.name for sheet in due), defending=defending))


def _has_passed(table: Table, fight: Fight, order: Sequence[Sequence[Sheet]], due: Sequence[Sheet]) -> bool:
    """Whether the turn is another than it was before this action."""
    earlier = {
        now.parent: was or CombatState() for was, now in table.changed(CombatState) if now.channel == fight.channel
    }
    states = _states(table) | earlier
    felled = [
        was
        for was, now in table.changed(Sheet)
        if was and was.channel == fight.channel and now.is_down and not was.is_down
    ]
    was_due = _due(_ordered(table, fight, [*standing_foes(table), *felled], states), states)
    turn = {sheet.id for turn in order if due and due[0] in turn for sheet in turn}
    return bool(was_due or due) and turn.isdisjoint(sheet.id for sheet in was_due)


def _roll_initiative(table: Table, fight: Fight) -> None:
    states = _states(table)
    new = [s for turn in turn_order(table) for s in turn if s.id not in states or states[s.id].initiative is None]
    heroes, foes = [[sheet] for sheet in new if not sheet.is_npc], [sheet for sheet in new if sheet.is_npc]
    rollers = heroes + [list(kind) for _, kind in groupby(foes, lambda foe: foe.name.rstrip("0123456789 "))]
    table.dice.plan = f"Throw {len(rollers)}d20 for initiative: each character's, then one for each kind of foe."
    rolls = []
    for sheets in rollers:
        names, face = tuple(sheet.name for sheet in sheets), table.dice.roll(20, "initiative")
        rolls.append(roll := Initiative(names=names, face=face, bonus=_quickness(table, sheets[0])))
        for sheet in sheets:
            table.put(combat_state_of(table, sheet).but(initiative=roll.face + roll.bonus))
    if rolls:
        table.emit(InitiativeRolled(scene=fight.id, rolls=tuple(rolls)))


def _quickness(table: Table, sheet: Sheet) -> int:
    """The bonus of a Dex check, with a skill that helps dodges, as Reflexes does. A foe has none."""
    if sheet.is_npc:
        return 0
    figures = DerivedStats.of(table, sheet)
    quick = any("dodge" in skill.saves for skill in figures.skills)
    return total(check_terms(figures, "dex")) + figures.house.skill_bonus * quick
