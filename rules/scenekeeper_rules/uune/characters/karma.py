"""Karma from a bond, and from the GM's hand."""

from ...core.names import fold, match
from ...core.party import Who, named
from ...core.refusal import Refusal
from ...core.table import Table
from ..resources.approval import CHOICES, Approval, ask_gm, needs_approval
from ..resources.hand import Hand
from ..resources.moves import hand_of
from ..scenes.places import tell_of
from .points import KarmaChanged, gain_karma, karma_holder, require_room_for_karma
from .sheet import KARMA, Hero


class BondApproval(Approval):
    """Asks the GM whether acting on a bond earns karma."""

    TAG = "uune.approval.bond"

    def grant(self, hand: Hand) -> None:
        _pay_bond(hand, _usable_bond(hand, self.name))


def require_bonds_left(hand: Hand) -> list[str]:
    """The bonds that could earn karma now."""
    require_room_for_karma(hand.table, hand.hero)
    left = [bond.name for bond in hand.hero.all("bond") if fold(bond.name) not in hand.part.bonds]
    if not left:
        raise Refusal(f"{hand.hero.name} has no bond left to act on. Each pays once a scene.")
    return left


def act_on_bond(table: Table, who: Who, name: str, scene_id: int | None = None) -> None:
    hand = hand_of(table, who, scene_id)
    bond = _usable_bond(hand, name)
    if needs_approval(table) and not hand.scene.guided:
        question = f"{hand.hero.name} wants karma for acting on the bond “{bond}”."
        ask_gm(hand, BondApproval(question=question, choices=CHOICES, default="approve", name=bond, asker=hand.hero.id))
    else:
        _pay_bond(hand, bond)


def _usable_bond(hand: Hand, name: str) -> str:
    hero = hand.hero
    if not hero.all("bond"):
        raise Refusal(f"{hero.name} has no bonds." + ("" if hero.is_companion else " Add one with /character add."))
    bond = match(name, (entry.name for entry in hero.all("bond")), f"bond on {hero.name}'s sheet")
    if fold(bond) in hand.part.bonds:
        raise Refusal(f"{hero.name} already had karma from “{bond}” in this scene. Each bond pays once a scene.")
    require_room_for_karma(hand.table, hero)
    return bond


def _pay_bond(hand: Hand, bond: str) -> None:
    hand.table.put(hand.part.but(bonds=(*hand.part.bonds, fold(bond))))
    gain_karma(hand.table, hand.hero, f"from the bond “{bond}”")


def grant_karma(table: Table, who: Who) -> None:
    table.require_gm("grant karma")
    hero = karma_holder(table, named(table, Hero, who))
    if hero.karma >= KARMA:
        raise Refusal(f"{hero.name} already holds karma, and nobody can hold more than {KARMA}.")
    gain_karma(table, hero, "from the GM")


def take_karma(table: Table, who: Who) -> None:
    table.require_gm("take karma")
    hero = named(table, Hero, who)
    if not hero.karma:
        raise Refusal(f"{hero.name} has no karma to take.")
    table.put(hero.but(karma=hero.karma - 1))
    tell_of(table, hero, KarmaChanged(name=hero.name, change="taken", why="to the GM"))
