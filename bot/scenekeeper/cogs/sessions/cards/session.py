"""A session's start, and the buttons that start and end one."""

from collections.abc import Iterable
from copy import deepcopy

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.names import listed
from scenekeeper_rules.core.party import roster
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.contents import contents
from scenekeeper_rules.prep.clock import running_clocks
from scenekeeper_rules.story.highlights import highlights
from scenekeeper_rules.story.log import LogEntry
from scenekeeper_rules.story.recap import Recap
from scenekeeper_rules.story.sessions import Session, latest_session, time_before

from ....ui.blocks import Blocks, Button, Card, Colour, Lines, Row, Section
from ....ui.control import Control
from ....ui.markdown import Md, channel_link, heading, md, small
from ...characters.cards.editor import ToggleAway
from ...journal.cards.controls import OpenJournal
from ...scenes.cards.clocks import clock_lines
from ...scenes.cards.scene import ShowScene
from ...story.cards.telling import cut, story_lines

_LINE = 200
_SCENES = 5
_CLUES = 3
_AWAY = 4


class StartSession(Control):
    CODE = "session.start"

    number: int


class EndSession(Control):
    CODE = "session.end"

    number: int


class RecapBefore(Control):
    """Tells in full what a session's Previously tells in short."""

    CODE = "session.before"

    first: int
    last: int


def session_button(table: Table) -> Button | None:
    """For a GM, the button that ends the running session, or else starts the next."""
    if not table.actor.is_gm:
        return None
    latest = latest_session(table)
    if latest and latest.open:
        return Button("End session", EndSession(number=latest.number))
    return Button("Start session", StartSession(number=latest.number + 1 if latest else 1))


def last_happenings(recap: Recap, most: int, entries: Iterable[LogEntry]) -> list[Md]:
    """A few lines on these entries, as a fresh `recap` reads them."""
    told = deepcopy(recap)
    told.read(entries)
    return list(story_lines(highlights(told.passages, most), _LINE))


def previously_card(table: Table, happenings: list[Md]) -> Card:
    """What a session starts with. `table` is an onlooker's."""
    (session,) = table.find(Session, open=None, last=1)
    clues = (page for page in contents(table) if page.kind == "clue" and page.owner is None)
    before = time_before(table)
    away = [character for character in roster(table, Character) if character.away]
    newest = sorted(clues, key=lambda clue: clue.revision)[-_CLUES:]
    return Card(
        Colour.SCENE,
        heading(session.label),
        titled("Previously", Lines(happenings, keep="last")) if happenings else "The story starts here.",
        open_scenes_list("Open scenes", table.find(Scene)),
        clocks_list(table),
        titled("Newest clues", [md("- {}", cut(clue.name, _LINE)) for clue in newest]) if newest else None,
        _away_list(away),
        Row(
            Button("Show scene", ShowScene(), "primary"),
            Button("Catch up", RecapBefore(first=before.first, last=before.last)) if happenings else None,
            Button("Journal", OpenJournal()),
            Button("End session", EndSession(number=session.number)),
        ),
    )


def _away_list(away: list[Character]) -> Blocks:
    """Those who sat out, each with a way back, since nothing calls on them or waits for them until then."""
    lines = [
        Section(md("{} is away.", each.name), Button("Come back", ToggleAway(character=each.id, to=False)))
        for each in away[:_AWAY]
    ]
    return [lines, small(f"Also away: {listed(each.name for each in away[_AWAY:])}.") if away[_AWAY:] else None]


def open_scenes_list(title: str, scenes: list[Scene]) -> Blocks:
    lines = [md("- {} in {}", cut(scene.goal, _LINE), channel_link(scene.channel)) for scene in scenes[-_SCENES:]]
    more = f"And {len(scenes) - _SCENES:,} more." if len(scenes) > _SCENES else None
    return titled(title, [lines, more]) if scenes else None


def clocks_list(table: Table) -> Blocks:
    return titled("Clocks", clock_lines(table)) if running_clocks(table) else None


def titled(title: str, blocks: Blocks) -> Blocks:
    # The blank line keeps the title from running on from a list above it.
    return [md("\n**{}**", title), blocks]
