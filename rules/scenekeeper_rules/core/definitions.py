"""What a pack can define. The built-in data is packs too."""

import re
from functools import cached_property
from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from . import limits
from .dice import Dice
from .model import Model
from .names import fold


class Definition(Model):
    """A named thing in a pack, which `/rules` can find. A game subclasses it for its features, skills or edges."""

    name: str = Field(min_length=1, max_length=limits.NAME)
    summary: str = Field("", max_length=2000)
    category: str = Field("", max_length=limits.NAME)
    # What whoever takes it must choose ("Which faculty?"). The answer is the sheet entry's detail.
    asks: str = Field("", max_length=100)
    # Other words that people search for it by.
    aliases: tuple[str, ...] = Field((), max_length=20)
    # The campaign settings that bear on it, which `/rules` shows in place.
    settings: tuple[str, ...] = Field((), max_length=20)
    # True where it fills a hole in the book.
    house: bool = False

    def details(self) -> list[str]:
        """Lines of plain text that `/rules` shows under the summary."""
        return []

    @cached_property
    def searched_text(self) -> str:
        return fold(" ".join((self.name, *self.aliases, self.summary, *self.details())))


class RuleNote(Definition):
    """A rule in the pack's own words."""

    lines: tuple[str, ...] = Field((), max_length=100)

    def details(self) -> list[str]:
        return list(self.lines)


class RollTable(Definition):
    """A table to roll on.

    `rows` maps "3" or "1-2" to a result, and covers every total of `die` once. A list is a row for each total.
    """

    die: str = Field(pattern=r"^([1-9]|10)?d[1-9][0-9]{0,2}$")
    rows: dict[str, str] = Field(max_length=1000)

    @field_validator("die", mode="before")
    @classmethod
    def _lower_case(cls, die: Any) -> Any:
        return "".join(die.lower().split()) if isinstance(die, str) else die

    @model_validator(mode="before")
    @classmethod
    def _number_the_rows(cls, given: Any) -> Any:
        if not isinstance(given, dict) or not isinstance(given.get("rows"), list):
            return given
        die = given.get("die", f"d{len(given['rows'])}")
        dice = re.match(r"\s*([0-9]{1,2})", str(die))
        rows = enumerate(given["rows"], start=int(dice[1]) if dice else 1)
        return given | {"die": die, "rows": {str(total): text for total, text in rows}}

    @model_validator(mode="after")
    def _covers_its_die(self) -> Self:
        number, sides = self.dice
        expected = number
        for low, high, _ in self.spans:
            if low != expected or high < low:
                raise ValueError(f"the rows should go on from {expected}, not {low}")
            expected = high + 1
        if expected != number * sides + 1:
            raise ValueError(f"the rows end at {expected - 1}, but {self.die} goes to {number * sides}")
        return self

    @property
    def dice(self) -> tuple[int, int]:
        number, sides = self.die.split("d")
        return int(number or 1), int(sides)

    @cached_property
    def spans(self) -> list[tuple[int, int, str]]:
        spans = []
        for key, text in self.rows.items():
            span = re.fullmatch(r"\s*([0-9]{1,5})\s*(?:[-–—]\s*([0-9]{1,5})\s*)?", key)
            if span is None:
                raise ValueError(f"the row “{key}” should be a number or a range such as 1-2")
            spans.append((int(span[1]), int(span[2] or span[1]), text))
        return sorted(spans)

    def at(self, total: int) -> str:
        return next(text for low, high, text in self.spans if low <= total <= high)

    def roll(self, dice: Dice) -> str:
        return self.at(sum(dice.many(*self.dice, why="the table")))

    def details(self) -> list[str]:
        return [f"{low if low == high else f'{low}–{high}'}: {text}" for low, high, text in self.spans]
