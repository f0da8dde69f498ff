"""Waiting on someone: a dodge, an approval, a called check, a contest."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from .entity import Entity
from .model import FreeText, Model, UserId

if TYPE_CHECKING:
    from .table import Table


class Choice(Model):
    key: str
    label: FreeText
    # The standing orders (keys of `Game.standing_orders`) under which this choice is made unasked.
    orders: tuple[str, ...] = ()


class Prompt(Entity):
    """A game subclasses this for each thing it asks. One whose parent is a scene ends with that scene."""

    KIND = "prompt"

    question: FreeText
    choices: tuple[Choice, ...]
    # Whoever may act for this character may answer. Without one, only a GM may.
    character: int | None = None
    # What a GM who moves things along would pick.
    default: str | None = None
    # Filled in by `Table.ask`: whom to ping.
    waiting_on: tuple[UserId, ...] = ()

    @abstractmethod
    def resolve(self, table: "Table", choice: str) -> None:
        """Carries out the answer. The prompt is already closed, and a refusal reopens it."""
