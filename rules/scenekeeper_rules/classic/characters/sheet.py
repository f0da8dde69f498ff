"""A character's sheet."""

import re
from typing import Self

from pydantic import Field, model_validator

from ...core import limits
from ...core.character import Character, Entry
from ...core.refusal import Refusal
from ...core.table import Table
from ..definitions import MOST_BONUS, Aspect, Condition
from .details import defense_bonus, uses_left

FULL_STAMINA = 5
SLOTS = 5
# The resources that everyone has, whose names no item can take.
INNATE = ("stamina", "risk")
BATTERED, STUNNED, HELD, FATAL = "Battered", "Stunned", "Held", "Fatal wound"


class Sheet(Character):
    """A character or an NPC. An NPC's `channel` is where they are on stage."""

    TAG = "classic.character"
    RETURNS = True

    level: int = Field(1, ge=1, le=limits.LEVEL)
    stamina: int = Field(FULL_STAMINA, ge=0, le=FULL_STAMINA)
    defense_bonus: int = Field(0, ge=-MOST_BONUS, le=MOST_BONUS)

    @model_validator(mode="after")
    def _can_be_carried(self) -> Self:
        if len(self.all("item")) > SLOTS:
            raise ValueError(f"only {SLOTS} items fit at hand, so the rest must be stowed")
        for item in self.gear:
            try:
                uses_left(item), defense_bonus(item)
            except Refusal as refusal:
                raise ValueError(f"{item.name}: {str(refusal).rstrip('.')}") from refusal
        return self

    @property
    def gear(self) -> list[Entry]:
        return [*self.all("item"), *self.all("stowed")]

    @property
    def best_skill(self) -> tuple[Entry, ...]:
        """The name and level of the skill that a task's outlook counts on, if they have any."""
        best = max(self.all("skill"), key=lambda skill: skill.level, default=None)
        return (Entry(kind="skill", name=best.name, level=best.level),) if best else ()

    def condition(self, name: str) -> Entry | None:
        return self.entry("condition", name)

    def eased(self, entry: Entry) -> Self:
        """The sheet with one level less of a condition."""
        return self.replacing(entry, entry.but(level=entry.level - 1)) if entry.level > 1 else self.without(entry)

    def after(self, minutes: int) -> Self:
        """The sheet with this many minutes of Stunned worn off."""
        stun = self.condition(STUNNED)
        if stun is None or stun.lasts:
            return self
        left = stunned_for(stun) - minutes
        return self.replacing(stun, lasting(stun, left)) if left > 0 else self.without(stun)


def defense(table: Table, character: Sheet) -> int:
    """Stamina, plus the bonuses of the sheet, its aspects and the items at hand."""
    aspects = (table.catalogue.behind(entry, Aspect) for entry in character.all("aspect"))
    bonuses = sum(aspect.defense for aspect in aspects if aspect) + sum(map(defense_bonus, character.all("item")))
    return max(0, character.stamina + character.defense_bonus + bonuses)


def defined_conditions(table: Table, character: Sheet) -> list[tuple[Entry, Condition]]:
    behind = ((entry, table.catalogue.behind(entry, Condition)) for entry in character.all("condition"))
    return [(entry, condition) for entry, condition in behind if condition]


def hindrances(table: Table, character: Sheet) -> dict[str, int]:
    """The dice that each condition adds to the Time of this character's tasks."""
    return {
        entry.name: entry.level * condition.difficulty
        for entry, condition in defined_conditions(table, character)
        if condition.difficulty
    }


def stunned_for(entry: Entry) -> int:
    found = re.search(r"\d{1,6}", entry.detail)
    return int(found[0]) if found else 1


def lasting(stun: Entry, minutes: int) -> Entry:
    return stun.but(detail=f"{minutes} min")


def condition_labels(character: Sheet) -> list[str]:
    return [entry.label for entry in character.all("condition")]


def skill_label(skill: Entry) -> str:
    """A skill's name with its level, even the first."""
    return f"{skill.but(level=1).label} {skill.level}"
