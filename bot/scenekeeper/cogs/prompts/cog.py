"""The Cog of prompts."""

from ...respond.cog import FeatureCog
from . import handlers


class PromptsCog(FeatureCog, name="prompts"):
    modules = (handlers,)
