"""A channel's scene and its latest rolls, for the card."""

from ...core.entity import Entity
from ...core.model import FreeText
from ...core.table import Table

KEPT = 5


class RecentRolls(Entity):
    """A channel's last few rolls, as the scene card lists them."""

    TAG = "ubs.recent"

    lines: tuple[FreeText, ...] = ()


def recent_rolls(table: Table) -> RecentRolls:
    return table.first(RecentRolls, channel=table.channel) or RecentRolls(channel=table.channel)


def remember(table: Table, line: str) -> None:
    recent = recent_rolls(table)
    table.put(recent.but(lines=(*recent.lines, line)[-KEPT:]))


def forget(table: Table) -> None:
    if (recent := recent_rolls(table)).lines:
        table.put(recent.but(lines=()))
