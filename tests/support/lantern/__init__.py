"""Lantern, a small fifth game. It imports only what is public, and works as a package of its own under any name."""


async def setup(bot):
    from .cog import LanternCog

    await bot.add_cog(LanternCog(bot))
