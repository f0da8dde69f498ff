"""Red Age: d20 against a DC, health in layers, and magic on stress dice."""

from .characters.sheet import Sheet
from .combat.attacks import attack
from .game import GAME
from .magic.sorcery import cast
from .rolls.answering import check, defend

__all__ = ["GAME", "Sheet", "attack", "cast", "check", "defend"]
