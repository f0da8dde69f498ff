"""A scene's foes and rounds."""

from collections.abc import Sequence

from ..core.events import Event, Noted
from ..core.moves.characters import dismiss, enrol, numbered_names
from ..core.names import listed, match, near
from ..core.numbers import within
from ..core.party import Who, named, party
from ..core.refusal import Refusal
from ..core.scene import Scene, open_scenes
from ..core.table import Table
from .bout import Bout
from .details import Damage
from .house import HouseRules
from .sheet import MOST_DC, MOST_HEALTH, Sheet
from .stats import ATTACKS

MOST_FOES = 50


class Fight(Scene):
    """Any Red Age scene can come to blows."""

    TAG = "redage.scene"

    round: int = 1


class RoundBegan(Event):
    TAG = "redage.round"

    round: int | None

    def tell(self) -> str:
        return f"{f'Round {self.round}' if self.round else 'A new round'} begins."


def foes(table: Table) -> list[Sheet]:
    return table.find(Sheet, channel=table.channel)


def standing_foes(table: Table) -> list[Sheet]:
    return [foe for foe in foes(table) if not foe.is_down]


def is_stranger(table: Table, who: Who) -> bool:
    """Whether a typed name is nobody's and is not like anybody's, so that it cannot be a slip."""
    return isinstance(who, str) and not near(who, (sheet.name for sheet in table.find(Sheet)))


def yet_to_act(table: Table) -> list[Sheet]:
    if not standing_foes(table) or not open_scenes(table, Fight):
        return []
    done = {bout.parent for bout in table.find(Bout, channel=table.channel) if bout.acted or bout.dodged}
    return [sheet for sheet in party(table, Sheet) if sheet.id not in done and not sheet.is_down]


def npc_line(npc: Sheet) -> str:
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
) -> None:
    """They belong to this channel, and leave when its scene ends."""
    table.require_gm("add an NPC")
    house = table.single(HouseRules)
    if within(count, "count", 1, MOST_FOES) + len(foes(table)) > MOST_FOES:
        raise Refusal(f"A fight holds {MOST_FOES} NPCs. Remove some from the GM panel, or end the scene.")
    health = within(house.npc_health if health is None else health, "health", 1, MOST_HEALTH)
    names = numbered_names(table, name, count)
    npc = Sheet(
        name=names[0],
        role="npc",
        channel=table.channel,
        dc=within(house.dc if dc is None else dc, "DC", 1, MOST_DC),
        health=health,
        full_health=health,
        damage=Damage.parse(damage or f"d{house.damage_die}").label,
        attack=match(attack or "melee", ATTACKS, "kind of attack"),
        armored=armored,
    )
    if not standing_foes(table):
        for bout in table.find(Bout, channel=table.channel):
            table.put(bout.first_turn())
    for each in names:
        enrol(table, npc.but(name=each))
    table.emit(
        Noted(text=f"{listed(names)} join{'s' if count == 1 else ''} the fight: {npc_line(npc)}, Health {health}.")
    )


def remove_npcs(table: Table, targets: Sequence[Who]) -> None:
    table.require_gm("remove an NPC")
    leaving = [named(table, Sheet, target) for target in targets]
    for sheet in leaving:
        if not sheet.is_npc:
            raise Refusal(f"{sheet.name} is not an NPC. A player's character leaves by /character retire.")
        dismiss(table, sheet)
    table.emit(Noted(text=f"Out of the fight: {listed(sheet.name for sheet in leaving)}."))


def next_round(table: Table) -> None:
    table.require_gm("start the next round")
    for bout in table.find(Bout, channel=table.channel):
        table.put(bout.next_turn())
    fight = next(iter(open_scenes(table, Fight)), None)
    if fight:
        fight = table.put(fight.but(round=fight.round + 1))
    table.emit(RoundBegan(scene=fight.id if fight else None, round=fight.round if fight else None))


def reset_combat(table: Table) -> None:
    for bout in table.find(Bout, channel=table.channel):
        table.delete(bout)


def end_fight(table: Table) -> None:
    reset_combat(table)
    for foe in foes(table):
        dismiss(table, foe)
