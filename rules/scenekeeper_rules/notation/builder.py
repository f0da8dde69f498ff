"""Turns the grammar's rules into a tree while it is parsed. Importing this imports lark."""

import re
from dataclasses import replace
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Transformer

from ..core.dice import Mode
from ..core.limits import NUMBER
from ..core.refusal import Refusal
from . import limits
from .terms import D20, FATE, Clamp, Condition, Explode, Keep, Operator, Pool, Reroll, highest, leaning
from .tree import Bracketed, Chain, Expression, Labelled, Name, Negated, Node, Scaled, Target

_CONDITION = re.compile(r"([<>=≥≤]*) ?(-?\d+)")
_FACE = re.compile(r" ?[+-]?\d+ ?")
_SPELLINGS = {"": "=", "==": "=", "=>": ">=", "≥": ">=", "=<": "<=", "≤": "<=", "x": "*", "//": "/"}


def _sign(text: str) -> str:
    return _SPELLINGS.get(text, str(text))


def _number(text: str) -> int:
    number = int(text)
    if abs(number) > NUMBER:
        raise Refusal(f"A number in a roll can be at most {NUMBER:,}. Use a smaller one.")
    return number


def _condition(text: str | None) -> Condition | None:
    found = _CONDITION.search(text) if text else None
    return Condition(_sign(found[1]), _number(found[2])) if found else None


def _mode(text: str) -> Mode:
    return "advantage" if text[0] == "a" else "disadvantage"


def _faces(text: str) -> range | tuple[int, ...]:
    if text == "f":
        return FATE
    if text[0] == "{":
        faces = text[1:-1].split(",")
        if not all(map(_FACE.fullmatch, faces)):
            raise Refusal(f"The faces in d{text} must be whole numbers with commas between, as in 2d{{0,0,1,2}}.")
        return tuple(map(_number, faces))
    sides = 100 if text == "%" else int(text)
    if not 1 <= sides <= limits.SIDES:
        raise Refusal(f"A die has from 1 side to the limit of {limits.SIDES:,} sides, so there is no d{text}.")
    return range(1, sides + 1)


def _operator(token: Token, faces: range | tuple[int, ...]) -> Operator:
    condition = _condition(token)
    number = condition.number if condition else 1
    if token.type == "KEEP":
        drops = token[0] != "k"
        return Keep(number, highest=token[1] == "h" or (not drops and token[1] != "l"), drops=drops)
    if token.type == "CLAMP":
        return Clamp(number, floor=token[1] == "i")
    on = (condition or Condition("=", highest(faces)),)
    return Explode(on) if token.type == "EXPLODE" else Reroll(on, once=token[1] == "o")


def _extended(steps: tuple[Operator, ...], step: Operator) -> tuple[Operator, ...]:
    """`rr1rr2` is one operator with two conditions: apart, the second could leave a 1."""
    last = steps[-1] if steps else None
    if isinstance(last, Explode | Reroll) and isinstance(step, type(last)) and replace(step, on=last.on) == last:
        if step.on[0] in last.on:
            raise Refusal(
                f"That asks for {step} twice. Once is enough: ! and rr already go on for as long as they can."
            )
        return (*steps[:-1], replace(last, on=last.on + step.on))
    return (*steps, step)


class _Builder(Transformer[Token, Any]):
    def start(self, parts: list[Any]) -> tuple[Expression, int | None]:
        """The expression, and where its comment starts."""
        repeats, before, body, after, targeted, comment = parts
        target, last = targeted or (None, None)
        modes = [_mode(mode) for mode in (before, after, last) if mode]
        if len(modes) > 1:
            raise Refusal("That has adv or dis more than once. Keep one; if you have both, they cancel.")
        times = int(repeats[:-1]) if repeats else 1
        return Expression(body, target, times, modes[0] if modes else None), comment.start_pos if comment else None

    def target(self, parts: list[Any]) -> tuple[Target, Token | None]:
        return Target(_sign(parts[0]), parts[1]), parts[2]

    def chain(self, parts: list[Any]) -> Chain:
        return Chain(parts[0], tuple(zip(map(_sign, parts[1::2]), parts[2::2], strict=True)))

    def signed(self, parts: list[Any]) -> Node:
        return Negated(parts[1]) if parts[0] == "-" else parts[1]

    def labelled(self, parts: list[Any]) -> Labelled:
        return Labelled(parts[0], ", ".join(label[1:-1].strip() for label in parts[1:]).strip())

    def number(self, parts: list[Token]) -> int:
        return _number(parts[0])

    def name(self, parts: list[Token]) -> Name:
        return Name(parts[0][1:])

    def lone_mode(self, parts: list[Token]) -> Pool:
        return leaning(Pool(1, D20), _mode(parts[0]))

    def bracketed(self, parts: list[Node]) -> Bracketed:
        return Bracketed(parts[0])

    def scaled(self, parts: list[Any]) -> Scaled:
        if any(token.type == "D20_MODE" for token in parts[2:-2]):
            raise Refusal("adv and dis are for a single d20, as in 1d20+5 adv.")
        return Scaled(parts[0], self.pool(parts[1:]))

    def pool(self, parts: list[Any]) -> Pool:
        count, _, die = parts[0].partition("d")
        faces = _faces(die.lstrip())
        pool = Pool(int(count) if count else 1, faces, (), _condition(parts[-2]), _condition(parts[-1]))
        for token in parts[1:-2]:
            if token.type == "D20_MODE":
                pool = leaning(pool, _mode(token))
            else:
                steps = _extended(pool.operators, _operator(token, faces))
                pool = Pool(pool.count, faces, steps, pool.success, pool.failure)
        return pool


PARSER = Lark(files(__package__).joinpath("grammar.lark").read_text("utf-8"), parser="lalr", transformer=_Builder())
