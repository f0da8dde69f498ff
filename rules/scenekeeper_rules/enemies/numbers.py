"""An enemy's numbers, as they are typed and shown."""

import re
import unicodedata
from collections.abc import Iterable

from ..core import limits
from ..core.enemy_rules import EnemyField, Numbers
from ..core.names import clean, listed, lookup, match
from ..core.refusal import Refusal
from ..core.table import Table
from .rules import enemy_rules

# A comma inside a value, as in "1,000" or "8, 10, 12", is followed by a bare number.
_BETWEEN = re.compile(r"[\n;·]|[,、](?! *[0-9]+ *(?:[,、.;\r\n]|$| [0-9]))")


def _names(field: EnemyField) -> tuple[str, ...]:
    return field.key, field.label, *field.aliases


def enemy_field(table: Table, name: str) -> EnemyField | None:
    """The field that goes by this key, label or alias."""
    return next((field for field in enemy_rules(table).fields if lookup(name, _names(field))), None)


def checked_numbers(table: Table, numbers: Numbers) -> dict[str, str]:
    """Typed numbers in the game's own keys, spelling and order. An empty one is left out."""
    return _checked(table, numbers.items())


def read_numbers(table: Table, typed: str) -> dict[str, str]:
    """Reads "DC: 14" and the like, on separate lines or with commas. A bare value is the first field's."""
    fields = enemy_rules(table).fields
    parts = (clean(part, "number", limits.DETAIL, required=False) for part in _BETWEEN.split(_plain(typed)))
    return _checked(table, [_pair(part, fields) for part in parts if part])


def labelled_numbers(table: Table, numbers: Numbers) -> list[tuple[str, str]]:
    """Each number with its label, the game's usual ones standing in for those that are missing."""
    rules = enemy_rules(table)
    every = {**rules.usual(table), **numbers}
    return [(field.label, every[field.key]) for field in rules.fields if field.key in every]


def numbers_text(table: Table, numbers: Numbers) -> str:
    """The numbers as the lines that `read_numbers` reads."""
    return "\n".join(f"{label}: {value}" for label, value in labelled_numbers(table, numbers))


def numbers_line(table: Table, numbers: Numbers) -> str:
    """The numbers in brief: "DC 14 · Health 6 · Armored"."""
    shown = [(label, value) for label, value in labelled_numbers(table, numbers) if value != "no"]
    return " · ".join(label if value == "yes" else f"{label} {value}" for label, value in shown)


def _plain(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed)


def _pair(part: str, fields: Iterable[EnemyField]) -> tuple[str, str]:
    part = re.sub(r"^[-*•] ", "", part).rstrip(".")
    if keyed := re.fullmatch(r"([^:=]+?) ?[:=] ?(.*)", part):
        return keyed[1], keyed[2]
    names = sorted((name for field in fields for name in _names(field)), key=len, reverse=True)
    for name in map(re.escape, names):
        if lookup(part, names):
            return part, "yes"
        if found := re.fullmatch(rf"{name}(?![^\W\d]) ?(.+)", part, re.IGNORECASE):
            return part[: found.start(1)].strip(), found[1]
        if found := re.fullmatch(rf"(\S+) ({name})", part, re.IGNORECASE):
            return found[2], found[1]
    first = next(iter(fields), None)
    if first and not any(map(str.isalpha, part)):
        return first.key, part
    name, _, value = part.partition(" ")
    return name, value


def _checked(table: Table, pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    fields = enemy_rules(table).fields
    read: dict[str, str] = {}
    for name, typed in pairs:
        if not fields:
            raise Refusal(f"An enemy has no numbers in {table.game.title}, so leave out “{name[: limits.NAME]}”.")
        field = enemy_field(table, name) or match(name, fields, "enemy's number", lambda known: known.label)
        if typed.strip() and read.setdefault(field.key, value := field.read(typed)) != value:
            raise Refusal(f"{field.label} is given twice, as {listed((read[field.key], value))}. Keep one.")
    return {field.key: read[field.key] for field in fields if field.key in read}
