"""/give, the editor's Give button and the GM's Loot."""

from collections.abc import Iterable
from typing import Annotated

from scenekeeper_rules.core.moves import giving
from scenekeeper_rules.core.moves.loot import hand_out
from scenekeeper_rules.core.questions import Answers, Option
from scenekeeper_rules.core.table import Table

from ....respond.commands import About, Typed, slash
from ....respond.context import Context
from ....respond.options import CharacterOption, all_characters, entries_of
from ....respond.panels import by_form, on_form
from ....respond.router import on
from ....ui.picks import chosen_characters
from ..cards import editor
from ..cards.editor import Give
from ..cards.loot import Loot, loot_form
from .editing import editor_of


def _portable(table: Table, typed: Typed) -> Iterable[str | Option]:
    return entries_of(*(kind.name for kind in table.game.entry_kinds if kind.portable))(table, typed)


@slash("give", "Hand an item or money to another character")
async def give(
    ctx: Context,
    to: Annotated[str, About("Who gets it", all_characters)],
    item: Annotated[str | None, About("Which item", _portable)] = None,
    money: Annotated[int | None, About("How much money")] = None,
    character: CharacterOption = None,
) -> None:
    await ctx.play(lambda table: giving.give(table, character, to, item, money))


@on(Give)
async def give_by_button(ctx: Context, control: Give) -> None:
    def move(table: Table) -> None:
        giving.give(
            table, control.character, ctx.answers.text("to"), ctx.answers.text("item"), ctx.answers.number("money")
        )

    await by_form(ctx, lambda table: editor.give_form(table, control), move, editor_of(control.character))


@on_form(Loot, loot_form)
def _loot(table: Table, _: Loot, answers: Answers) -> None:
    hand_out(table, chosen_characters(answers), answers.lines("things"), answers.number("money"))
