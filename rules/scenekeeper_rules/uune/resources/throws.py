"""The dice of one resource. Rolling and the odds both read a `DiceRecipe`, so they cannot drift apart."""

from typing import Annotated, Self

from pydantic import Field

from ...core.dice import Dice, Mode
from ...core.model import FreeText, Model
from ...core.names import counted, listed
from ...core.refusal import Refusal
from ..characters.sheet import WOUNDS

FACES = range(1, 7)
Face = Annotated[int, Field(ge=1, le=6)]


class DiceRecipe(Model):
    """All that decides how one resource's dice are thrown and counted."""

    advantage: bool = False
    disadvantage: bool = False
    # Never all six, or a chain would not end.
    criticals: tuple[Face, ...] = Field((6,), min_length=1, max_length=5)
    reroll_up_to: int = Field(0, ge=0)
    chain: bool = True
    dice: int = Field(1, ge=1, le=100)
    wounds: int = Field(0, ge=0, le=WOUNDS)

    @property
    def mode(self) -> Mode | None:
        if self.advantage == self.disadvantage:
            return None
        return "advantage" if self.advantage else "disadvantage"

    def rerolls(self, face: int) -> bool:
        return face <= self.reroll_up_to and face not in self.criticals

    def rank(self, face: int) -> tuple[bool, int]:
        """A key for ordering faces, in which criticals outrank higher ones."""
        return face in self.criticals, face

    def keep(self, faces: tuple[int, ...]) -> int:
        return (min if self.mode == "disadvantage" else max)(faces, key=self.rank)


class Landed(Model):
    """One die as it fell, after any reroll."""

    face: Face
    # What it showed before it was rerolled.
    was: Face | None = None

    def __str__(self) -> str:
        return f"{self.was}↻{self.face}" if self.was else str(self.face)


class Throw(Model):
    """One die of a resource: the one or two thrown for it, the face kept, and its extra dice."""

    tried: tuple[Landed, ...]
    kept: Face
    extras: tuple[Landed, ...] = ()

    def __str__(self) -> str:
        kept, *others = sorted(self.tried, key=lambda die: die.face != self.kept)
        return (
            str(kept)
            + "".join(" (both dice)" if other == kept else f" (not {other})" for other in others)
            + "".join(f" → +{extra}" for extra in self.extras)
        )


class Result(Model):
    """One resource's dice, with the points bought for it and what bore on it."""

    recipe: DiceRecipe
    throws: tuple[Throw, ...]
    plus: int = 0
    # Who or what gave it advantage and disadvantage.
    helped_by: tuple[FreeText, ...] = ()
    hindered_by: tuple[FreeText, ...] = ()
    # The other features that bore on it.
    features: tuple[FreeText, ...] = ()

    @property
    def value(self) -> int:
        total = sum(throw.kept + sum(extra.face for extra in throw.extras) for throw in self.throws)
        return max(0, total - self.recipe.wounds) + self.plus

    @property
    def critical(self) -> bool:
        return any(throw.kept in self.recipe.criticals for throw in self.throws)

    @property
    def near_critical(self) -> bool:
        criticals = self.recipe.criticals
        return any(throw.kept not in criticals and throw.kept + 1 in criticals for throw in self.throws)

    @property
    def working(self) -> str:
        """The sum, such as "6 → +3, −1 wound = 8"."""
        parts = [" and ".join(map(str, self.throws))]
        if self.recipe.wounds:
            parts.append(f"−{counted(self.recipe.wounds, 'wound')}")
        if self.plus:
            parts.append(f"+{self.plus} spent")
        working = ", ".join(parts)
        is_a_sum = len(parts) > 1 or len(self.throws) > 1 or self.throws[0].extras
        return f"{working} = {self.value}" if is_a_sum else working

    @property
    def notes(self) -> list[str]:
        modes = (("advantage", self.helped_by), ("disadvantage", self.hindered_by))
        return [
            *(["critical"] if self.critical else []),
            *(f"{mode} from {listed(sources)}" for mode, sources in modes if sources),
            *(["they cancel"] if self.helped_by and self.hindered_by else []),
            *self.features,
        ]

    @property
    def why_advantage_cannot_help(self) -> str:
        if self.recipe.advantage:
            return "it has had advantage already"
        if any(map(self._could_improve, self.throws)):
            return ""
        return "it is critical already" if self.critical else "its first die was no better, so it would stand anyway"

    def with_advantage(self, dice: Dice, source: str) -> Self:
        """The result with advantage bought late: a second die, or against disadvantage the first die again."""
        if reason := self.why_advantage_cannot_help:
            raise Refusal(f"Advantage cannot help that roll: {reason}. Nothing was spent.")
        recipe = self.recipe.but(advantage=True)
        throws = []
        for old in self.throws:
            if not self._could_improve(old):
                throws.append(old)
            elif recipe.disadvantage:
                throws.append(_settle(dice, recipe, old.tried, old.tried[0].face))
            else:
                tried = (*old.tried, *_land(dice, recipe, 1, "the advantage die"))
                throws.append(_settle(dice, recipe, tried, recipe.keep((old.kept, tried[-1].face))))
        return self.but(recipe=recipe, throws=throws, helped_by=(*self.helped_by, source))

    def _could_improve(self, throw: Throw) -> bool:
        if throw.kept in self.recipe.criticals:
            return False
        return not self.recipe.disadvantage or throw.tried[0].face != throw.kept


def throw_all(dice: Dice, recipe: DiceRecipe) -> tuple[Throw, ...]:
    throws = []
    for _ in range(recipe.dice):
        tried = _land(dice, recipe, 2 if recipe.mode else 1, "the resource")
        throws.append(_settle(dice, recipe, tried, recipe.keep(tuple(die.face for die in tried))))
    return tuple(throws)


def _land(dice: Dice, recipe: DiceRecipe, number: int, why: str) -> tuple[Landed, ...]:
    return tuple(
        Landed(face=dice.roll(6, "the reroll"), was=face) if recipe.rerolls(face) else Landed(face=face)
        for face in dice.many(number, 6, why)
    )


def _settle(dice: Dice, recipe: DiceRecipe, tried: tuple[Landed, ...], kept: int) -> Throw:
    extras: list[Landed] = []
    last = kept
    while last in recipe.criticals and (recipe.chain or not extras):
        extras += _land(dice, recipe, 1, "the extra die")
        last = extras[-1].face
    return Throw(tried=tried, kept=kept, extras=tuple(extras))
