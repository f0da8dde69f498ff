"""How to play here."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import HelpCog

    await bot.add_cog(HelpCog(bot))
