"""How everyone's dice fell, behind a recap's button."""

from collections.abc import Iterable
from copy import deepcopy
from fractions import Fraction

from scenekeeper_rules.story.log import LogEntry
from scenekeeper_rules.story.luck import Luck
from scenekeeper_rules.story.recap import Recap

from ....ui.blocks import Card, Lines
from ....ui.control import Control
from ....ui.markdown import heading, join, md, shorten, small


class ShowLuck(Control):
    """Shows the luck of these actions."""

    CODE = "recap.luck"

    first: int
    last: int
    channels: tuple[int, ...] = ()


def luck_card(recap: Recap, entries: Iterable[LogEntry], *, rolls_under: bool) -> Card:
    """The luck of a fresh `recap`, once it has read these entries."""
    told = deepcopy(recap)
    told.read(entries)
    lines = [
        md("**{}**: {}", shorten(name, 40), join("; ", (luck_line(size, rolls_under) for size in sizes[:3])))
        for name, sizes in told.luck()
    ]
    return Card(
        heading("Luck"),
        Lines(lines) if lines else "Nobody has rolled.",
        small("Each player's dice, against the mean of as many fair ones."),
    )


def luck_line(size: Luck, rolls_under: bool) -> str:
    gap = size.total - size.expected
    verdict = "dead on" if not gap else "lucky" if (gap < 0) == (rolls_under or size.low_is_good) else "unlucky"
    verdict += " (low is good)" if size.low_is_good else ""
    return f"{size.count:,}d{size.sides} made {size.total:,} against {_half(size.expected)} expected, {verdict}"


def _half(number: Fraction) -> str:
    return f"{int(number):,}" + ("" if number.denominator == 1 else ".5")
