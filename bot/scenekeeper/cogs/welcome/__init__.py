"""The one message that a server gets when the bot joins it."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import WelcomeCog

    await bot.add_cog(WelcomeCog(bot))
