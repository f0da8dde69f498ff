"""The recap's card."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy

from scenekeeper_rules.core import limits
from scenekeeper_rules.story.highlights import outline
from scenekeeper_rules.story.log import LogEntry, Span
from scenekeeper_rules.story.recap import Passage, Recap

from ....ui.blocks import Blocks, Button, Card, Colour, File, Lines, Row
from ....ui.control import Control
from ....ui.fitting import characters
from ....ui.markdown import Md, dotted, heading, small
from .book import MakeBook
from .journal_file import journal
from .log import attachment
from .luck import ShowLuck
from .telling import cut, story_lines

# What the story may take of a message, beside its title and notes.
_ROOM = 3400
_MOST_PASSAGES = 50
# The characters of an entry and the entries of a scene: each pair is tried in turn, until the story fits.
_ABRIDGEMENTS = ((limits.PROSE, 400), (600, 100), (300, 100), (160, 100), (160, 12), (160, 6), (120, 3))


class RecapScene(Control):
    CODE = "recap.scene"

    scene: int


class RecapUnread(Control):
    """Tells the story since the user's last recap."""

    CODE = "recap.unread"


class ShareRecap(Control):
    """Posts the recap of these actions, as everyone in the channel may read it."""

    CODE = "recap.share"

    first: int
    last: int
    channels: tuple[int, ...] = ()


def told_card(
    title: str,
    recap: Recap,
    span: Span,
    entries: Iterable[LogEntry],
    *,
    public: bool,
    rolls_under: bool,
    note: str,
    most_bytes: int,
) -> Card:
    """The card and journal of a fresh `recap`, once it has read these entries, which are those of `span`."""
    # A reading that proves too heavy starts again, so this must leave no trace.
    story = deepcopy(recap)
    story.read(entries)
    file = attachment("journal.md", journal(title, story, rolls_under=rolls_under), most_bytes)
    share = None if public else ShareRecap(first=span.first, last=span.last, channels=span.channels)
    luck = ShowLuck(first=span.first, last=span.last, channels=span.channels) if story.luck() else None
    return recap_card(title, story, file, share, note=note, luck=luck)


def recap_card(
    title: str,
    recap: Recap,
    journal: File,
    share: ShareRecap | None,
    *,
    note: str,
    luck: ShowLuck | None = None,
    rolls_under: bool = False,
) -> Card:
    """`rolls_under` changes nothing, now that luck has a card of its own."""
    return Card(
        Colour.SCENE,
        heading(dotted("Recap", title)),
        small(note),
        _story(recap.passages) if recap.passages else "Nothing of note has happened.",
        journal,
        Row(
            Button("Share", share) if share else None,
            Button("Luck", luck) if luck else None,
            Button("Book", MakeBook()),
        ),
    )


def _story(passages: Sequence[Passage]) -> Blocks:
    """As much as fits. Every scene is shortened before the first is left out."""
    for longest, most in _ABRIDGEMENTS:
        lines = list(_lines(passages[-_MOST_PASSAGES:], longest, most))
        if characters(lines) <= _ROOM:
            break
    is_whole = (longest, most) == _ABRIDGEMENTS[0] and len(passages) <= _MOST_PASSAGES
    return [
        Lines(lines, keep="last", cut="Earlier scenes are left out."),
        None if is_whole else small("Shortened to fit. The file has every word."),
    ]


def _lines(passages: Sequence[Passage], longest: int, most: int) -> Iterator[Md]:
    for place, passage in enumerate(passages):
        if passage.goal or place:
            yield heading(cut(passage.heading, 200))
        yield from story_lines(outline(passage.entries, most), longest)
