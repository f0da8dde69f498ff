"""Making a d20 roll, and making it again with Red-Handed, Hard To Kill or Expertise."""

from ...core.events import Event, EventRef
from ...core.party import Who
from ...core.refusal import OutOfDate, Refusal
from ...core.table import Table
from ..characters.derived import DerivedStats, hero
from ..combat.harm import take_back
from ..combat.state import CombatState, combat_state_of, keep_open
from ..combat.wear import unnotch
from .d20 import Rolled, rerolls_left

_NONE_LEFT = {
    "attack": "Red-Handed rerolls one attack a combat",
    "defense": "Hard To Kill rerolls one defense a combat",
    "check": "Expertise rerolls one check between rests, while it has uses left",
}


def make(table: Table, figures: DerivedStats, roll: Rolled) -> None:
    edge = next(iter(rerolls_left(table, figures, roll.ROLL)), "")
    keep_open(table, figures.sheet, roll.but(character=figures.sheet.id, reroll=edge).made(table))


def last_roll(table: Table, figures: DerivedStats, ref: EventRef | None) -> Event | None:
    """The roll that is still open. A button names the one that it was drawn for."""
    last = combat_state_of(table, figures.sheet).last_roll
    if ref is not None and ref != last:
        raise OutOfDate(
            f"That roll stands: only {figures.sheet.name}'s latest roll can be changed, once, and in the same round."
        )
    # As it was stored, not as its player saw it: taking back a blow needs the health that it took, hidden or not.
    return table.stored_event(last) if last else None


def reroll(table: Table, who: Who, ref: EventRef | None = None) -> None:
    """Makes the latest roll again. Its damage, shock and notch are taken back, and the new roll stands."""
    figures = hero(table, who)
    # A call that was answered from another channel has its button there.
    made_in = (c.channel for c in table.find(CombatState, parent=figures.sheet.id) if ref and c.last_roll == ref)
    with table.at(next(made_in, None)):
        _reroll(table, figures, ref)


def _reroll(table: Table, figures: DerivedStats, ref: EventRef | None) -> None:
    sheet, old = figures.sheet, last_roll(table, figures, ref)
    if not isinstance(old, Rolled):
        raise Refusal(f"{sheet.name} has no check, attack or defense to reroll. A casting is pushed: /redage push.")
    if old.rerolled_by:
        raise Refusal("That roll was already a reroll, so it stands.")
    edges = rerolls_left(table, figures, old.ROLL)
    if not edges:
        raise Refusal(f"{sheet.name} has no {old.ROLL} reroll to use. {_NONE_LEFT[old.ROLL]}.")
    if old.ROLL == "check":
        table.put(sheet.but(expertise_spent=sheet.expertise_spent + 1, used_expertise_since_rest=True))
    else:
        combat = combat_state_of(table, sheet)
        table.put(
            combat.but(rerolls_spent=combat.rerolls_spent | {old.ROLL: combat.rerolls_spent.get(old.ROLL, 0) + 1})
        )
    if old.notch:
        unnotch(table, sheet.id, old.notch)
    if old.harm:
        take_back(table, old.harm)
    again = old.but(harm=None, notch=None, reroll="", rerolled_by=edges[0], supersedes=(old.ref,))
    keep_open(table, sheet, again.made(table))
