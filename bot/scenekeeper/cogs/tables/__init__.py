"""Random tables."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import TablesCog

    await bot.add_cog(TablesCog(bot))
