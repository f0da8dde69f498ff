"""All else that a character can do, behind the More button."""

from collections.abc import Sequence

from scenekeeper_rules.classic.characters.sheet import HELD, Sheet
from scenekeeper_rules.classic.scenes.stage import in_crunch, scene_here
from scenekeeper_rules.classic.scenes.state import Task
from scenekeeper_rules.classic.tasks.progress import current_task
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Blocks, Button, Card, Colour, Row, Select
from ....ui.control import Control
from ....ui.markdown import heading, small
from ....ui.paging import OPTIONS, picker
from ...characters.cards.sheet import OpenSheet
from .buttons import OpenActions, OpenPicker, Pass
from .forms import NewTask, Rest, UseAbility
from .offers import scene_buttons
from .races import in_brief
from .replies import Forfeit, Quality
from .who import pressed_for


class Luck(Control):
    CODE = "classic.luck"

    character: int = 0


class BreakOut(Control):
    CODE = "classic.escape"

    character: int


class MoveItem(Control):
    """A select that stows or fetches the chosen item."""

    CODE = "classic.item"

    character: int
    # True if a value is the kind of entry that the item was and then its name, so that it moves only one way.
    with_kinds: bool = False


def actions_card(table: Table, control: OpenActions) -> Card:
    character = pressed_for(table, control)
    who = character.id
    latest = table.first(Task, parent=who, open=None, last=1)
    judged = latest is None or latest.open or latest.quality is not None or latest.result == "forfeit"
    struggling = latest and latest.open and latest.breaks_out
    aspects = {aspect.name: Option(aspect.name, hint=aspect.detail) for aspect in character.all("aspect")}
    gear = [
        Option(f"{i.kind} {i.name}", f"{'Stow' if i.kind == 'item' else 'Fetch'} {i.name}", i.detail)
        for i in character.gear
    ]
    return Card(
        Colour.SCENE,
        heading(character.name),
        small(table.game.describe(table, character).glance[:400]),
        in_brief(table, latest) if latest and latest.open else None,
        Row(
            _main_button(table, character),
            Button("Luck", Luck(character=who)),
            Button("Pass", Pass(character=who)) if in_crunch(table) else Button("Rest", Rest(character=who)),
            Button("Break out", BreakOut(character=who)) if character.condition(HELD) and not struggling else None,
            Button("Ability", UseAbility(character=who)) if character.role == "npc" else None,
        ),
        Select("Use an ability", UseAbility(character=who), list(aspects.values())[:OPTIONS]),
        picker(
            "Stow or fetch an item",
            MoveItem(character=who, with_kinds=True),
            gear,
            control.page if control.character else 0,
            lambda to: OpenActions(character=who, page=to),
        ),
        Row(
            Button("Quality", Quality(task=latest.id)) if latest and not judged else None,
            Button("Forfeit task", Forfeit(task=latest.id), "danger") if latest and latest.open else None,
            Button("Sheet", OpenSheet(character=who)),
        ),
        behind_more(table, besides=("Use", "New task", "Pass", "Sheet")),
    )


def behind_more(table: Table, besides: Sequence[str] = ()) -> Blocks:
    """The buttons that the scene card has no room for, if this user can press them."""
    scene, not_theirs = scene_here(table), () if table.actor.is_gm else ("Tick", "NPCs act", "NPCs pass")
    return scene_buttons(table, scene).behind_more(besides=(*besides, *not_theirs)) if scene else None


def sheet_buttons(table: Table, character: Sheet) -> Blocks:
    return Row(
        _main_button(table, character),
        Button("Luck", Luck(character=character.id)),
        Button("Rest", Rest(character=character.id)),
        Button("More", OpenActions(character=character.id)),
    )


def _main_button(table: Table, character: Sheet) -> Button:
    if current_task(table, character):
        return Button("Use", OpenPicker(character=character.id), "primary")
    return Button("New task", NewTask(character=character.id), "primary")
