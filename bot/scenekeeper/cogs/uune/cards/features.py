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
    """Without a `code`, the select that it sits on gives one."""

    CODE = "uune.use"

    character: int
    code: str = ""
    on_sheet: bool = False


def feature_controls(table: Table, hero: Hero, *, on_sheet: bool) -> Blocks:
    """Buttons while they fit a row. Past that, the main ones keep their buttons and a list has them all."""
    # In the picker, whatever can be rolled is in the list already.
    offered = [each for each in usable(table, hero) if on_sheet or each.ability.key != "roll"]
    control = UseFeature(character=hero.id, on_sheet=on_sheet)

    def button(each: Usable) -> Button:
        # A form cannot be sent twice, and an implied ability refuses a second go for itself.
        repeats = not each.ability.implied and not each.ability.asks(table, hero, each.entry)
        return Button(each.label, control.but(code=each.code, guard=hero.stamp if repeats else None))

    if len(offered) <= _MOST_BUTTONS:
        return Row(*map(button, offered))
    options = [Option(each.code, each.label, each.entry.name) for each in offered]
    return [
        Row(*map(button, [each for each in offered if each.ability.implied][:_MOST_BUTTONS])),
        [Select("Use a feature", control, options[start : start + OPTIONS]) for start in (0, OPTIONS)],
    ]
