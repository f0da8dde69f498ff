"""A character's features as buttons, on the sheet and in the roll picker."""

from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.features.using import Usable, usable

from ....ui.blocks import Blocks, Button, Row, Select
from ....ui.control import Control
from ....ui.paging import OPTIONS

_MOST_BUTTONS = 5


class UseFeature(Control):
    """Uses one ability of a feature. Without a `code`, the select that it sits on gives one."""

    CODE = "uune.use"

    character: int
    code: str = ""
    on_sheet: bool = False
    # The last action when it was drawn, so that a double click acts once.
    drawn: int = 0


def feature_controls(table: Table, hero: Hero, *, on_sheet: bool) -> Blocks:
    """A character's abilities: buttons while they fit a row, and past that the main ones and a list of all."""
    # In the picker, whatever can be rolled is in the list already.
    offered = [each for each in usable(table, hero) if on_sheet or each.ability.key != "roll"]
    control = UseFeature(character=hero.id, on_sheet=on_sheet)

    def button(each: Usable) -> Button:
        # A form cannot be sent twice. An implied ability refuses a second go itself, unless a second wound waits.
        repeats = (not each.ability.implied or each.ability.key == "avoid") and not each.ability.asks(
            table, hero, each.entry
        )
        return Button(each.label, control.but(code=each.code, drawn=table.campaign.action if repeats else 0))

    if len(offered) <= _MOST_BUTTONS:
        return Row(*map(button, offered))
    options = [Option(each.code, each.label, each.entry.name) for each in offered]
    return [
        Row(*map(button, [each for each in offered if each.ability.implied][:_MOST_BUTTONS])),
        [Select("Use a feature", control, options[start : start + OPTIONS]) for start in (0, OPTIONS)],
    ]
