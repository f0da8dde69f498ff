"""/scene, as every game has it."""

from typing import Annotated

from scenekeeper_rules.core.moves.scenes import end_scene
from scenekeeper_rules.core.scene import Ending, SceneRequest

from ..controls.scene import begin_scene, repost_scene
from ..respond.commands import About, group, slash
from ..respond.context import Context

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
) -> None:
    await begin_scene(ctx, SceneRequest(goal, difficulty, kind, tags, hidden))


@slash("scene show", "Bring the scene card down to the bottom of the channel")
async def show(ctx: Context) -> None:
    await repost_scene(ctx)


@slash("scene end", "GM: end the open scene")
async def end(
    ctx: Context, outcome: Annotated[Ending | None, About("How it ends, if not by the rules")] = None
) -> None:
    await ctx.play(lambda table: end_scene(table, outcome))
