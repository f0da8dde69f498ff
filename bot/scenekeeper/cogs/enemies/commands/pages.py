"""The controls that list, write and keep enemies, and bring them into the scene."""

from collections.abc import Callable

from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.refusal import OutOfDate
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.enemies.moves import add_as_typed, bring_enemy
from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.enemies.rules import enemy_rules
from scenekeeper_rules.enemies.writing import keep_enemy, write_enemy

from ....respond.context import Context
from ....respond.once import once
from ....respond.panels import gm_panel, on_form
from ....respond.router import on
from ...journal.cards.page import page_card
from ..cards.controls import AddNpcs, BringEnemy, KeepEnemy, OpenEnemies, WriteEnemy
from ..cards.forms import enemy_form, new_enemy_form, npc_form
from ..cards.pages import enemies_card


@on(OpenEnemies)
async def open_enemies(ctx: Context, control: OpenEnemies) -> None:
    await ctx.show(lambda table: enemies_card(table, control.page))


@on(WriteEnemy)
async def write(ctx: Context, control: WriteEnemy) -> None:
    if not ctx.submitted:
        await ctx.show(lambda table: enemy_form(table, control.page) if control.page else new_enemy_form(table, ""))
        return
    name, numbers, text, secret = map(ctx.answers.text, ("name", "numbers", "text", "secret"))
    abilities = ctx.answers.lines("abilities")
    await _write_and_open(
        ctx, lambda table: write_enemy(table, control.page, name, numbers, abilities, text, secret, seen=control.seen)
    )


@on(KeepEnemy)
async def keep(ctx: Context, _: KeepEnemy) -> None:
    await _write_and_open(ctx, lambda table: keep_enemy(table, ctx.values[0]))


async def _write_and_open(ctx: Context, move: Callable[[Table], EnemyPage]) -> None:
    written: list[EnemyPage] = []
    await ctx.play(
        lambda table: written.append(move(table)),
        then=lambda table: page_card(table, written[-1].id) if written else enemies_card(table),
        private=True,
    )


@on(BringEnemy)
async def bring(ctx: Context, control: BringEnemy) -> None:
    def move(table: Table) -> None:
        table.require_gm("bring in an enemy")
        bring_enemy(table, table.get(EnemyPage, control.page), control.count)

    listed = control.listed
    then = gm_panel(ctx) if listed is None else lambda table: enemies_card(table, listed)
    await ctx.play(once(control, control.drawn, control.page, move), then=then)


@on_form(AddNpcs, npc_form)
def _add_npcs(table: Table, control: AddNpcs, answers: Answers) -> None:
    table.require_gm("add NPCs")
    typed = answers.number("count")
    count = 1 if typed is None else typed
    if control.page:
        bring_enemy(table, table.get(EnemyPage, control.page), count)
    elif enemy_rules(table).fields and "numbers" not in answers.given:
        raise OutOfDate("That form is from an earlier release, so nothing was changed. Press Add NPCs again.")
    else:
        add_as_typed(table, answers.text("name"), answers.text("numbers"), count)
