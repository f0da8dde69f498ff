"""Uune: The Resourceful RPG, by Benrob0329."""

from .characters.sheet import Hero
from .characters.stamina import spend
from .characters.wounds import wound
from .game import GAME
from .resources.moves import roll_many, roll_named

__all__ = ["GAME", "Hero", "roll_many", "roll_named", "spend", "wound"]
