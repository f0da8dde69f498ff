"""A sheet in plain text."""

from ...core.character import Entry
from ...core.layout import SheetView
from ...core.names import counted
from ...core.table import Table
from ..features.built_in import death
from ..features.built_in.registry import powers_of
from ..features.definitions import effects_of, lucky_number, misfit
from ..features.effects import Counter, GrantsResource
from ..gm.tables.components import DAYS
from ..resting.calendar import length
from .allowances import allowance
from .sheet import KARMA, LAST_CHAPTER, MOMENTUM, STAMINA, XP_A_CHAPTER, Hero


def describe(table: Table, hero: Hero) -> SheetView:
    def heading(title: str, kind: str) -> str:
        return f"{title} ({sum(entry.level for entry in hero.all(kind))} / {allowance(table, hero, kind)})"

    return SheetView(
        subtitle=_subtitle(table, hero),
        glance=f"Chapter {hero.chapter} · {condition(hero)}",
        stats=_stats(hero),
        sections=(
            ("Now", [state.capitalize() for state in occupations(hero)]),
            (heading("Faculties", "faculty"), [entry.label for entry in hero.all("faculty")]),
            (heading("Features", "feature"), [_feature(table, hero, entry) for entry in hero.all("feature")]),
            (heading("Bonds", "bond"), [entry.label for entry in hero.all("bond")]),
            (heading("Items", "item"), [entry.label for entry in hero.all("item")]),
            ("Loot", [_stack(entry) for entry in hero.all("loot")]),
            ("Components", [_stack(entry) for entry in hero.all("component")]),
            ("Notes", [entry.as_note for entry in hero.all("note")]),
        ),
    )


def condition(hero: Hero) -> str:
    parts = [f"Stamina {hero.stamina} / {STAMINA}"]
    parts += [counted(hero.wounds, "wound")] if hero.wounds else []
    parts += [] if hero.is_companion else [f"Karma {hero.karma}"]
    parts += [f"Momentum {hero.momentum}"] if hero.momentum else []
    return " · ".join([*parts, *occupations(hero)])


def occupations(hero: Hero) -> list[str]:
    """What the character is in the middle of, each with the game time that it has left."""
    busy = {"asleep": hero.asleep, "tending wounds": hero.tending, **death.time_left(hero)}
    return [f"{state} for {length(minutes)}" for state, minutes in busy.items() if minutes]


def _subtitle(table: Table, hero: Hero) -> str:
    if hero.is_companion:
        owner = table.maybe(Hero, hero.parent)
        return f"Chapter {hero.chapter} · " + (f"{owner.name}'s companion" if owner else "a companion")
    ahead = f" · next chapter at {hero.chapter * XP_A_CHAPTER}" if hero.chapter < LAST_CHAPTER else ""
    return f"Chapter {hero.chapter} · {hero.xp:,} XP{ahead}"


def _stats(hero: Hero) -> list[list[tuple[str, str]]]:
    karma = [] if hero.is_companion else [("Karma", f"{hero.karma} / {KARMA}")]
    rows = [
        [("Stamina", f"{hero.stamina} / {STAMINA}"), ("Wounds", str(hero.wounds))],
        [*karma, ("Money", f"{hero.money:,}")],
    ]
    pools = []
    if hero.momentum or hero.level_of("Momentum"):
        pools.append(("Momentum", f"{hero.momentum} / {MOMENTUM}"))
    if hero.favor or hero.level_of("Patron Magic"):
        pools.append(("Favor", f"{hero.favor:,}"))
    return [*rows, pools] if pools else rows


def _feature(table: Table, hero: Hero, entry: Entry) -> str:
    counters = (counter.name for counter in effects_of(table, entry, Counter))
    states = [f"{entry.counters[name]} {name} left" for name in counters if entry.counters.get(name)]
    states += [state for power in powers_of(entry) if (state := power.status(table, hero, entry))]
    if any(effect.lucky for effect in effects_of(table, entry, GrantsResource)):
        states.append(f"lucky number {lucky_number(entry)}")
    states += filter(None, [misfit(table, hero, entry)])
    return f"{entry.label}: {', '.join(states)}" if states else entry.label


def _stack(entry: Entry) -> str:
    fresh = f", spoils in {counted(entry.counters[DAYS], 'day')}" if entry.counters.get(DAYS) else ""
    return entry.but(level=1).label + (f" × {entry.level}" if entry.level > 1 else "") + fresh
