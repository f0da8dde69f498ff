"""The one reader of random tables, for /table, packs and adventures."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..core import limits
from ..core.definitions import MOST_ROWS, RollTable, plain_totals
from ..core.names import clean, counted, fold, listed
from ..core.ranges import Range, RangeFault, check_ranges, label, range_in
from ..core.refusal import Refusal
from .dice import die_for, spelled, totals_of
from .foundry import foundry_layout, pasted_foundry
from .layouts import DIE, Layout, Row, layout_of

MOST_CHARACTERS = 200_000
_SUMMARY = 2000
_NAMED_DIE = re.compile(r"(?i)[-* ]*(?:die|dice)\**:\** *(.+)")
# Gives the words for where a row is, such as "Line 3".
Place = Callable[[int], str]


@dataclass(frozen=True)
class Reading:
    """A table, the kind of text that it was read from, and whatever else had to be decided."""

    table: RollTable
    kind: str
    notes: tuple[str, ...] = ()


def read_table(name: str, text: str, *, first_line: int = 1, spreadsheet: bool = False, die: str = "") -> Reading:
    """A table from its text. `first_line` is where that starts in its file."""
    _require_small(text)
    if document := pasted_foundry(text):
        return read_foundry(name, document)
    layout = layout_of(text, name, spreadsheet=spreadsheet)
    return _reading(name, layout, die, lambda line: f"Line {line + first_line - 1:,}")


def read_typed(name: str, text: str) -> Reading:
    """A table that was typed on one line, with semicolons between its rows."""
    if "\n" in text.strip() or pasted_foundry(text):
        return read_table(name, text)
    parts = re.split("[;；]", text)
    if len(parts) == 1:
        # Discord turns a pasted list's line breaks into spaces.
        parts = re.split(r" +(?=[0-9]{1,3}(?:[-–][0-9]{1,3})?[.):] )", text)
    if len(parts) == 1:
        raise Refusal(f"“{text[:60]}” is only one row. Put semicolons between the rows, as in Rain; Fog; Sun.")
    _require_small(text)
    return _reading(name, layout_of("\n".join(parts), name), "", lambda line: f"Part {line:,}")


def read_foundry(name: str, document: dict[str, Any]) -> Reading:
    layout, formula = foundry_layout(document), str(document.get("formula") or "")[:100]
    _require_small("".join(row.text for row in layout.rows))
    place: Place = "Result {:,}".format
    with suppress(Refusal):
        return _reading(name, layout, formula, place)
    reading = _reading(name, layout, "", place)
    note = f"Its formula, {formula}, does not fit its rows, so it is rolled with {reading.table.die}."
    return Reading(reading.table, reading.kind, (note, *reading.notes))


def as_in_a_pack(fields: dict[str, Any]) -> dict[str, Any]:
    """A pack's table, with its rows as ranges and its die checked. What is no table at all is left to the model."""
    name, rows, die = str(fields.get("name") or "table"), fields.get("rows"), spelled(str(fields.get("die", "")))
    if isinstance(rows, str):
        table = read_table(name, rows, die=die).table
    elif isinstance(rows, dict) and not plain_totals(die, 2):
        table = _from_rows(name, [Row(n, key, str(rows[key])) for n, key in enumerate(rows, 1)], die)
    elif isinstance(rows, list) and die and not plain_totals(die, 2):
        table = _from_rows(name, [Row(n, "", str(text)) for n, text in enumerate(rows, 1)], die)
    else:
        return fields
    return fields | {"die": table.die, "rows": table.rows}


def _from_rows(name: str, rows: list[Row], die: str) -> RollTable:
    return _reading(name, Layout("", rows), die, "Row {:,}".format).table


def _require_small(text: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"The table is longer than the limit of {MOST_CHARACTERS:,} characters. Split it in two.")


def _reading(name: str, layout: Layout, die: str, place: Place) -> Reading:
    rows = layout.rows
    if not rows:
        raise Refusal("The table has no rows. Write one result a line.")
    if len(rows) > MOST_ROWS:
        raise Refusal(f"The table has {len(rows):,} rows, and the limit is {MOST_ROWS:,}. Split it in two.")
    die = spelled(die or _stated_die(layout))
    # In Markdown, a list may be numbered 1, 1, 1.
    is_numbered = rows[0].key and not (layout.kind == "numbered lines" and {row.key for row in rows} == {"1"})
    ranges = _ranges(rows, die, place) if is_numbered else _one_each(rows, die)
    ordered = sorted(ranges)
    notes = []
    if not die and (die := die_for(ordered)) != f"d{ordered[-1][1]}":
        notes.append(f"No die is named and the rows start at {ordered[0][0]}, so it is rolled with {die}.")
    try:
        check_ranges(ordered, die, ())
        check_ranges(ordered, die, totals := totals_of(die, ordered[0][0]))
    except RangeFault as fault:
        row = next(row for row, span in reversed(list(zip(rows, ranges, strict=True))) if span == fault.row)
        raise Refusal(f"{place(row.line)}: {fault}. Give each total of the die one row.") from None
    texts = {span: _text(row, place) for row, span in zip(rows, ranges, strict=True)}
    name, summary = clean(name, "table's name"), _summary(layout, name)
    table = RollTable(name=name, summary=summary, die=die, rows={label(*span): texts[span] for span in ordered})
    if layout.joined:
        lines = listed((place(line).lower() for line in layout.joined), most=5)
        notes.append(f"Read as the rest of the row above: {lines}.")
    if unreached := [label(low, high) for low, high in ordered if high < totals[0] or low > totals[-1]]:
        notes.append(f"Out of the reach of {die}: {listed(unreached, most=5)}.")
    return Reading(table, layout.kind, tuple(notes))


def _stated_die(layout: Layout) -> str:
    if layout.kind == "a Foundry table":
        return ""
    if named := next(filter(None, map(_NAMED_DIE.fullmatch, layout.titles)), None):
        return named[1][:100]
    # A sentence about the table may hold dice that are not its own.
    titles = (
        *layout.header[:1],
        *(title for title in layout.titles if title[-1:] != "." and not title.startswith("About: ")),
    )
    found = (re.search(rf"(?i)(?<!\w){DIE}(?:k[hl][0-9]+)?(?!\w)", title) for title in titles)
    return next((die[0][:100] for die in found if die), "")


def _summary(layout: Layout, name: str) -> str:
    titles = (re.sub(r"^#+ ", "", title) for title in layout.titles if not _NAMED_DIE.fullmatch(title))
    said = (title for title in titles if fold(re.sub(rf"(?i){DIE}|[():*]", "", title)) not in ("", fold(name)))
    return clean(" ".join(said).removeprefix("About: "), "text above the rows", _SUMMARY, required=False)


def _text(row: Row, place: Place) -> str:
    try:
        return clean(row.text, "row", limits.NOTE)
    except Refusal as refusal:
        raise Refusal(f"{place(row.line)}: {refusal}") from None


def _one_each(rows: Sequence[Row], die: str) -> list[Range]:
    # A d66 has 36 totals as digits, and 66 as one die.
    totals = totals_of(die, 1 if die.endswith(f"d{len(rows)}") else 2) if die else range(1, len(rows) + 1)
    if len(totals) != len(rows):
        raise Refusal(
            f"{die} has {counted(len(totals), 'total')}, but the table has {counted(len(rows), 'row')}. "
            "Give the rows ranges, as in 1-2: Rain, or leave out the die."
        )
    return [(total, total) for total in totals]


def _ranges(rows: Sequence[Row], die: str, place: Place) -> list[Range]:
    ranges: list[Range] = []
    for row in rows:
        # At the top of a table, 00 is nought.
        span = (0, 0) if row.key == "00" and not ranges else range_in(row.key.removesuffix("+"))
        if span is None:
            raise Refusal(f"{place(row.line)}: the row should start with a number or a range, such as 3 or 1-2.")
        if row.key.endswith("+"):
            if not die:
                raise Refusal(f"{place(row.line)}: {row.key} needs a die. Name one above the rows, as in Die: 2d6.")
            span = span[0], max(span[1], totals_of(die, min(ranges, default=span)[0])[-1])
        ranges.append(span)
    return ranges
