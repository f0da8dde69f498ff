"""Where a guided scene stands."""

from collections.abc import Iterator
from typing import Literal

from ...core.table import Table
from ..characters.sheet import Hero
from ..resources.hand import Hand
from ..resources.knowledge import as_resources, knowledge
from ..scenes.places import present
from ..scenes.state import UuneScene
from .guide import Guide
from .scaling import counted_in

# "free" is a scene that cannot be lost, such as downtime, and "spent" one that is short with nothing left to roll.
Progress = Literal["under way", "free", "won", "spent"]


def progress(table: Table, guide: Guide, scene: UuneScene) -> Progress:
    if all(map(scene.met, scene.goals)):
        return "won"
    is_free = scene.goals[0].difficulty is None and not (scene.hidden and table.looking)
    if scene.last_stand == "taken" or (scene.rolls and not scene.last_stand and not yet_to_roll(table, guide, scene)):
        return "won" if is_free else "spent"
    return "free" if is_free else "under way"


def hands_in(table: Table, guide: Guide, scene: UuneScene) -> Iterator[Hand]:
    """The hands of those whom the scene is for."""
    heroes = present(table, scene) if scene.parent else counted_in(table, guide, scene)
    return (Hand.of(table, hero, scene) for hero in heroes if isinstance(hero, Hero))


def yet_to_roll(table: Table, guide: Guide, scene: UuneScene) -> list[Hand]:
    """The hands that a scene is waiting for."""
    return list(filter(_can_roll, hands_in(table, guide, scene)))


def has_karma_left(table: Table, guide: Guide, scene: UuneScene) -> bool:
    return any(each.source == "karma" for hand in hands_in(table, guide, scene) for each in hand.unused())


def _can_roll(hand: Hand) -> bool:
    """Whether anything is left but karma and lies, which nobody has to use."""
    if hand.allowance == 0:
        return False
    return any(not hand.is_extra(each) for each in hand.unused()) or bool(as_resources(hand, knowledge(hand)))
