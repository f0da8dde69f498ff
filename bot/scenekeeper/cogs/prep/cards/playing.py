"""How a prepared scene is told, and the GM's notes while it is played."""

from scenekeeper_rules.core.digests import digest
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.scene import ReadAloud
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.prep.events import ClueGiven, SceneStocked
from scenekeeper_rules.prep.played_scene import in_play

from ....ui.blocks import Blocks, Button, Card, Divider, Picture, Row, Section
from ....ui.markdown import dotted, md
from ....ui.paging import panel
from ....ui.prose import prose
from ....ui.replies import shows
from ...scenes.cards.gm import back_to_gm, gm_heading
from ...scenes.cards.prepared import GiveClue, OpenNotes
from .scene import passages


def notes_card(table: Table, page: int = 0) -> Card:
    table.require_gm("read a scene's notes")
    playing = in_play(table)
    if playing is None:
        raise OutOfDate("No prepared scene is being played here.")
    played, prepared = playing
    clues = [
        Section(md("🔎 {}", clue), Button("Give", GiveClue(played=played.id, clue=digest(clue), from_notes=True)))
        for clue in played.clues_left(prepared)
    ]
    return Card(
        gm_heading(prepared.name),
        panel([*passages(prepared.secret), *clues], page, lambda to: OpenNotes(page=to)),
        Row(back_to_gm()),
    )


@shows(ReadAloud)
def _read_aloud(event: ReadAloud) -> Blocks:
    if event.is_sequel:
        # It stands between the verdict and what that costs, and would be lost among them.
        return [Divider(), prose(event.text), Divider()]
    return [prose(event.text), Picture(event.picture, "The scene's picture")]


@shows(SceneStocked)
def _stocked(event: SceneStocked) -> Blocks:
    return md("**At hand:** {}", dotted(*event.loose)) if event.loose else None


@shows(ClueGiven)
def _clue(event: ClueGiven) -> Blocks:
    return md("🔎 **Clue:** {}", event.text)
