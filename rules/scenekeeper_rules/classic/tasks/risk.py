"""What a risk costs: an obstacle, or karma for the GM."""

from typing import Literal

from ...core.base_prompt import Choice
from ...core.events import Event, Noted
from ...core.model import FreeText
from ...core.prompts import Prompt
from ...core.table import Table
from ..characters.conditions import inflict
from ..characters.sheet import BATTERED, FATAL, HELD, STUNNED, Sheet
from ..scenes.stage import cast
from ..scenes.state import MOST_KARMA, Karma
from .race import SIDES

Fallout = Literal["self", "other", "karma"]
FALLOUT: tuple[Fallout, ...] = ("self", "self", "other", "other", "karma", "karma")
NARRATE = Choice(key="story", label="Tell it in the story")
# With three conditions each, they fill one list of 25.
MOST_VICTIMS = 8


class Consequence(Event):
    """What a risk's second die brought."""

    TAG = "classic.consequence"

    name: FreeText
    face: int
    fallout: Fallout
    karma: int

    def outcome(self) -> str:
        told = {
            "self": f"an obstacle for {self.name}",
            "other": "an obstacle for someone else",
            "karma": f"a point of karma for the GM, who now has {self.karma}",
        }
        return told[self.fallout]

    def tell(self) -> str:
        return f"The risk's consequence is a {self.face}: {self.outcome()}."

    def matters(self) -> bool:
        return self.fallout != "karma"

    def recount(self) -> str:
        return f"{self.name}'s risk brings {self.outcome()}."


class Obstacle(Prompt):
    """Asks the GM what an obstacle is. A choice's key is its victim's id and their condition."""

    TAG = "classic.obstacle"

    def resolve(self, table: Table, choice: str) -> None:
        if choice == NARRATE.key:
            table.emit(Noted(scene=self.parent, text="The GM tells the obstacle in the story."))
        else:
            victim, condition = choice.split(" ", 1)
            inflict(table, int(victim), condition)


def face_consequence(table: Table, character: Sheet, scene: int) -> None:
    face = table.dice.roll(SIDES, "the risk's consequence")
    fallout, karma = FALLOUT[face - 1], table.single(Karma)
    if fallout == "karma":
        karma = table.put(karma.but(points=min(MOST_KARMA, karma.points + 1)))
    table.emit(
        Consequence(
            character=character.id, scene=scene, name=character.name, face=face, fallout=fallout, karma=karma.points
        )
    )
    if fallout == "self":
        choices = [Choice(key=f"{character.id} {name}", label=name) for name in _could_suffer(character)]
        _ask(table, scene, f"What is {character.name}'s obstacle?", choices)
    elif fallout == "other":
        others = [other for other in cast(table) if other.id != character.id and not other.condition(FATAL)]
        choices = [
            Choice(key=f"{other.id} {name}", label=f"{other.name}: {name}")
            for other in others[:MOST_VICTIMS]
            for name in _could_suffer(other)
        ]
        _ask(table, scene, f"Who meets the obstacle from {character.name}'s risk?", choices)


def _could_suffer(victim: Sheet) -> list[str]:
    return [name for name in (BATTERED, STUNNED, HELD) if name == BATTERED or not victim.condition(name)]


def _ask(table: Table, scene: int, question: str, choices: list[Choice]) -> None:
    table.ask(Obstacle(parent=scene, question=question, choices=(NARRATE, *choices), default=NARRATE.key))
