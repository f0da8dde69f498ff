"""Finding the rows in a table's text: a Markdown table, a spreadsheet's cells, or a list."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ..core.names import fold
from ..core.ranges import RANGE, range_in
from ..core.refusal import Refusal

DIE = r"[0-9]{0,2}d(?:[0-9]{1,4}|%|f\b)(?: ?[-+] ?[0-9]{0,4}d?[0-9]{1,4})*"
_KEY = rf"(?:{RANGE})\+?"
_BULLET = re.compile(r"(?:[-*+]\s+|[•·▪◦–—]\s*)")
# After a mark, a number is surely a row's. After a mere space it may be part of the result, as in "2 wolves".
_NUMBERED = re.compile(
    rf"[*_(]{{0,2}}(?P<key>{_KEY})[*_]{{0,2}}"
    r"(?:(?P<mark>\.(?![0-9])|[):|]|\t| +[-–—:|=](?= )|—)[*_]{0,2}(?=\s|$)|(?P<tight>\.(?![0-9])|[)—]|:(?![0-9]))| |$)"
    r"\s*(?P<text>.*)"
)
_COLUMN_NAMES = frozenset(("result", "results", "name", "item", "text", "entry", "description", "outcome", "effect"))
_TITLE_ROWS = 5
_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas"}


class Row(NamedTuple):
    """A row as it was written. Its key is its number or range, if it has one."""

    line: int
    key: str
    text: str


@dataclass
class Layout:
    """A table's rows, the lines that stood above them, and what kind of text it was."""

    kind: str
    rows: list[Row]
    titles: list[str] = field(default_factory=list)
    # The names of its columns.
    header: list[str] = field(default_factory=list)
    # The lines that were taken as the rest of the row above.
    joined: list[int] = field(default_factory=list)


Cells = tuple[int, list[str]]


def layout_of(text: str, name: str, *, spreadsheet: bool = False) -> Layout:
    """`spreadsheet` says that it is known to be one, so that commas part cells even where no row has a number."""
    if re.match(r"\s*(About: .*\n)?Die: .*\n\n- ", text):
        # As `written` gives it, whatever its rows look like.
        return _list(text, name)
    return _markdown_table(text) or _spreadsheet(text, name, spreadsheet) or _list(text, name)


def _markdown_table(text: str) -> Layout | None:
    if "|" not in text or not re.search(r"(?m)^[ |:]*+-[-|: ]*+$", text):
        return None
    from markdown_it import MarkdownIt

    rows: list[Cells] = []
    tables = []
    for before, token in pairwise([None, *MarkdownIt("zero").enable("table").parse(text)]):
        assert token
        if token.type == "table_open" and token.map:
            tables.append(token.map)
        elif token.type == "tr_open" and token.map:
            rows.append((token.map[0] + 1, []))
        elif before and before.type in ("th_open", "td_open"):
            rows[-1][1].append(token.content)
    if not tables:
        return None
    if len(tables) > 1:
        raise Refusal("That holds more than one Markdown table. Give each a name of its own.")
    lines, (start, end) = text.split("\n"), tables[0]
    layout = _from_cells("a Markdown table", rows, None if _is_key(rows[0][1][0]) else 0)
    layout.titles += filter(None, map(str.strip, lines[:start] + lines[end:]))
    return layout


def _spreadsheet(text: str, name: str, is_known: bool) -> Layout | None:
    text = re.sub(r"\Asep=.\n", "\n", text)
    readings = {mark: list(_cells(text, mark)) for mark in _SEPARATORS if mark in text or is_known}
    for mark, rows in readings.items():
        filled = [[cell for cell in cells if cell] for _, cells in rows]
        # "1,000 coins" is not row 1.
        numbered = sum(len(cells) > 1 and _is_key(cells[0]) and cells[1][:3] != "000" for cells in filled)
        header = _header_in(rows, name) if is_known or numbered else None
        if (numbered and 2 * numbered >= len(rows)) or (is_known and header is not None):
            return _from_cells(f"cells with {_SEPARATORS[mark]} between", rows, header)
    # Where the rows differ in width, the mark is only a part of some rows' text.
    even = (rows for rows in readings.values() if len({len(cells) for _, cells in rows[1:]}) == 1)
    if not is_known or not (rows := max(even, key=lambda rows: len(rows[-1][1]), default=[])):
        return None
    if len(rows[-1][1]) > 1:
        return _from_cells("cells with no header", rows, None)
    cells = {line: " ".join(cells) for line, cells in rows}
    return _list("\n".join(cells.get(line, "") for line in range(1, rows[-1][0] + 1)), name)


def _header_in(rows: list[Cells], name: str) -> int | None:
    """Which of the first rows names several columns, if one does."""
    for place, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        named = [cell for cell in cells if cell]
        if any(map(_is_key, named[:1])):
            break
        if len(named) > 1 and any(
            _names_the_roll(cell) or fold(cell) in {*_COLUMN_NAMES, fold(name)} for cell in named
        ):
            return place
    return None


def _names_the_roll(cell: str) -> bool:
    return bool(re.fullmatch(rf"(?i)#|die|dice|range|roll(?: \(?{DIE}\)?)?|{DIE}", _bare(cell)))


def _cells(text: str, mark: str) -> Iterator[Cells]:
    reader, line = csv.reader(io.StringIO(text), delimiter=mark), 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal("A cell is too long to read. Look for a quotation mark that is never closed.") from None


def _is_key(cell: str) -> bool:
    return bool(re.fullmatch(_KEY, _bare(cell)))


def _bare(cell: str) -> str:
    return re.sub(r"\.0$", "", unicodedata.normalize("NFKC", cell).strip("*_`' ")).rstrip(".):")


def _from_cells(kind: str, rows: list[Cells], header_at: int | None) -> Layout:
    rows = _keys_first(rows, header_at)
    first = 0 if header_at is None else header_at + 1
    keyed = [place for place, (_, cells) in enumerate(rows) if place >= first and _is_key(cells[0]) and cells[1:]]
    if keyed and header_at is None:
        first = keyed[0]
        header_at = first - 1 if first and len(list(filter(None, rows[first - 1][1]))) > 1 else None
    header = [] if header_at is None else rows[header_at][1]
    titles = [_joined(cells) for _, cells in rows[: first - bool(header)]]
    if 2 * len(keyed) < len(rows) - first and not any(map(_names_the_roll, header[:1] if header[1:] else ())):
        body = [Row(line, "", _joined(cells)) for line, cells in rows[first:]]
        return Layout(kind, [row for row in body if row.text], titles, header)
    # A book sets a long table in two halves, side by side.
    starts = [at for at, cell in enumerate(header) if cell and cell == header[0]] or [0]
    body = [
        Row(line, _bare(cells[start]) or "?", _joined(cells[start + 1 : end]))
        for start, end in zip(starts, [*starts[1:], None], strict=True)
        for line, cells in rows[first:]
        if any(cells[start:end])
    ]
    if kind.endswith("commas between") and len(header) <= 2:
        # With one column of results, a further comma is the result's own.
        body = [row._replace(text=row.text.replace(" · ", ", ")) for row in body]
    return Layout(kind, body, titles, header)


def _keys_first(rows: list[Cells], header_at: int | None) -> list[Cells]:
    """The rows without empty columns on the left, and with any column that is named for the roll in front."""
    margin = min(next((at for at, cell in enumerate(cells) if cell), len(cells)) for _, cells in rows)
    header = [] if header_at is None else rows[header_at][1]
    rolls = (at for at, cell in enumerate(header) if _names_the_roll(cell))
    key = next((at for at in rolls if any(any(map(_is_key, cells[at : at + 1])) for _, cells in rows)), margin)
    return [(line, [*(cells[key : key + 1] or [""]), *cells[margin:key], *cells[key + 1 :]]) for line, cells in rows]


def _joined(cells: list[str]) -> str:
    return " · ".join(filter(None, cells))


def _list(text: str, name: str) -> Layout:
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip(" \t-=_*")]
    bullets = [place for place, (_, line) in enumerate(lines) if _BULLET.match(line)]
    bare = [(number, line[found.end() :] if (found := _BULLET.match(line)) else line) for number, line in lines]
    numbered = {place: found for place, (_, line) in enumerate(bare) if (found := _NUMBERED.fullmatch(line))}
    if marked := _row_numbers(numbered, len(lines), has_bullets=bool(bullets)):
        starts = {place: Row(bare[place][0], found["key"], found["text"]) for place, found in marked.items()}
        return _gathered("numbered lines", bare, starts)
    if 2 * len(bullets) >= len(lines) > 0 or len(bullets) > 1:
        return _gathered("a list", lines, {place: Row(bare[place][0], "", bare[place][1]) for place in bullets})
    titled = len(lines) > 1 and _is_title(lines, name)
    return Layout("plain lines", [Row(n, "", line) for n, line in bare[titled:]], [lines[0][1]] if titled else [])


def _row_numbers(found: dict[int, re.Match[str]], lines: int, *, has_bullets: bool) -> dict[int, re.Match[str]]:
    """Those of the lines with a number in front that start a row."""
    marked = {place: each for place, each in found.items() if each["mark"] or each["tight"]}
    ranged = {place: each for place, each in found.items() if not each["key"].isdigit()}
    if len(marked) > 1 or (len(marked) == len(found) == 1 and (has_bullets or lines <= 2)):
        return dict(sorted((ranged | marked).items()))
    if not found or 2 * len(found) <= lines - (len(found) > 1 or bool(ranged)) or (has_bullets and not ranged):
        return {}
    ranges = [range_in(each["key"].rstrip("+")) or (0, 0) for each in found.values()]
    follow_on = len(ranges) > 1 and all(other[0] == one[1] + 1 for one, other in pairwise(ranges))
    rising = all(other[0] >= one[1] for one, other in pairwise(ranges)) and ranges[0] != ranges[-1]
    return found if follow_on or 2 * len(ranged) >= len(found) or (rising and ranges[0][0] in (1, 11)) else {}


def _gathered(kind: str, lines: list[tuple[int, str]], starts: dict[int, Row]) -> Layout:
    layout = Layout(kind, [])
    for place, (number, line) in enumerate(lines):
        if place in starts:
            layout.rows.append(starts[place])
        elif layout.rows:
            layout.rows[-1] = layout.rows[-1]._replace(text=f"{layout.rows[-1].text} {line}")
            layout.joined.append(number)
        else:
            layout.titles.append(line)
    return layout


def _is_title(lines: list[tuple[int, str]], name: str) -> bool:
    (number, first), following = lines[0], [number for number, _ in lines[1:]]
    stands_apart = len(following) > 1 and following[0] > number + 1 and following[1] == following[0] + 1
    names_a_die = re.fullmatch(rf"(?i)(?:(?:die|dice|roll):? *)?{DIE}|.*\({DIE}\)", first.strip("*"))
    beside_a_die = re.sub(rf"(?i)\b{DIE}", "", first).strip("*: ")
    is_named = fold(beside_a_die) == fold(name) or fold(first) in _COLUMN_NAMES
    counts_them = re.match(rf"(?i)d{len(following)} ", first)
    return bool(first.startswith("# ") or first.endswith(":") or stands_apart or names_a_die or is_named or counts_them)
