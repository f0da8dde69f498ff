"""What checks, attacks and defenses share: d20 + a bonus against a DC, and the rerolls that edges give."""

from abc import abstractmethod
from typing import ClassVar, Literal, Self

from ...core.audience import Actor
from ...core.events import Event
from ...core.model import FreeText
from ...core.numbers import signed, within
from ...core.table import Table
from ..characters.derived import DerivedStats, Term, total
from ..characters.details import MOST_BONUS
from ..characters.sheet import MOST_DC
from ..combat.harm import Harm, is_wound
from ..combat.state import combat_state_of
from ..combat.wear import Notch
from ..definitions import Reroll

Roll = Literal[Reroll, "check"]


class Rolled(Event):
    """A d20 roll. It is drawn up with `face` 0 and then `made`, so that a reroll is the same roll made again."""

    ROLL: ClassVar[Roll]

    name: FreeText
    # "Str check", "Sword against Bandit"
    what: FreeText
    terms: tuple[Term, ...]
    dc: int
    face: int = 0
    harm: Harm | None = None
    notch: Notch | None = None
    # The edge that could reroll it, and the edge that it is a reroll by.
    reroll: FreeText = ""
    rerolled_by: FreeText = ""

    @abstractmethod
    def made(self, table: Table) -> Self:
        """Rolls the die and carries out what follows from it."""

    def redacted(self, viewer: Actor) -> Self:
        return self.but(harm=self.harm.veiled()) if self.harm and self.harm.hidden else self

    @property
    def total(self) -> int:
        return self.face + total(self.terms)

    @property
    def success(self) -> bool:
        return self.total >= self.dc

    @property
    def verdict(self) -> str:
        return "Success" if self.success else "Failure"

    def working(self) -> str:
        terms = "".join(f" {signed(term.value)} ({term.label})" for term in self.terms)
        return f"d20 {self.face}{terms} = {self.total} against DC {self.dc}"

    def effects(self) -> list[str]:
        return [effect.tell() for effect in (self.harm, self.notch) if effect]

    def tell(self) -> str:
        """The roll in one line. The working comes last, because the log and the recap cut a long line short."""
        again = f", rerolled with {self.rerolled_by}" if self.rerolled_by else ""
        return " ".join([f"{self.name}, {self.what}{again}: {self.verdict}.", *self.effects(), f"({self.working()})"])

    def matters(self) -> bool:
        return is_wound(self.harm) or (self.notch is not None and self.notch.breaks)

    @property
    def cause(self) -> str:
        """What its harm came of."""
        return self.name

    def recount(self) -> str:
        told = [self.harm.recount(self.cause)] if self.harm and is_wound(self.harm) else []
        if self.notch and self.notch.breaks:
            told.append(f"{self.name}'s {self.notch.name} {'is torn' if self.notch.on == 'armor' else 'breaks'}.")
        return " ".join(told) or f"{self.name}, {self.what}: {self.verdict}."


def difficulty(figures: DerivedStats, dc: int | None) -> int:
    return figures.house.dc if dc is None else within(dc, "DC", 1, MOST_DC)


def modified(terms: list[Term], modifier: int) -> tuple[Term, ...]:
    within(modifier, "modifier", -MOST_BONUS, MOST_BONUS)
    return (*terms, Term(label="modifier", value=modifier)) if modifier else tuple(terms)


def rerolls_left(table: Table, figures: DerivedStats, roll: Roll) -> list[str]:
    """The name of the edge behind each reroll of this kind that can be used now."""
    if roll == "check":
        ready = figures.expertise_left and not figures.sheet.used_expertise_since_rest
        return [figures.granting("expertise")] if ready else []
    uses = [entry.name for entry, trait in figures.traits for _ in range(trait.rerolls.get(roll, 0))]
    return uses[combat_state_of(table, figures.sheet).rerolls_spent.get(roll, 0) :]
