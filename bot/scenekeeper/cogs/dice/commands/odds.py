"""/odds."""

from typing import Annotated

from scenekeeper_rules.core.party import Who
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.notation.odds.summary import question
from scenekeeper_rules.notation.scope import Scope
from scenekeeper_rules.notation.tree import Expression

from ....respond.commands import About, slash
from ....respond.context import Context
from ....respond.odds import require_odds_allowed
from ....respond.options import CharacterOption, PublicOption
from ....ui.blocks import Card
from ....ui.worker_card import WorkerCard
from ..cards.odds import odds_card, work_out
from .roll import completions


@slash("odds", "The exact odds of some dice, or of the open scene", user_install=True)
async def odds(
    ctx: Context,
    expression: Annotated[str | None, About("Dice, or two rolls like 2d6 vs 1d12", completions, narrowed=True)] = None,
    at_least: Annotated[int | None, About("Give the chance of this total or more")] = None,
    resources: Annotated[str | None, About("For the open scene: what you would roll, with commas between")] = None,
    character: CharacterOption = None,
    public: PublicOption = False,
) -> None:
    def of_the_scene(table: Table, who: Who) -> Card | WorkerCard:
        if resources and not ctx.cards(table).has_resources:
            raise Refusal(f"{table.game.title} has no resources to list here. Leave that option out.")
        return ctx.cards(table).odds(table, who, resources)

    await require_odds_allowed(ctx, public=public)
    if expression is None:
        if at_least is not None or not ctx.request.place.guild:
            raise Refusal("Give /odds an expression, such as 2d6+1.")
        return await ctx.show_about(character, of_the_scene, public=public)

    def asked(table: Table) -> list[Expression]:
        scope = Scope(table, character)
        return question(scope.with_at_sign(expression), scope)

    summary, image = await ctx.services.workers.run(work_out, await ctx.look(asked), at_least)
    return await ctx.send(odds_card(summary, image), public=public)
