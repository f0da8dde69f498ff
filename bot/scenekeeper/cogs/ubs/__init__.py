"""UBS and Dolonwood on Discord."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import UbsCog

    await bot.add_cog(UbsCog(bot))
