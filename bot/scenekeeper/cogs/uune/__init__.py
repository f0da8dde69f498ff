"""Uune on Discord."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import UuneCog

    await bot.add_cog(UuneCog(bot))
