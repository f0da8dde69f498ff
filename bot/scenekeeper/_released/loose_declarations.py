"""An extension for commands and controls that were declared with no Cog, as all were in 0.1.0."""

from collections.abc import Callable

from ..client import Scenekeeper
from ..respond.cog import FeatureCog


class LooseDeclarations(FeatureCog):
    """The Cog that brings whatever is declared outside the modules of every other Cog."""

    def brings(self, declared: Callable[..., object]) -> bool:
        owned = (module.__name__ for cog in FeatureCog.__subclasses__() for module in cog.modules)
        return not declared.__module__.startswith("scenekeeper.cogs.") and declared.__module__ not in owned


async def setup(bot: Scenekeeper) -> None:
    await bot.add_cog(LooseDeclarations(bot))
