"""What the grammar's tokens stand for: numbers, operators and dice terms. Importing this imports lark."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import cast

from lark import Token

from ..core.dice import Mode
from ..core.limits import NUMBER
from ..core.refusal import Refusal
from . import limits
from .terms import (
    FATE,
    AddOne,
    Choice,
    Clamp,
    Condition,
    Explode,
    Filter,
    Keep,
    Operator,
    Pool,
    Reroll,
    Unique,
    highest,
    leaning,
)

_CONDITION = re.compile(r"([<>=≥≤]*) ?(-?\d+)")
CHOICES = ("KEEP", "BEST", "FILTER")
_FACE = re.compile(r" ?[+-]?\d+ ?")
_SPELLINGS = {"": "=", "==": "=", "=>": ">=", "≥": ">=", "=<": "<=", "≤": "<=", "x": "*"}


def sign_of(text: str) -> str:
    return _SPELLINGS.get(text, str(text))


def number_of(text: str) -> int:
    number = int(text)
    if abs(number) > NUMBER:
        raise Refusal(f"A number in a roll can be at most {NUMBER:,}. Use a smaller one.")
    return number


def condition_of(text: str) -> Condition | None:
    found = _CONDITION.search(text)
    return Condition(sign_of(found[1]), number_of(found[2])) if found else None


def mode_of(text: str) -> Mode:
    return "advantage" if text[0] == "a" else "disadvantage"


def _faces(text: str) -> range | tuple[int, ...]:
    if text == "f":
        return FATE
    if text[0] == "{":
        faces = text[1:-1].split(",")
        if not all(map(_FACE.fullmatch, faces)):
            raise Refusal(f"The faces in d{text} must be whole numbers with commas between, as in 2d{{0,0,1,2}}.")
        return tuple(map(number_of, faces))
    sides = 100 if text == "%" else int(text)
    if not 1 <= sides <= limits.SIDES:
        raise Refusal(f"A die has from 1 side to the limit of {limits.SIDES:,} sides, so there is no d{text}.")
    return range(1, sides + 1)


def _choice(token: Token) -> Choice:
    condition = condition_of(token) or Condition("=", 1)
    if token.type == "BEST":
        return Keep(condition.number, highest=token[0] in "bh")
    drops = token[0] != "k"
    if token.type == "FILTER":
        return Filter((condition,), drops)
    return Keep(condition.number, token[1] == "h" or (not drops and token[1] != "l"), drops, middle=token[1] == "m")


def _operator(token: Token, faces: range | tuple[int, ...]) -> Operator:
    if token.type in CHOICES:
        return _choice(token)
    if token.type == "UNIQUE":
        return Unique(condition_of(token), once=token.startswith("uo"))
    condition = condition_of(token) or Condition("=", highest(faces))
    if token.type == "ADD_ONE":
        return AddOne((condition,))
    if token.type == "CLAMP":
        return Clamp(condition.number, floor=token[1] == "i")
    if token.type == "REROLL":
        return Reroll((condition,), once=token[1] == "o")
    return Explode((condition,), penetrates=token.type == "PENETRATE", once=token.startswith("eo"))


def _extended(steps: tuple[Operator, ...], step: Operator) -> tuple[Operator, ...]:
    """The pool with one more operator. `rr1rr2` becomes one with two conditions: apart, the second could leave a 1."""
    last = steps[-1] if steps else None
    if (
        isinstance(last, Explode | Reroll | Filter)
        and isinstance(step, type(last))
        and replace(step, on=last.on) == last
    ):
        if step.on[0] in last.on and not isinstance(step, Filter):
            raise Refusal(
                f"That asks for {step} twice. Once is enough: ! and rr already go on for as long as they can."
            )
        return (*steps[:-1], replace(last, on=last.on + step.on))
    return (*steps, step)


def pool_of(tokens: list[Token]) -> Pool:
    count, _, die = tokens[0].partition("d")
    faces = _faces(die.lstrip())
    number, conditions = int(count) if count else 1, []
    steps: tuple[Operator, ...] = ()
    for token in tokens[1:]:
        if token.type in ("SUCCESS", "FAILURE"):
            conditions.append(condition_of(token))
        elif token.type == "D20_MODE":
            leant = leaning(Pool(number, faces, steps), mode_of(token))
            number, steps = leant.count, leant.operators
        else:
            steps = _extended(steps, _operator(token, faces))
    return Pool(number, faces, steps, *conditions)


def choices_of(tokens: Iterable[Token]) -> tuple[Choice, ...]:
    """A set's operators."""
    steps: tuple[Operator, ...] = reduce(_extended, map(_choice, tokens), ())
    return cast("tuple[Choice, ...]", steps)
