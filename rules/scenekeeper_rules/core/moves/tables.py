"""Rolling on any table of the catalogue, built in or homebrew."""

from ..audience import gms_and
from ..definitions import RollTable
from ..events import Noted
from ..table import Table


def roll_on_table(table: Table, name: str) -> None:
    """The result is for the roller and the GMs."""
    rows = table.catalogue.get(RollTable, name)
    result = rows.roll(table.dice)
    total = sum(die.face for die in table.dice.rolled)
    table.emit(Noted(text=f"{rows.name}, {rows.die} = {total}: {result}", audience=gms_and(table.actor.user)))
