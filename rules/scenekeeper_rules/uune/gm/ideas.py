"""Tables that give an idea: an NPC, a quest or a villain."""

from typing import Literal

from ...core.names import clean
from ...core.table import Table
from .findings import Finding, facts
from .lookups import USE_TABLES
from .tables.rolling import roll_on

IdeaTopic = Literal["npc", "quest", "villain"]
# What each idea tells, and the table that it is rolled on.
_TABLES: dict[IdeaTopic, dict[str, str]] = {
    "npc": {"Mannerism": "Mannerism", "Interest": "Interest"},
    "quest": {
        "Asked by": "Quest Giver",
        "Subject": "Quest Subject",
        "Task": "Quest Task",
        "Where": "Quest Place",
        "Reward": "Quest Reward",
    },
    "villain": {"Motive": "Villain Motive", "Origin": "Villain Origin", "Method": "Villain Method"},
}


class Idea(Finding):
    """A rolled NPC, quest or villain, which the GM can keep."""

    TAG = "uune.idea"

    topic: IdeaTopic


def random_name(table: Table) -> str:
    return " ".join(roll_on(table.catalogue, table.dice, name) for name in ("Given Name", "Family Name"))


def roll_idea(table: Table, topic: IdeaTopic, name: str | None = None) -> None:
    """Rolls an NPC, quest or villain.

    Dice thrown at the table are for the book's tables alone, so they leave a person unnamed.
    """
    table.require_gm(USE_TABLES)
    rolled = {label: roll_on(table.catalogue, table.dice, source) for label, source in _TABLES[topic].items()}
    title = clean(name or "", required=False)
    if not title and topic == "quest":
        title = f"{rolled['Task']} {rolled['Subject'].lower()}"
    elif not title:
        title = "A stranger" if table.dice.thrown else random_name(table)
    table.emit(Idea(topic=topic, title=title, facts=facts(*rolled.items())))
