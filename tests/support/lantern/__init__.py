"""Lantern, a small fifth game, written by following the manual's page on adding one."""


async def setup(bot):
    from tests.support.lantern.cog import LanternCog

    await bot.add_cog(LanternCog(bot))
