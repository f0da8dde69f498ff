"""Scenes: who is in one, Crunch Time and timers."""
