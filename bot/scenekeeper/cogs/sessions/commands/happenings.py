"""Reading the few lines that say what happened last."""

from functools import partial

from scenekeeper_rules.core.table import Table
from scenekeeper_rules.story.log import Span

from ....play.log_reading import Digest, LogReading
from ....play.story import new_recap
from ....respond.context import Context
from ....ui.markdown import Md
from ...story.commands.log import digested
from ..cards.session import last_happenings


async def happenings(ctx: Context, span: Span, most: int) -> list[Md]:
    def prepared(table: Table) -> tuple[LogReading, Digest[list[Md]]]:
        return LogReading.of(table, span), partial(last_happenings, new_recap(table), most)

    return await digested(ctx, *await ctx.look(prepared))
