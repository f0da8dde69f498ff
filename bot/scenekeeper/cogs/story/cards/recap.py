"""The recap, as a card and as a Markdown journal."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from datetime import UTC, datetime
from fractions import Fraction

from scenekeeper_rules.story.log import LogEntry
from scenekeeper_rules.story.luck import Luck
from scenekeeper_rules.story.recap import Recap

from ....ui.blocks import Blocks, Button, Card, Colour, Divider, File, Lines, Row
from ....ui.control import Control
from ....ui.markdown import Md, bold, dotted, heading, join, md, shorten, small
from .log import attachment, line

_WHOLE = 100_000
_BETWEEN = "Between scenes"


class RecapScene(Control):
    CODE = "recap.scene"

    scene: int


class ShareRecap(Control):
    """Posts the recap of these actions, as everyone in the channel may read it."""

    CODE = "recap.share"

    first: int
    last: int
    channels: tuple[int, ...] = ()


def told_card(
    title: str,
    recap: Recap,
    share: ShareRecap | None,
    entries: Iterable[LogEntry],
    *,
    rolls_under: bool,
    note: str,
    most_bytes: int,
) -> Card:
    """The card and journal of a fresh `recap`, once it has read these entries."""
    # A reading that proves too heavy starts again, so this must leave no trace.
    told = deepcopy(recap)
    told.read(entries)
    file = attachment("journal.md", journal(title, told, rolls_under=rolls_under), most_bytes)
    return recap_card(title, told, file, share, rolls_under=rolls_under, note=note)


def recap_card(
    title: str, recap: Recap, journal: File, share: ShareRecap | None, *, rolls_under: bool, note: str
) -> Card:
    story = [*_story(recap)]
    return Card(
        Colour.SCENE,
        heading(dotted("Recap", title)),
        small(note),
        Lines(story, keep="last", cut="Earlier lines are in the journal.")
        if story
        else "Nothing of note has happened.",
        _luck_table(recap, rolls_under=rolls_under),
        journal,
        Row(Button("Share", share)) if share else None,
    )


def journal(title: str, recap: Recap, *, rolls_under: bool) -> bytes:
    lines = [md("# {}", title)]
    for passage in recap.passages:
        opening = passage.title or passage.entries[0]
        name = line(passage.title, _WHOLE) if passage.title else _BETWEEN
        lines += [Md(), md("## {}", name), Md(), Md(f"{datetime.fromtimestamp(opening.at, UTC):%Y-%m-%d}"), Md()]
        lines += [md("- {}", line(entry, _WHOLE)) for entry in passage.entries]
    if luck := recap.luck():
        lines += [Md(), Md("## Luck"), Md()]
        lines += [md("- **{}**: {}", name, _luck(size, rolls_under)) for name, sizes in luck for size in sizes]
    # A viewer of Markdown files, unlike Discord, also reads HTML entities.
    return ("\n".join(lines).replace("&", "\\&") + "\n").encode()


def _story(recap: Recap) -> Iterator[Md]:
    for place, passage in enumerate(recap.passages[-50:]):
        if passage.title or place:
            # A heading, because a plain line would run on from the list item above it.
            yield heading(line(passage.title, 200) if passage.title else _BETWEEN)
        yield from (md("- {}", line(entry, 200)) for entry in passage.entries[-100:] if not entry.undone)


def _luck_table(recap: Recap, *, rolls_under: bool) -> Blocks:
    lines = [
        small(md("**{}**: {}", shorten(name, 40), join("; ", (_luck(size, rolls_under) for size in sizes[:2]))))
        for name, sizes in recap.luck()
    ]
    return [Divider(), bold("Luck"), Lines(lines)] if lines else None


def _luck(size: Luck, rolls_under: bool) -> str:
    gap = size.total - size.expected
    verdict = "dead on" if not gap else "lucky" if (gap < 0) == (rolls_under or size.low_is_good) else "unlucky"
    verdict += " (low is good)" if size.low_is_good else ""
    return f"{size.count:,}d{size.sides} made {size.total:,} against {_half(size.expected)} expected, {verdict}"


def _half(number: Fraction) -> str:
    return f"{int(number):,}" + ("" if number.denominator == 1 else ".5")
