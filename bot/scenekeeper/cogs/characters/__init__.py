"""Characters in every game: sheets, the builder, the editor and the party."""

from typing import Any


async def setup(bot: Any) -> None:
    from .cog import CharactersCog

    await bot.add_cog(CharactersCog(bot))
