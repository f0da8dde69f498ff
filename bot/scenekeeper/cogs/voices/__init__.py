"""Speaking as a character, and handing on the turn."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import VoicesCog

    await bot.add_cog(VoicesCog(bot))
