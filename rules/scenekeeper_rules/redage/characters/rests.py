"""The four rests. Each does all that a shorter one does."""

from typing import Literal, get_args

from ...core.events import Event
from ...core.model import FreeText
from ...core.names import listed, match
from ...core.party import Who, party
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..combat.state import CombatState
from ..combat.wear import mended, notched
from ..magic.backlash import forget_backlashes
from .derived import DerivedStats, hero, refitted
from .sheet import Sheet
from .stats import POOL_NAMES

Rest = Literal["brief", "short", "long", "extended"]
RESTS: tuple[Rest, ...] = get_args(Rest)
RESTORES: dict[Rest, str] = {
    "brief": "Restores armor guard and Guard.",
    "short": "Also Grit, and one use of Expertise.",
    "long": "Also some Life, mana and Expertise. Stress and impairments go.",
    "extended": "Restores everything, and repairs notches.",
}


class Rested(Event):
    TAG = "redage.rested"

    name: FreeText
    kind: Rest
    gains: tuple[FreeText, ...]

    def tell(self) -> str:
        gains = f": {', '.join(self.gains)}" if self.gains else ", with nothing to regain"
        return f"{self.name} takes {'an' if self.kind == 'extended' else 'a'} {self.kind} rest{gains}."


def _after(table: Table, figures: DerivedStats, kind: Rest) -> Sheet:
    sheet, length = figures.sheet, RESTS.index(kind)
    if kind == "extended":
        sheet = mended(figures, notched(figures))
    if length >= RESTS.index("long"):
        sheet = refitted(table, figures.sheet, sheet.without(*sheet.all("impairment")))
    full = DerivedStats.of(table, sheet).maxima
    sheet = sheet.but(armor_guard=full["armor_guard"], guard=full["guard"], used_expertise_since_rest=False)
    if length >= RESTS.index("short"):
        sheet = sheet.but(grit=full["grit"], expertise_spent=max(0, sheet.expertise_spent - 1))
    if length >= RESTS.index("long"):
        life = full["life"] if kind == "extended" else min(full["life"], sheet.life + figures.house.long_rest_life)
        sheet = sheet.but(life=life, mana=full["mana"], stress=0, expertise_spent=0)
    return sheet


def _gains(before: DerivedStats, after: DerivedStats) -> tuple[str, ...]:
    old, new = before.sheet, after.sheet
    numbers = [(name, getattr(old, pool), getattr(new, pool)) for pool, name in POOL_NAMES.items()]
    numbers += [("Stress", old.stress, new.stress), ("Expertise", before.expertise_left, after.expertise_left)]
    gains = [f"{name} {was} → {now}" for name, was, now in numbers if was != now]
    if notched(before) != notched(after):
        gains.append(f"{listed(notched(before))} repaired")
    if old.all("impairment") != new.all("impairment"):
        gains.append(f"rid of {listed(entry.name for entry in old.all('impairment'))}")
    return tuple(gains)


def _rest(table: Table, figures: DerivedStats, kind: Rest) -> None:
    sheet = table.put(_after(table, figures, kind))
    for combat in table.find(CombatState, parent=sheet.id):
        # A rest ends a combat, unless its foes still stand.
        if any(not foe.is_down for foe in table.find(Sheet, channel=combat.channel)):
            table.put(combat.but(last_roll=None))
        else:
            table.delete(combat)
    if RESTS.index(kind) >= RESTS.index("long"):
        forget_backlashes(table, sheet)
    gains = _gains(figures, DerivedStats.of(table, sheet))
    table.emit(Rested(character=sheet.id, scene=scene_id_here(table), name=sheet.name, kind=kind, gains=gains))


def rest(table: Table, who: Who, kind: str, *, whole_party: bool = False) -> None:
    known = match(kind, RESTS, "kind of rest")
    if not whole_party:
        return _rest(table, hero(table, who), known)
    table.require_gm("rest the whole party")
    if not party(table, Sheet):
        raise Refusal("There is nobody in the party to rest. Players join with /character create.")
    for sheet in party(table, Sheet):
        _rest(table, DerivedStats.of(table, sheet), known)
    return None
