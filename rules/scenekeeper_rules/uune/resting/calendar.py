"""The campaign's date, which only the GM moves."""

from pydantic import Field

from ...core import limits
from ...core.entity import Entity

WEEK = 7


class Calendar(Entity):
    TAG = "uune.calendar"

    days_passed: int = Field(0, ge=0, le=limits.NUMBER)

    @property
    def weeks_passed(self) -> int:
        return self.days_passed // WEEK

    @property
    def date(self) -> str:
        return f"day {self.days_passed + 1:,} (week {self.weeks_passed + 1:,})"
