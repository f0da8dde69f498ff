"""Importing and exporting adventures."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import AdventuresCog

    await bot.add_cog(AdventuresCog(bot))
