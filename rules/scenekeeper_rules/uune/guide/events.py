"""What the guide tells."""

from typing import Literal, Self

from ...core.events import Event
from ...core.model import FreeText, Model
from ...core.names import counted, listed

Likelihood = Literal["likely", "even", "unlikely"]


class Offer(Model):
    """A ready-made character as players are offered them."""

    name: FreeText
    pitch: FreeText = ""


class Way(Model):
    """One of the scenes that the players can choose between."""

    prepared: int
    name: FreeText


class AdventureBegun(Event):
    TAG = "uune.guide.begun"

    title: FreeText
    by: FreeText

    def tell(self) -> str:
        return f"{self.by} starts the adventure “{self.title}”."

    def matters(self) -> bool:
        return True


class Refreshed(Event):
    """Ready-made characters who were worn out began their adventure again."""

    TAG = "uune.guide.refreshed"

    names: tuple[FreeText, ...]

    def tell(self) -> str:
        return f"Starting afresh, with full stamina and no wounds: {listed(self.names)}."


class SceneGuided(Event):
    """The guide is about to read out a scene."""

    TAG = "uune.guide.scene"
    PREPARED = True

    number: int
    goal: FreeText
    prepared: int = 0

    def set_from(self) -> int:
        return self.prepared

    def tell(self) -> str:
        return f"The adventure runs its scene {self.number}."


class StockTold(Event):
    """Something of the scene's was rolled, and the adventure has a line for that."""

    TAG = "uune.guide.told"
    PREPARED = True

    text: FreeText

    def tell(self) -> str:
        return self.text or "The adventure tells what came of it."

    def withdrawn(self) -> Self:
        return self.but(text="")


class Rescaled(Event):
    """A scene's difficulty followed the size of the party."""

    TAG = "uune.guide.rescaled"

    characters: int

    def tell(self) -> str:
        return f"The difficulty is now for {counted(self.characters, 'character')}."


class Settled(Event):
    """A scene can be ended: its goal is met, or nothing is left to roll."""

    TAG = "uune.guide.settled"

    won: bool
    # Whether someone could still roll karma that they hold.
    karma_left: bool = False

    def tell(self) -> str:
        return "The story can go on." if self.won else "Everything is rolled, and the goal is not met."


class Complication(Event):
    """A failed risk was answered from the adventure's table."""

    TAG = "uune.guide.complication"
    PREPARED = True

    text: FreeText

    def tell(self) -> str:
        return f"Complication: {self.text}" if self.text else "A complication is told."

    def withdrawn(self) -> Self:
        return self.but(text="")

    def matters(self) -> bool:
        return True


class Unanswered(Event):
    """A question that only a GM could answer was dropped."""

    TAG = "uune.guide.unanswered"

    def tell(self) -> str:
        return "Only a GM could answer that. Ask, on the scene card, puts a yes-or-no question to luck."


class LuckAsked(Event):
    """A player put a yes-or-no question to the luck check."""

    TAG = "uune.guide.asked"

    by: FreeText
    question: FreeText
    likelihood: Likelihood
    faces: tuple[int, ...]
    yes: bool

    def tell(self) -> str:
        return f"{self.by} asks “{self.question}” ({self.likelihood}): {'yes' if self.yes else 'no'}."

    def matters(self) -> bool:
        return True


class ChoiceOffered(Event):
    """The scene that has ended leads to several."""

    TAG = "uune.guide.choice"
    PREPARED = True

    guide: int
    ways: tuple[Way, ...]

    def tell(self) -> str:
        return f"The party has a choice: {listed((f'“{way.name}”' for way in self.ways), 'or')}."


class WayChosen(Event):
    TAG = "uune.guide.chosen"

    by: FreeText
    name: FreeText

    def tell(self) -> str:
        return f"{self.by} chooses “{self.name}”."

    def matters(self) -> bool:
        return True


class AdventureOver(Event):
    """An adventure stopped running itself."""

    TAG = "uune.guide.over"

    title: FreeText
    how: Literal["finished", "stopped", "taken over"]
    by: FreeText

    def tell(self) -> str:
        return {
            "finished": f"That is the end of “{self.title}”.",
            "stopped": f"{self.by} stops “{self.title}”.",
            "taken over": f"{self.by} takes over “{self.title}”, and runs it from here as GM.",
        }[self.how]

    def matters(self) -> bool:
        return True
