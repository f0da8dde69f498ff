"""The stored part of a prompt: its question, its choices, whom it waits on and how it closed."""

from typing import Literal, Self

from pydantic import Field

from .audience import gms_and
from .character import Character
from .entity import Entity
from .model import FreeText, Model, UserId


class Choice(Model):
    """One answer that a prompt offers."""

    key: str
    label: FreeText
    # The standing orders (keys of `Game.standing_orders`) under which this choice is made unasked.
    orders: tuple[str, ...] = ()


class Closing(Model):
    """How a prompt stopped waiting."""

    how: Literal["answered", "defaulted", "lapsed", "withdrawn"]
    # The key of the choice that was made, if the answer was one of them.
    choice: str = ""


class BasePrompt(Entity):
    """A question, its choices and whom it waits on: all that it takes to store or show a `Prompt`."""

    KIND = "prompt"

    question: FreeText
    choices: tuple[Choice, ...]
    # Whoever may act for this character may answer. Without one, only a GM may.
    character: int | None = None
    # What a GM who moves things along would pick.
    default: str | None = None
    # Whom to ping. `Table.ask` fills it in, and it follows loans and changes of player.
    waiting_on: tuple[UserId, ...] = ()
    # None while it waits, and for one that was closed without saying how.
    closing: Closing | None = Field(None, exclude_if=lambda closing: closing is None)

    def addressed(self, character: Character | None, gms: tuple[int, ...]) -> Self:
        """A copy that waits on whoever plays this character now, or else on the GMs.

        A secret that the character's owner may read is opened to their borrowers too.
        """
        audience, players = self.audience, character.players if character else ()
        if audience and character and character.owner in audience.users:
            audience = gms_and(*audience.users, *character.borrowers)
        readers = tuple(user for user in players if audience is None or user in (*audience.users, *gms))
        return self.but(waiting_on=readers or gms, audience=audience)

    def answered(self, choice: str = "") -> Self:
        """A copy that is closed by the choice with this key or, without one, by an answer that it did not list."""
        known = any(offered.key == choice for offered in self.choices)
        return self.but(open=False, closing=Closing(how="answered", choice=choice if known else ""))

    def defaulted(self, choice: str) -> Self:
        """A copy that is closed because it could wait no longer, and this choice was made for its player."""
        return self.but(open=False, closing=Closing(how="defaulted", choice=choice))

    def lapsed(self) -> Self:
        """A copy that is closed because what it asked no longer applies."""
        return self.but(open=False, closing=Closing(how="lapsed"))

    def withdrawn(self) -> Self:
        """A copy that is closed because someone took the question back."""
        return self.but(open=False, closing=Closing(how="withdrawn"))
