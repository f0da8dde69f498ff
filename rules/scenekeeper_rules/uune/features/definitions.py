"""Features, and which of their effects hold right now."""

import re
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from pydantic import Field, model_validator

from ...core import limits
from ...core.character import Entry
from ...core.definitions import Definition
from ...core.names import fold, near, split
from ...core.table import Table
from ..characters.sheet import Hero, item_types, type_key
from .effects import CHOICE, AnyEffect, Cost, Counter, Effect, When, Written

E = TypeVar("E", bound=Effect, covariant=True)
SHEET_COUNTERS = ("stamina", "momentum", "favor")


class Feature(Definition, Written):
    """A feature's definition: its levels, the choice that it asks for and its effects."""

    # How many times it can be taken with one choice.
    levels: int = Field(1, ge=1, le=limits.LEVEL)
    # True if it can be taken again with another choice.
    repeatable: bool = False
    # True if `asks` may go unanswered.
    choice_optional: bool = False
    upgrade: str = Field("", max_length=500)
    effects: tuple[AnyEffect, ...] = Field((), max_length=20)

    @model_validator(mode="after")
    def _effects_can_fire(self) -> Self:
        counters = {*SHEET_COUNTERS, *(effect.name for effect in self.effects if isinstance(effect, Counter))}
        for effect in self.effects:
            when = effect.when
            if CHOICE in (when.tag, when.item, when.resource) and not self.asks:
                raise ValueError(f"it uses {CHOICE}, so it needs a question in asks")
            if when.used and not any(isinstance(other, Cost) for other in self.effects):
                raise ValueError("it waits to be used, so it needs a stamina-cost effect, which may cost 0")
            counter = getattr(effect, "counter", "") or getattr(effect, "spends", "")
            if counter and counter not in counters:
                raise ValueError(f"it has no counter called {counter}; declare one with a counter effect")
            if effect.from_level > self.levels:
                raise ValueError(f"an effect starts at level {effect.from_level}, but levels is {self.levels}")
        return self

    def details(self) -> list[str]:
        return [
            *([f"You choose: {self.asks}"] if self.asks else []),
            *(["Repeatable, with a different choice each time."] if self.repeatable else []),
            *([f"Upgrade: {self.upgrade}"] if self.upgrade else []),
        ]


@dataclass(frozen=True)
class Moment:
    """What a condition is judged against. Tags, types and names are in the form that `type_key` gives."""

    scene: str | None = None
    tags: frozenset[str] = frozenset()
    item_types: frozenset[str] = frozenset()
    resource: str = ""
    casting: bool = False
    # The keys of the features that have been used in the scene.
    used: frozenset[str] = frozenset()

    def meets(self, when: When, entry: Entry) -> bool:
        def among(wanted: str, present: frozenset[str]) -> bool:
            return not wanted or type_key(entry.detail if wanted == CHOICE else wanted) in present

        return (
            when.scene in (None, self.scene)
            and (self.casting or not when.casting)
            and (not when.used or feature_key(entry) in self.used)
            and among(when.tag, self.tags)
            and among(when.item, self.item_types)
            and among(when.resource, self.item_types | {self.resource} - {""})
        )


@dataclass(frozen=True)
class HeldEffect(Generic[E]):
    """An effect, with the sheet entry that it comes from."""

    entry: Entry
    effect: E

    @property
    def name(self) -> str:
        return self.entry.name


def feature_key(entry: Entry) -> str:
    return f"{fold(entry.name)}:{fold(entry.detail)}"


def lucky_number(entry: Entry) -> int | None:
    numbers = re.findall(r"[0-9]+", entry.detail)
    return int(numbers[-1]) if numbers and numbers[-1] in tuple("123456") else None


def effects_of(table: Table, entry: Entry, kind: type[E]) -> list[E]:
    """One feature's effects of a kind, at the level that the sheet has it."""
    feature = table.catalogue.behind(entry, Feature)
    effects = feature.effects if feature else ()
    return [effect for effect in effects if isinstance(effect, kind) and effect.from_level <= entry.level]


def held(table: Table, hero: Hero, kind: type[E], moment: Moment | None = None) -> list[HeldEffect[E]]:
    """The character's effects of a kind: all of them, or with a moment only those that hold in it."""
    return [
        HeldEffect(entry, effect)
        for entry in hero.all("feature")
        for effect in effects_of(table, entry, kind)
        if moment is None or moment.meets(effect.when, entry)
    ]


def misfit(table: Table, hero: Hero, entry: Entry) -> str:
    """Why a feature's choice of item or faculty would never fire, as the sheet stands. Empty if it would."""
    conditions = [effect.when for effect in effects_of(table, entry, Effect)]
    if len(split(entry.detail)) > 1 and any(CHOICE in (w.tag, w.item, w.resource) for w in conditions):
        return "is read as one choice, so take it again for each"
    any_resource = any(when.resource == CHOICE for when in conditions)
    if not any_resource and all(when.item != CHOICE for when in conditions):
        return ""
    things = hero.all("item", "loot", "component", *(("faculty", "feature") if any_resource else ()))
    if any(type_key(entry.detail) in item_types(thing.name, _types_of(thing)) for thing in things):
        return ""
    likely = near(entry.detail, (name for thing in things for name in (thing.name, *split(thing.detail))))
    return "fits nothing on the sheet yet" + (f" (did you mean {likely[0]}?)" if likely else "")


def _types_of(thing: Entry) -> str:
    return {"item": thing.detail, "loot": thing.detail, "component": "component"}.get(thing.kind, "")
