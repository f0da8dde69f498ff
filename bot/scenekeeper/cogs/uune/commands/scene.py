"""What a GM does inside a scene, by /scene or from their panel."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from scenekeeper_rules.core.moves.scenes import scene_key
from scenekeeper_rules.core.numbers import adjusted, within
from scenekeeper_rules.core.questions import Answers, Option
from scenekeeper_rules.core.scene import SceneRequest, open_scenes
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune.gm import staging
from scenekeeper_rules.uune.scenes import editing, foes, imposing, opening, stocking, striking, treks
from scenekeeper_rules.uune.scenes.places import goal_named
from scenekeeper_rules.uune.scenes.state import MOST_CLUES, MOST_SHARED, Roll, UuneScene

from ....respond.commands import About, Typed, slash
from ....respond.context import Context, View
from ....respond.options import all_characters
from ....respond.panels import gm_panel, on_form
from ....respond.router import on
from ....ui.blocks import Card
from ....ui.paging import OPTIONS
from ....ui.picks import chosen_characters, is_hidden
from ...scenes.cards.overflow import in_one_message
from ...scenes.commands.scene import DifficultyOption, GoalOption, HiddenOption, KindOption, TagsOption, present_scene
from ..cards import gm_forms
from ..cards import gm_panel as panels
from ..cards.buttons import SceneControl
from ..cards.gm_forms import (
    AddGoal,
    AddToScene,
    CutAway,
    EditScene,
    Impose,
    SetDifficulty,
    WorkOutDifficulty,
    WriteClues,
)
from ..cards.gm_panel import (
    MarkEnemy,
    MoreControls,
    RunScene,
    StartDowntime,
    Strike,
    ToggleStop,
    more_panel,
    strike_panel,
)

Addition = Literal["environment", "information", "item", "collection", "enemy", "clue"]
Imposable = Literal["advantage", "disadvantage", "blocked", "normal"]
CharactersOption = Annotated[str | None, About("Who, with commas between, or everyone", all_characters)]


def _scenes(table: Table, _: Typed) -> Iterable[Option]:
    return (Option(scene_key(scene), scene.goal) for scene in reversed(open_scenes(table, UuneScene)))


SceneOption = Annotated[str | None, About("Which scene, where several are open", _scenes)]


def _meant(table: Table, typed: str | None) -> UuneScene:
    return editing.scene_meant(table, typed, "Say which with the scene option.")


def _goals(table: Table, typed: Typed) -> Iterable[Option]:
    goals = _meant(table, typed.get("scene")).goals
    return (Option(f"#{number}", goal.text) for number, goal in enumerate(goals, start=1))


def _targets(table: Table, _: Typed) -> Iterable[str]:
    return imposing.targets(table, editing.gm_scene(table, None))


def _rolls(table: Table, typed: Typed) -> Iterable[Option]:
    rolls = table.find(Roll, parent=editing.gm_scene(table, None).id, last=None if typed.get("roll") else OPTIONS)
    return (Option(f"#{roll.number}", f"{roll.label} ({roll.result.value})") for roll in reversed(rolls))


def _treks(table: Table, _: Typed) -> Iterable[Option]:
    return (Option(scene_key(trek), trek.goal) for trek in treks.open_treks(table))


async def _is_hidden(ctx: Context, scene: str | None) -> bool:
    """Whether the scene's difficulty is hidden. Others can read the options of a command with a public reply."""
    return await ctx.look(lambda table: _meant(table, scene).hidden)


@slash("scene add", "GM: add a shared resource, an enemy or a clue", game="uune", job="scene")
async def add(
    ctx: Context,
    kind: Annotated[Addition, About("What to add")],
    name: Annotated[str, About("Its name, or the clue itself")],
    amount: Annotated[int | None, About("Each enemy's difficulty, or how many rolls it is good for")] = None,
    scene: SceneOption = None,
) -> None:
    def move(table: Table) -> None:
        # An enemy finds its own way to the fight.
        meant = None if kind == "enemy" and not scene else _meant(table, scene)
        with table.at(meant.channel if meant else None):
            stocking.add(table, kind, name, amount, meant.id if meant else None)

    await ctx.play(move)


@slash("scene set", "GM: change the open scene", game="uune", job="scene")
async def set_(
    ctx: Context,
    goal: Annotated[str | None, About("A new goal, or the goal whose difficulty to change")] = None,
    difficulty: DifficultyOption = None,
    hidden: Annotated[bool | None, About("Keep the difficulty from the players")] = None,
    tags: TagsOption = None,
    characters: CharactersOption = None,
    which: Annotated[str | None, About("Which goal to change, if not the first", _goals)] = None,
    scene: SceneOption = None,
) -> None:
    def move(table: Table) -> None:
        meant = _meant(table, scene)
        with table.at(meant.channel):
            editing.set_scene(
                table,
                goal=goal,
                difficulty=difficulty,
                hidden=hidden,
                tags=tags,
                characters=characters,
                which=which,
                scene_id=meant.id,
                for_goal=bool(which),
            )

    await ctx.play(move, private=await _is_hidden(ctx, scene) if hidden is None else hidden)


@slash("scene goal", "GM: add a goal with a pool of its own", game="uune", job="scene")
async def goal(
    ctx: Context, goal: GoalOption, difficulty: DifficultyOption = None, characters: CharactersOption = None
) -> None:
    await ctx.play(lambda table: editing.add_goal(table, goal, difficulty, characters, editing.scene_meant(table).id))


@slash("scene cutaway", "GM: open an inner scene, with its own pool and fresh resources", game="uune", job="scene")
async def cutaway(
    ctx: Context,
    goal: GoalOption,
    characters: CharactersOption = None,
    difficulty: DifficultyOption = None,
    kind: KindOption = None,
    tags: TagsOption = None,
    hidden: HiddenOption = False,
) -> None:
    request = SceneRequest(goal, difficulty, kind, tags, hidden)

    def move(table: Table) -> None:
        table.require_gm("open a cut-away")
        opening.cutaway(table, request, characters, editing.scene_meant(table).id)

    await present_scene(ctx, move, private=hidden)


@slash("scene impose", "GM: put a mode or a block on a character or resource", game="uune", job="scene")
async def impose(
    ctx: Context,
    on: Annotated[str, About("A character, a resource, or both, like Mira: Sight", _targets)],
    mode: Annotated[Imposable, About("What to impose; normal lifts it")],
) -> None:
    await ctx.play(lambda table: imposing.impose(table, on, mode, editing.scene_meant(table).id))


@slash("scene strike", "GM: void a past roll with its XP, freeing its resource", game="uune", job="scene")
async def strike(ctx: Context, roll: Annotated[str, About("Its number or its resource", _rolls)]) -> None:
    await ctx.play(lambda table: striking.strike(table, roll, editing.scene_meant(table).id))


@slash("scene stop", "GM: halt a trek for rest, or set it going again", game="uune", job="scene")
async def stop(
    ctx: Context, trek: Annotated[str, About("A trek in any channel, if not the one here", _treks)] = ""
) -> None:
    await ctx.play(lambda table: treks.stop_trek(table, trek=trek))


def _panel_for(scene: int) -> View:
    def view(table: Table) -> Card:
        table.require_gm("use the GM's controls")
        return in_one_message(panels.gm_panel(table, scene))

    return view


def _same_panel(control: SceneControl) -> View:
    """The panel of the control's own scene, which need not be the innermost."""
    return _panel_for(control.scene)


@on_form(WorkOutDifficulty, gm_forms.worksheet_form, _same_panel)
def _work_out(table: Table, control: WorkOutDifficulty, answers: Answers) -> None:
    editing.work_out_difficulty(table, answers, control.scene)


@on_form(SetDifficulty, gm_forms.difficulty_form, _same_panel)
def _set_difficulty(table: Table, control: SetDifficulty, answers: Answers) -> None:
    scene, which = editing.gm_scene(table, control.scene), answers.text("which") or "#1"
    now = scene.goals[goal_named(scene, which)].difficulty or 0
    difficulty = adjusted(now, answers.text("difficulty"), "difficulty")
    with table.at(scene.channel):
        editing.set_scene(table, difficulty=difficulty, which=which, scene_id=scene.id)


@on_form(EditScene, gm_forms.edit_form, _same_panel)
def _edit(table: Table, control: EditScene, answers: Answers) -> None:
    editing.set_scene(
        table,
        goal=answers.text("goal"),
        hidden=is_hidden(answers),
        tags=answers.text("tags"),
        characters=chosen_characters(answers),
        which="#1",
        scene_id=control.scene,
    )


@on_form(AddToScene, gm_forms.add_form, _same_panel)
def _add(table: Table, control: AddToScene, answers: Answers) -> None:
    names = answers.lines("names")
    within(len(names), "number of lines", 1, MOST_SHARED)
    kind, scene = answers.text("kind"), editing.gm_scene(table, control.scene)
    scene = foes.fight_around(table, scene) if kind == "enemy" else scene
    for name in names:
        stocking.add(table, kind, name, answers.number("amount"), scene.id)


@on_form(WriteClues, gm_forms.clues_form, _same_panel)
def _write_clues(table: Table, control: WriteClues, answers: Answers) -> None:
    clues = answers.lines("clues")
    within(len(clues), "number of clues", 1, MOST_CLUES)
    for clue in clues:
        stocking.add(table, "clue", clue, scene_id=control.scene)


@on_form(AddGoal, gm_forms.goal_form, _same_panel)
def _add_goal(table: Table, control: AddGoal, answers: Answers) -> None:
    editing.add_goal(
        table, answers.text("goal"), answers.number("difficulty"), chosen_characters(answers), control.scene
    )


@on_form(Impose, gm_forms.impose_form, _same_panel)
def _impose(table: Table, control: Impose, answers: Answers) -> None:
    imposing.impose_on(table, chosen_characters(answers), answers.text("resource"), answers.text("mode"), control.scene)


@on(CutAway)
async def cut_away(ctx: Context, control: CutAway) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: gm_forms.cutaway_form(table, control))
        return

    def move(table: Table) -> None:
        request = replace(SceneRequest.from_answers(ctx.answers), hidden=editing.gm_scene(table, control.scene).hidden)
        opening.cutaway(table, request, chosen_characters(ctx.answers), control.scene)

    await present_scene(ctx, move)


@on(StartDowntime)
async def start_downtime(ctx: Context, control: StartDowntime) -> None:
    await present_scene(ctx, lambda table: staging.start_downtime(table, control.scene))


@on(MoreControls)
async def more(ctx: Context, control: MoreControls) -> None:
    await ctx.show(lambda table: more_panel(table, control.scene))


@on(RunScene)
async def run_scene(ctx: Context, _: RunScene) -> None:
    await ctx.show(_panel_for(int(ctx.values[0])))


@on(MarkEnemy)
async def mark_enemy(ctx: Context, control: MarkEnemy) -> None:
    way, place, down, name = ctx.values[0].split(" ", 3)
    await ctx.play(
        lambda table: foes.mark_enemy(table, control.scene, int(place), name, int(down), rises=way == "up"),
        then=_same_panel(control),
    )


@on(ToggleStop)
async def stop_trek(ctx: Context, control: ToggleStop) -> None:
    await ctx.play(lambda table: treks.stop_trek(table, control.stopped, control.scene), then=gm_panel(ctx))


@on(Strike)
async def strike_by_button(ctx: Context, control: Strike) -> None:
    if not ctx.values:
        await ctx.show(lambda table: strike_panel(table, control))
        return
    await ctx.play(lambda table: striking.strike(table, int(ctx.values[0]), control.scene), then=gm_panel(ctx))
