"""The campaign's date and hour, which only the GM moves."""

from typing import Self

from pydantic import Field

from ...core import limits
from ...core.entity import Entity
from ...core.names import counted, listed

WEEK = 7
# In minutes.
HOUR = 60
DAY = 24 * HOUR


def length(minutes: int) -> str:
    """A stretch of game time, such as "1 day and 8 hours"."""
    parts = {"day": minutes // DAY, "hour": minutes % DAY // HOUR, "minute": minutes % HOUR}
    return listed(counted(number, unit) for unit, number in parts.items() if number)


class Calendar(Entity):
    TAG = "uune.calendar"

    days_passed: int = Field(0, ge=0, le=limits.NUMBER)
    # Since the day began, at whatever hour the table takes that to be.
    minutes: int = Field(0, ge=0, lt=DAY, exclude_if=lambda minutes: not minutes)

    def later(self, minutes: int) -> Self:
        days, rest = divmod(self.minutes + minutes, DAY)
        return self.but(days_passed=self.days_passed + days, minutes=rest)

    @property
    def weeks_passed(self) -> int:
        return self.days_passed // WEEK

    @property
    def date(self) -> str:
        day = f"day {self.days_passed + 1:,} (week {self.weeks_passed + 1:,})"
        return f"{length(self.minutes)} into {day}" if self.minutes else day
