"""The controls that every game shares. A `character` of 0 is the user's active one, and a `scene` of 0 the open one."""

from scenekeeper_rules.core.questions import Pick, Write
from scenekeeper_rules.core.scene import Ending

from .control import Control


class Answer(Control):
    """Without a choice, the select that it sits on gives one."""

    CODE = "answer"
    ONCE = True

    prompt: int
    choice: str = ""


class ReadSecret(Control):
    CODE = "read"

    action: int
    prompts: tuple[int, ...] = ()


class Throw(Control):
    """Plays a control again, once its player has said what their dice show."""

    CODE = "throw"
    POSITIONAL = ("pressed", "values", "answers")

    pressed: str
    values: tuple[str, ...]
    answers: dict[str, tuple[str, ...]]


class AskFaces(Throw):
    CODE = "faces"

    first: str


class Reopen(Control):
    """Opens a form that could not be opened at once, because Discord lets no form follow a form or a defer."""

    CODE = "form"
    ANYWHERE = True

    title: str
    custom_id: str
    questions: tuple[Pick | Write, ...]


class Retry(Control):
    """Presses a refused form's control again, so that the form opens as it was filled in."""

    CODE = "form.retry"
    ANYWHERE = True
    pressed: str
    answers: dict[str, tuple[str, ...]]


class Undo(Control):
    CODE = "undo"

    action: int = 0


class NewScene(Control):
    CODE = "scene.new"


class ShowScene(Control):
    CODE = "scene.show"


class AskEnd(Control):
    CODE = "scene.ending"

    scene: int = 0


class EndScene(Control):
    CODE = "scene.end"

    scene: int
    ending: Ending | None = None


class OpenGm(Control):
    CODE = "gm"


class OpenParty(Control):
    CODE = "party"

    page: int = 0


class OpenSheet(Control):
    """On a select, the chosen value is the character."""

    CODE = "sheet"

    character: int = 0
    page: int = 0


class NewCharacter(Control):
    CODE = "sheet.new"


class UseCharacter(Control):
    CODE = "sheet.use"

    character: int


class EditSheet(Control):
    CODE = "sheet.edit"

    character: int
    page: int = 0


class AddEntry(Control):
    CODE = "sheet.add"

    character: int


class RemoveEntry(Control):
    """The chosen value is the entry's position on the sheet, so this needs a guard."""

    CODE = "sheet.remove"

    character: int


class SetField(Control):
    CODE = "sheet.set"

    character: int


class EditDetails(Control):
    CODE = "sheet.details"

    character: int


class ToggleAway(Control):
    CODE = "sheet.away"

    character: int


class Give(Control):
    CODE = "sheet.give"

    character: int


class OpenBuilder(Control):
    CODE = "build"

    character: int
    page: int = 0


class TakeStep(Control):
    CODE = "build.step"

    character: int
    step: str


class Browse(Control):
    """On a select, the chosen value is the category."""

    CODE = "build.browse"

    character: int
    kind: str
    category: str = ""
    page: int = 0


class OnDefinition(Control):
    POSITIONAL = ("character", "kind", "name", "category", "page")

    character: int
    kind: str
    name: str
    category: str = ""
    page: int = 0

    @property
    def shelf(self) -> Browse:
        """The list as it was when this was pressed."""
        return Browse(character=self.character, kind=self.kind, category=self.category, page=self.page)


class TakeDefinition(OnDefinition):
    CODE = "build.take"


class DropDefinition(OnDefinition):
    CODE = "build.drop"


class OpenRule(Control):
    """On a select, the chosen value is the topic."""

    CODE = "rule"
    ANYWHERE = True

    topic: str = ""
    page: int = 0


class BrowseRules(Control):
    """On a select, the chosen value is the shelf."""

    CODE = "rules"
    ANYWHERE = True

    shelf: str = ""
    page: int = 0


class RollOnTable(Control):
    CODE = "rule.roll"
    ANYWHERE = True

    table: str


class OpenNpcs(Control):
    CODE = "npcs"
    page: int = 0


class RemoveNpcs(Control):
    """The chosen values are the NPCs."""

    CODE = "npcs.remove"
