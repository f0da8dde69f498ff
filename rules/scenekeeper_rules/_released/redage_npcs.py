"""How Red Age's own NPC form was read in 0.1.0."""

from ..core.names import listed
from ..core.refusal import Refusal
from ..redage.characters.stats import ATTACKS


def npc_attack_in(typed: str) -> tuple[str, str | None, bool]:
    """The damage, the kind of attack and the armor in a line like the card's: "2d6 ranged, armored"."""
    words = typed.casefold().replace(",", " ").split()
    kinds = [word for word in words if word in ATTACKS]
    damage = [word for word in words if word not in (*ATTACKS, "armored")]
    if len(kinds) > 1:
        raise Refusal(f"An NPC has one usual attack, so choose {listed(kinds, 'or')}. Call a defense makes any other.")
    if odd := next((word for word in damage if word.isalpha()), None):
        raise Refusal(f"“{odd}” is not damage, a kind of attack or armored. Write it like d8 ranged, armored.")
    return " ".join(damage), next(iter(kinds), None), "armored" in words
