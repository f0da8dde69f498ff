"""What `@name` means to one user: their own macro, else the campaign's, else a number on a sheet."""

import re
from collections.abc import Iterable
from functools import cached_property

from pydantic import Field

from ..core.character import Character
from ..core.entity import Entity
from ..core.fields import attribute
from ..core.model import FreeText
from ..core.names import listed, near
from ..core.party import Who, acting, active
from ..core.refusal import Refusal
from ..core.table import Table
from . import limits
from .parser import parses
from .reading import name_key
from .typed import tidy

NAME = re.compile(r"[^\W\d_]\w*")


class Macro(Entity):
    """A roll saved under a name."""

    expression: FreeText = Field(max_length=limits.LENGTH)


class OwnMacro(Macro):
    """A macro that only its owner can use."""

    TAG = "macro.own"


class SharedMacro(Macro):
    """A macro that the whole campaign can use."""

    TAG = "macro.shared"


def own_macros(table: Table) -> list[OwnMacro]:
    return table.find(OwnMacro, owner=table.actor.user)


def as_name(text: str) -> str:
    """A name as it is written after an @, where a hyphen would be a minus."""
    return re.sub(r"[\s-]+", "_", re.sub("['’]", "", text).strip().lstrip("@＠"))


def by_key(macros: Iterable[Macro]) -> dict[str, Macro]:
    return {name_key(macro.name): macro for macro in macros}


def sheet_numbers(table: Table, character: Character) -> dict[str, int]:
    """A sheet's whole numbers: its fields, its derived values and the levels of its entries."""
    game, seen = table.game, character.seen_by(table.actor) or character
    levelled = seen.all(*(kind.name for kind in game.entry_kinds if kind.levelled))
    values = {field: getattr(seen, attribute(field)) for field in game.fields}
    for name, value in (*game.derived(table, seen).items(), *((entry.name, entry.level) for entry in levelled)):
        values.setdefault(name.lower(), value)
    named = {as_name(name): value for name, value in values.items() if type(value) is int}
    return {name: value for name, value in named.items() if NAME.fullmatch(name)}


class Scope:
    """The names that one user can write after an @, for one character."""

    def __init__(self, table: Table, who: Who = None) -> None:
        self._table = table
        self.character = acting(table, Character, who) if who else active(table, Character)

    @cached_property
    def macros(self) -> dict[str, Macro]:
        return by_key([*self._table.find(SharedMacro), *own_macros(self._table)])

    @cached_property
    def numbers(self) -> dict[str, int]:
        return sheet_numbers(self._table, self.character) if self.character else {}

    @property
    def names(self) -> list[str]:
        return [*(macro.name for macro in self.macros.values()), *self.numbers]

    def __call__(self, name: str) -> str | int:
        key = name_key(name)
        if key in self.macros:
            return self.macros[key].expression
        for known, value in self.numbers.items():
            if name_key(known) == key:
                return value
        if likely := near(name, self.names):
            raise Refusal(f"There is no @{name}. Did you mean {listed((f'@{known}' for known in likely), 'or')}?")
        if not self.numbers:
            raise Refusal(
                f"There is no macro called @{name}, and no sheet to take it from. In a server, use /macro save, "
                "/character create or the character option."
            )
        numbers = listed(f"@{known}" for known in self.numbers)
        raise Refusal(f"There is no @{name}. The sheet has {numbers}, and /macro list shows the macros.")

    def with_at_sign(self, typed: str) -> str:
        """The text, with an @ added to a macro's name that stands alone, or to each in `attack; damage`.

        No macro is named like a roll, so this never hides one.
        """
        line = tidy(typed)
        rolls = [text.strip() for text in line.split(";")]
        if self._macro_called(rolls[0]):
            return "; ".join(f"@{as_name(text)}" if self._macro_called(text) else text for text in rolls)
        is_words = NAME.fullmatch(as_name(line)) and not re.search(r"[-@＠\d]", line) and not parses(line)
        if is_words and (likely := near(as_name(line), (macro.name for macro in self.macros.values()))):
            raise Refusal(f"There is no macro called {line}. Did you mean {listed((f'@{n}' for n in likely), 'or')}?")
        return line

    def _macro_called(self, text: str) -> bool:
        name = as_name(text)
        return "-" not in text and bool(NAME.fullmatch(name)) and name_key(name) in self.macros
