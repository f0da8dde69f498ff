"""The buttons that several cards carry. Every other control is beside its card."""

from typing import ClassVar

from scenekeeper_rules.classic.tasks.effort import Aim

from ....ui.control import Control


class ForCharacter(Control):
    """A button that acts for a character. If it is not plain which, it comes back on a select that asks."""

    POSITIONAL: ClassVar[tuple[str, ...]] = ("character", "page")

    character: int = 0
    page: int = 0


class Resolve(ForCharacter):
    CODE = "classic.resolve"

    task: int = 0
    # True once the user has been told that the task would fail.
    sure: bool = False


class OpenActions(ForCharacter):
    CODE = "classic.actions"


class Pass(ForCharacter):
    CODE = "classic.pass"


class OpenPicker(ForCharacter):
    CODE = "classic.picker"

    aim: Aim = "use"
    task: int = 0
    skill: str = ""
    # True to be asked who acts, even where the user has an active character.
    ask: bool = False


class OpenAttack(ForCharacter):
    CODE = "classic.attack"
    POSITIONAL = ("difficulty",)

    difficulty: int | None = None


class PlanNpcs(Control):
    """Opens the card of what the NPCs do. On a select, the chosen value is the deed of `npc`."""

    CODE = "classic.npcs"
    POSITIONAL = ("deeds", "difficulty", "npc")

    # Each NPC with its deed. Any other does what is usual.
    deeds: tuple[tuple[int, str], ...] = ()
    difficulty: int | None = None
    npc: int = 0


class Tick(Control):
    CODE = "classic.tick"

    scene: int = 0
    clock: int | None = None
    # With no scene there is no clock, so it carries the action at which it was drawn.
    drawn: int | None = None
