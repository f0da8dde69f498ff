"""What a pack can define. The built-in data is packs too."""

import re
from functools import cached_property
from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from . import limits
from .dice import Dice
from .model import Model
from .names import fold
from .ranges import check_ranges, label, range_in
from .refusal import Refusal

MOST_ROWS = 1000
_PLAIN_DIE = re.compile(r"([1-9]|10)?d([1-9][0-9]{0,2}|1000)")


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
    A die that is not plain, such as d66 or 1d8+1d12, is checked and rolled by the `tables` package.
    """

    # With no brackets, so that erasing someone's words cannot leave a blank in its place.
    die: str = Field(max_length=100, pattern=r"^[^\[\]#]+$")
    rows: dict[str, str] = Field(max_length=MOST_ROWS)

    @field_validator("die", mode="before")
    @classmethod
    def _lower_case(cls, die: Any) -> Any:
        return "".join(die.lower().split()).replace("d%", "d100") if isinstance(die, str) else die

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
        ranges = [(low, high) for low, high, _ in self.spans]
        check_ranges(ranges, self.die, plain_totals(self.die, ranges[0][0] if ranges else 1) or ())
        return self

    @property
    def dice(self) -> tuple[int, int]:
        """The number and the sides of plain dice."""
        if not (totals := plain_totals(self.die, self.spans[0][0])):
            raise Refusal(f"The table {self.name} is rolled with {self.die}, so roll it with /table.")
        return totals[0], totals[-1] // totals[0]

    @cached_property
    def spans(self) -> list[tuple[int, int, str]]:
        spans = []
        for key, text in self.rows.items():
            if (span := range_in(key)) is None:
                raise ValueError(f"the row “{key}” should be a number or a range such as 1-2")
            spans.append((*span, text))
        return sorted(spans)

    def at(self, total: int) -> str:
        return next(text for low, high, text in self.spans if low <= total <= high)

    def roll(self, dice: Dice) -> str:
        """The row that plain dice give, as it is written."""
        return self.at(sum(dice.many(*self.dice, why="the table")))

    def details(self) -> list[str]:
        return [f"{label(low, high)}: {text}" for low, high, text in self.spans]


def digit_dice(die: str, first_row: int) -> int:
    """How many dice are read as digits: two for a d66, unless its rows start at 1 and so give it 66 sides."""
    digits = re.fullmatch(r"1?d(([2-9])\2\2?)", die)
    return len(digits[1]) if digits and first_row > 1 else 0


def plain_totals(die: str, first_row: int) -> range | None:
    """The totals of like dice that are added up, such as 2d6. None for any other die."""
    plain = _PLAIN_DIE.fullmatch(die)
    if not plain or digit_dice(die, first_row):
        return None
    number = int(plain[1] or 1)
    return range(number, number * int(plain[2]) + 1)
