"""What playing a prepared scene tells."""

from typing import Literal, Self

from ..core.audience import GMS_ONLY, Audience
from ..core.events import Event
from ..core.model import FreeText
from ..core.names import listed


class SceneStocked(Event):
    """What a prepared scene began with. It stands for the news of each piece, which the scene card makes needless."""

    TAG = "scene.stocked"
    PREPARED = True

    # The enemies and the stock that are on the card, and the stock that the game has no place for there.
    placed: tuple[FreeText, ...] = ()
    loose: tuple[FreeText, ...] = ()
    # Those of `placed` that are enemies.
    enemies: tuple[FreeText, ...] = ()

    def tell(self) -> str:
        return f"In the scene: {listed((*self.placed, *self.loose))}."

    def matters(self) -> bool:
        return bool(self.enemies)

    def recount(self) -> str:
        return f"The party faces {listed(self.enemies)}."


class Unprepared(Event):
    """A scene named something that is not written, or that the rules refused. The rest was played."""

    TAG = "scene.unprepared"

    audience: Audience | None = GMS_ONLY
    what: Literal["page", "pages", "enemy", "clock", "part"]
    name: FreeText
    # For a part, what the rules said.
    refusal: FreeText = ""

    def tell(self) -> str:
        match self.what:
            case "page":
                return f"There is no page called “{self.name}”, so it was not revealed."
            case "pages":
                return f"Several pages are called “{self.name}”, so none was revealed. /page opens each, to reveal it."
            case "enemy":
                return f"There is no enemy page called “{self.name}”, so it came in with the usual numbers."
            case "clock":
                return f"There is no clock called “{self.name}”, so it did not move. /clock makes one."
            case "part":
                return f"“{self.name}” was left out. {self.refusal}"


class ClueGiven(Event):
    """A GM gave the party one of a prepared scene's clues."""

    TAG = "scene.clue"
    PREPARED = True

    text: FreeText

    def tell(self) -> str:
        return f"Clue: {self.text}" if self.text else "A clue is given."

    def withdrawn(self) -> Self:
        return self.but(text="")

    def matters(self) -> bool:
        return True
