"""UBS at the demo table: Jack Quickfoot and two friends break out of the Baron's dungeon."""

from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.ubs.characters.npcs import add_npcs

from ...demo.server import SimulatedServer
from ...demo.story import Story

STORY = Story(
    title="The Baron's Dungeon",
    prep="""
## Person: Old Nettle
The prisoner in the next cell, who has been here longer than the Baron.

Secret: He has had a key for years, and stays for the soup.

## Scene: Cross the Baron's kitchens
Forty cooks, one door, and a boar that is not yet as dead as the menu says.
""",
    person="Old Nettle",
    says="*A whisper comes through the wall.* “The big one is ticklish. Don't ask how I know.”",
    answer="“Right,” *says Jack, and wakes the squirrel.*",
)

# The answers to each step of the builder.
Build = dict[str, dict[str, list[str]]]


def _stats(*scores: int) -> dict[str, list[str]]:
    return {stat: [str(score)] for stat, score in zip(("brute", "swift", "wits", "heart", "wyrd"), scores, strict=True)}


PARTY: dict[str, Build] = {
    "Jack Quickfoot": {
        "stats": _stats(6, 12, 10, 11, 8),
        "origin": {},
        "abilities": {
            "split": ["4 skills and 2 talents"],
            "skills": ["Archery", "Herbalism", "Sleight of Hand", "Acrobatics"],
            "talents": ["I have a pet squirrel", "I am a member of the Green Cloaks"],
        },
        "fault1": {"listed": ["Shy"]},
        "fault2": {"listed": ["Arachnophobia"]},
        "fault3": {"listed": ["Wanted"]},
    },
    "Brunhild": {
        "stats": _stats(12, 6, 11, 10, 8),
        "origin": {"species": ["Ogre"], "detail": ["Bear"], "faith": ["Savalianists"]},
        "abilities": {
            "split": ["4 skills and 2 talents"],
            "skills": ["Axe-Fighting", "Intimidation", "History", "Swimming"],
            "talents": ["I used to be a magistrate"],
        },
        "fault1": {"listed": ["Poor Eyesight"]},
        "fault2": {"listed": ["Painfully Famous"]},
    },
    "Ossian": {
        "stats": _stats(6, 8, 11, 10, 12),
        "origin": {"species": ["Geist"], "faith": ["Children of the Old Ways"]},
        "abilities": {
            "split": ["2 skills and 3 talents"],
            "skills": ["Necromancy", "Sneaking"],
            "talents": ["I remember the old kings", "I carry a hen"],
        },
        "fault1": {"name": ["Rattling Bones"], "kind": ["disadvantage"]},
        "fault2": {"name": ["Nostalgic"], "kind": ["roll-under heart"]},
    },
}


def _build(name: str, table: Table) -> None:
    character = characters.create(table, name)
    for step, answers in PARTY[name].items():
        sheets.take_step(table, character.id, step, Answers(answers))


def _post_guards(table: Table) -> None:
    add_npcs(table, "Ogre Jailer", wounds=3, score=15)
    add_npcs(table, "Guard", count=2)


async def lay_table(stage: SimulatedServer) -> None:
    await stage.enlist(PARTY, _build)
    await stage.play(stage.gm, _post_guards)
    await stage.gm.slash(stage.channel, "scene start", goal="Escape from the Baron's dungeon")
