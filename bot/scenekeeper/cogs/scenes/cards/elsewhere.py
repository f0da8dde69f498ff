"""The GM's panel for the scenes and NPCs of other channels, which still works when those have been deleted."""

from scenekeeper_rules.core.moves.npcs import npcs_elsewhere
from scenekeeper_rules.core.scene import Scene, scenes_elsewhere
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Button, Card, Row, Section, Select
from ....ui.control import Control
from ....ui.markdown import channel_link, md, shorten
from ....ui.paging import OPTIONS, page_of, pager
from ....ui.picks import character_options
from .gm import AskEnd, OpenOtherChannels, RemoveNpcs, back_to_gm, gm_heading

_SCENES_A_PAGE = 6


class BringNpcs(Control):
    """Moves the NPCs chosen in a select to this channel."""

    CODE = "npcs.bring"


def other_channels_card(table: Table, page: int = 0) -> Card:
    table.require_gm("use the GM's controls")
    # Newest first, which puts an inner scene ahead of the one that must wait for it.
    scenes = page_of(scenes_elsewhere(table)[::-1], page, _SCENES_A_PAGE)
    npcs = page_of(npcs_elsewhere(table), page, OPTIONS)
    options = character_options(npcs.things, lambda npc: table.game.describe(table, npc).glance)
    return Card(
        gm_heading("Other channels"),
        map(_scene, scenes.things) if scenes.things else "No scene is open in another channel.",
        Select("Bring NPCs here", BringNpcs(), options, most=OPTIONS),
        Select("Remove NPCs", RemoveNpcs(), options, most=OPTIONS),
        pager(max(scenes.number, npcs.number), max(scenes.pages, npcs.pages), lambda to: OpenOtherChannels(page=to)),
        Row(back_to_gm()),
    )


def _scene(scene: Scene) -> Section:
    text = md("**{}** in {}", shorten(scene.goal, 200), channel_link(scene.channel))
    return Section(text, Button("End", AskEnd(scene=scene.id), "danger"))
