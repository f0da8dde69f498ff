"""The standing orders that answer this game's prompts for a player who is away."""

from types import MappingProxyType

ALWAYS_ROLL = "always roll"
ALWAYS_DODGE = "always dodge"
ALWAYS_BLOCK = "always block"
BEST_STAT = "contest with my best stat"
WOUND_LOWEST = "wound my lowest stat"
WOUND_HIGHEST = "wound my highest stat"

ORDERS = MappingProxyType(
    {
        ALWAYS_ROLL: "Roll at once, with no skill, when the GM calls for a check or a fault",
        ALWAYS_DODGE: "Meet every attack with Swift",
        ALWAYS_BLOCK: "Meet every attack with Brute",
        BEST_STAT: "Answer every contest with the highest stat that is not wounded",
        WOUND_LOWEST: "Put each wound on the lowest stat that is left",
        WOUND_HIGHEST: "Put each wound on the highest stat that is left",
    }
)
