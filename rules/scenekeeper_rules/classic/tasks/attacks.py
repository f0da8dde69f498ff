"""A fight's short cuts: the task of attacking someone, and every NPC's action of a round in one go."""

from collections.abc import Mapping

from ...core.aiming import spread
from ...core.party import Who, acting, named
from ...core.refusal import OutOfDate, Refusal
from ...core.table import Table
from ..characters.sheet import FATAL, Sheet
from ..scenes.clock import pass_together
from ..scenes.stage import cast, npcs_to_act, opponents, scene_here
from ..scenes.state import Task
from .buffers import Pressure
from .effort import use
from .progress import current_task
from .race import SIDES, Race, race_of
from .starting import is_free, start

USUAL_DIFFICULTY = 2
MOST_AT_ONCE = 8
# What an NPC does with its round: one of these, or the id of the character whom it attacks.
STAMINA, RISK, PASS, LATER = "stamina", "risk", "pass", "later"


def attack(table: Table, who: Who, target: Who, difficulty: int) -> None:
    foe = named(table, Sheet, target)
    if foe.condition(FATAL) or foe.id not in {each.id for each in cast(table)}:
        raise OutOfDate(f"{foe.name} is out of this fight. Choose someone else.")
    start(table, who, f"Attack {foe.name}", difficulty, Pressure(against=foe.id))


def usual_difficulty(table: Table, character: Sheet) -> int:
    """That of their last task against someone in this scene, or else the scene's own."""
    scene, last = scene_here(table), _last_attack(table, character)
    known = (last.difficulty if last else None, scene.difficulty if scene else None)
    return next((level for level in known if level is not None), USUAL_DIFFICULTY)


def usual_deeds(table: Table) -> dict[int, str]:
    """What each of the first NPCs who are yet to act would do."""
    npcs = npcs_to_act(table)[:MOST_AT_ONCE]
    lasts = {npc.id: _last_attack(table, npc) for npc in npcs if is_free(table, npc)}
    standing = [target.id for target in opponents(table, npcs[0])] if npcs else []
    aimed = spread({npc: last.against if last else None for npc, last in lasts.items()}, standing)

    def deed(npc: Sheet) -> str:
        task = current_task(table, npc)
        if task and _worth_stamina(race_of(table, task).public(), npc.stamina):
            return STAMINA
        return str(aimed.get(npc.id, PASS))

    return {npc.id: deed(npc) for npc in npcs}


def act_for_npcs(table: Table, deeds: Mapping[int, str], difficulty: int) -> None:
    """Plays each NPC's deed: the passes, then the resources, then the attacks, which have this difficulty."""
    table.require_gm("act for the NPCs")
    now = {npc: deed for npc, deed in deeds.items() if deed != LATER}
    if not now:
        raise Refusal("Give at least one NPC something to do.")
    if not now.keys() <= {npc.id for npc in npcs_to_act(table)}:
        raise OutOfDate("One of those NPCs has acted or left since, so nothing was rolled.")
    if passing := [acting(table, Sheet, npc) for npc, deed in now.items() if deed == PASS]:
        pass_together(table, passing)
    for npc, deed in now.items():
        if deed in (STAMINA, RISK):
            use(table, npc, deed, together=True)
    for npc, deed in now.items():
        if deed.isdecimal():
            attack(table, npc, int(deed), difficulty)


def _worth_stamina(race: Race, stamina: int) -> bool:
    """Whether the task is late, and a point in each round that it has left could still save it."""
    return 0 < (race.shortfall or 0) <= SIDES * min(stamina, max(race.buffer or 0, race.grace))


def _last_attack(table: Table, character: Sheet) -> Task | None:
    scene, last = scene_here(table), table.first(Task, parent=character.id, open=None, last=1)
    return last if scene and last and last.scene == scene.id and last.against else None
