"""Enemies: pages with a game's numbers and abilities, from which NPCs are made."""
