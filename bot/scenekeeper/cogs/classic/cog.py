"""The Cog of Uune Classic."""

from ...respond.cog import FeatureCog
from .cards import replies, who
from .commands import actions, attacks, clock, gm, resources, tasks


class ClassicCog(FeatureCog, name="classic"):
    modules = (actions, attacks, clock, gm, resources, tasks, replies, who)
