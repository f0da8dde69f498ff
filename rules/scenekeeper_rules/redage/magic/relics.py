"""Theurgy: relics and bonds, with their charges and attunement."""

from typing import Literal, get_args

from ...core.character import Entry
from ...core.events import Noted
from ...core.moves.sheets import held_entry
from ...core.names import match
from ...core.party import Who
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.derived import DerivedStats, hero, is_attuned, refitted
from ..characters.details import charges_in, shrine_in
from ..characters.sheet import THEURGY_KINDS
from ..combat.state import take_turn

Rite = Literal["use", "recharge", "attune", "lapse"]
RITES: tuple[Rite, ...] = get_args(Rite)


def full_charges(figures: DerivedStats, relic: Entry) -> int:
    return charges_in(relic.detail) or figures.house.relic_charges


def charges(figures: DerivedStats, relic: Entry) -> int:
    return max(0, full_charges(figures, relic) - relic.counters.get("spent", 0))


def relic_state(figures: DerivedStats, relic: Entry) -> str:
    attuned = "attuned" if is_attuned(relic) else "not attuned"
    return f"{charges(figures, relic)} of {full_charges(figures, relic)} charges, {attuned}"


def _after(figures: DerivedStats, relic: Entry, rite: Rite) -> tuple[Entry, str]:
    """The relic after a rite, and what its bearer did."""
    shrine = shrine_in(relic.detail) or "its shrine"
    if rite == "attune":
        if is_attuned(relic):
            raise Refusal(f"{relic.name} is already attuned.")
        return relic.counting(attuned=1), f"appeases the patron of {relic.name}"
    if not is_attuned(relic):
        raise Refusal(f"{relic.name} is not attuned. Appease its patron, then use the action attune.")
    if rite == "lapse":
        return relic.counting(attuned=0), f"loses touch with {relic.name}"
    if rite == "recharge":
        if charges(figures, relic) == full_charges(figures, relic):
            raise Refusal(f"{relic.name} is already fully charged.")
        return relic.counting(spent=0), f"recharges {relic.name} at {shrine}"
    if not charges(figures, relic):
        raise Refusal(f"{relic.name} has no charges left. Recharge it at {shrine}.")
    return relic.counting(spent=relic.counters.get("spent", 0) + 1), f"calls on {relic.name}"


def perform(table: Table, who: Who, name: str, action: str, left: int | None = None) -> None:
    """Uses, recharges, attunes or lets go of a relic. A Use button gives the charges `left` when it was drawn."""
    figures = hero(table, who)
    sheet = figures.sheet
    relic = held_entry(sheet, list(THEURGY_KINDS), name)
    rite = match(action, RITES, "action")
    if left not in (None, charges(figures, relic)):
        raise OutOfDate
    changed, deed = _after(figures, relic, rite)
    if rite == "use":
        take_turn(table, sheet, f"call on {relic.name}")
    table.put(refitted(table, sheet, sheet.replacing(relic, changed)))
    text = f"{sheet.name} {deed}: {relic_state(figures, changed)}."
    table.emit(Noted(character=sheet.id, scene=scene_id_here(table), text=text))
