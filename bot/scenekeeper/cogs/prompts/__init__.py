"""Answering what the bot asks, whichever feature asked it."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import PromptsCog

    await bot.add_cog(PromptsCog(bot))
