"""Starting, showing and ending scenes, and what every GM's panel has."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import ScenesCog

    await bot.add_cog(ScenesCog(bot))
