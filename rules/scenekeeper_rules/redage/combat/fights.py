"""A scene's foes and rounds."""

from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.moves.characters import dismiss
from ...core.moves.durations import pass_rounds
from ...core.moves.npcs import enrol_npcs, npcs_here
from ...core.moves.sheets import set_field
from ...core.names import listed, match, near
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


class RoundBegan(Event):
    TAG = "redage.round"

    round: int | None

    def tell(self) -> str:
        return f"{f'Round {self.round}' if self.round else 'A new round'} begins."


class FoesJoined(Event):
    """NPCs of one kind entered the fight."""

    TAG = "redage.foes"

    names: tuple[FreeText, ...]
    dc: int
    damage: str
    attack: Attack
    armored: bool
    # None if it is hidden from the players.
    health: int | None

    @property
    def _joining(self) -> str:
        return f"{listed(self.names)} {'joins' if len(self.names) == 1 else 'join'} the fight"

    def tell(self) -> str:
        return f"{self._joining}: {npc_line(self)}, Health {self.health or 'hidden'}."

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
    acted = {combat.parent for combat in table.find(CombatState, channel=table.channel) if combat.acted}
    return [foe for foe in standing_foes(table) if foe.id not in acted]


def round_is_over(table: Table) -> bool:
    return bool(standing_foes(table)) and not foes_yet_to_act(table) and not yet_to_act(table)


def npc_line(npc: Sheet | FoesJoined) -> str:
    return f"DC {npc.dc}, {npc.damage} {npc.attack}{', armored' if npc.armored else ''}"


def add_npcs(
    table: Table,
    name: str,
    dc: int | None = None,
    health: int | None = None,
    damage: str | None = None,
    count: int = 1,
    *,
    attack: str | None = None,
    armored: bool = False,
    hidden: bool = False,
) -> None:
    """Adds NPCs to this channel. They leave when its scene ends."""
    table.require_gm("add NPCs")
    house = table.single(HouseRules)
    if within(count, "count", 1, MOST_FOES) + len(npcs_here(table, Sheet)) > MOST_FOES:
        raise Refusal(f"A fight holds {MOST_FOES} NPCs. Remove some from the GM panel, or end the scene.")
    health = within(house.npc_health if health is None else health, "health", 1, MOST_HEALTH)
    npc = Sheet(
        name="NPC",
        dc=within(house.dc if dc is None else dc, "DC", 1, MOST_DC),
        health=health,
        full_health=health,
        damage=Damage.parse(damage or f"d{house.damage_die}").label,
        attack=match(attack or "melee", ATTACKS, "kind of attack"),
        armored=armored,
        hidden_health=hidden,
    )
    if not standing_foes(table):
        for combat in table.find(CombatState, channel=table.channel):
            table.put(combat.first_turn())
    names = [each.name for each in enrol_npcs(table, npc, name, count)]
    numbers = npc.model_dump(include={"dc", "damage", "attack", "armored"})
    table.emit(FoesJoined(scene=scene_id_here(table), names=tuple(names), health=None if hidden else health, **numbers))


def hide_health(table: Table, npc: int, *, hidden: bool) -> None:
    if table.get(Sheet, npc).hidden_health == hidden:
        raise OutOfDate
    set_field(table, npc, "hidden-health", "on" if hidden else "off")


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
    table.emit(RoundBegan(scene=fight.id if fight else None, round=fight.round if fight else None))
    pass_rounds(table)


def reset_combat(table: Table) -> None:
    for combat in table.find(CombatState, channel=table.channel):
        table.delete(combat)


def end_fight(table: Table) -> None:
    reset_combat(table)
    for foe in npcs_here(table, Sheet):
        dismiss(table, foe)
