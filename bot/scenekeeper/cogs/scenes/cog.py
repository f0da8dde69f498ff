"""The Cog of scenes."""

from ...respond.cog import FeatureCog
from .cards import replies
from .commands import gm, scene


class ScenesCog(FeatureCog, name="scenes"):
    modules = (gm, scene, replies)
