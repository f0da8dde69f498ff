"""The six stats, and the words that the rest of the game is written in."""

from typing import Literal, get_args

from ...core.names import lookup, match

Stat = Literal["str", "dex", "con", "int", "wis", "cha"]
STATS: tuple[Stat, ...] = get_args(Stat)
FULL_NAMES: dict[Stat, str] = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
STAT_CAP = 10
FIRST_LEVEL_CAP = 3

# The layers of health, in the order that damage takes them.
Layer = Literal["armor_guard", "guard", "grit", "life"]
LAYERS: tuple[Layer, ...] = get_args(Layer)
POOLS = (*LAYERS, "mana")
POOL_NAMES = {
    "armor_guard": "Armor guard",
    "guard": "Guard",
    "grit": "Grit",
    "life": "Life",
    "mana": "Mana",
    "health": "Health",
}

Attack = Literal["melee", "ranged", "spell", "swarm", "hazard"]
ATTACKS: tuple[Attack, ...] = get_args(Attack)

# What a bonus can be to. A stat here means its checks and saves, and `casting` means base dice.
Boosted = Literal[
    Stat,
    "attack",
    "damage",
    "parry",
    "ranged",
    "dodge",
    "saves",
    "checks",
    "casting",
    "guard",
    "grit",
    "life",
    "mana",
    "speed",
    "load",
]


def stat_named(typed: str) -> Stat:
    return lookup(typed, STATS, FULL_NAMES.__getitem__) or match(typed, STATS, "stat")


def stat_cap(level: int) -> int:
    """The highest that a stat can be: 3 at first level, and 1 more with each later one."""
    return min(STAT_CAP, FIRST_LEVEL_CAP + level - 1)


def attack_cap(level: int) -> int:
    return max(3, min(level, 10))


def half_up(number: int) -> int:
    return (number + 1) // 2
