"""Uune Classic's controls. A `character` or `task` of 0 is worked out from who presses it."""

from typing import ClassVar

from scenekeeper_rules.classic.effort import Aim

from ..control import Control, Resuming


class ForCharacter(Control):
    """Without a character, a user who has several is asked which, and this comes back on that select."""

    POSITIONAL = ("character", "page")

    character: int = 0
    page: int = 0


class NewTask(ForCharacter):
    CODE = "classic.new"


class Resolve(ForCharacter):
    CODE = "classic.resolve"

    task: int = 0
    # True once the user has been told that the task would fail.
    sure: bool = False


class OpenActions(ForCharacter):
    CODE = "classic.actions"


class Pass(ForCharacter):
    CODE = "classic.pass"


class PassNpcs(Control):
    CODE = "classic.pass-npcs"


class OpenPicker(ForCharacter):
    CODE = "classic.picker"

    aim: Aim = "use"
    task: int = 0
    skill: str = ""
    # True to be asked who acts, even where the user has an active character.
    ask: bool = False


class Spending(Control):
    POSITIONAL: ClassVar[tuple[str, ...]] = ("character", "aim", "task", "skill")

    character: int
    aim: Aim
    task: int
    skill: str = ""


class PickSkill(Spending):
    """The chosen value is the skill's position among the character's."""

    CODE = "classic.skill"


class Spend(Resuming, Spending):
    """Without a resource, the select that it sits on gives one."""

    CODE = "classic.spend"

    resource: str = ""
    new: bool = False


class NameNearby(Spending):
    CODE = "classic.other"


class Forfeit(Control):
    CODE = "classic.forfeit"

    task: int


class Quality(Control):
    CODE = "classic.quality"

    task: int


class Luck(Control):
    CODE = "classic.luck"

    character: int = 0


class Rest(Control):
    """Without a character, the whole party."""

    CODE = "classic.rest"

    character: int = 0


class BreakOut(Control):
    CODE = "classic.escape"

    character: int


class UseAbility(Control):
    """On a select, the chosen value is the aspect's name. On a button, a form asks for one."""

    CODE = "classic.ability"

    character: int


class MoveItem(Control):
    """The chosen value is the name of an item to stow or to fetch."""

    CODE = "classic.item"

    character: int


class Tick(Control):
    CODE = "classic.tick"

    scene: int = 0
    clock: int | None = None


class SkipAhead(Control):
    CODE = "classic.skip"


class Crunch(Control):
    CODE = "classic.crunch"

    begin: bool


class SetTimer(Control):
    CODE = "classic.timer"


class StopTimer(Control):
    """The chosen value is the timer's name."""

    CODE = "classic.timer.stop"


class AddNpcs(Control):
    CODE = "classic.npc"


class AddNearby(Control):
    CODE = "classic.nearby"


class Harm(Control):
    CODE = "classic.harm"

    character: int = 0
    # Whoever dealt it, and so holds them if it is Held.
    by: int = 0


class Lift(Control):
    """The chosen value is a character's id and the name of their condition."""

    CODE = "classic.lift"


class LevelUp(Control):
    CODE = "classic.level"


class SetTask(Control):
    """On a select, the chosen value is the task."""

    CODE = "classic.set"

    task: int = 0


class OpenKarma(Control):
    CODE = "classic.karma"

    page: int = 0


class SpendKarma(Control):
    CODE = "classic.karma.spend"

    aim: Aim
    task: int
    page: int = 0


class SetKarma(Control):
    CODE = "classic.karma.set"

    points: int
