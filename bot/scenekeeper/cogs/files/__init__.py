"""Exports, imports, homebrew packs, printed sheets and a user's own data."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import FilesCog

    await bot.add_cog(FilesCog(bot))
