"""Trying, in one channel, each kind of thing that the bot sends."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import CheckCog

    await bot.add_cog(CheckCog(bot))
