"""The standing orders that answer for a player who is not there."""

from types import MappingProxyType

DODGE = "always dodge"
KEEP_MOMENTUM = "always keep momentum"
SAVE_STAMINA = "never spend my stamina"
ROLL = "always roll"

STANDING_ORDERS = MappingProxyType(
    {
        DODGE: "Spend stamina to avoid a wound whenever a feature allows it",
        KEEP_MOMENTUM: "Spend stamina on Keep Moving rather than lose momentum",
        SAVE_STAMINA: "Take wounds and lose momentum rather than spend stamina",
        ROLL: "Roll any check that the GM calls for, and Undying's last resource",
    }
)
