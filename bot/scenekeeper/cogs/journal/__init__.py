"""Pages, revealing them, and search."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import JournalCog

    await bot.add_cog(JournalCog(bot))
