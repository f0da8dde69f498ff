"""Enemies' pages, bringing them into a scene, and their abilities."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import EnemiesCog

    await bot.add_cog(EnemiesCog(bot))
