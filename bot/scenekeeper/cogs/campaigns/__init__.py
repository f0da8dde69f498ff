"""Making, listing and moving campaigns, and their GMs and settings."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import CampaignsCog

    await bot.add_cog(CampaignsCog(bot))
