"""Looking up a rule of the campaign's game."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import RulesCog

    await bot.add_cog(RulesCog(bot))
