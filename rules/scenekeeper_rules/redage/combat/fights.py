"""A scene's foes and rounds."""

from pydantic import Field

from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.moves.characters import dismiss
from ...core.moves.durations import pass_rounds
from ...core.moves.npcs import enrol_npcs, npcs_here
from ...core.moves.sheets import set_field
from ...core.names import clean, listed, match, near
from ...core.numbers import within
from ...core.party import Who, party_here
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import Scene, open_scenes, scene_id_here
from ...core.table import Table
from ..characters.derived import hero
from ..characters.details import Damage
from ..characters.sheet import MOST_DC, MOST_HEALTH, Sheet
from ..characters.stats import ATTACKS, Attack
from ..settings import HouseRules
from .state import CombatState, combat_state_of

MOST_FOES = 50


class Fight(Scene):
    """A Red Age scene. Any can come to blows, so each counts rounds."""

    TAG = "redage.scene"

    round: int = 1
    # Which side begins each round, where turns go by sides.
    foes_first: bool = Field(False, exclude_if=lambda first: not first)


class RoundBegan(Event):
    TAG = "redage.round"

    round: int | None
    # True if no character has an attack to repeat.
    unaimed: bool = Field(False, exclude_if=lambda unaimed: not unaimed)

    def tell(self) -> str:
        return f"{f'Round {self.round}' if self.round else 'A new round'} begins."


class FoesJoined(Event):
    """NPCs of one kind entered the fight."""

    TAG = "redage.foes"

    names: tuple[FreeText, ...]
    # 0 if it is hidden from the players.
    dc: int
    damage: str
    attack: Attack
    armored: bool
    # None if it is hidden from the players.
    health: int | None
    # True if numbers that were not given came from an earlier NPC of that name.
    recalled: bool = Field(False, exclude_if=lambda recalled: not recalled)

    @property
    def _joining(self) -> str:
        return f"{listed(self.names)} {'joins' if len(self.names) == 1 else 'join'} the fight"

    def tell(self) -> str:
        again = " The numbers not given are as they were before." if self.recalled else ""
        return f"{self._joining}: {npc_line(self)}, Health {self.health or 'hidden'}.{again}"

    def matters(self) -> bool:
        return True

    def recount(self) -> str:
        return f"{self._joining}."


def standing_foes(table: Table) -> list[Sheet]:
    return [foe for foe in npcs_here(table, Sheet) if not foe.is_down]


def is_stranger(table: Table, who: Who) -> bool:
    """Whether a typed name is like that of nobody whom the user may know of, so that it cannot be a slip."""
    return isinstance(who, str) and not near(who, (s.name for s in table.find(Sheet) if s.seen_by(table.actor)))


def yet_to_act(table: Table) -> list[Sheet]:
    if not standing_foes(table) or not open_scenes(table, Fight):
        return []
    done = {combat.parent for combat in table.find(CombatState, channel=table.channel) if combat.done}
    return [sheet for sheet in party_here(table, Sheet) if sheet.id not in done and not sheet.is_down]


def foes_yet_to_act(table: Table) -> list[Sheet]:
    acted = {combat.parent for combat in table.find(CombatState, channel=table.channel) if combat.done}
    return [foe for foe in standing_foes(table) if foe.id not in acted]


def round_is_over(table: Table) -> bool:
    return bool(standing_foes(table)) and not foes_yet_to_act(table) and not yet_to_act(table)


def dc_told(npc: Sheet | FoesJoined) -> str:
    """An NPC's DC as its reader may know it."""
    return f"{npc.dc} (hidden)" if npc.dc and isinstance(npc, Sheet) and npc.hidden_dc else str(npc.dc or "hidden")


def earlier_npc(table: Table, name: str) -> Sheet | None:
    """The latest NPC of this name, or the first of the latest batch of them, whether or not it has left."""
    namesakes = (sheet for each in (name, f"{name} 1") for sheet in table.find(Sheet, name=each, open=None, last=5))
    return max((sheet for sheet in namesakes if sheet.is_npc), key=lambda npc: npc.id, default=None)


def npc_line(npc: Sheet | FoesJoined) -> str:
    return f"DC {dc_told(npc)}, {npc.damage} {npc.attack}{', armored' if npc.armored else ''}"


def add_npcs(
    table: Table,
    name: str,
    dc: int | None = None,
    health: int | None = None,
    damage: str | None = None,
    count: int = 1,
    *,
    attack: str | None = None,
    armored: bool | None = None,
    hidden: bool | None = None,
    hidden_dc: bool | None = None,
) -> None:
    """Adds NPCs to this channel, until its scene ends. What is not given is as the last NPC of that name had it."""
    table.require_gm("add NPCs")
    house = table.single(HouseRules)
    if within(count, "count", 1, MOST_FOES) + len(npcs_here(table, Sheet)) > MOST_FOES:
        raise Refusal(f"A fight holds {MOST_FOES} NPCs. Remove some from the GM panel, or end the scene.")
    usual = Sheet(name="NPC", dc=house.dc, full_health=house.npc_health, damage=f"d{house.damage_die}")
    earlier = earlier_npc(table, clean(name))
    like = earlier or usual
    recalled = earlier is not None and None in (dc, health, damage)
    health = within((like.full_health or house.npc_health) if health is None else health, "health", 1, MOST_HEALTH)
    npc = usual.but(
        dc=within((like.dc or house.dc) if dc is None else dc, "DC", 1, MOST_DC),
        health=health,
        full_health=health,
        damage=Damage.parse(damage or like.damage or usual.damage).label,
        attack=match(attack or like.attack, ATTACKS, "kind of attack"),
        armored=like.armored if armored is None else armored,
        hidden_health=like.hidden_health if hidden is None else hidden,
        hidden_dc=like.hidden_dc if hidden_dc is None else hidden_dc,
    )
    if not standing_foes(table):
        for combat in table.find(CombatState, channel=table.channel):
            table.put(combat.first_turn().but(initiative=None))
    names = [each.name for each in enrol_npcs(table, npc, name, count)]
    numbers = npc.redacted(table.onlooker).model_dump(include={"dc", "damage", "attack", "armored"})
    joined = FoesJoined(names=tuple(names), health=None if npc.hidden_health else health, recalled=recalled, **numbers)
    table.emit(joined.but(scene=scene_id_here(table)))


def hide_health(table: Table, npc: int, *, hidden: bool) -> None:
    if table.get(Sheet, npc).hidden_health == hidden:
        raise OutOfDate
    set_field(table, npc, "hidden-health", "on" if hidden else "off")


def hide_dc(table: Table, npc: int, *, hidden: bool) -> None:
    if table.get(Sheet, npc).hidden_dc == hidden:
        raise OutOfDate
    set_field(table, npc, "hidden-dc", "on" if hidden else "off")


def pass_round(table: Table, who: Who) -> None:
    sheet = hero(table, who).sheet
    if not standing_foes(table):
        raise Refusal("There are rounds only while a foe stands, so there is nothing to pass.")
    combat = combat_state_of(table, sheet)
    if combat.done:
        raise Refusal(f"{sheet.name} has already {combat.done} this round.")
    table.put(combat.but(passed=True))
    table.emit(Noted(character=sheet.id, scene=scene_id_here(table), text=f"{sheet.name} passes this round."))


def next_round(table: Table) -> None:
    table.require_gm("start the next round")
    for combat in table.find(CombatState, channel=table.channel):
        table.put(combat.next_turn())
    fight = next(iter(open_scenes(table, Fight)), None)
    if fight:
        fight = table.put(fight.but(round=fight.round + 1))
    table.undoable = True
    foes = {foe.id for foe in standing_foes(table)}
    unaimed = not any(combat.target in foes for combat in table.find(CombatState, channel=table.channel))
    table.emit(RoundBegan(scene=fight.id if fight else None, round=fight.round if fight else None, unaimed=unaimed))
    pass_rounds(table)


def reset_combat(table: Table) -> None:
    for combat in table.find(CombatState, channel=table.channel):
        table.delete(combat)


def end_fight(table: Table) -> None:
    reset_combat(table)
    for foe in npcs_here(table, Sheet):
        dismiss(table, foe)
