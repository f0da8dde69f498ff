"""Red Age on Discord."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import RedAgeCog

    await bot.add_cog(RedAgeCog(bot))
