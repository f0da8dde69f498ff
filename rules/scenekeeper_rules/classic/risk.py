"""What a risk costs: an obstacle, or karma for the GM."""

from typing import Literal

from ..core.events import Event, Noted
from ..core.model import FreeText
from ..core.prompts import Choice, Prompt
from ..core.table import Table
from .conditions import inflict
from .race import SIDES
from .sheet import BATTERED, HELD, STUNNED, Sheet
from .stage import cast
from .state import MOST_KARMA, Karma

Fallout = Literal["self", "other", "karma"]
FALLOUT: tuple[Fallout, ...] = ("self", "self", "other", "other", "karma", "karma")
NARRATE = Choice(key="story", label="Tell it in the story")
MOST_VICTIMS = 9


class Consequence(Event):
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
        return True


class Obstacle(Prompt):
    """Asks the GM what an obstacle is, or first, where `victim` is None, whose it is."""

    TAG = "classic.obstacle"

    victim: int | None = None

    def resolve(self, table: Table, choice: str) -> None:
        if choice == NARRATE.key:
            table.emit(Noted(scene=self.parent, character=self.victim, text="The GM tells the obstacle in the story."))
        elif self.victim is None:
            victim = table.get(Sheet, int(choice))
            table.emit(Noted(scene=self.parent, character=victim.id, text=f"The obstacle falls on {victim.name}."))
            _ask_what(table, victim, self.parent)
        else:
            inflict(table, self.victim, choice)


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
        _ask_what(table, character, scene)
    elif fallout == "other":
        _ask_whose(table, character, scene)


def _ask_what(table: Table, victim: Sheet, scene: int | None) -> None:
    conditions = [name for name in (BATTERED, STUNNED, HELD) if name == BATTERED or not victim.condition(name)]
    choices = (NARRATE, *(Choice(key=name, label=name) for name in conditions))
    question = f"What is {victim.name}'s obstacle?"
    table.ask(Obstacle(parent=scene, victim=victim.id, question=question, choices=choices, default=NARRATE.key))


def _ask_whose(table: Table, taker: Sheet, scene: int) -> None:
    others = [other for other in cast(table) if other.id != taker.id][:MOST_VICTIMS]
    choices = (NARRATE, *(Choice(key=str(other.id), label=other.name) for other in others))
    question = f"Who meets the obstacle from {taker.name}'s risk?"
    table.ask(Obstacle(parent=scene, question=question, choices=choices, default=NARRATE.key))
