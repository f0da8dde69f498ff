"""The controls of a Uune scene. A `character` of 0 is the user's active one."""

from typing import ClassVar, Literal

from scenekeeper_rules.core.dice import Mode
from scenekeeper_rules.uune.checks import Check
from scenekeeper_rules.uune.points import Purse
from scenekeeper_rules.uune.scenes.state import Source
from scenekeeper_rules.uune.spending import Benefit

from ..control import Control, Resuming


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
    """On a select, the chosen value goes to the field that `sets` names."""

    CODE = "uune.pick"

    page: int = 0
    sets: Literal["", "character", "mode", "goal"] = ""


class RollPicked(Picking):
    CODE = "uune.roll"

    scene: int
    # How many rolls the character had made when this was drawn.
    rolled: int


class RollSomethingElse(Picking):
    CODE = "uune.else"

    scene: int


class RollNamed(Resuming, Picking):
    """One reading of a name that may have been a slip."""

    CODE = "uune.named"
    ONCE = True

    scene: int
    source: Source
    name: str


class MakeCheck(Picking):
    CODE = "uune.check"

    check: Check


class ActOnBond(Picking):
    """As a button it lists the bonds, and as a select it acts on the chosen one."""

    CODE = "uune.bond"

    scene: int
    page: int = 0


class SwapItems(Picking):
    CODE = "uune.swap"


class ShowOdds(Picking):
    """On a select, the chosen values are the resources."""

    CODE = "uune.odds"

    page: int = 0


class ShowRolls(Control):
    CODE = "uune.rolls"

    scene: int
    page: int = 0


class Spend(Control):
    """Without a `payer`, the roll's character pays if the user may act for them, and else the user's own."""

    CODE = "uune.spend"

    roll: int
    on: Benefit
    payer: int = 0
    purse: Purse = "stamina"


class BuyKarma(Control):
    CODE = "uune.buy-karma"

    character: int
    purse: Purse = "stamina"


class OpenSpending(Control):
    """On a select, the chosen value is the roll."""

    CODE = "uune.spending"

    roll: int


class UseFeature(Control):
    """Without a `code`, the select that it sits on gives one."""

    CODE = "uune.use"

    character: int
    code: str = ""
    on_sheet: bool = False


class OpenKarma(Control):
    CODE = "uune.karma"

    page: int = 0


class MoveKarma(Control):
    CODE = "uune.karma.move"

    character: int
    grant: bool
    page: int = 0


class OpenWounds(Control):
    CODE = "uune.wounds"

    page: int = 0


class ChangeWounds(Control):
    CODE = "uune.wounds.change"

    character: int
    how: Literal["wound", "projectile", "heal"]
    page: int = 0


class CallCheck(Control):
    CODE = "uune.call"


class SceneControl(Control):
    POSITIONAL = ("scene",)

    scene: int


class MoreControls(SceneControl):
    CODE = "uune.more"


class SetDifficulty(SceneControl):
    CODE = "uune.difficulty"


class WorkOutDifficulty(SceneControl):
    CODE = "uune.worksheet"


class EditScene(SceneControl):
    CODE = "uune.edit"


class AddToScene(SceneControl):
    CODE = "uune.add"


class WriteClues(SceneControl):
    CODE = "uune.clues"


class StartDowntime(SceneControl):
    """Inside `scene`, or with 0 between scenes."""

    CODE = "uune.downtime"


class AddGoal(SceneControl):
    CODE = "uune.goal"


class CutAway(SceneControl):
    CODE = "uune.cutaway"


class Impose(SceneControl):
    CODE = "uune.impose"


class ToggleStop(SceneControl):
    CODE = "uune.stop"

    stopped: bool


class Strike(SceneControl):
    """As a button it lists the rolls, and as a select it strikes the chosen one."""

    CODE = "uune.strike"

    page: int = 0
