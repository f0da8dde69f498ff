"""The forms that the GM's scene controls open."""

from scenekeeper_rules.core.party import roster
from scenekeeper_rules.core.questions import Option, Question, SelectField, TextField
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.gm.tables import worksheets
from scenekeeper_rules.uune.gm.tables.difficulty import USUAL_ENEMY
from scenekeeper_rules.uune.scenes.editing import gm_scene
from scenekeeper_rules.uune.scenes.foes import fight_around
from scenekeeper_rules.uune.scenes.imposing import LIFT, MODES
from scenekeeper_rules.uune.scenes.opening import QUESTIONS, checked_difficulty, has_difficulty
from scenekeeper_rules.uune.scenes.state import UuneScene

from ....ui.blocks import Form
from ....ui.control import Control
from ....ui.picks import ASK_MODE, ASK_REASON, ask_secrecy, ask_who
from .buttons import SceneControl

_ADDITIONS = {
    "environment": "Something in the surroundings, for anyone to roll",
    "information": "Something known, for anyone to roll",
    "item": "With its types in brackets: Axe (weapon)",
    "collection": "A pile (2), heap (4) or horde (8) of odds and ends",
    "enemy": f"Such as Ogre 25, or 3 thugs, at {USUAL_ENEMY} each unless you say",
}


class CallCheck(Control):
    CODE = "uune.call"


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


class AddGoal(SceneControl):
    CODE = "uune.goal"


class CutAway(SceneControl):
    CODE = "uune.cutaway"


class Impose(SceneControl):
    CODE = "uune.impose"


def worksheet_form(table: Table, control: WorkOutDifficulty) -> Form:
    scene = gm_scene(table, control.scene)
    checked_difficulty(scene.kind, 0)
    title = "Difficulty" if scene.kind == "standard" else f"{scene.kind.capitalize()} difficulty"
    extra = scene.own_difficulty if scene.enemies else 0
    return Form(title, control, worksheets.questions(table.catalogue, scene.kind, scene.enemies, extra))


def opening_form(table: Table, scene: UuneScene) -> Form | None:
    """The worksheet that opens with a scene whose kind has a table, unless it was given a difficulty."""
    if scene.kind == "standard" or not has_difficulty(scene.kind) or scene.goals[0].difficulty is not None:
        return None
    return worksheet_form(table, WorkOutDifficulty(scene=scene.id))


def difficulty_form(table: Table, control: SetDifficulty) -> Form:
    goals = gm_scene(table, control.scene).goals
    options = [Option(f"#{number}", goal.text, chosen=number == 1) for number, goal in enumerate(goals, start=1)]
    now = "" if goals[0].difficulty is None or len(goals) > 1 else str(goals[0].difficulty)
    number = TextField("difficulty", "Difficulty", "A number, or a change such as +5", now, "30")
    return Form(
        "Difficulty", control, [SelectField("which", "Of which goal?", options), number] if goals[1:] else [number]
    )


def edit_form(table: Table, control: EditScene) -> Form:
    scene = gm_scene(table, control.scene)
    questions: list[Question] = [
        TextField("goal", "Goal", default=scene.goal),
        TextField("tags", "Tags", "Creatures or trades that features look for", ", ".join(scene.tags), required=False),
        ask_secrecy("Who sees the difficulty?", hidden=scene.hidden),
        *ask_who(roster(table, Hero), "Who is in it?", "Leave it empty for everyone", scene.characters),
    ]
    return Form("Edit scene", control, questions)


def add_form(table: Table, control: AddToScene) -> Form:
    scene = gm_scene(table, control.scene)
    fight = fight_around(table, scene)
    usual = "enemy" if fight.kind == "fight" else "environment"
    fitting = (kind for kind in _ADDITIONS if kind != "enemy" or has_difficulty(fight.kind))
    kinds = [Option(kind, kind.capitalize(), _ADDITIONS[kind], kind == usual) for kind in fitting]
    questions: list[Question] = [
        SelectField("kind", "What kind?", kinds),
        TextField("names", "What is it?", "One a line, to add several", lines=True),
        TextField("amount", "Amount", "Each enemy's difficulty, or how many rolls it is good for", required=False),
    ]
    return Form("Add to the scene", control, questions)


def clues_form(table: Table, control: WriteClues) -> Form:
    scene = gm_scene(table, control.scene)
    number = len(scene.clues) + 1
    when = "Told at once" if number <= scene.clues_earned else f"Secret until the pool is {number * scene.clue_price}"
    return Form(
        "Clues", control, [TextField("clues", f"Clue {number}", f"{when}. One a line, to add more", lines=True)]
    )


def goal_form(table: Table, control: AddGoal) -> Form:
    scene = gm_scene(table, control.scene)
    questions: list[Question] = [
        TextField("goal", "Goal"),
        *([TextField("difficulty", "Difficulty", example="20", required=False)] if has_difficulty(scene.kind) else []),
        *ask_who(roster(table, Hero), "Whose goal is it?", "Their rolls go to its pool"),
    ]
    return Form("Another goal", control, questions)


def cutaway_form(table: Table, control: CutAway) -> Form:
    """The form for a cut-away. It has no room to ask about hiding, so a cut-away is hidden if its scene is."""
    scene = gm_scene(table, control.scene)
    questions: list[Question] = [
        TextField("goal", "Goal"),
        *(question for question in QUESTIONS if question.key != "hidden"),
        *ask_who(roster(table, Hero), "Who is in it?", "Leave it empty for everyone"),
    ]
    return Form("Travel event" if scene.kind == "trek" else "Cut-away", control, questions)


def impose_form(table: Table, control: Impose) -> Form:
    gm_scene(table, control.scene)
    questions: list[Question] = [
        SelectField("mode", "Impose what?", [Option(mode, mode.capitalize()) for mode in (*MODES, LIFT)]),
        *ask_who(roster(table, Hero), "On whom?", "Leave it empty for everyone"),
        TextField(
            "resource", "On which resource?", "Leave it empty for all of theirs", example="Sight", required=False
        ),
    ]
    return Form("Impose", control, questions)


def call_form(table: Table, control: CallCheck) -> Form:
    table.require_gm("call for a check")
    questions: list[Question] = [
        SelectField("check", "Which check?", [Option("risk", "Risk", chosen=True), Option("luck", "Luck")]),
        *ask_who(roster(table, Hero), hint="Leave it empty for everyone in the scene"),
        ASK_MODE,
        ASK_REASON,
    ]
    return Form("Call a check", control, questions)
