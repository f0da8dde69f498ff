"""How a game plays a prepared scene."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from . import limits
from .names import clean, match
from .questions import Question
from .scene import Ending, SceneRequest
from .state import CampaignState

T = TypeVar("T", bound=CampaignState)
# A prepared scene's answers to its game's `Staging.fields`, by their keys.
Numbers = Mapping[str, str]


@dataclass(frozen=True)
class SceneCopy:
    """What a game's open scene holds that a prepared one can. Its stock is pairs of a kind and a text."""

    numbers: Numbers = field(default_factory=dict)
    stock: Sequence[tuple[str, str]] = ()
    clues: Sequence[str] = ()


class Staging(Generic[T]):
    """A game's hooks for prepared scenes. With these defaults, stock is read out and the GM gives the clues.

    The hooks that change the campaign are called as a GM, in the scene's channel.
    """

    # The game's numbers for a scene: at most five questions, none of which needs an answer.
    fields: Sequence[Question] = ()
    stock_kinds: Sequence[str] = ("environment", "information", "item", "collection")
    # True if an adventure can be played with no GM, so that its file has a first scene and heroes.
    runs_itself = False

    def checked(self, table: T, typed: Numbers) -> dict[str, str]:
        """The numbers as they are kept, without those left empty. An unknown key or a bad value is refused."""
        keys = [question.key for question in self.fields]
        given = {
            match(key, keys, "field of a scene"): clean(v, key, limits.NOTE, required=False) for key, v in typed.items()
        }
        numbers = {key: read for key in keys if given.get(key) and (read := self.read(table, key, given[key]))}
        self.check_together(table, numbers)
        return numbers

    def read(self, table: T, key: str, typed: str) -> str:
        """One field's value as it is kept, or nothing if that is the default."""
        return typed

    def check_together(self, table: T, numbers: Numbers) -> None:
        """Refuses numbers that are each good alone, but do not go together."""
        return

    def checked_stock(self, table: T, kind: str, text: str) -> tuple[str, str]:
        """A piece of stock's kind and text, as they are kept."""
        kind = match(kind, self.stock_kinds, "kind of resource")
        return kind, clean(text, kind)

    def request(self, table: T, goal: str, numbers: Numbers) -> SceneRequest:
        """What a GM would have given /scene start."""
        return SceneRequest(goal)

    def stock(self, table: T, scene: Any, kind: str, text: str) -> bool:
        """Puts a piece of stock on the scene card. False if it has no place there, so that it is read out."""
        return False

    def take_clues(self, table: T, scene: Any, clues: Sequence[str]) -> bool:
        """Sets the clues to be earned by the rules. False if they cannot be, so that the GM gives them."""
        return False

    def begin(self, table: T, scene: Any, numbers: Numbers) -> None:
        """Does whatever else the numbers ask, once the scene is stocked and its enemies are in."""
        return

    def implied_ending(self, scene: Any) -> Ending | None:
        """Which sequel follows a scene that ended with no verdict. With None, the GM is asked."""
        return None

    def copy(self, table: T, scene: Any) -> SceneCopy:
        return SceneCopy()
