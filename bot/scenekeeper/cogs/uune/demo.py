"""Uune at the demo table: three friends slip into the Duke's archive."""

from dataclasses import dataclass

from scenekeeper_rules.core.moves import characters, scenes, sheets
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.scenes.stocking import add

from ...demo.server import SimulatedServer
from ...demo.story import Story

STORY = Story(
    title="The Duke's Archive",
    prep="""
## Person: Old Hask
The Duke's gardener, who has forty years of grievances and one key.

Secret: He will trade the key for a cutting of the Duke's black rose.

## Scene: Get out with the papers
Somewhere below, a door that you locked behind you opens.
""",
    person="Old Hask",
    says="*He goes on pruning.* “I never saw you. And I never saw that the third window has no latch.”",
    answer="“Then you never saw this, either.” *She leaves a coin on the sundial.*",
)


@dataclass(frozen=True)
class Build:
    """One demo character's choices."""

    name: str
    faculties: tuple[str, ...]
    bonds: tuple[str, ...]
    items: dict[str, str]
    features: dict[str, str]
    wealth: str


PARTY = (
    Build(
        "Mira",
        ("Sneaking", "Climbing", "Street Sense", "Quick Fingers"),
        ("My sister Wren", "Cannot refuse a dare"),
        {"Lockpicks": "tool", "Dagger": "knife, weapon", "Grey Cloak": "", "Tool Roll": "kit"},
        {"Honed": "Sight", "Dodger": ""},
        "Poor",
    ),
    Build(
        "Tobin",
        ("Soldiering", "Brawn", "Old Stories", "Stubbornness"),
        ("The Ninth Company", "Owes the Duke's steward money"),
        {"Sabre": "sword, weapon", "Crowbar": "tool", "Lantern": "", "Flask": ""},
        {"Momentum": "", "Swift": "sword"},
        "Average",
    ),
    Build(
        "Isolde",
        ("Etiquette", "Lore", "Forgery", "Composure"),
        ("Cast out of the Academy", "Wants her father's papers back"),
        {"Signet Ring": "", "Writing Case": "kit", "Floor Plan": "", "Fan": ""},
        {"Chaos Magic": "storms 3", "Teamwork": ""},
        "Well off",
    ),
)


def _build(build: Build, table: Table) -> None:
    hero = characters.create(table, build.name).id
    lists = {"faculty": dict.fromkeys(build.faculties, ""), "bond": dict.fromkeys(build.bonds, "")}
    for kind, entries in (lists | {"item": build.items, "feature": build.features}).items():
        for name, detail in entries.items():
            sheets.add_entry(table, hero, kind, name, detail)
    sheets.take_step(table, hero, "money", Answers({"wealth": [build.wealth]}))


def _set_the_scene(table: Table) -> None:
    scenes.start_scene(table, SceneRequest("Get into the Duke's archive unseen", difficulty=30))
    add(table, "environment", "Cover of darkness")
    add(table, "information", "The guards' rota")
    add(table, "collection", "Gardener's shed", 2)


async def lay_table(stage: SimulatedServer) -> None:
    await stage.enlist(PARTY, _build)
    await stage.play(stage.gm, _set_the_scene)
    await stage.gm.slash(stage.channel, "scene show")
