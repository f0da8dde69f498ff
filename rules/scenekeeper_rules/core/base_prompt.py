"""What a prompt holds."""

from .entity import Entity
from .model import FreeText, Model, UserId


class Choice(Model):
    key: str
    label: FreeText
    # The standing orders (keys of `Game.standing_orders`) under which this choice is made unasked.
    orders: tuple[str, ...] = ()


class BasePrompt(Entity):
    """A question, its choices and whom it waits on: all that it takes to store or show a `Prompt`."""

    KIND = "prompt"

    question: FreeText
    choices: tuple[Choice, ...]
    # Whoever may act for this character may answer. Without one, only a GM may.
    character: int | None = None
    # What a GM who moves things along would pick.
    default: str | None = None
    # Filled in by `Table.ask`: whom to ping.
    waiting_on: tuple[UserId, ...] = ()
