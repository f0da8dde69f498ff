"""Keeping the odds out of the open where a campaign has asked for that."""

from scenekeeper_rules.core.refusal import Refusal

from .context import Context


async def require_odds_allowed(ctx: Context, *, public: bool) -> None:
    if public and not await ctx.look(lambda table: table.settings.odds):
        raise Refusal("This campaign's odds setting is off, so odds are shown only in private. Leave out public.")
