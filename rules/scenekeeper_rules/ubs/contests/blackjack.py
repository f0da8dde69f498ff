"""A contest's sides, and who wins it."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field

from ...core import limits
from ...core.audience import Actor
from ...core.entity import Entity
from ...core.events import EventRef
from ...core.model import FreeText, Model
from ...core.names import listed
from ..rolls.attempts import Attempt, Throw
from ..rolls.prices import Bill

MAX_SIDES = 12


class Side(Model):
    """One party to a contest, with its dice once it has committed."""

    name: FreeText
    # None for an opponent who is only a name and a number.
    character: int | None = None
    ready: bool = False
    # The roll of an NPC who had nothing to pick, which is no secret.
    announced: Attempt | None = None
    throw: Throw | None = None
    bill: Bill | None = None


class Contest(Entity):
    """A blackjack contest, whose first side is the challenger. Once decided, it is kept for the hits it offers."""

    TAG = "ubs.contest"

    sides: tuple[Side, ...] = Field(min_length=1, max_length=MAX_SIDES)
    # True: only the challenger's win lands a hit. False: nobody's does. None: whoever wins may land one.
    attack: bool | None = None
    # True if it waits for all comers, until its challenger or a GM reveals it.
    to_all: bool = False
    revealed: bool = False
    winner: int | None = None
    # The characters who can still be hit for having lost.
    exposed: tuple[int, ...] = ()
    # What has been told of it while it waits, which calling it off voids.
    told: tuple[EventRef, ...] = Field((), max_length=limits.SUPERSEDED)
    # What the attacks that the GM made in one go have in common. Such an attack lands its hit unasked.
    volley: int = Field(0, exclude_if=lambda volley: not volley)

    def redacted(self, viewer: Actor) -> Self:
        if self.revealed:
            return self
        return self.but(sides=tuple(side.but(throw=None, bill=None) for side in self.sides))

    def side_of(self, character: int) -> Side | None:
        return next((side for side in self.sides if side.character == character), None)

    @property
    def title(self) -> str:
        challenger, *others = (side.name for side in self.sides)
        return f"{challenger} {'attacks' if self.attack else 'challenges'} " + (
            "all comers" if self.to_all else listed(others)
        )


class Entrant(Model):
    """A side with its dice on the table."""

    name: FreeText
    character: int | None
    throw: Throw


def leaders(entrants: Sequence[Entrant]) -> list[int]:
    """The places of those who did best. With more than one, the GM decides."""
    best = max(entrant.throw.rank for entrant in entrants)
    return [place for place, entrant in enumerate(entrants) if entrant.throw.rank == best]


def reason(entrants: Sequence[Entrant]) -> str:
    """Why the leaders lead."""
    first = leaders(entrants)
    best = entrants[first[0]].throw
    level = [entrant for entrant in entrants if (entrant.throw.under, entrant.throw.kept) == (best.under, best.kept)]
    if len(first) > 1:
        names = listed(entrants[place].name for place in first)
        return f"{names} tie on {best.kept} with the same stat, so it goes wherever the story needs"
    if len(level) > 1:
        names = listed(entrant.name for entrant in level)
        return f"{names} tie on {best.kept}, and {best.attempt.target} is the higher stat"
    if not best.under:
        return f"everyone went bust, and {best.kept} is the lowest roll"
    if sum(entrant.throw.under for entrant in entrants) == 1:
        return f"{best.kept} is the only roll under its stat"
    return f"{best.kept} is the highest roll under its stat"
