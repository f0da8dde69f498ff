"""A table's die, which may be any notation whose totals the rows cover."""

import re
from collections.abc import Sequence

from ..core.definitions import digit_dice, plain_totals
from ..core.ranges import Range
from ..core.refusal import Refusal
from ..notation.reading import read
from ..notation.tree import Expression

_USUAL_SIDES = (4, 6, 8, 10, 12, 20)


def spelled(die: str) -> str:
    return "".join(die.lower().split()).replace("d%", "d100")


def expression_of(die: str, first_row: int) -> Expression:
    if digits := digit_dice(die, first_row):
        return read("+".join(f"1d{die[-1]}*{10**place}" for place in reversed(range(digits))))
    try:
        expression = None if re.search(r"[\[\]#]", die) else read(die)
    except Refusal:
        expression = None
    if expression is None or expression.comment or expression.target or expression.repeats > 1:
        raise Refusal(f"“{die[:40]}” is not a die for a table. Write one such as d20, 2d6, d66 or 1d8+1d12.")
    return expression


def totals_of(die: str, first_row: int) -> Sequence[int]:
    """All that the die can give, from the lowest. Unusual notation can take a second, so this is for a worker."""
    if totals := plain_totals(die, first_row):
        return totals
    from ..notation.odds.exact import odds

    (found,) = odds([expression_of(die, first_row)])
    if found.cutoff:
        raise Refusal(f"{die} has no highest total, so no table can cover it. Use dice that do not explode.")
    return found.totals


def die_for(ranges: Sequence[Range]) -> str:
    """The die that these sorted rows suggest."""
    low, high = ranges[0][0], max(high for _, high in ranges)
    if low == 1:
        return f"d{high}"
    if re.fullmatch(r"111?", str(low)) and digit_dice(f"d{high}", low) == len(str(low)):
        ends = "".join(str(end) for row in ranges for end in row)
        if "1" <= min(ends) <= max(ends) <= str(high)[0]:
            return f"d{high}"
    if 1 < low <= 10 and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    return f"1d{max(high - low + 1, 1)}{low - 1:+}"
