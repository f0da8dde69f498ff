"""Scenekeeper: a Discord bot for tabletop role-playing games."""

__version__ = "0.1.0"
