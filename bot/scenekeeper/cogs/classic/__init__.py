"""Uune Classic on Discord."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import ClassicCog

    await bot.add_cog(ClassicCog(bot))
