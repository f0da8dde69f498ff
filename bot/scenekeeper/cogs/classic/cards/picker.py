"""The private picker behind Use, Aid and Encumber: whose task, which skill, which resource."""

from typing import ClassVar

from scenekeeper_rules.classic.characters.sheet import Sheet, skill_label
from scenekeeper_rules.classic.scenes.stage import can_act, check_can_act
from scenekeeper_rules.classic.scenes.state import Task
from scenekeeper_rules.classic.tasks.effort import Aim, check_aim
from scenekeeper_rules.classic.tasks.progress import current_task, doer, still_open, task_of, tasks_here
from scenekeeper_rules.classic.tasks.race import race_of
from scenekeeper_rules.classic.tasks.resources import Resource, available
from scenekeeper_rules.core.party import controls
from scenekeeper_rules.core.questions import Option, TextField
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from ....ui.blocks import Blocks, Button, Card, Colour, Form, Row, Section, Select
from ....ui.control import Control, ResumingControl
from ....ui.markdown import dotted, heading, md, shorten, small
from ....ui.paging import OPTIONS, panel, picker
from ....ui.prose import say_button
from ...scenes.cards.scene import ShowScene
from .buttons import OpenPicker, Resolve
from .gm import OpenKarma
from .races import in_brief, numbers, outlook, title
from .who import Fits, candidates, pressed_for

NO_SKILL = "none"
_WHERE = {"item": "At hand", "nearby": "Nearby", "stowed": "Stowed: takes a minute to fetch"}


class Spending(Control):
    """A control of the picker: who spends, to what end, on which task and with which skill."""

    POSITIONAL: ClassVar[tuple[str, ...]] = ("character", "aim", "task", "skill")

    character: int
    aim: Aim
    task: int
    skill: str = ""
    # The action at which it was drawn. It rolls only if its character has spent nothing since.
    drawn: int | None = None


class PickSkill(Spending):
    """A select of the skill to add. The chosen value is its position among the character's."""

    CODE = "classic.skill"


class Spend(ResumingControl, Spending):
    """Rolls a resource. Without one, the select that it sits on gives it."""

    CODE = "classic.spend"

    resource: str = ""
    new: bool = False


class NameNearby(Spending):
    """Opens the form that names something nearby, and then rolls it."""

    CODE = "classic.other"


def picker_card(table: Table, control: OpenPicker) -> Card:
    fits = _who_fits(table, control)
    character = pressed_for(table, control, fits, ask=control.ask)
    check_can_act(table, character)
    others = len(candidates(table, fits)) > 1
    switch = Button("Someone else", OpenPicker(aim=control.aim, task=control.task, ask=True)) if others else None
    control = control.but(character=character.id, ask=False)
    tasks = _targets(table, character, control)
    return Card(
        Colour.SCENE,
        heading(dotted(character.name, control.aim.capitalize())),
        _resources(table, character, tasks[0], control) if len(tasks) == 1 else _which_task(table, tasks, control),
        Row(
            Button("Resolve", Resolve(task=tasks[0].id), "good") if _ready(table, tasks[0], control) else None,
            Button("Encumber instead", control.but(aim="encumber", page=0))
            if control.aim == "aid" and any(task.buffer for task in tasks)
            else None,
            Button("GM karma", OpenKarma()) if table.actor.is_gm else None,
            switch,
            say_button() if len(tasks) == 1 else None,
            # A roll's own row has no room for this.
            Button("Show scene", ShowScene()) if len(tasks) == 1 else None,
        ),
    )


def back_to_picker(control: Spending) -> OpenPicker:
    return OpenPicker(character=control.character, aim=control.aim, task=control.task, skill=control.skill)


def nearby_form(control: NameNearby) -> Form:
    thing = TextField("resource", "What is it?", "Anything within reach that helps", example="A loose brick")
    return Form("Something nearby", control, [thing])


def _who_fits(table: Table, control: OpenPicker) -> Fits:
    if control.aim == "use":
        return lambda character: can_act(table, character) and current_task(table, character)
    owner = still_open(table, control.task).parent if control.task else None
    return lambda character: can_act(table, character) and character.id != owner


def _targets(table: Table, character: Sheet, control: OpenPicker) -> list[Task]:
    if control.aim == "use":
        return [still_open(table, control.task) if control.task else task_of(table, character)]
    tasks = [still_open(table, control.task)] if control.task else tasks_here(table)
    tasks = [task for task in tasks if task.parent != character.id]
    if not tasks:
        raise Refusal(
            f"{character.name} can {control.aim} only someone else's task. Use spends a resource on their own."
        )
    fitting = [task for task in tasks if control.aim == "aid" or task.buffer] or tasks
    check_aim(fitting[0], control.aim)
    return fitting


def _ready(table: Table, task: Task, control: OpenPicker) -> bool:
    race = race_of(table, task)
    return control.aim == "use" and race.shortfall == 0 and not race.grace and controls(table, doer(table, task))


def _which_task(table: Table, tasks: list[Task], control: OpenPicker) -> Blocks:
    offers = (
        Section(in_brief(table, task), Button(shorten(doer(table, task).name, 20), control.but(task=task.id, page=0)))
        for task in tasks
    )
    return ["Whose task?", panel(offers, control.page, lambda to: control.but(page=to))]


def _resources(table: Table, character: Sheet, task: Task, control: OpenPicker) -> Blocks:
    skills, race = character.all("skill"), race_of(table, task)
    chosen = [skill for skill in skills if skill.label == control.skill]
    spend = Spend(
        character=character.id,
        aim=control.aim,
        task=task.id,
        skill=control.skill if chosen else "",
        drawn=table.campaign.action,
    )
    asked = spend.model_dump(include=set(Spending.model_fields))
    best = sorted(enumerate(skills), key=lambda pair: -pair[1].level)[: OPTIONS - 1]
    trained = [Option(str(place), skill_label(skill), chosen=skill in chosen) for place, skill in best]
    things = [_option(resource) for resource in available(table, character, task) if resource.kind in _WHERE]
    return [
        shorten(task.goal, 120) if control.aim == "use" else title(table, task),
        numbers(race),
        small(outlook(race, chosen or skills)) if control.aim != "encumber" else None,
        Select("First a skill, if any", PickSkill(**asked), [*trained, Option(NO_SKILL, "No skill")])
        if skills
        else None,
        small(md("Each roll is 1d6 + {} for {}", chosen[0].level, chosen[0].name)) if chosen else None,
        picker("Item or thing nearby", spend, things, control.page, lambda to: control.but(page=to)),
        Row(
            Button(f"Stamina ({character.stamina})", spend.but(resource="stamina"), "primary", not character.stamina),
            Button("Risk", spend.but(resource="risk"), "danger"),
            Button("Something else", NameNearby(**asked)),
        ),
    ]


def _option(resource: Resource) -> Option:
    detail = resource.item.detail if resource.item else ""
    return Option(resource.name, hint=" · ".join(filter(None, (_WHERE[resource.kind], detail))))
