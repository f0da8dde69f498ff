"""Taking and giving up what is on a sheet. Each returns the character, and the caller puts it."""

from ...core.character import Entry
from ...core.events import Noted
from ...core.names import fold, listed, split
from ...core.refusal import Refusal
from ...core.table import Table
from ..features.built_in.components import told_apart
from ..features.built_in.registry import powers_of
from ..features.definitions import Feature, effects_of, lucky_number, misfit
from ..features.effects import GrantsResource
from ..resting.downtime import may_swap_items
from .allowances import is_excluded, require_room, room
from .sheet import Hero

STACKING = ("loot", "component")


def take(table: Table, hero: Hero, entry: Entry) -> Hero:
    """Adds an entry. A named item that the character carries as loot is moved from there."""
    if entry.kind == "item" and (loot := _as_loot(hero, entry)):
        # Of a stack, only one is timed, and that one stays loot.
        lasts = entry.lasts or (loot.lasts if loot.level == 1 else None)
        hero, entry = give_up(table, hero, loot), entry.but(detail=entry.detail or loot.detail, lasts=lasts)
    return _add(table, hero, entry)


def _as_loot(hero: Hero, item: Entry) -> Entry | None:
    namesakes = [loot for loot in hero.all("loot") if fold(loot.name) == fold(item.name)]
    alike = (loot for loot in namesakes if set(map(fold, split(loot.detail))) == set(map(fold, split(item.detail))))
    return next(alike, None) or next((loot for loot in namesakes if not (loot.detail and item.detail)), None)


def _add(table: Table, hero: Hero, entry: Entry) -> Hero:
    if entry.kind == "feature":
        return _take_feature(table, hero, entry)
    same = next((other for other in hero.entries if other.key == entry.key), None)
    if same and entry.kind in STACKING:
        return hero.replacing(same, same.but(level=same.level + 1))
    if same := same or (hero.entry(entry.kind, entry.name) if entry.kind in ("faculty", "bond", "item") else None):
        raise Refusal(f"{hero.name} already has the {entry.kind} {same.label}.")
    require_room(table, hero, entry)
    return hero.adding(entry)


def receive(table: Table, hero: Hero, entry: Entry) -> Hero:
    """Takes an entry from another character. A named item that finds no free slot arrives as loot."""
    if entry.kind == "item" and (not room(table, hero, "item") or hero.entry("item", entry.name)):
        entry = entry.but(kind="loot")
    return _add(table, hero, told_apart(hero, entry) if entry.kind == "component" else entry)


def drop(table: Table, hero: Hero, entry: Entry) -> Hero:
    if entry.kind == "item" and not may_swap_items(table, hero):
        raise Refusal(
            f"{entry.name} is a named item, and those are swapped only in downtime. {hero.name} can /give it away, "
            "or a GM can remove it."
        )
    return give_up(table, hero, entry)


def give_up(table: Table, hero: Hero, entry: Entry) -> Hero:
    """Takes off one level, or one of a stack."""
    hero = hero.replacing(entry, entry.but(level=entry.level - 1)) if entry.level > 1 else hero.without(entry)
    return _levelled(table, hero, entry, entry.level, entry.level - 1) if entry.kind == "feature" else hero


def _take_feature(table: Table, hero: Hero, entry: Entry) -> Hero:
    feature = table.catalogue.behind(entry, Feature) or table.catalogue.get(Feature, entry.name)
    if is_excluded(table, feature):
        raise Refusal(f"This campaign excludes {feature.name}. A GM can change that with /campaign set excluded.")
    same = _to_upgrade(hero, entry, feature)
    if same is None:
        _require_choice(table, entry, feature)
    elif same.level >= feature.levels:
        again = " Take it with a different choice." if feature.repeatable else ""
        raise Refusal(f"{hero.name} already has {same.label}, and it goes no higher.{again}")
    require_room(table, hero, entry)
    if same is None:
        if problem := misfit(table, hero, entry):
            advice = "" if split(entry.detail)[1:] else " An item's types go in brackets, as in Sabre (sword, weapon)."
            text = f"{entry.label} {problem}.{advice}"
            table.emit(Noted(character=hero.id, audience=hero.audience, text=text))
        return _levelled(table, hero.adding(entry), entry, 0, 1)
    upgraded = same.but(level=same.level + 1)
    return _levelled(table, hero.replacing(same, upgraded), upgraded, same.level, upgraded.level)


def _to_upgrade(hero: Hero, entry: Entry, feature: Feature) -> Entry | None:
    """The entry that taking this would raise. Its choice need not be typed again where there is only one."""
    namesakes = [other for other in hero.all("feature") if other.key[:2] == entry.key[:2]]
    if same := next((other for other in namesakes if other.key == entry.key), None):
        return same
    if len(namesakes) == 1 and not entry.detail and (feature.levels > 1 or not feature.repeatable):
        return namesakes[0]
    if namesakes and not feature.repeatable:
        upgrade = " To upgrade it, leave the choice empty." if namesakes[0].level < feature.levels else ""
        raise Refusal(f"{hero.name} already has {listed(other.label for other in namesakes)}.{upgrade}")
    return None


def _require_choice(table: Table, entry: Entry, feature: Feature) -> None:
    if feature.asks and not entry.detail and not feature.choice_optional:
        raise Refusal(f"{feature.name} needs a choice, given as its detail. {feature.asks}")
    if any(effect.lucky for effect in effects_of(table, entry, GrantsResource)) and lucky_number(entry) is None:
        raise Refusal(f"{feature.name} needs a lucky number from 1 to 6 in its detail, such as “storms 3”.")


def _levelled(table: Table, hero: Hero, entry: Entry, old: int, new: int) -> Hero:
    for power in powers_of(entry):
        hero = power.levelled(table, hero, entry, old, new)
    return hero
