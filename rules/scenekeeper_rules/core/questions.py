"""A form's questions and its answers, as data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from . import limits
from .names import split
from .numbers import whole


@dataclass(frozen=True)
class Option:
    """One choice of a select or a suggestion. Without a label, its value is shown."""

    value: str
    label: str = ""
    hint: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class TextField:
    """A question answered by typing."""

    key: str
    label: str
    hint: str = ""
    default: str = ""
    example: str = ""
    required: bool = True
    lines: bool = False


@dataclass(frozen=True)
class SelectField:
    """A question answered from a list of at most 25."""

    key: str
    label: str
    options: Sequence[Option]
    hint: str = ""
    least: int = 1
    most: int = 1


@dataclass(frozen=True)
class FileField:
    """A question answered by uploading one file."""

    key: str
    label: str
    takes: Literal["picture", "file"]
    hint: str = ""
    required: bool = False


Question = TextField | SelectField | FileField


@dataclass(frozen=True)
class Answers:
    """What was entered in a form, by its questions' keys."""

    given: Mapping[str, Sequence[str]]

    def picks(self, key: str) -> list[str]:
        return list(self.given.get(key, ()))

    def text(self, key: str) -> str:
        return next(iter(self.picks(key)), "").strip()

    def items(self, key: str) -> list[str]:
        """A list typed with commas or on separate lines."""
        return split(self.text(key))

    def lines(self, key: str) -> list[str]:
        """A list typed on separate lines, whose parts may hold commas."""
        return [line.strip() for line in self.text(key).splitlines() if line.strip()]

    def number(self, key: str, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int | None:
        return whole(self.text(key), key.replace("_", " "), least, most) if self.text(key) else None
