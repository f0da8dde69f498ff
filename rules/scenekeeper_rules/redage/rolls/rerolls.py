"""Making a d20 roll, and making it again with Red-Handed, Hard To Kill or Expertise."""

from ...core.events import Event, EventRef
from ...core.party import Who
from ...core.refusal import OutOfDate, Refusal
from ...core.table import Table
from ..characters.derived import DerivedStats, hero
from ..characters.sheet import Sheet
from ..characters.stats import LAYERS
from ..combat.harm import AttackLapsed, Harm, take_back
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
    _keep(table, figures.sheet, roll.but(character=figures.sheet.id, reroll=edge).made(table))


def _keep(table: Table, sheet: Sheet, roll: Rolled) -> None:
    # What a check or a defense comes to falls on its roller, if not at once then by the GM's hand.
    struck = roll.harm.target if roll.harm else None if roll.ROLL == "attack" else sheet.id
    keep_open(table, sheet, roll, struck=struck, pays_off=roll.pays_off)


def last_roll(table: Table, figures: DerivedStats, ref: EventRef | None) -> Event | None:
    """The roll that is still open. A button names the one that it was drawn for."""
    combat = combat_state_of(table, figures.sheet)
    last = combat.last_roll
    if ref is not None and ref != last:
        raise OutOfDate(
            f"That roll stands: only {figures.sheet.name}'s latest roll can be changed, once, and in the same round."
        )
    if last and combat.built_on:
        raise Refusal(
            f"{figures.sheet.name}'s roll stands, because damage, healing or an impairment has followed it. "
            "A GM can undo that first."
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
    if old.harm:
        _require_unmoved(table, old.ref, old.harm)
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
    _keep(table, sheet, again.made(table))


def _require_unmoved(table: Table, ref: EventRef, harm: Harm) -> None:
    """Refuses to take back a blow whose target has left, or whose fall has had consequences."""
    if not table.get(Sheet, harm.target).open:
        raise Refusal(f"That roll stands, because {harm.name} has left the fight.")
    if harm.down == "health" and (table.campaign.action > ref.action + 1 or _ended_an_attack(table, ref)):
        raise Refusal(f"That roll stands, because play has gone on from {harm.name}'s fall.")


def _ended_an_attack(table: Table, ref: EventRef) -> bool:
    return any(isinstance(event, AttackLapsed) for event in table.source.events(ref.action))


def mark_built_on(table: Table) -> None:
    """Makes each open roll stand that this action has built on, since taking it back would no longer be exact.

    Further damage to a foe that stays standing is no such case: it comes to the same in either order.
    """
    moved = [(was, now) for was, now in table.changed(Sheet) if was and _health(was) != _health(now)]
    rolls = [event for event in table.events if isinstance(event, Rolled)]
    rolled_for, rerolled = {roll.character for roll in rolls}, any(roll.supersedes for roll in rolls)
    overtaken = {
        now.id
        for was, now in moved
        if now.id not in rolled_for and (not now.is_npc or now.is_down or (now.health > was.health and not rerolled))
    }
    overtaken |= {now.id for was, now in table.changed(Sheet) if was and not now.is_npc and _impaired(was, now)}
    by_hand = bool(moved) and not rolls
    for combat in table.find(CombatState) if overtaken or by_hand else ():
        is_open = combat.last_roll and combat.last_roll.action != table.campaign.action and not combat.built_on
        if is_open and (
            combat.struck in overtaken or (by_hand and combat.pays_off and combat.channel == table.channel)
        ):
            table.put(combat.but(built_on=True))


def _impaired(was: Sheet, now: Sheet) -> bool:
    return len(now.all("impairment")) > len(was.all("impairment"))


def _health(sheet: Sheet) -> list[int]:
    return [getattr(sheet, pool) for pool in (*LAYERS, "health")]
