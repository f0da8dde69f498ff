"""The notation's parser as 0.1.0 offered it."""

from typing import Any

from lark import Lark

from ..notation.builder import GRAMMAR, Builder, parse_with


class Token(str):
    """A piece of text, with its terminal's name and its place. A `Builder` takes one as it takes lark's."""

    type: str
    start_pos: int


class Driver:
    """A parser whose `builder` has a method for each rule of the grammar. Spaces between tokens are skipped."""

    def __init__(self, grammar: str, builder: object) -> None:
        self._lark = Lark(f'{grammar}\n%ignore " "', parser="lalr", transformer=builder, maybe_placeholders=False)

    def parse(self, text: str) -> Any:
        return parse_with(self._lark, text)


DRIVER = Driver(GRAMMAR, Builder())
