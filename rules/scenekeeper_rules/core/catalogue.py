"""A campaign's features, skills, tables and rule notes: the built-in data, plus its packs."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any, Self, TypeVar

from pydantic import Field, ValidationError, model_validator
from pydantic_core import from_json, to_json

from .audience import Actor
from .character import Entry, Name
from .definitions import Definition, RollTable
from .entity import Entity
from .model import FreeText, explain
from .names import fold, match
from .refusal import Refusal

D = TypeVar("D", bound=Definition)
Kinds = Mapping[str, type[Definition]]
# Definitions by kind, then by folded name.
Shelves = dict[str, dict[str, Definition]]

PACK_FORMAT = 1
PACK_HEADER = ("format", "system", "name")


class Pack(Entity):
    """A GM's own definitions, as their file gave them."""

    TAG = "pack"

    contents: dict[str, Any]


class SavedTable(Entity):
    """A random table that a GM saved by itself, outside any pack."""

    TAG = "table"

    name: Name
    summary: FreeText = ""
    die: str
    rows: dict[str, FreeText] = Field(min_length=1)
    # True if only GMs know of it.
    hidden: bool = False

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        self.definition()
        return self

    def definition(self) -> RollTable:
        return RollTable(name=self.name, summary=self.summary, die=self.die, rows=self.rows)

    def seen_by(self, viewer: Actor) -> Self | None:
        return super().seen_by(viewer) if viewer.is_gm or not self.hidden else None


def shelve(packs: Iterable[Mapping[str, Any]], kinds: Kinds) -> Shelves:
    """Checks the packs' definitions. A later one replaces an earlier one of the same name."""
    shelves: Shelves = {kind: {} for kind in kinds}
    for pack in packs:
        for section in (key for key in pack if key not in PACK_HEADER):
            kind = match(section, kinds, "kind of definition")
            if not isinstance(pack[section], list):
                raise Refusal(f"Start each {kind} with [[{kind}]], in double brackets.")
            for number, fields in enumerate(pack[section], start=1):
                try:
                    definition = kinds[kind].model_validate(fields)
                except ValidationError as error:
                    raise Refusal(f"In {kind} number {number}, {explain(error)}.") from error
                shelves[kind][fold(definition.name)] = definition
    return shelves


@lru_cache(maxsize=32)
def _shelved(packs: tuple[bytes, ...], kinds: tuple[tuple[str, type[Definition]], ...]) -> Shelves:
    """The packs' shelves, cached: checking the largest takes as long as a hundred rolls."""
    return shelve(map(from_json, packs), dict(kinds))


class Catalogue:
    """The definitions that one campaign plays by: the game's own, over them its packs', and then its saved tables."""

    def __init__(
        self,
        kinds: Kinds,
        built_in: Shelves,
        packs: Callable[[], list[Pack]],
        tables: Callable[[], Iterable[SavedTable]] = tuple,
    ) -> None:
        self._kinds, self._built_in, self._packs, self._tables = kinds, built_in, packs, tables

    @cached_property
    def _homebrew(self) -> Shelves:
        packs = tuple(to_json(pack.contents) for pack in self._packs())
        return _shelved(packs, tuple(self._kinds.items())) if packs else {}

    def shelf(self, kind: str) -> list[Definition]:
        saved = {fold(each.name): each.definition() for each in self._tables()} if kind == "table" else {}
        return list((self._built_in.get(kind, {}) | self._homebrew.get(kind, {}) | saved).values())

    def all(self, model: type[D]) -> list[D]:
        kinds = (kind for kind, known in self._kinds.items() if issubclass(known, model))
        return [found for kind in kinds for found in self.shelf(kind) if isinstance(found, model)]

    def get(self, model: type[D], name: str) -> D:
        kind = next(kind for kind, known in self._kinds.items() if known is model)
        return match(name, self.all(model), kind, lambda definition: definition.name)

    def entry(self, kind: str, name: str, detail: str = "") -> Entry:
        """A sheet entry, with the catalogue's spelling and a copy of its definition if that is homebrew."""
        if homebrew := self._homebrew.get(kind, {}).get(fold(name)):
            copy = homebrew.model_dump(mode="json", exclude_defaults=True)
            return Entry(kind=kind, name=homebrew.name, detail=detail, homebrew=copy)
        built_in = self._built_in.get(kind, {}).get(fold(name))
        return Entry(kind=kind, name=built_in.name if built_in else name, detail=detail)

    def behind(self, entry: Entry, model: type[D]) -> D | None:
        """The definition that an entry plays by, if it has one. This never reads the packs."""
        if entry.homebrew is not None:
            return model.model_validate(entry.homebrew)
        found = self._built_in.get(entry.kind, {}).get(fold(entry.name))
        return found if isinstance(found, model) else None
