"""/scene start, show and end, and the buttons that do the same."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated

from scenekeeper_rules.core.moves.casts import cast_named
from scenekeeper_rules.core.moves.scenes import end_scene, named_scene, scene_key, start_scene
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.scene import Ending, Scene, SceneRequest, current_scene
from scenekeeper_rules.core.table import Move, Table

from ....respond.commands import About, Typed, group, slash
from ....respond.context import Context
from ....respond.options import casts
from ....respond.panels import gm_panel
from ....respond.router import on
from ....ui.blocks import Form
from ..cards.gm import AskEnd, EndScene, ending_card, newest_question, next_scene_card
from ..cards.scene import BlankScene, NewScene, new_scene_form

group("scene", "Run a scene")

GoalOption = Annotated[str, About("What the characters are trying to do")]
DifficultyOption = Annotated[int | None, About("The points that it takes, in a game that counts them")]
KindOption = Annotated[str | None, About("What kind of scene", lambda table, _: table.game.scene_kinds)]
TagsOption = Annotated[str | None, About("Words that features look for, such as undead, with commas between")]
HiddenOption = Annotated[bool, About("Keep the difficulty from the players")]


@slash("scene start", "GM: start a scene and post its card")
async def start(
    ctx: Context,
    goal: GoalOption,
    difficulty: DifficultyOption = None,
    kind: KindOption = None,
    tags: TagsOption = None,
    hidden: HiddenOption = False,
    characters: Annotated[str | None, About("Who is in it, if not the whole party; with commas between", casts)] = None,
) -> None:
    cast = await ctx.look(lambda table: cast_named(table, characters)) if characters else ()
    await begin_scene(ctx, SceneRequest(goal, difficulty, kind, tags, hidden, cast))


def _open_scenes(table: Table, _: Typed) -> Iterable[Option]:
    for scene in reversed(table.find(Scene)):
        yield Option(scene_key(scene), scene.goal, "here" if scene.channel == table.channel else "in another channel")


@slash("scene end", "GM: end the open scene")
async def end(
    ctx: Context,
    outcome: Annotated[Ending | None, About("How it ends, if not by the rules")] = None,
    scene: Annotated[str | None, About("Which scene, if not the one open here", _open_scenes)] = None,
) -> None:
    await ctx.play(lambda table: end_scene(table, outcome, named_scene(table, scene).id if scene else None))
    if offer := await ctx.look(next_scene_card):
        await ctx.send(offer)


async def begin_scene(ctx: Context, request: SceneRequest) -> None:
    await present_scene(ctx, lambda table: start_scene(table, request), private=request.hidden)


async def present_scene(
    ctx: Context, move: Move, *, private: bool = False, keep: bool = False, panel: bool = False
) -> None:
    """Plays a move that opens a scene, and posts its card. The GM's panel replaces a private card, unless `keep`.

    With `panel`, the GM gets their panel even after a command or a public button.
    """

    def form(table: Table) -> Form | None:
        return ctx.cards(table).scene_form(table, current_scene(table, Scene))

    then = gm_panel(ctx) if panel else None if keep else ctx.if_private(gm_panel(ctx))
    # A command shows its options to everyone, but a form shows nothing.
    private = private and not ctx.submitted
    await ctx.play(move, card=True, private=private, then=then, ask=None if ctx.submitted else form)
    # Discord lets no form answer a form, so its button goes under the new card, where the GM is looking.
    with suppress(Refusal):
        if ctx.submitted and (asked := await ctx.look(form)):
            await ctx.send(asked)


async def repost_scene(ctx: Context) -> None:
    await ctx.look(lambda table: current_scene(table, Scene))
    if not await ctx.responder.repost_scene():
        raise OutOfDate("That scene has just ended.")


@on(NewScene)
async def new_scene(ctx: Context, _: NewScene) -> None:
    if not ctx.submitted:
        return await ctx.show(lambda table: next_scene_card(table) or new_scene_form(table))
    return await begin_scene(ctx, SceneRequest.from_answers(ctx.answers))


@on(BlankScene)
async def blank_scene(ctx: Context, _: BlankScene) -> None:
    await ctx.show(new_scene_form)


@on(AskEnd)
async def ask_end(ctx: Context, control: AskEnd) -> None:
    await ctx.show(lambda table: ending_card(table, int(ctx.values[0]) if ctx.values else control.scene))


@on(EndScene)
async def end_by_button(ctx: Context, control: EndScene) -> None:
    def move(table: Table) -> None:
        if control.asked is not None and newest_question(table, control.scene) > control.asked:
            raise OutOfDate
        end_scene(table, control.ending, control.scene)

    await ctx.play(move, then=gm_panel(ctx))
