"""The prep panel, prepared scenes and clocks."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import PrepCog

    await bot.add_cog(PrepCog(bot))
