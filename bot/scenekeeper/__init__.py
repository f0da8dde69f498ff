"""Scenekeeper: a Discord bot for tabletop role-playing games."""
