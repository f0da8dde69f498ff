"""Rolling an expression that has been read."""

from dataclasses import dataclass

from ..core.dice import Dice
from ..core.refusal import Refusal
from . import limits
from .terms import COMPARISONS, Clamp, Explode, Keep, Pool, Reroll
from .tree import Expression, constant, evaluate

# One reason for all of an expression's dice lets a term's dice be stored as one run.
_WHY = "the roll"


@dataclass(slots=True)
class Face:
    """One rolled die: what it showed, and what it is worth after any clamp."""

    natural: int
    value: int
    kept: bool = True
    exploded: bool = False


@dataclass(slots=True)
class Term:
    """A dice term as it was rolled."""

    pool: Pool
    faces: list[Face]
    total: int


@dataclass(slots=True)
class Result:
    """One repeat of an expression as it was rolled."""

    total: int
    terms: list[Term]
    # None where there is no target.
    success: bool | None


def roll(expression: Expression, dice: Dice) -> list[Result]:
    """Rolls the expression, and gives one result for each repeat."""
    roller = _Roller(dice)
    return [roller.once(expression) for _ in range(expression.repeats)]


class _Roller:
    """The rolling of one expression, which counts its dice against the limit."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._left = limits.DICE
        self._terms: list[Term] = []

    def once(self, expression: Expression) -> Result:
        self._terms = []
        total, target = evaluate(expression.body, self._term), expression.target
        return Result(total, self._terms, COMPARISONS[target.sign](total, constant(target.number)) if target else None)

    def _term(self, pool: Pool) -> int:
        faces = self._throw(pool, pool.count)
        for step in pool.operators:
            if isinstance(step, Keep):
                _keep(faces, step)
            elif isinstance(step, Clamp):
                _clamp(faces, step)
            else:
                faces = self._roll_more(pool, faces, step)
        values = [face.value for face in faces if face.kept]
        total = sum(map(pool.score, values) if pool.success else values)
        self._terms.append(Term(pool, faces, total))
        return total

    def _roll_more(self, pool: Pool, faces: list[Face], step: Explode | Reroll) -> list[Face]:
        """The faces after a reroll or explosion. Each die is finished, with all that it leads to, before the next."""
        after = []
        for face in faces:
            after.append(face)
            while face.kept and step.fires(face.value):
                if isinstance(step, Explode):
                    face.exploded = True
                else:
                    face.kept = False
                (face,) = self._throw(pool, 1)
                after.append(face)
                if isinstance(step, Reroll) and step.once:
                    break
        return after

    def _throw(self, pool: Pool, number: int) -> list[Face]:
        self._left -= number
        if self._left < 0:
            raise Refusal(f"Rerolls and explosions took that past the limit of {limits.DICE:,} dice in all.")
        values = self._dice.many(number, len(pool.faces), _WHY)
        if not isinstance(pool.faces, range):
            values = tuple(pool.faces[side - 1] for side in values)
        return list(map(Face, values, values))


def _keep(faces: list[Face], step: Keep) -> None:
    held = sorted((face for face in faces if face.kept), key=lambda face: face.value)
    span = step.span(len(held))
    for face in held[: span.start] + held[span.stop :]:
        face.kept = False


def _clamp(faces: list[Face], step: Clamp) -> None:
    for face in faces:
        if face.kept:
            face.value = step.applied(face.value)
