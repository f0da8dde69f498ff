"""From the statements under a sheet's lists to its entries, by the game's own rules for taking each."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ...core import limits
from ...core.character import Character, Entry
from ...core.duration import split_duration
from ...core.from_text import Said
from ...core.layout import EntryKind
from ...core.lists import outside_brackets, parts
from ...core.moves.durations import starting
from ...core.moves.sheets import new_entry, put_entry
from ...core.moves.typed_entries import read_entry
from ...core.names import fold
from ...core.numbers import whole
from ...core.refusal import Refusal
from ...core.table import Table
from .vocabulary import Vocabulary

_LEVEL = re.compile(r"(?P<label>.+?):? (?:\(?(?:level |lvl |rank |\+))?\(?(?P<level>\d{1,9})\)?", re.IGNORECASE)
_NAME_WORDS = 6


class WrittenEntry(NamedTuple):
    """An entry as a text gives it, and whatever of that text it does not hold."""

    entry: Entry
    rest: str = ""


def entry_in(table: Table, words: Vocabulary, sheet: Character, said: Said) -> WrittenEntry:
    kind = words.kinds[said.label]
    text, lasts = split_duration(said.text.replace("(1 of them: ", "("), bare=not kind.portable, loose=kind.passing)
    text, level = _with_level(words, kind, text)
    label, after = _label_and_rest(words, kind, text)
    if level == 1:
        label, level = _with_level(words, kind, label)
    typed = read_entry(table, kind, label, lasts=lasts)
    entry = new_entry(table, kind.name, typed.name, typed.detail).but(
        level=level * typed.times, lasts=typed.lasts and starting(table, sheet, typed.lasts)
    )
    if own := table.game.text.described(table, sheet, entry, after):
        return WrittenEntry(*own)
    if after and not (kind.detail or kind.portable):
        raise Refusal(f"It is under the {kind.name}s, and one of those is only a name.")
    return WrittenEntry(entry.but(detail=", ".join(filter(None, (entry.detail, after)))))


def _with_level(words: Vocabulary, kind: EntryKind, text: str) -> tuple[str, int]:
    found = _LEVEL.fullmatch(text) if kind.levelled and not kind.portable else None
    if found is None or words.defines(kind.name, text):
        return text, 1
    if found["label"].count("(") != found["label"].count(")") or len(parts(found["label"], ":")) > 1:
        return text, 1
    return found["label"], whole(found["level"], "level", 1, limits.LEVEL)


def _label_and_rest(words: Vocabulary, kind: EntryKind, text: str) -> tuple[str, str]:
    """An entry's label, and what follows it after a colon, a dash or the comma before one of the game's states."""
    if kind.quoted and not kind.detail:
        return text, ""
    for at in outside_brackets(text):
        rest = text[at + 1 :].strip()
        is_dash = text[at] in "-–—" and text[at - 1 : at + 2 : 2] == "  "
        is_state = text[at] == "," and not kind.quoted and words.trailing.fullmatch(rest.partition(",")[0])
        if (text[at] in ":：" or is_dash or is_state) and (at <= limits.NAME or not kind.quoted):
            return text[:at].strip(), rest
    if kind.quoted and len(text) > limits.NAME:
        return " ".join(text.split()[:_NAME_WORDS])[: limits.NAME - 1] + "…", text
    return text, ""


def as_shown(table: Table, sheet: Character, said: Sequence[Said]) -> dict[Said, Entry]:
    """The statements that repeat a line of this sheet, each with its entry, which then keeps all that is not shown."""
    shown = {fold(line) for _, lines in table.game.describe(table, sheet).sections for line in lines}
    left, found = sorted(sheet.entries, key=lambda entry: -len(entry.name)), {}
    for each in (each for each in said if fold(each.text) in shown):
        text = fold(each.text)
        alike = [entry for entry in left if entry.kind == each.label and text.startswith(fold(entry.name))]
        if entry := max(alike, key=lambda e: (len(e.name), fold(e.detail) in text and len(e.detail)), default=None):
            found[each] = entry
            left.remove(entry)
    return found


def drop_unlisted(
    table: Table, words: Vocabulary, sheet: Character, said: Sequence[Said], kept: Sequence[Entry]
) -> None:
    """Takes off the entries that the text leaves out, of the kinds that it lists."""
    keys = {entry.key for entry in kept}
    for each in said:
        with suppress(Refusal):
            keys.add(entry_in(table, words, sheet, each).entry.key)
    for entry in reversed(sheet.all(*{each.label for each in said})):
        if entry.key not in keys:
            _step_to(table, sheet.id, entry, 0)


def take(table: Table, sheet_id: int, entry: Entry, taken: set[tuple[str, str, str]]) -> None:
    """Brings an entry on the sheet to the text's level. `taken` has those that the text has already given."""
    sheet = table.get(Character, sheet_id)
    kind = next(kind for kind in table.game.entry_kinds if kind.name == entry.kind)
    held = next((each for each in sheet.entries if each.key == entry.key), None)
    level = entry.level
    if held and entry.key in taken:
        if not (kind.levelled and kind.portable):
            raise Refusal("It is listed twice.")
        level += held.level
    if held is None:
        held = put_entry(table, sheet, entry.but(level=1), table.game.add_entry)
    if level != held.level and not kind.portable:
        _step_to(table, sheet_id, held, level)
    final = held.but(level=level, counters=held.counters | entry.counters, lasts=entry.lasts)
    table.put(table.get(Character, sheet_id).replacing(held, final))
    taken.add(held.key)


def _step_to(table: Table, sheet_id: int, entry: Entry, level: int) -> None:
    """Moves an entry to a level, where 0 is off the sheet. The game plays the last step, and so judges the level."""
    rising = level > entry.level
    before = entry.untimed.but(level=level - 1 if rising else level + 1)
    sheet = table.put(table.get(Character, sheet_id).replacing(entry, before))
    game = table.game
    table.put(game.add_entry(table, sheet, before.but(level=1)) if rising else game.remove_entry(table, sheet, before))
