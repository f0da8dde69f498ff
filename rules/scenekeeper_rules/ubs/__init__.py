"""The Universal Blackjack System and its Dolonwood setting, both by Benjamin "Mythossanta" Paulson."""

from .characters.sheet import Sheet
from .contests.committing import join, versus
from .game import GAME
from .rolls.approach import Approach
from .rolls.checks import check
from .wounds.harm import hit

__all__ = ["GAME", "Approach", "Sheet", "check", "hit", "join", "versus"]
