"""The log, the recap, undo and who is waited on."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import StoryCog

    await bot.add_cog(StoryCog(bot))
