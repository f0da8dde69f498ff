"""The table's home, which stands in for the scene card while no scene is open."""

from scenekeeper_rules.core.scene import scenes_elsewhere
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.sessions import latest_session

from ....ui.blocks import Button, Card, Colour, Lines, Row
from ....ui.markdown import Md, dotted, heading, small
from ...journal.cards.controls import OpenJournal
from ...scenes.cards.prepared import OpenPrep, up_next
from ...scenes.cards.scene import NewScene, table_row
from ...story.cards.recap import RecapUnread
from .session import clocks_list, open_scenes_list, session_button, titled


def home_card(table: Table, happenings: list[Md], start: Button | None = None) -> Card:
    session = latest_session(table)
    may_start = table.actor.is_gm or not table.campaign.gms
    return Card(
        Colour.SCENE,
        heading(table.campaign.name),
        small(dotted("No scene is open here", session.label if session and session.open else None)),
        titled("Where play stopped", Lines(happenings, keep="last")) if happenings else None,
        open_scenes_list("Open elsewhere", scenes_elsewhere(table)),
        clocks_list(table),
        up_next(table),
        Row(start),
        Row(
            Button("New scene", NewScene(), "primary") if may_start else None,
            Button("Prep", OpenPrep()) if table.actor.is_gm else None,
            session_button(table),
        ),
        Row(Button("Journal", OpenJournal()), Button("Recap", RecapUnread()) if happenings else None),
        table_row(),
    )
