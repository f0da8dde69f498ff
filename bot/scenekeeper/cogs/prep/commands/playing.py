"""/scene play, and the controls of a prepared scene in play."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.prep.played_scene import choose_sequel, give_clue
from scenekeeper_rules.prep.playing import play_scene, prepared_key, prepared_named
from scenekeeper_rules.prep.up_next import played_ids, scene_headings, what_is_next

from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.panels import gm_panel
from ....respond.router import on
from ...scenes.cards.prepared import ChooseSequel, GiveClue, OpenNotes, PlayScene
from ...scenes.commands.scene import present_scene
from ..cards.playing import notes_card


def _prepared(table: Table, _: Typed) -> Iterable[Option]:
    """What is next, then what has not been played."""
    played, ahead = played_ids(table), {scene.id for scene in what_is_next(table).scenes}
    for scene in sorted(scene_headings(table), key=lambda each: (each.id not in ahead, each.id in played)):
        yield Option(
            prepared_key(scene.id), scene.name, "next" if scene.id in ahead else "played" * (scene.id in played)
        )


@slash("scene play", "GM: start a prepared scene, with its text and all that is in it")
async def play(ctx: Context, name: Annotated[str, About("Which prepared scene", _prepared)]) -> None:
    await present_scene(ctx, lambda table: play_scene(table, prepared_named(table, name).id), panel=True)


@on(PlayScene)
async def play_by_button(ctx: Context, control: PlayScene) -> None:
    prepared = int(ctx.values[0]) if ctx.values else control.prepared
    await present_scene(ctx, lambda table: play_scene(table, prepared), panel=True)


@on(OpenNotes)
async def open_notes(ctx: Context, control: OpenNotes) -> None:
    await ctx.show(lambda table: notes_card(table, control.page))


@on(GiveClue)
async def give(ctx: Context, control: GiveClue) -> None:
    then = notes_card if control.from_notes else gm_panel(ctx)
    await ctx.play(lambda table: give_clue(table, control.played, control.clue), then=then)


@on(ChooseSequel)
async def choose(ctx: Context, control: ChooseSequel) -> None:
    await ctx.play(lambda table: choose_sequel(table, control.played, control.verdict), then=gm_panel(ctx))
