"""Dice notation, its odds and macros, for every game."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import DiceCog

    await bot.add_cog(DiceCog(bot))
