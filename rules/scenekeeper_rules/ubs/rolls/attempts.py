"""One description of a d20 roll, which the dice and the odds both read."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from ...core.dice import Dice, Mode
from ...core.model import FreeText, Model
from ...core.numbers import signed
from ..characters.stats import Stat

SIDES = 20
# How a face fares in a contest: the greater rank wins.
Rank = tuple[bool, int, int]


class Attempt(Model):
    """A d20 roll before it is made: the number to roll under, and what helps or hinders."""

    # None for an opponent who is only a number.
    stat: Stat | None = None
    score: int
    modifier: int = 0
    # What a wound takes off in the first edition.
    wound_penalty: int = 0
    # What gives advantage, and what gives disadvantage.
    helps: tuple[FreeText, ...] = ()
    hinders: tuple[FreeText, ...] = ()
    # The house rule for contests: advantage keeps the die that ranks higher, not the lower one.
    keeps_best: bool = False

    @property
    def target(self) -> int:
        return self.score - self.wound_penalty + self.modifier

    @property
    def mode(self) -> Mode | None:
        """Advantage, disadvantage or neither. The two never cancel: any disadvantage overrides advantage."""
        return "disadvantage" if self.hinders else "advantage" if self.helps else None

    @property
    def dice(self) -> int:
        return 2 if self.mode else 1

    def is_under(self, face: int) -> bool:
        return face < self.target

    def rank(self, face: int) -> Rank:
        """How a face fares in a contest: under the stat, higher is better; bust, lower is; then the higher stat."""
        return self.is_under(face), face if self.is_under(face) else -face, self.target

    def keep(self, faces: Sequence[int]) -> int:
        if self.mode == "disadvantage":
            return max(faces)
        return max(faces, key=self.rank) if self.keeps_best else min(faces)

    def roll(self, dice: Dice, why: str) -> "Throw":
        return Throw(attempt=self, faces=dice.many(self.dice, SIDES, why), thrown=dice.thrown)

    def working(self) -> str:
        """The number to roll under, such as "Swift 12 −3 modifier = 9"."""
        terms = [(-self.wound_penalty, "wound"), (self.modifier, "modifier")]
        changes = "".join(f" {signed(amount)} {cause}" for amount, cause in terms if amount)
        return f"{self.stat.title() if self.stat else 'stat'} {self.score}" + (
            f"{changes} = {self.target}" if changes else ""
        )

    def reasons(self) -> str:
        """Why there are two dice, or nothing if there is one."""
        helps, hinders = ", ".join(self.helps), ", ".join(self.hinders)
        if hinders:
            return f"disadvantage ({hinders})" + (f" overrides advantage ({helps})" if helps else "")
        return f"advantage ({helps})" if helps else ""


class Throw(Model):
    """An attempt with the faces that it rolled."""

    attempt: Attempt
    faces: tuple[Annotated[int, Field(ge=1, le=SIDES)], ...] = Field(min_length=1, max_length=2)
    thrown: bool = False

    @property
    def kept(self) -> int:
        return self.attempt.keep(self.faces)

    @property
    def under(self) -> bool:
        return self.attempt.is_under(self.kept)

    @property
    def rank(self) -> Rank:
        return self.attempt.rank(self.kept)

    def tell(self) -> str:
        told = f"{self.kept}, {'under' if self.under else 'not under'} {self.attempt.working()}"
        if self.attempt.mode:
            told += f", kept from {self.faces[0]} and {self.faces[1]}: {self.attempt.reasons()}"
        return told
