"""Rolling an expression that has been read."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.dice import Dice
from ..core.refusal import Refusal
from . import limits
from .arithmetic import Evaluator, constant
from .terms import COMPARISONS, AddOne, Choice, Clamp, Explode, Filter, Keep, Pool, Reroll, Unique, kept_places
from .tree import Across, Expression, Group, pools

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
    return roll_all([expression], dice)


def roll_all(expressions: Sequence[Expression], dice: Dice) -> list[Result]:
    """Rolls the expressions of one message in turn, and gives one result for each repeat of each."""
    roller = _Roller(dice)
    return [roller.once(expression) for expression in expressions for _ in range(expression.repeats)]


class _Roller(Evaluator):
    """The rolling of one message, which counts its dice against the limit."""

    def __init__(self, dice: Dice) -> None:
        super().__init__(self._term)
        self._dice = dice
        self._left = limits.DICE
        self._terms: list[Term] = []

    def once(self, expression: Expression) -> Result:
        self._terms = []
        total, target = int(self.value(expression.body)), expression.target
        return Result(total, self._terms, COMPARISONS[target.sign](total, constant(target.number)) if target else None)

    def chose(self, group: Group, places: Sequence[int]) -> None:
        """Marks the dice of each member that was dropped. The set's terms are the last that were rolled."""
        owners = [place for place, member in enumerate(group.members) for _ in pools(member)]
        for place, term in zip(reversed(owners), reversed(self._terms), strict=False):
            if place not in places:
                for face in term.faces:
                    face.kept = False

    def shares(self, node: Across) -> list[int]:
        before = len(self._terms)
        super().shares(node)
        terms = self._terms[before:]
        for step in node.operators:
            _keep([face for term in terms for face in term.faces], step)
        for term in terms:
            term.total = sum(face.value for face in term.faces if face.kept)
        return [term.total for term in terms]

    def _term(self, pool: Pool) -> int:
        faces = self._throw(pool, pool.count)
        for step in pool.operators:
            if isinstance(step, Keep | Filter):
                _keep(faces, step)
            elif isinstance(step, Clamp):
                _clamp(faces, step)
            elif isinstance(step, Unique):
                faces = self._roll_apart(pool, faces, step)
            elif isinstance(step, AddOne):
                faces = self._add_one(pool, faces, step)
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
            shown = face.value
            while face.kept and step.fires(shown):
                if isinstance(step, Explode):
                    face.exploded = True
                else:
                    face.kept = False
                (face,) = self._throw(pool, 1)
                after.append(face)
                shown = face.value
                if isinstance(step, Explode):
                    face.value -= step.penetrates
                if step.once:
                    break
        return after

    def _roll_apart(self, pool: Pool, faces: list[Face], step: Unique) -> list[Face]:
        after, seen = [], set()
        for face in faces:
            after.append(face)
            while face.value in seen and step.covers(face.value):
                face.kept = False
                (face,) = self._throw(pool, 1)
                after.append(face)
                if step.once:
                    break
            seen.add(face.value)
        return after

    def _add_one(self, pool: Pool, faces: list[Face], step: AddOne) -> list[Face]:
        fired = next((face for face in faces if face.kept and step.fires(face.value)), None)
        if fired is None:
            return faces
        fired.exploded = True
        return faces + self._throw(pool, 1)

    def _throw(self, pool: Pool, number: int) -> list[Face]:
        self._left -= number
        if self._left < 0:
            raise Refusal(f"Rerolls and explosions took that past the limit of {limits.DICE:,} dice in all.")
        values = self._dice.many(number, len(pool.faces), _WHY)
        if not isinstance(pool.faces, range):
            values = tuple(pool.faces[side - 1] for side in values)
        return list(map(Face, values, values))


def _keep(faces: list[Face], step: Choice) -> None:
    held = [face for face in faces if face.kept]
    places = set(kept_places([face.value for face in held], [step]))
    for place, face in enumerate(held):
        face.kept = place in places


def _clamp(faces: list[Face], step: Clamp) -> None:
    for face in faces:
        if face.kept:
            face.value = step.applied(face.value)
