"""Rolling on a table, with the dice and the other tables that its row calls for."""

import re
from collections.abc import Iterable, Iterator

from ..core import limits
from ..core.definitions import RollTable
from ..core.dice import Dice
from ..core.model import FreeText, Model
from ..core.names import fold
from ..core.refusal import Refusal
from ..notation.reading import read
from ..notation.rolling import roll
from ..notation.tree import Expression
from .dice import expression_of

DEPTH = 5
# The tables and dice that one result may call for, in all.
MOST_CALLS = 50
_SHOWN_FACES = 20
# A minus with spaces around it is more often a dash.
_DICE = r"[0-9]{0,3}[dD][0-9]{1,4}(?:(?: ?[+×x*] ?|-)(?:[0-9]{0,3}[dD][0-9]{1,4}|[0-9]{1,3}(?:,000)+|[0-9]{1,6}))*"
_CALL = re.compile(rf"`[^`]*`|\[\[(?P<name>[^\[\]]+)\]\]|(?<![\w/.])(?P<dice>{_DICE})(?!\w)")


class Throw(Model):
    """One roll on the way to a result: on a table, or of dice in a row."""

    table: FreeText = ""
    die: str
    # Empty if they are too many to show.
    faces: tuple[int, ...]
    total: int


def calls_in(table: RollTable) -> Iterator[str]:
    """The names of the tables that its rows call."""
    names = (found["name"] for text in table.rows.values() for found in _CALL.finditer(text))
    return (name for name in names if name and not re.fullmatch(_DICE, name.strip()))


class Draw:
    """One roll on a table: its `text`, and the `throws` that led to it."""

    def __init__(self, first: RollTable, dice: Dice, others: Iterable[RollTable] = ()) -> None:
        self._dice, self._tables = dice, {fold(table.name): table for table in others}
        self.throws: list[Throw] = []
        # True if a call was left as it is written, because it passed a limit.
        self.cut_short = False
        text = self._on(first, depth=0)
        self.text = text if len(text) <= limits.PROSE else f"{text[: limits.PROSE - 1]}…"

    def _on(self, table: RollTable, depth: int) -> str:
        total = self._throw(expression_of(table.die, table.spans[0][0]), table.die, table.name)
        if not any(low <= total <= high for low, high, _ in table.spans):
            raise Refusal(f"The table {table.name} has no row for {total}. A GM can save it again with /table.")
        return _CALL.sub(lambda found: self._call(found, depth), table.at(total))

    def _call(self, found: re.Match[str], depth: int) -> str:
        asked = (found["name"] or found["dice"] or "").strip()
        table = self._tables.get(fold(asked)) if found["name"] else None
        if not table and not re.fullmatch(_DICE, asked):
            return asked or found[0]
        if len(self.throws) > MOST_CALLS or (table and depth == DEPTH):
            self.cut_short = True
            return asked
        if table:
            return self._on(table, depth + 1)
        try:
            expression = read(asked.replace(",", ""))
        except Refusal:
            return asked
        return str(self._throw(expression, asked))

    def _throw(self, expression: Expression, die: str, table: str = "") -> int:
        (result,) = roll(expression, self._dice)
        faces = tuple(face.natural for term in result.terms for face in term.faces)
        self.throws.append(Throw(table=table, die=die, faces=faces * (len(faces) <= _SHOWN_FACES), total=result.total))
        return result.total
