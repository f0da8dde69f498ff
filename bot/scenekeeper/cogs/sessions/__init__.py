"""Sessions, and what happened previously."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import SessionsCog

    await bot.add_cog(SessionsCog(bot))
