"""The buttons that several cards carry. Every other control is beside its card."""

from typing import ClassVar, Literal

from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.uune.gm.notebook import KeptTopic

from ....ui.control import Control


class Picking(Control):
    """What is set in the roll picker, which each of its controls carries along."""

    POSITIONAL: ClassVar[tuple[str, ...]] = ("character", "mode", "goal")

    character: int = 0
    mode: Mode | None = None
    # Counted from 1, and 0 for the character's own.
    goal: int = 0

    @property
    def goal_typed(self) -> str | None:
        return f"#{self.goal}" if self.goal else None

    def picker(self) -> "OpenPicker":
        return OpenPicker(character=self.character, mode=self.mode, goal=self.goal)


class OpenPicker(Picking):
    """Opens the roll picker. On a select, the chosen value goes to the field that `sets` names."""

    CODE = "uune.pick"

    page: int = 0
    sets: Literal["", "character", "mode", "goal"] = ""


class ShowOdds(Picking):
    """Shows a character's odds. On a select, the chosen values are the resources."""

    CODE = "uune.odds"

    page: int = 0


class SceneControl(Control):
    """A control that acts on one scene."""

    POSITIONAL = ("scene",)

    scene: int


class AskStore(Control):
    """Opens the shop's form, with whatever is already known filled in."""

    CODE = "uune.shop"

    value: int | None = None
    rarity: int | None = None
    specialty: bool = False
    illicit: bool = False
    shopper: int | None = None
    item: str = ""
    types: str = ""


class OpenNotebook(Control):
    CODE = "uune.notebook"

    topic: KeptTopic | None = None
    page: int = 0
    words: str = ""
