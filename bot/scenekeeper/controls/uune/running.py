"""The controls with which a GM runs a scene."""

from dataclasses import replace

from scenekeeper_rules.core.numbers import adjusted, within
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.uune import karma, risk, wounds
from scenekeeper_rules.uune.prep import staging
from scenekeeper_rules.uune.scenes import editing, imposing, opening, stocking, striking
from scenekeeper_rules.uune.scenes.places import goal_named
from scenekeeper_rules.uune.scenes.state import MOST_CLUES, MOST_SHARED

from ...cards.picks import chosen_characters, chosen_mode, is_hidden
from ...cards.uune import buttons, gm_forms
from ...cards.uune.gm_panel import karma_panel, more_panel, strike_panel, wounds_panel
from ...respond.context import Context
from ...respond.router import on
from ..forms import on_form
from ..scene import gm_panel, present_scene


@on_form(buttons.WorkOutDifficulty, gm_forms.worksheet_form)
def _work_out(table: Table, control: buttons.WorkOutDifficulty, answers: Answers) -> None:
    editing.work_out_difficulty(table, answers, control.scene)


@on_form(buttons.SetDifficulty, gm_forms.difficulty_form)
def _set_difficulty(table: Table, control: buttons.SetDifficulty, answers: Answers) -> None:
    scene, which = editing.gm_scene(table, control.scene), answers.text("which") or "#1"
    now = scene.goals[goal_named(scene, which)].difficulty or 0
    difficulty = adjusted(now, answers.text("difficulty"), "difficulty")
    editing.set_scene(table, difficulty=difficulty, which=which, scene_id=scene.id)


@on_form(buttons.EditScene, gm_forms.edit_form)
def _edit(table: Table, control: buttons.EditScene, answers: Answers) -> None:
    editing.set_scene(
        table,
        goal=answers.text("goal"),
        hidden=is_hidden(answers),
        tags=answers.text("tags"),
        characters=chosen_characters(answers),
        which="#1",
        scene_id=control.scene,
    )


@on_form(buttons.AddToScene, gm_forms.add_form)
def _add(table: Table, control: buttons.AddToScene, answers: Answers) -> None:
    names = answers.lines("names")
    within(len(names), "number of lines", 1, MOST_SHARED)
    for name in names:
        stocking.add(table, answers.text("kind"), name, answers.number("amount"), control.scene)


@on_form(buttons.WriteClues, gm_forms.clues_form)
def _write_clues(table: Table, control: buttons.WriteClues, answers: Answers) -> None:
    clues = answers.lines("clues")
    within(len(clues), "number of clues", 1, MOST_CLUES)
    for clue in clues:
        stocking.add(table, "clue", clue, scene_id=control.scene)


@on_form(buttons.AddGoal, gm_forms.goal_form)
def _add_goal(table: Table, control: buttons.AddGoal, answers: Answers) -> None:
    editing.add_goal(
        table, answers.text("goal"), answers.number("difficulty"), chosen_characters(answers), control.scene
    )


@on_form(buttons.Impose, gm_forms.impose_form)
def _impose(table: Table, control: buttons.Impose, answers: Answers) -> None:
    imposing.impose_on(table, chosen_characters(answers), answers.text("resource"), answers.text("mode"), control.scene)


@on_form(buttons.CallCheck, gm_forms.call_form)
def _call(table: Table, _: buttons.CallCheck, answers: Answers) -> None:
    mode = chosen_mode(answers)
    risk.call_check(table, chosen_characters(answers), answers.text("check"), mode, answers.text("reason"))


@on(buttons.CutAway)
async def cut_away(ctx: Context, control: buttons.CutAway) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: gm_forms.cutaway_form(table, control))
        return

    def move(table: Table) -> None:
        request = replace(SceneRequest.from_answers(ctx.answers), hidden=editing.gm_scene(table, control.scene).hidden)
        opening.cutaway(table, request, chosen_characters(ctx.answers))

    await present_scene(ctx, move)


@on(buttons.StartDowntime)
async def start_downtime(ctx: Context, control: buttons.StartDowntime) -> None:
    await present_scene(ctx, lambda table: staging.start_downtime(table, control.scene))


@on(buttons.MoreControls)
async def more(ctx: Context, control: buttons.MoreControls) -> None:
    await ctx.show(lambda table: more_panel(table, control.scene))


@on(buttons.ToggleStop)
async def stop_trek(ctx: Context, control: buttons.ToggleStop) -> None:
    await ctx.play(lambda table: editing.stop_trek(table, control.stopped, control.scene), then=gm_panel(ctx))


@on(buttons.Strike)
async def strike(ctx: Context, control: buttons.Strike) -> None:
    if not ctx.values:
        await ctx.show(lambda table: strike_panel(table, control))
        return
    await ctx.play(lambda table: striking.strike(table, int(ctx.values[0]), control.scene), then=gm_panel(ctx))


@on(buttons.OpenKarma)
async def open_karma(ctx: Context, control: buttons.OpenKarma) -> None:
    await ctx.show(lambda table: karma_panel(table, control.page))


@on(buttons.MoveKarma)
async def move_karma(ctx: Context, control: buttons.MoveKarma) -> None:
    move = karma.grant_karma if control.grant else karma.take_karma
    await ctx.play(lambda table: move(table, control.character), then=lambda table: karma_panel(table, control.page))


@on(buttons.OpenWounds)
async def open_wounds(ctx: Context, control: buttons.OpenWounds) -> None:
    await ctx.show(lambda table: wounds_panel(table, control.page))


@on(buttons.ChangeWounds)
async def change_wounds(ctx: Context, control: buttons.ChangeWounds) -> None:
    def move(table: Table) -> None:
        if control.how == "heal":
            wounds.heal(table, control.character)
        else:
            wounds.wound(table, control.character, projectile=control.how == "projectile")

    await ctx.play(move, then=lambda table: wounds_panel(table, control.page))
