"""The GM's tables: difficulties, prices, components and prompts. They know nothing of sheets or scenes."""

from .scales import Scale

DEFINITIONS = {"scale": Scale}
