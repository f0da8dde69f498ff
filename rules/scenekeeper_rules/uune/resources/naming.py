"""From what a player types to the resource that they mean."""

from dataclasses import replace

from ...core import limits
from ...core.lists import bare_name, parts
from ...core.names import check_new, clean, fold, lookup, match
from ...core.numbers import within
from ...core.refusal import OutOfDate, Refusal
from ..characters.sheet import item_types
from ..features.definitions import held
from ..features.effects import UsesComponents
from ..scenes.state import ResourceKind, Shared, SharedKind
from ..scenes.stocking import shared_named
from .hand import PAGE_CODE, Hand, Resource, from_shared
from .knowledge import knowledge, known_as, known_by_id, short_name
from .odds import MOST_RESOURCES

# How many of the table's latest shared resources, and of the journal's pages, a new name is checked against for a slip.
_RECENT = 20
_PREFIXES: dict[str, ResourceKind] = {
    "faculty": "faculty",
    "item": "item",
    "information": "information",
    "info": "information",
    "environment": "environment",
    "lie": "lie",
    "karma": "karma",
    "feature": "feature",
}


def is_new(resource: Resource) -> bool:
    """True for information, environment or a lie that the scene has not met yet."""
    return resource.shared is not None and not resource.shared.id


def is_unnamed(hand: Hand, resource: Resource) -> bool:
    """True for an item that is neither the character's nor the scene's, and so needs a luck check."""
    return resource.source == "item" and not resource.shared and all(own.key != resource.key for own in hand.own)


def named_resource(hand: Hand, source: ResourceKind, typed: str, *, new: bool = False) -> Resource:
    if source == "karma":
        return hand.karma(clean(typed, required=False) or "Karma")
    if source == "information" and (known := known_as(hand, clean(typed, most=limits.GOAL))):
        return known
    name = clean(typed)
    match source:
        case "faculty":
            return match(name, _own(hand, source), f"faculty on {hand.hero.name}'s sheet", lambda r: r.name)
        case "feature":
            return _feature(hand, name)
        case "item":
            return _item(hand, name, new=new)
        case _:
            return _shared(hand, source, name, new=new)


def any_resource(hand: Hand, typed: str) -> Resource:
    """The resource that one name in a list means. It must be known, or give its kind: "lie: I am the cook"."""
    name = clean(typed, most=limits.GOAL)
    name = labelled.name if (labelled := _as_on_the_sheet(hand, name)) else name
    namesakes = [resource for resource in (*hand.own, *hand.shared) if fold(resource.name) == fold(name)]
    if namesakes:
        return max(namesakes, key=lambda resource: resource.left > 0 and not resource.barred)
    if spent := shared_named(hand.table, hand.scene, name):
        return from_shared(spent)
    if known := known_as(hand, name):
        return known
    prefix, colon, rest = name.partition(":")
    if colon and fold(prefix) in _PREFIXES:
        return named_resource(hand, _PREFIXES[fold(prefix)], rest, new=True)
    return match(name, [*hand.own, *hand.shared], f"resource for {hand.hero.name}", lambda resource: resource.name)


def list_of_names(hand: Hand, typed: str) -> list[str]:
    """The names in a list with commas, unless the whole of it is one name."""
    names = parts(typed)
    whole = lookup(typed, (*hand.own, *hand.shared), lambda resource: resource.name)
    return [typed] if whole or (len(names) > 1 and known_as(hand, typed)) else names


def listed_resources(hand: Hand, typed: str) -> list[Resource]:
    names = list_of_names(hand, typed)
    within(len(names), "number of resources", 1, MOST_RESOURCES)
    return [any_resource(hand, name) for name in names]


def coded_resource(hand: Hand, code: str) -> Resource:
    own = [*hand.own, *(pushed(resource) for resource in hand.own if resource.grant and resource.grant.effect.push)]
    found = next((resource for resource in (*own, *hand.shared) if resource.code == code), None)
    if found is None and (page := code.removeprefix(PAGE_CODE)) != code and page.isdecimal():
        found = known_by_id(hand, int(page))
    if found is None:
        raise OutOfDate("One of those has been used or removed since that list was drawn. Press Roll for a fresh one.")
    return found


def pushed(resource: Resource) -> Resource:
    if not (resource.grant and resource.grant.effect.push):
        raise Refusal(f"{resource.name} cannot be pushed. Only magic such as Chaos Magic can.")
    return replace(resource, pushed=True)


def _own(hand: Hand, source: ResourceKind) -> list[Resource]:
    return [resource for resource in hand.own if resource.source == source]


def _feature(hand: Hand, name: str) -> Resource:
    name = bare_name(name, (resource.name for resource in _own(hand, "feature")))
    if found := lookup(name, _own(hand, "feature"), lambda resource: resource.name):
        return found
    components = [resource for resource in hand.own if resource.hint == "component"]
    if found := lookup(name, components, lambda resource: resource.name):
        return found
    feature = match(name, hand.hero.all("feature"), f"feature on {hand.hero.name}'s sheet", lambda entry: entry.name)
    if all(magic.entry != feature for magic in held(hand.table, hand.hero, UsesComponents)):
        raise Refusal(f"{feature.name} is not a resource to roll. /rules {feature.name} says what it does.")
    if not components:
        raise Refusal(f"{hand.hero.name} has no components left. /use {feature.name} gathers more.")
    return max(components, key=lambda resource: resource.left > 0)


def _item(hand: Hand, name: str, *, new: bool) -> Resource:
    own = lookup(name, _own(hand, "item"), lambda resource: resource.name) or _as_on_the_sheet(hand, name)
    shared = shared_named(hand.table, hand.scene, name)
    if own and (own.left > 0 or not shared or not shared.open):
        return own
    if shared:
        return from_shared(shared)
    if lookup(name, hand.part.lacking):
        raise Refusal(f"Luck already said that {hand.hero.name} has no {name} in this scene. It is one try a name.")
    if not new:
        _check_for_slip(hand, name, [resource.name for resource in _own(hand, "item")])
    return Resource("item", name, "unnamed item", item_types(name))


def _as_on_the_sheet(hand: Hand, label: str) -> Resource | None:
    """The item that the sheet shows so, with its types in brackets."""
    entry = lookup(label, hand.hero.all("item", "loot"), lambda entry: f"{entry.name} ({entry.detail})")
    types = entry and item_types(entry.name, entry.detail)
    return next((resource for resource in _own(hand, "item") if resource.types == types), None)


def _shared(hand: Hand, kind: SharedKind, name: str, *, new: bool) -> Resource:
    if known := shared_named(hand.table, hand.scene, name, lie=kind == "lie"):
        return from_shared(known)
    if kind == "environment" and (comfort := lookup(name, _own(hand, "environment"), lambda resource: resource.name)):
        return comfort
    if kind != "lie" and not new:
        pages = knowledge(hand)[:_RECENT] if kind == "information" else []
        _check_for_slip(hand, name, list(map(short_name, pages)))
    return from_shared(Shared(name=name, parent=hand.scene.id, kind=kind))


def _check_for_slip(hand: Hand, name: str, own: list[str]) -> None:
    recent = hand.table.find(Shared, parent=hand.scene.id, open=None, last=_RECENT)
    names = (*own, *(resource.name for resource in hand.shared), *(s.name for s in recent if s.kind != "lie"))
    check_new(name, dict.fromkeys(names))
