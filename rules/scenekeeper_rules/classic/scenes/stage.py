"""The scene in this channel: who is in it, what lies nearby, and who has acted this round."""

import re

from ...core import limits
from ...core.events import Event, Noted
from ...core.moves.npcs import enrol_npcs, npcs_here
from ...core.names import clean, fold, listed, lookup, split
from ...core.numbers import within
from ...core.party import party_here
from ...core.refusal import Refusal
from ...core.scene import SceneStarted, open_scenes, scene_id_here
from ...core.table import Table
from ..characters.sheet import FATAL, FULL_STAMINA, Sheet, defense
from ..definitions import MOST_BONUS
from .state import MOST_NEARBY, ClassicScene, Task


class AllActed(Event):
    """The round of Crunch Time waits only for the GM's Tick."""

    TAG = "classic.round.acted"

    round: int
    clock: int

    def tell(self) -> str:
        return f"Everyone has acted in round {self.round}."


def scene_here(table: Table) -> ClassicScene | None:
    return next(iter(open_scenes(table, ClassicScene)), None)


def open_scene(table: Table, goal: str) -> ClassicScene:
    """The scene here. If there is none, one opens with this goal."""
    if scene := scene_here(table):
        return scene
    scene = table.put(ClassicScene(goal=goal, channel=table.channel))
    table.emit(SceneStarted(scene=scene.id, goal=goal))
    return scene


def in_crunch(table: Table) -> bool:
    scene = scene_here(table)
    return bool(scene and scene.round)


def cast(table: Table) -> list[Sheet]:
    """The party, anyone else with a task here, and the NPCs on stage, but for those busy in another channel."""
    tasks = table.find(Task)
    elsewhere = {task.parent for task in tasks if task.channel != table.channel}
    working = filter(None, (table.maybe(Sheet, task.parent) for task in tasks if task.channel == table.channel))
    present = (*party_here(table, Sheet), *working, *npcs_here(table, Sheet))
    return list({each.id: each for each in present if each.open and each.id not in elsewhere}.values())


def opponents(table: Table, character: Sheet) -> list[Sheet]:
    """Those who stand on the other side: the NPCs, or for an NPC everyone else."""
    others = (other for other in cast(table) if (other.role == "npc") != (character.role == "npc"))
    return [other for other in others if not other.condition(FATAL)]


def can_act(table: Table, character: Sheet) -> bool:
    scene = scene_here(table)
    return not character.condition(FATAL) and not (scene and character.id in scene.acted)


def yet_to_act(table: Table) -> list[Sheet]:
    return [character for character in cast(table) if can_act(table, character)] if in_crunch(table) else []


def npcs_to_act(table: Table) -> list[Sheet]:
    return [character for character in yet_to_act(table) if character.role == "npc"]


def on_stage(table: Table, character: Sheet) -> Sheet:
    """Brings an NPC into the scene here."""
    if character.role == "npc" and character.channel != table.channel:
        return table.put(character.but(channel=table.channel))
    return character


def check_can_act(table: Table, character: Sheet) -> None:
    if character.condition(FATAL):
        raise Refusal(f"{character.name} has a fatal wound and cannot act. A GM can take it off the sheet.")
    scene = scene_here(table)
    if scene and character.id in scene.acted:
        waiting = listed(other.name for other in yet_to_act(table))
        raise Refusal(
            f"{character.name} has already acted in round {scene.round}, and can act again after the GM's Tick."
            + (f" Yet to act: {waiting}." if waiting else "")
        )


def take_action(table: Table, character: Sheet) -> Sheet:
    """In Crunch Time, spends the character's one action of the round."""
    check_can_act(table, character)
    scene = scene_here(table)
    if scene and scene.round:
        table.put(scene.but(acted=(*scene.acted, character.id)))
    return on_stage(table, character)


def follow_round(table: Table) -> None:
    """Says, once, that the round here waits only for the GM, whether its last character acted, fell or left."""
    scene = scene_here(table)
    if scene is None:
        return
    all_acted = bool(scene.round and scene.acted) and not yet_to_act(table)
    if all_acted != scene.all_acted:
        table.put(scene.but(all_acted=all_acted))
        if all_acted:
            table.emit(AllActed(scene=scene.id, round=scene.round, clock=scene.clock))


def add_npcs(table: Table, name: str, rating: int | None = None, count: int = 1, *, afresh: bool = False) -> None:
    """Adds NPCs whose Defense is `rating`. The name of one from an earlier scene brings them back.

    With `afresh`, only those who are off stage come back, numbered ones too, and without their conditions.
    """
    table.require_gm("add NPCs")
    known = table.first(Sheet, name=clean(name))
    if afresh:
        npcs = [on_stage(table, npc.without(*npc.all("condition"))) for npc in _off_stage(table, name)[:count]]
        npcs += enrol_npcs(table, Sheet(name="NPC"), name, count - len(npcs)) if len(npcs) < count else []
    elif known and known.role == "npc" and known.channel != table.channel and count == 1:
        npcs = [on_stage(table, known)]
    else:
        npcs = enrol_npcs(table, Sheet(name="NPC"), name, count)
    if rating is not None:
        stamina = min(FULL_STAMINA, within(rating, "Defense", 0, MOST_BONUS))
        npcs = [table.put(npc.but(stamina=stamina, defense_bonus=rating - stamina)) for npc in npcs]
    entering = f"{listed(npc.name for npc in npcs)} {'enters' if count == 1 else 'enter'}"
    text = f"{entering}, with Defense {defense(table, npcs[0])}."
    table.emit(Noted(character=npcs[0].id, scene=scene_id_here(table), text=text))


def _off_stage(table: Table, name: str) -> list[Sheet]:
    """The NPCs in no scene who have this name, with or without a number."""
    waiting = (npc for npc in table.find(Sheet) if npc.role == "npc" and npc.channel is None)
    return [npc for npc in waiting if fold(name) in (fold(npc.name), fold(re.sub(r" [0-9]+$", "", npc.name)))]


def remember_nearby(table: Table, scene: ClassicScene, names: list[str]) -> None:
    """Adds to the things nearby, of which the scene keeps the newest for the pickers to offer."""
    nearby = list(scene.nearby)
    for name in names:
        if lookup(name, nearby) is None:
            nearby.append(name)
    table.put(scene.but(nearby=tuple(nearby[-MOST_NEARBY:])))


def add_nearby(table: Table, typed: str) -> None:
    table.require_gm("say what lies nearby")
    names = [clean(name) for name in split(clean(typed, "list", limits.NOTE))]
    if not 1 <= len(names) <= MOST_NEARBY:
        raise Refusal(f"Name from 1 to {MOST_NEARBY} things, with commas between them.")
    scene = open_scene(table, "A look around")
    remember_nearby(table, scene, names)
    table.emit(Noted(scene=scene.id, text=f"Nearby: {listed(names)}."))
