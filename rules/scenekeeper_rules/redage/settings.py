"""The numbers that the draft leaves open. Each is a campaign setting."""

from typing import Annotated, Any, Literal

from pydantic import Field

from ..core.settings import Means, Settings

_FREE_DODGE = Means({"off": "A dodge in melee after acting costs nothing next round (house rule)"})
_TURNS = Means(
    {
        "free": "A fight has no turn order, and the card shows who has acted (house rule)",
        "sides": "The party and the foes take turns as sides, and the GM says which is first (house rule)",
        "initiative": "Each fight has an order, by d20 + Dex for a character and d20 for each kind of foe (house rule)",
    }
)


def _house(default: int, least: int, most: int, meaning: str) -> Any:
    return Field(default, ge=least, le=most, description=f"{meaning[0].upper()}{meaning[1:]} (house rule)")


class HouseRules(Settings):
    TAG = "redage.settings"

    dc: int = _house(16, 1, 100, "the DC of a roll that names none")
    skill_bonus: int = _house(5, 0, 20, "what a skill adds")
    feat_every: int = _house(2, 1, 20, "levels to a feat point")
    versatile_every: int = _house(1, 1, 20, "levels to a feat point with Versatile")
    feat_cost: int = _house(1, 0, 10, "feat points for a skill, feat or mutation")
    guard_per_level: int = _house(1, 0, 20, "Guard for each level")
    grit_per_level: int = _house(1, 0, 20, "Grit for each level, on top of Con")
    life: int = _house(10, 1, 1000, "Life at first level")
    life_per_level: int = _house(0, 0, 20, "Life for each later level")
    damage_die: int = _house(6, 2, 100, "sides of the damage die where none is named")
    unarmed_die: int = _house(2, 2, 100, "sides of the unarmed damage die")
    mighty_die: int = _house(4, 2, 100, "sides of the unarmed damage die with Mighty")
    npc_health: int = _house(6, 1, 1000, "the health of an NPC that is given none")
    shock: int = _house(1, 0, 20, "shock from a missed melee attack")
    shock_armor: int = _house(6, 1, 10, "armor that ignores shock")
    late_dodge: Annotated[bool, _FREE_DODGE] = Field(
        True, description="A dodge in melee after acting costs the next round's attack or deed (house rule)"
    )
    quality: int = _house(3, 1, 20, "notches that break a weapon or shield")
    notches_per_armor: int = _house(2, 1, 20, "notches that cost a slot of armor")
    long_rest_life: int = _house(1, 0, 1000, "Life that a long rest restores")
    expertise_uses: int = _house(3, 1, 20, "Expertise rerolls between long rests")
    levels_per_die: int = _house(2, 1, 20, "levels to a base casting die")
    sixes: int = _house(1, 1, 10, "sixes that a casting needs")
    mana_per_power: int = _house(1, 0, 10, "mana for each point of a spell's power")
    conduit_mana: int = _house(1, 0, 20, "an Astral Conduit's mana for each level")
    soul_mana: int = _house(2, 0, 20, "an Astral Soul's mana for each level, on top of Int")
    relic_charges: int = _house(3, 1, 100, "charges of a relic or bond that names none")
    turns: Annotated[Literal["free", "sides", "initiative"], _TURNS] = Field(
        "free", description="The order of turns in a fight: free, sides or initiative (house rule)"
    )
