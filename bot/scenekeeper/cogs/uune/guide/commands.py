"""/adventure, and the controls that move one on."""

from dataclasses import replace
from typing import Annotated

from scenekeeper_rules.core.names import fold
from scenekeeper_rules.uune.guide.guide import guide_here
from scenekeeper_rules.uune.guide.joining import join
from scenekeeper_rules.uune.guide.moves import ask_luck, choose, go_on, start_adventure, stop, take_over, titles

from ....respond.commands import About, slash
from ....respond.context import Context, done
from ....respond.panels import by_form, gm_panel
from ....respond.router import on
from ...scenes.commands.scene import repost_scene
from ..cards.buttons import OpenPicker
from ..cards.picker import picker_card
from .cards import (
    AskLuck,
    Choose,
    Continue,
    Join,
    StartAdventure,
    StopAdventure,
    TakeOver,
    choice_card,
    luck_form,
    stopping_card,
)


@slash("adventure", "Play an adventure that runs itself, with no GM", game="uune", job="adventure")
async def adventure(
    ctx: Context, name: Annotated[str, About("Which one, if not the starter", lambda table, _: titles(table))] = ""
) -> None:
    guide = await ctx.look(guide_here)
    if guide is None or fold(name) not in ("", fold(guide.name)):
        await ctx.play(lambda table: start_adventure(table, name), card=True, then=ctx.if_private(done))
    elif guide.ways:
        await ctx.send(choice_card(guide), public=True)
    else:
        await repost_scene(ctx)


@on(StartAdventure)
async def start(ctx: Context, control: StartAdventure) -> None:
    # The welcome's button outlives a change of game.
    ctx.request = replace(ctx.request, system="uune", job="adventure")
    await adventure(ctx, control.name)


@on(Join)
async def take_a_hero(ctx: Context, control: Join) -> None:
    name = ctx.values[0] if ctx.values else control.name
    await ctx.play(lambda table: join(table, name), then=lambda table: picker_card(table, OpenPicker()))


@on(Continue)
async def move_on(ctx: Context, control: Continue) -> None:
    await ctx.play(
        lambda table: go_on(table, control.scene, give_up=control.give_up), card=True, then=ctx.if_private(done)
    )


@on(Choose)
async def take_a_way(ctx: Context, control: Choose) -> None:
    await ctx.play(lambda table: choose(table, control.guide, control.prepared), card=True)


@on(AskLuck)
async def ask(ctx: Context, _: AskLuck) -> None:
    answers = ctx.answers
    await by_form(ctx, luck_form, lambda table: ask_luck(table, answers.text("question"), answers.text("likelihood")))


@on(StopAdventure)
async def stop_playing(ctx: Context, control: StopAdventure) -> None:
    if control.guide:
        await ctx.play(lambda table: stop(table, control.guide), then=done)
    else:
        await ctx.show(stopping_card)


@on(TakeOver)
async def take_the_reins(ctx: Context, control: TakeOver) -> None:
    await ctx.play(lambda table: take_over(table, control.guide), then=gm_panel(ctx))
