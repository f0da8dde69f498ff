"""Adding entries as people type them: with a detail in brackets, with a count, or several at once."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .. import limits
from ..character import Character
from ..duration import Duration
from ..layout import EntryKind
from ..lists import bracketed, counted_name, parts, things_on
from ..names import clean, counted, listed, lookup
from ..numbers import within
from ..party import Who, acting
from ..refusal import Refusal
from ..table import Table
from .sheets import EntryChanged, add_entry, entry_kind, new_entry, put_entry, with_duration

MOST_AT_ONCE = 25
# Past this, a bare number before something that takes room is as likely to be one bundle, as in "20 arrows".
_MOST_LOOSE = 9


class TypedEntry(NamedTuple):
    """An entry's parts, as read from what was typed."""

    name: str
    detail: str
    times: int
    lasts: Duration | None


class SeveralNames(Refusal):
    """A name that could be one entry or a list of them. The user is offered both."""

    def __init__(self, character: Character, kind: str, typed: str, names: Sequence[str], lasts: Duration | None):
        super().__init__(
            f"Is that {counted(len(names), 'entry', 'entries')}, {listed(names)}, or the one {kind} “{typed}”?"
        )
        self.character, self.kind, self.typed, self.names, self.lasts = character, kind, typed, names, lasts


def read_entry(table: Table, kind: EntryKind, name: str, detail: str = "", lasts: Duration | None = None) -> TypedEntry:
    """Reads "Shy (disadvantage)", "3 Torch" or "Torch ×3 (1 slot)". A name in the catalogue is taken as it is."""
    name, detail, lasts = with_duration(kind, name, detail, lasts)
    if kind.quoted or _is_defined(table, kind, name):
        return TypedEntry(name, detail, 1, lasts)
    times, name = _count(kind, name)
    if kind.detail or kind.closed or kind.portable:
        name, own = bracketed(name)
        detail = ", ".join(dict.fromkeys(filter(None, (own, detail))))
    if times == 1:
        times, name = _count(kind, name)
    return TypedEntry(name, detail, times, lasts)


def add_typed(
    table: Table,
    who: Who,
    kind: str,
    name: str,
    detail: str | None = None,
    *,
    lasts: Duration | None = None,
    several: bool | None = None,
) -> None:
    """Adds what was typed. Where that may be a list, it raises `SeveralNames` unless `several` says which it is."""
    character, known = acting(table, Character, who), entry_kind(table, kind)
    name, detail, lasts = with_duration(known, name, detail or "", lasts)
    names = [name] if detail or several is False else _names_in(table, character, known, name)
    within(len(names), "number of entries", 1, MOST_AT_ONCE)
    if names[1:] and not (several or known.closed):
        raise SeveralNames(character, known.name, name, names, lasts)
    for each in names:
        # What an earlier release kept with its count or its brackets in its name still stacks under that name.
        held = character.entry(known.name, each)
        typed = TypedEntry(each, detail, 1, lasts) if held else read_entry(table, known, each, detail, lasts)
        _add(table, character.id, known, typed)


def _is_defined(table: Table, kind: EntryKind, name: str) -> bool:
    return bool(lookup(name, table.catalogue.shelf(kind.name), lambda definition: definition.name))


def _count(kind: EntryKind, text: str) -> tuple[int, str]:
    if not (kind.levelled and kind.portable):
        return 1, text
    times, name = counted_name(text)
    if kind.takes_room and times > _MOST_LOOSE and re.match(r"\d+ (?![xX] |×)", text):
        thing = bracketed(name)[0][: limits.NAME]
        raise Refusal(
            f"“{times} {thing}” could be {times} things that each take room, or one bundle. Write “{thing} ×{times}” "
            f"for the first, or “{thing} (bundle of {times})” for the second."
        )
    return times, name


def _names_in(table: Table, character: Character, kind: EntryKind, name: str) -> list[str]:
    if kind.quoted or character.entry(kind.name, name) or _is_defined(table, kind, name):
        return [name]
    names = things_on(name) if kind.portable else parts(name)
    is_list = names[1:] and (kind.portable or all(each[0].isalpha() for each in names))
    return names if is_list else [name]


def _add(table: Table, character: int, kind: EntryKind, typed: TypedEntry) -> None:
    if typed.times == 1:
        add_entry(table, character, kind.name, typed.name, typed.detail, lasts=typed.lasts)
        return
    if typed.lasts:
        raise Refusal(f"Only one of a stack can be timed. Add the other {clean(typed.name)} without a duration.")
    entry, position = new_entry(table, kind.name, typed.name, typed.detail), len(table.events)
    for _ in range(typed.times):
        kept = put_entry(table, table.get(Character, character), entry, table.game.add_entry)
    owner, more = table.get(Character, character), kept.level > typed.times
    gained = EntryChanged(
        name=owner.name,
        kind=kind.name,
        label=kept.but(level=typed.times).as_stack,
        added=True,
        level=kept.level,
        sentence="$name gains $entry, and now has $level." if more else kind.wording.gained,
    )
    table.emit_cause(gained.but(character=character, audience=owner.audience), position)
