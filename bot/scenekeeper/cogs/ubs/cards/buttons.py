"""The buttons that several cards carry. Every other control is beside its card."""

from typing import Literal, NamedTuple

from scenekeeper_rules.core.dice import Mode

from ....ui.control import Control


class Draft(NamedTuple):
    """A roll that is being put together. It is packed by position, so a new field goes last."""

    kind: Literal["check", "attack", "contest"] = "check"
    character: int = 0
    # "skill:Archery", "fault:Shy" or "mode:advantage".
    trait: str = ""
    modifier: int = 0
    opponents: tuple[int, ...] = ()
    # An opponent with no sheet, and the number that it rolls under.
    stranger: str = ""
    score: int | None = None
    # The contest that it joins.
    contest: int = 0
    page: int = 0
    # Whom a check is meant to heal.
    patient: int = 0


class OpenRoll(Control):
    """Opens the roll picker. On a select, the chosen values go to the part of the draft that `change` names."""

    CODE = "ubs.pick"

    draft: Draft = Draft()
    change: Literal["", "character", "trait", "modifier", "opponents"] = ""


class OpenMore(Control):
    """Shows the buttons that the scene card has no room for."""

    CODE = "ubs.more"


class FaceFault(Control):
    """Tests a roll-under fault, chosen as "character:fault". One with no stat of its own goes on to ask."""

    CODE = "ubs.fault"

    chosen: str = ""
    stat: str = ""
    modifier: int = 0
    mode: Mode | None = None
    # The last action when it was drawn, so that a double click acts once.
    drawn: int = 0
