"""Laying a sheet's lists out in columns of equal rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Literal


@dataclass(frozen=True)
class Row:
    """One line of a column. An entry's last row is ruled, as is a blank one, which is left for a pencil."""

    kind: Literal["heading", "text", "ruled", "gap"]
    text: str = ""
    indented: bool = False


@dataclass(frozen=True)
class Block:
    """One of a sheet's lists, under its heading."""

    heading: str
    # Each entry, broken into lines.
    entries: Sequence[Sequence[str]]

    def rows(self, blank: int = 0) -> list[Row]:
        written = [
            Row("ruled" if number == len(lines) else "text", line, indented=number > 1)
            for lines in self.entries
            for number, line in enumerate(lines, start=1)
        ]
        return [Row("heading", self.heading), *written, *[Row("ruled")] * blank]

    def shortened(self, most: int) -> "Block":
        """The block with no entry longer than this many lines."""
        entries = [
            [*lines[: most - 1], f"{lines[most - 1]}…"] if len(lines) > most else lines for lines in self.entries
        ]
        return Block(self.heading, entries)

    def cut(self, most: int) -> "Block":
        over = len(self.entries) - most
        return Block(self.heading, [*self.entries[:most], [f"… and {over} more"]]) if over > 0 else self


def whole(blocks: Sequence[Block], columns: int, height: int) -> list[list[Row]] | None:
    """The most even columns that split no block, with their spare rows shared out. None if there are none."""

    def tallest(groups: list[Sequence[Block]]) -> int:
        return max(sum(len(block.rows(blank=1)) + 1 for block in group) - 1 for group in groups)

    breaks = combinations(range(1, len(blocks)), columns - 1)
    splits = [[blocks[start:end] for start, end in pairwise((0, *at, len(blocks)))] for at in breaks]
    best = min(splits, key=tallest, default=None)
    return [_filled(group, height) for group in best] if best and tallest(best) <= height else None


def _filled(blocks: Sequence[Block], height: int) -> list[Row]:
    each, extra = divmod(height + 1 - sum(len(block.rows()) + 1 for block in blocks), len(blocks))
    rows = [row for block in blocks[:-1] for row in (*block.rows(each), Row("gap"))]
    return rows + blocks[-1].rows(each + extra)


def flowed(blocks: Sequence[Block], columns: int, height: int) -> list[list[Row]] | None:
    """The blocks running on from one column to the next. None if they need more columns."""
    rows: list[Row] = []
    for block in blocks:
        if len(rows) % height:
            rows.append(Row("gap"))
        if len(rows) % height == height - 1:
            rows.append(Row("gap"))
        rows += block.rows()
    if len(rows) > columns * height:
        return None
    rows += [Row("ruled")] * (columns * height - len(rows))
    return [rows[start : start + height] for start in range(0, len(rows), height)]
