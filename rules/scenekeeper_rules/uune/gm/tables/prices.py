"""What an item costs, and whether a store has it."""

from ....core.dice import Dice
from ....core.numbers import within

VALUES = ("Worthless", "Cheap", "Affordable", "Valuable", "Expensive", "Luxury")
RARITIES = ("Everyday", "Frequent", "Common", "Scarce", "Rare", "Exotic")
# The book's grid is the same along each diagonal, so one ladder holds it.
_LADDER = (1, 5, 10, 25, 50, 100, 500, 1000, 10000, 50000, 100000)


def price(value: int, rarity: int) -> int:
    return _LADDER[within(value, "value", 1, len(VALUES)) + within(rarity, "rarity", 1, len(RARITIES)) - 2]


def grade(value: int, rarity: int) -> str:
    """An item's row and column in words: "Cheap, Scarce"."""
    return f"{VALUES[value - 1]}, {RARITIES[rarity - 1]}"


def in_stock(dice: Dice, rarity: int, *, specialty: bool) -> tuple[bool, tuple[int, ...]]:
    faces = dice.many(2 if specialty else 1, 6, "availability")
    return max(faces) >= rarity, faces
