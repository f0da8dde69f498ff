"""The moves that roll resources."""

from collections.abc import Callable, Sequence

from ...core.dice import Mode
from ...core.events import Noted
from ...core.names import counted
from ...core.party import Who, acting
from ...core.refusal import OutOfDate, Refusal
from ...core.scene import current_scene
from ...core.table import Table
from ...core.unused import OptionsUnused
from ..characters.sheet import Hero, item_types
from ..scenes.places import goal_named
from ..scenes.state import Found, ResourceKind, Roll, UuneScene
from .approval import ask_to_roll, needs_approval
from .checks import make_check
from .hand import Hand, Resource
from .naming import any_resource, coded_resource, is_new, is_unnamed, list_of_names, named_resource, pushed
from .rolling import RollOptions, is_risky, roll

MOST_AT_ONCE = 25


def hand_of(table: Table, who: Who, scene_id: int | None = None) -> Hand:
    """The acting character's hand. A control names its scene, so that it never rolls into another."""
    hero = acting(table, Hero, who)
    drawn_for = current_scene(table, UuneScene, scene_id) if scene_id else None
    hand = Hand.of(table, hero)
    if drawn_for and drawn_for.id != hand.scene.id:
        raise Refusal(f"{hero.name} is now in “{hand.scene.goal}”. Press Roll again for its resources.")
    return hand


def roll_options(hand: Hand, mode: Mode | None, goal: str | None, risk: Mode | None = None) -> RollOptions:
    return RollOptions(mode, goal_named(hand.scene, goal) if goal else None, risk=risk)


def roll_named(
    table: Table,
    who: Who,
    source: ResourceKind,
    name: str = "",
    mode: Mode | None = None,
    goal: str | None = None,
    *,
    new: bool = False,
    push: bool = False,
    risk: Mode | None = None,
    scene_id: int | None = None,
) -> None:
    hand = hand_of(table, who, scene_id)
    resource = named_resource(hand, source, name, new=new)
    resource = pushed(resource) if push else resource
    _offer(hand, resource, roll_options(hand, mode, goal, risk))
    if risk and not is_risky(resource):
        table.emit(OptionsUnused(subject="A roll with no risk check", options=("risk-mode",)))


def roll_many(table: Table, who: Who, names: str, mode: Mode | None = None, goal: str | None = None) -> None:
    hand = hand_of(table, who)
    _roll_each(hand, list_of_names(hand, names), any_resource, roll_options(hand, mode, goal))


def roll_picked(
    table: Table, who: Who, codes: Sequence[str], mode: Mode | None, goal: str | None, scene_id: int, rolled: int
) -> None:
    """Rolls picks from a list drawn when the character had made `rolled` rolls. A pick sent twice rolls once."""
    hand = hand_of(table, who, scene_id)
    since = {table.get(Roll, later).name for later in hand.part.rolls[rolled:]}
    for resource in (coded_resource(hand, code) for code in codes):
        if resource.name in since:
            hand.require(resource)
            raise OutOfDate
    _roll_each(hand, codes, coded_resource, roll_options(hand, mode, goal))


def check_together(hand: Hand, resources: Sequence[Resource]) -> None:
    """Refuses a list that could not all be rolled, so that a slip is caught even if the goal is met before it."""
    for resource in resources:
        hand.require(resource)
        times = sum((other.key, other.shared) == (resource.key, resource.shared) for other in resources)
        if times > resource.left:
            raise Refusal(f"{resource.name} is listed {times} times, and has {counted(resource.left, 'roll')} left.")
    extras = [resource.source for resource in resources if hand.is_extra(resource)]
    if len(extras) > len(set(extras)):
        raise Refusal("With no GM, a character rolls one lie and one karma a scene. Pick only one of each.")
    if hand.allowance and len(resources) - len(extras) > hand.allowance:
        left = counted(hand.allowance, "more resource")
        besides = ", besides karma and a lie" if hand.scene.guided else ""
        raise Refusal(f"This scene allows {hand.hero.name} {left}{besides}. Pick fewer.")


def _roll_each(hand: Hand, names: Sequence[str], find: Callable[[Hand, str], Resource], options: RollOptions) -> None:
    if not 1 <= len(names) <= MOST_AT_ONCE:
        raise Refusal(f"Name from 1 to {MOST_AT_ONCE} resources, with commas between them.")
    resources = [find(hand, name) for name in names]
    check_together(hand, resources)
    for done, name in enumerate(names, start=1):
        if _offer(hand, find(hand, name), options) and done < len(names):
            spared = ", ".join(resource.name for resource in resources[done:])
            hand.table.emit(Noted(character=hand.hero.id, scene=hand.scene.id, text=f"Not needed: {spared}."))
            return
        hand = hand.again()


def _offer(hand: Hand, resource: Resource, options: RollOptions) -> bool:
    """Rolls a resource, after the luck check or the approval that it may need. True if the goal is now met."""
    if hand.scene.guided:
        _require_no_ruling(hand, resource, options)
    elif is_new(resource) and needs_approval(hand.table):
        ask_to_roll(hand, resource, options)
        return False
    if is_unnamed(hand, resource):
        if not _has_it_on_them(hand, resource):
            return False
        hand = hand.again()
    return roll(hand, resource, options).met


def _require_no_ruling(hand: Hand, resource: Resource, options: RollOptions) -> None:
    """Refuses what a GM would have had to allow."""
    if (is_new(resource) and not resource.page) or is_unnamed(hand, resource):
        raise Refusal(
            f"“{resource.name}” is not in this scene. By a house rule, with no GM only what is listed or known can be "
            "rolled. Roll on the scene card lists it."
        )
    if "advantage" in (options.mode, options.risk):
        raise Refusal("By a house rule, with no GM advantage comes only from features and stamina. Leave out the mode.")


def _has_it_on_them(hand: Hand, item: Resource) -> bool:
    table, hero, part = hand.table, hand.hero, hand.part
    hand.require(item)
    kit = next((e.name for e in hero.all("item", "loot") if "kit" in item_types(e.name, e.detail)), "")
    heads = make_check(table, hero, "advantage" if kit else None, about=f"to have {item.name}", declared_by=kit)
    if heads:
        table.put(part.but(found=(*part.found, Found(name=item.name))))
    else:
        table.put(part.but(lacking=(*part.lacking, item.name)))
    return heads
