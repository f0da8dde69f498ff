"""The ranges of a random table's rows."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

Range = tuple[int, int]
_NUMBER = r"[-−]?[0-9]{1,5}"
RANGE = rf"({_NUMBER})(?:\s*(?:[-‐‑–—−]|to|\.\.)\s*({_NUMBER}))?"


class RangeFault(ValueError):
    """Rows that do not fit their die. `row` is the one to look at."""

    def __init__(self, text: str, row: Range | None) -> None:
        super().__init__(text)
        self.row = row


def range_in(text: str) -> Range | None:
    """The ends of "3" or "51–00", where a last 00 is 100, as on percentile dice."""
    found = re.fullmatch(RANGE, text.strip().replace("−", "-"))
    if found is None:
        return None
    last = found[2] or found[1]
    high = 10 ** len(last) if last in ("00", "000") else int(last)
    return int(found[1]) if found[2] else high, high


def label(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def check_ranges(ranges: Sequence[Range], die: str, totals: Sequence[int]) -> None:
    """Raises `RangeFault` unless each total has one row. Both are sorted, and plain dice's totals are a `range`."""
    if not ranges:
        raise RangeFault("the table has no rows", None)
    for row in ranges:
        if row[1] < row[0]:
            raise RangeFault(f"the row {label(*row)} runs backwards", row)
    for one, other in pairwise(ranges):
        if other[0] <= one[1]:
            raise RangeFault(f"the rows {label(*one)} and {label(*other)} overlap", other)
    first, last = ranges[0], ranges[-1]
    # Other notation may leave rows out of reach, as when a bonus shifts a die along a longer table.
    is_exact = isinstance(totals, range)
    if totals and (totals[0] < first[0] or (is_exact and totals[0] != first[0])):
        raise RangeFault(f"the rows start at {first[0]}, but {die} starts at {totals[0]}", first)
    if totals and (totals[-1] > last[1] or (is_exact and totals[-1] != last[1])):
        raise RangeFault(f"the rows end at {last[1]}, but {die} goes to {totals[-1]}", last)
    for one, other in pairwise(ranges):
        after = bisect_right(totals, one[1])
        if after < len(totals) and totals[after] < other[0]:
            raise RangeFault(f"no row has {totals[after]}, between the rows {label(*one)} and {label(*other)}", other)
