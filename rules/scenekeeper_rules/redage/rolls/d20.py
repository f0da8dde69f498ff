"""What checks, attacks and defenses share: d20 + a bonus against a DC, and the rerolls that edges give."""

from abc import abstractmethod
from typing import ClassVar, Literal, Self

from pydantic import Field

from ...core.audience import Actor
from ...core.events import Event
from ...core.model import FreeText
from ...core.numbers import signed, within
from ...core.table import Table
from ..characters.bonuses import MOST_BONUS
from ..characters.derived import DerivedStats, Term, total
from ..characters.details import Damage, DamageRoll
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
    hidden_dc: bool = Field(False, exclude_if=lambda hidden: not hidden)
    # Whether it met the DC, in a copy that has 0 in place of a hidden one.
    met: bool | None = Field(None, exclude_if=lambda met: met is None)

    @abstractmethod
    def made(self, table: Table) -> Self:
        """Rolls the die and carries out what follows from it."""

    def redacted(self, viewer: Actor) -> Self:
        seen = self.but(dc=0, met=self.success) if self.hidden_dc else self
        return seen.but(harm=self.harm.veiled()) if self.harm and self.harm.hidden else seen

    def thrown(
        self, table: Table, why: str, damage: Damage | None, *, on_success: bool
    ) -> tuple[Self, DamageRoll | None]:
        """The roll with its d20 and, if that has the given result, the damage."""
        # Else a refusal for too few or too many faces would tell whether a hidden DC was met.
        either_way = self.hidden_dc and table.dice.thrown
        table.dice.plan = f"Throw 1d20 for {why}{self._damage_plan(damage, on_success=on_success)}."
        roll = self.but(face=table.dice.roll(20, why), met=None)
        deals = roll.success == on_success
        dealt = damage.roll(table.dice) if damage and (deals or either_way) else None
        return roll, dealt if deals else None

    def _damage_plan(self, damage: Damage | None, *, on_success: bool) -> str:
        if not (damage and damage.number):
            return ""
        needed, then = self.dc - total(self.terms), f", then {damage.number}d{damage.sides} for damage"
        if self.hidden_dc:
            return f"{then}, whatever the d20 shows"
        if not 1 < needed <= 20:
            return then if (needed <= 1) == on_success else ""
        return f"{then} if the d20 shows {f'{needed} or more' if on_success else f'{needed - 1} or less'}"

    @property
    def pays_off(self) -> bool:
        """Whether healing or damage that is given next may be its doing."""
        return False

    @property
    def total(self) -> int:
        return self.face + total(self.terms)

    @property
    def success(self) -> bool:
        return self.total >= self.dc if self.met is None else self.met

    @property
    def verdict(self) -> str:
        return "Success" if self.success else "Failure"

    def working(self) -> str:
        terms = "".join(f" {signed(term.value)} ({term.label})" for term in self.terms)
        return f"d20 {self.face}{terms} = {self.total} against {dc_named(self.dc)}"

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


def dc_named(dc: int) -> str:
    """A DC in a sentence. One that is hidden from its reader is 0."""
    return f"DC {dc}" if dc else "a hidden DC"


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
