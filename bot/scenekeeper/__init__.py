"""Scenekeeper: a Discord bot for tabletop role-playing games."""

from . import _released  # noqa: F401 - first, so that it sees every other module being imported

__version__ = "0.2.0"
