"""The four rests. Each does all that a shorter one does."""

from typing import Literal, get_args

from ...core.base_prompt import Choice
from ...core.events import Event
from ...core.model import FreeText
from ...core.names import listed, match
from ...core.party import Who, party, party_here
from ...core.prompts import Prompt
from ...core.refusal import Refusal
from ...core.scene import Scene, scene_id_here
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
        return f"{self.name} takes {_a_rest(self.kind)}{gains}."


class RestCall(Prompt):
    """A rest that waits for a GM's word. Its parent is the character."""

    TAG = "redage.rest-call"

    kind: Rest
    choices: tuple[Choice, ...] = (Choice(key="allow", label="Allow"), Choice(key="refuse", label="Not now"))

    def resolve(self, table: Table, choice: str) -> None:
        figures = hero(table, self.parent)
        if choice == "allow":
            _rest(table, figures, self.kind)
        else:
            table.emit(RestAsked(character=self.parent, name=figures.sheet.name, kind=self.kind, refused=True))


class RestAsked(Event):
    """A character asked a GM for a rest, or was refused one."""

    TAG = "redage.rest-asked"

    name: FreeText
    kind: Rest
    refused: bool = False

    def tell(self) -> str:
        return f"{self.name} {'is refused' if self.refused else 'asks for'} {_a_rest(self.kind)}."


def _a_rest(kind: Rest) -> str:
    return f"{'an' if kind == 'extended' else 'a'} {kind} rest"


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
    # What a rest has filled owes nothing, even to a bonus that is switched off.
    unrested = {"brief": ("grit", "life", "mana"), "short": ("life", "mana"), "long": ("life",), "extended": ()}[kind]
    return sheet.but(overdrawn={pool: loss for pool, loss in sheet.overdrawn.items() if pool in unrested})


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
    _forget_rests(table, sheet)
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


def _forget_rests(table: Table, sheet: Sheet) -> None:
    """Lets any rest that the character has asked for lapse."""
    for call in table.find(RestCall, parent=sheet.id):
        table.put(call.lapsed())


def _faces_a_foe(table: Table, sheet: Sheet) -> bool:
    """Whether a foe that the user knows of stands here, or in another channel whose fight the character is in."""
    standing = {npc.channel for npc in table.find(Sheet) if npc.is_npc and not npc.is_down and npc.seen_by(table.actor)}
    if standing & {table.channel, *(combat.channel for combat in table.find(CombatState, parent=sheet.id))}:
        return True
    for channel in standing & {scene.channel for scene in table.find(Scene)}:
        with table.at(channel):
            if any(each.id == sheet.id for each in party_here(table, Sheet)):
                return True
    return False


def _rest_or_ask(table: Table, figures: DerivedStats, kind: Rest) -> None:
    sheet = figures.sheet
    fighting = not table.actor.is_gm and _faces_a_foe(table, sheet)
    if table.actor.is_gm or (table.settings.self_edit and not fighting):
        return _rest(table, figures, kind)
    if not table.campaign.gms:
        table.require_gm("allow that rest")
    if any(call.kind == kind for call in table.find(RestCall, parent=sheet.id)):
        raise Refusal(f"{sheet.name}'s {kind} rest is already waiting for the GM. /waiting can ping them.")
    _forget_rests(table, sheet)
    question = f"May {sheet.name} take {_a_rest(kind)}{' while a foe stands' if fighting else ''}?"
    table.ask(RestCall(parent=sheet.id, kind=kind, question=question))
    table.emit(RestAsked(character=sheet.id, scene=scene_id_here(table), name=sheet.name, kind=kind))
    return None


def rest(table: Table, who: Who, kind: str, *, whole_party: bool = False) -> None:
    """Rests a character or the party. A player's rest waits for a GM while a foe stands, or with self-edit off."""
    known = match(kind, RESTS, "kind of rest")
    if not whole_party:
        return _rest_or_ask(table, hero(table, who), known)
    table.require_gm("rest the whole party")
    if who:
        raise Refusal("That names both one character and the whole party. Leave one of them out.")
    if not party(table, Sheet):
        raise Refusal("There is nobody in the party to rest. Players join with /character create.")
    for sheet in party(table, Sheet):
        _rest(table, DerivedStats.of(table, sheet), known)
    return None
