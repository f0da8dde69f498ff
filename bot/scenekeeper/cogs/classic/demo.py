"""Uune Classic's demo table: a break-in, with a task open for every player."""

from scenekeeper_rules.classic.scenes import clock, stage
from scenekeeper_rules.classic.tasks import effort, starting
from scenekeeper_rules.classic.tasks.buffers import Pressure
from scenekeeper_rules.core.moves import characters, scenes, sheets
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.core.table import Table

from ...demo.server import SimulatedServer
from ...demo.story import Story

STORY = Story(
    title="The Counting House",
    prep="""
## Person: Widow Marsh
She sells eels across the street, and misses nothing.

Secret: The watchman is her nephew, and she would like him to be sacked.

## Scene: Open the strongroom
The door is iron, and somebody has oiled it tonight.
""",
    person="Widow Marsh",
    says="*She does not look up from her eels.* “Patrol's just been. You've as long as it takes them to drink a pint.”",
    answer="“Then send them over a second, on us.”",
)

_CREW = {
    "Mira": [
        ("skill", "Lockpicking", ""),
        ("aspect", "Cat's Eyes", ""),
        ("item", "Lockpicks", ""),
        ("item", "Oil flask", "uses 2"),
        ("item", "Shuttered lamp", ""),
        ("stowed", "Crowbar", "in satchel"),
    ],
    "Osk": [
        ("skill", "Climbing", ""),
        ("skill", "Brawling", ""),
        ("item", "Grapnel", ""),
        ("item", "Padded coat", "defense +1"),
        ("stowed", "Rope", "in backpack"),
    ],
    "Pell": [
        ("skill", "Patter", ""),
        ("skill", "Patter", ""),
        ("item", "Forged letter", ""),
        ("item", "Smoke pellets", "uses 3"),
        ("stowed", "Brandy", "uses 2, in coat"),
    ],
}


async def lay_table(stage: SimulatedServer) -> None:
    await stage.enlist(_CREW, _enlist)
    await stage.play(stage.gm, _set_the_scene)
    await stage.gm.slash(stage.channel, "scene show")


def _enlist(name: str, table: Table) -> None:
    characters.create(table, name)
    sheets.set_field(table, name, "level", "2")
    for kind, entry, detail in _CREW[name]:
        sheets.add_entry(table, name, kind, entry, detail)


def _set_the_scene(table: Table) -> None:
    scenes.start_scene(table, SceneRequest("Break into the counting house"))
    stage.add_npcs(table, "Watchman", 3)
    stage.add_nearby(table, "Drainpipe, Coal cart, Thick fog")
    effort.set_karma(table, 1)
    clock.set_timer(table, "The patrol returns", 6, hidden=True)
    starting.start(table, "Mira", "Pick the back door's lock", 3, Pressure(minutes=7))
    starting.start(table, "Osk", "Climb to the skylight", 2, Pressure(severity=3, hidden=True))
    starting.start(table, "Pell", "Talk the watchman off his post", 3, Pressure(against="Watchman"))
