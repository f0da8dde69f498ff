"""The parts that every game's GM panel shares, so that they sit in the same place in each."""

from collections.abc import Callable, Iterable

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.npcs import npcs_elsewhere, npcs_here
from scenekeeper_rules.core.moves.scenes import scene_to_end
from scenekeeper_rules.core.moves.undo import last_change, told_to
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.scene import Ending, Scene, innermost_scenes, open_scenes, scenes_elsewhere
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Blocks, Button, Card, Colour, Row, Section, Select
from ....ui.control import Control
from ....ui.markdown import bold, dotted, heading, md, shorten, small
from ....ui.paging import OPTIONS, page_of, pager
from ....ui.picks import character_options
from ...campaigns.cards import OpenGm
from ...characters.cards.sheet import OpenSheet
from ...story.cards.undo import Undo
from .clocks import clocks_for_gm
from .prepared import OpenPrep, scene_notes, up_next
from .scene import BlankScene


class AskEnd(Control):
    """Asks how a scene ends. On a select, the chosen value is the scene."""

    CODE = "scene.ending"

    scene: int = 0


class EndScene(Control):
    CODE = "scene.end"

    scene: int
    ending: Ending | None = None
    # The scene's `newest_question` when this was drawn. Ending can ask one, which a second press must not sweep away.
    asked: int | None = None


class BecomeGm(Control):
    CODE = "gm.become"


class OpenOtherChannels(Control):
    """Lists the scenes and NPCs of other channels."""

    CODE = "gm.elsewhere"

    page: int = 0


class OpenNpcs(Control):
    CODE = "npcs"
    page: int = 0


class RemoveNpcs(Control):
    """Takes the NPCs chosen in a select off stage."""

    CODE = "npcs.remove"


def gm_heading(about: str | None = None) -> Blocks:
    """The heading of the GM's panel, and of each panel behind it."""
    return [Colour.SECRET, heading(dotted("GM", about and shorten(about, 100)))]


def npc_buttons(table: Table, add: Control) -> list[Button | None]:
    return [Button("Add NPCs", add), Button("Edit NPCs", OpenNpcs()) if npcs_here(table, Character) else None]


def npcs_card(table: Table, page: int = 0) -> Card:
    table.require_gm("edit NPCs")
    shown = page_of(npcs_here(table, Character), page, OPTIONS)
    options = character_options(shown.things, lambda npc: table.game.describe(table, npc).glance)
    return Card(
        gm_heading("NPCs"),
        None if options else "No NPC is here.",
        Select("Open a sheet", OpenSheet(), options),
        Select("Remove from the scene", RemoveNpcs(), options, most=OPTIONS),
        pager(shown.number, shown.pages, lambda to: OpenNpcs(page=to)),
        Row(back_to_gm()),
    )


def gm_row(table: Table) -> Blocks:
    """The foot of a GM's panel: what is prepared, the clocks, a line on what Undo would take back, and the last row."""
    scenes, last = open_scenes(table, Scene), last_change(table)
    undoable = last.action if last and not last.final else 0
    elsewhere = scenes_elsewhere(table) or npcs_elsewhere(table)
    first, *more = told_to(table.actor, table, undoable) if undoable else ("",)
    notes, clue_buttons = scene_notes(table) if scenes else (None, None)
    side_by_side = len(innermost_scenes(table, Scene)) > 1
    clocks, tick = clocks_for_gm(table)
    # Text that follows text shares a component, and a panel has few to spare.
    return [
        notes,
        clocks,
        small(f"Undo takes back: {shorten(first, 90)}{f' (and {len(more)} more)' if more else ''}") if first else None,
        clue_buttons,
        tick,
        None if scenes else up_next(table),
        Row(
            Button("Undo", Undo(action=undoable), disabled=not undoable),
            Button("Refresh", OpenGm()),
            Button("Prep", OpenPrep()),
            Button("Other channels", OpenOtherChannels()) if elsewhere else None,
            Button("End scene", AskEnd(scene=0 if side_by_side else scenes[-1].id), "danger")
            if scenes
            else Button("New scene", BlankScene(), "primary"),
        ),
    ]


def next_scene_card(table: Table) -> Card | None:
    """The offer of what is prepared, to a GM who is between scenes. None if nothing is."""
    offer = Card(None if open_scenes(table, Scene) else up_next(table))
    others = Row(Button("Another scene", BlankScene()), Button("Prep", OpenPrep()))
    return Card(Colour.SECRET, offer, others) if offer.blocks else None


def back_to_gm() -> Button:
    return Button("Back", OpenGm())


def newest_question(table: Table, scene_id: int) -> int:
    """The id of the last prompt that waits in a scene, or 0."""
    return max((prompt.id for prompt in table.find(Prompt, parent=scene_id)), default=0)


def which_to_end(scenes: Iterable[Scene], control: Callable[[int], Control]) -> Blocks:
    ends = (Section(bold(shorten(scene.goal, 150)), Button("End", control(scene.id), "danger")) for scene in scenes)
    return ["Which scene ends?", ends]


def verdict_buttons(end: EndScene) -> list[Button]:
    return [
        Button("Success", end.but(ending="success"), "good"),
        Button("Failure", end.but(ending="failure"), "danger"),
        Button("Abandon", end.but(ending="abandon")),
    ]


def ending_card(table: Table, scene_id: int) -> Card:
    """Asks the GM how a scene ends, and offers the others beside it, such as a second ambush."""
    scene = scene_to_end(table, scene_id)
    if not scene_id and len(several := innermost_scenes(table, Scene)) > 1:
        return Card(gm_heading("End scene"), which_to_end(several, lambda each: AskEnd(scene=each)), Row(back_to_gm()))
    end = EndScene(scene=scene.id, asked=newest_question(table, scene.id))
    by_the_rules = Button(table.game.default_ending or "No verdict", end, "primary")
    beside = (other for other in table.find(Scene, channel=scene.channel) if other.parent == scene.parent)
    others = [Option(str(other.id), other.goal) for other in beside if other.id != scene.id]
    return Card(
        gm_heading("End scene"),
        md("How does **{}** end?", scene.goal),
        Row(None if table.game.needs_verdict(scene) else by_the_rules, *verdict_buttons(end), back_to_gm()),
        Select("End another scene instead", AskEnd(), others[-OPTIONS:]),
    )
