"""A Uune character."""

import re
from functools import lru_cache

from pydantic import Field

from ...core import limits
from ...core.character import Character, Entry, Name
from ...core.model import FreeText
from ...core.names import fold, split

STAMINA = 5
KARMA = 1
MOMENTUM = 10
WOUNDS = 100
LINKS = 25
MOST_MINUTES = 100_000
XP_A_CHAPTER = 40
LAST_CHAPTER = 10
BASE_FACULTIES = ("Physicality", "Voice", "Sight", "Hearing", "Savor")
# What is left of a word's ending once its last s is off, and what both its singular and its plural then become.
_ENDINGS = {"(ve|fe|ff)$": "f", "ie$": "y", "(?<=[xzoh])e$": "", "s+e?$": "", "men$": "man"}


class Hero(Character):
    """A Uune character. A companion is one too, with its owner's character as its parent."""

    TAG = "uune.character"

    xp: int = Field(0, ge=0, le=limits.NUMBER)
    stamina: int = Field(STAMINA, ge=0, le=STAMINA)
    wounds: int = Field(0, ge=0, le=WOUNDS)
    karma: int = Field(0, ge=0, le=KARMA)
    money: int = Field(0, ge=0, le=limits.NUMBER)
    momentum: int = Field(0, ge=0, le=MOMENTUM)
    favor: int = Field(0, ge=0, le=limits.NUMBER)
    # A companion earns no XP: this follows the level of its owner's Companion feature.
    companion_chapter: int = Field(1, ge=1, le=LAST_CHAPTER)
    has_starting_money: bool = False
    # Until their first roll, a player may swap named items freely.
    has_played: bool = False
    # What a Flawless Navigator has memorized, and whom a telepath is linked to.
    places: tuple[Name, ...] = Field((), max_length=limits.LEVEL)
    links: tuple[Name, ...] = Field((), max_length=LINKS)
    # The Director's plan in force.
    plan: FreeText = Field("", max_length=limits.GOAL)
    # The minutes of sleep, and of a Medic's work, that the GM has yet to let pass.
    asleep: int = Field(0, ge=0, le=MOST_MINUTES, exclude_if=lambda minutes: not minutes)
    tending: int = Field(0, ge=0, le=MOST_MINUTES, exclude_if=lambda minutes: not minutes)

    @property
    def is_companion(self) -> bool:
        return self.role == "companion"

    @property
    def chapter(self) -> int:
        return self.companion_chapter if self.is_companion else min(LAST_CHAPTER, 1 + self.xp // XP_A_CHAPTER)

    def level_of(self, feature: str) -> int:
        """The character's level in a feature, or 0 without it."""
        entry = self.entry("feature", feature)
        return entry.level if entry else 0


def new_hero(name: str) -> Hero:
    return Hero(name=name, entries=tuple(Entry(kind="faculty", name=faculty) for faculty in BASE_FACULTIES))


@lru_cache(maxsize=4096)
def type_key(name: str) -> str:
    """A type or tag in a form that its singular and plural share, so Hunter (wolf) works against wolves."""
    key = fold(name).removesuffix("s")
    for ending, common in _ENDINGS.items():
        key = re.sub(ending, common, key)
    return key or fold(name)


def item_types(name: str, detail: str = "") -> frozenset[str]:
    return frozenset(type_key(part) for part in (name, *split(detail)))
