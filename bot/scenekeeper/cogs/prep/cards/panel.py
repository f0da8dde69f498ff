"""The prep panel. The features above this one add their buttons with `@adds_to_panel`."""

from collections.abc import Callable

from scenekeeper_rules.core.catalogue import SavedTable
from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.moves.undo import last_change, told_to
from scenekeeper_rules.core.names import counted
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.scene import Scene, open_scenes
from scenekeeper_rules.core.source import Query
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.contents import contents
from scenekeeper_rules.prep.clock import Clock
from scenekeeper_rules.prep.prepared_scene import PreparedScene
from scenekeeper_rules.prep.up_next import played_ids

from ....ui.blocks import Blocks, Button, Card, Divider, Row, Select
from ....ui.markdown import shorten, small
from ....ui.paging import OPTIONS, page_of, pager
from ...enemies.cards.controls import OpenEnemies
from ...journal.cards.controls import AskSearch, NewPage, OpenJournal, OpenPage
from ...scenes.cards.gm import back_to_gm, gm_heading
from ...scenes.cards.prepared import OpenPrep, up_next
from ...tables.cards.tables import OpenTables
from .controls import CopyScene, NewPrepared, OpenClocks, UndoPrep

Addition = Callable[[Table], Blocks]
_ADDITIONS: list[Addition] = []


def adds_to_panel(addition: Addition) -> Addition:
    """Declares blocks for the foot of the prep panel, in up to 5 components."""
    _ADDITIONS.append(addition)
    return addition


def back_to_prep() -> Button:
    return Button("Prep", OpenPrep())


def prep_panel(table: Table, page: int = 0) -> Card:
    table.require_gm("use the prep panel")
    pages, playing = contents(table), open_scenes(table, Scene)
    scenes, played = [each for each in pages if each.kind == "scene"], played_ids(table)
    enemies = sum(each.kind == "enemy" for each in pages)
    shown = page_of(scenes, page, OPTIONS)
    listed = (table.get(PreparedScene, heading.id) for heading in shown.things)
    options = [Option(str(scene.id), scene.name, _hint(scene, played=scene.id in played)) for scene in listed]
    copy = CopyScene(scene=playing[-1].id, drawn=table.campaign.action) if playing else None
    return Card(
        gm_heading("Prep"),
        small("Write a scene now, and play it with one press at the table. Only GMs see any of this.")
        if not scenes
        else None,
        None if playing else up_next(table),
        Select(f"Open a scene ({len(scenes):,})", OpenPage(), options),
        pager(shown.number, shown.pages, lambda to: OpenPrep(page=to)),
        Row(
            Button("Prepare a scene", NewPrepared(), "plain" if scenes else "primary"),
            Button("Copy the open one", copy) if copy else None,
        ),
        Divider(),
        Row(
            Button(_with_count("Pages", len(pages) - len(scenes) - enemies), OpenJournal()),
            Button("New page", NewPage()),
            Button("Search", AskSearch()) if pages else None,
        ),
        Row(
            Button(_with_count("Enemies", enemies), OpenEnemies()),
            Button(_with_count("Clocks", _count(table, Clock)), OpenClocks()),
            Button(_with_count("Tables", _count(table, SavedTable)), OpenTables()),
        ),
        [addition(table) for addition in _ADDITIONS],
        _last_row(table),
    )


def _last_row(table: Table) -> Blocks:
    last = last_change(table, prep=True)
    action = last.action if last and not last.final else 0
    return [
        small(f"Undo takes back: {shorten(told_to(table.actor, table, action)[0], 120)}") if action else None,
        Row(Button("Undo prep", UndoPrep(action=action), disabled=not action), back_to_gm()),
    ]


def _count(table: Table, kind: type[Entity]) -> int:
    return table.source.count(Query(kind.KIND))


def _with_count(label: str, count: int) -> str:
    return f"{label} ({count:,})" if count else label


def _hint(scene: PreparedScene, *, played: bool) -> str:
    enemies = sum(enemy.count for enemy in scene.enemies)
    facts = [
        "Played" if played else "",
        scene.numbers.get("kind", ""),
        counted(enemies, "enemy", "enemies") if enemies else "",
        counted(len(scene.clues), "clue") if scene.clues else "",
    ]
    return " · ".join(filter(None, facts))
