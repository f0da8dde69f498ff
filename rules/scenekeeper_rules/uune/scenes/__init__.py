"""Scenes: their goals and pools, from the start to the end."""
