"""A component that the GM rolls, to hand to whoever gathers it."""

from ...core.character import Entry
from ...core.events import EventRef
from ...core.names import counted
from ...core.once import do_once, was_done
from ...core.party import Who, named
from ...core.refusal import OutOfDate
from ...core.table import Table
from ..characters.sheet import Hero
from ..features.built_in.components import stow
from .findings import Finding, facts
from .lookups import USE_TABLES
from .tables.components import roll_component


class ComponentFound(Finding):
    TAG = "uune.component-found"

    entry: Entry


def find_component(table: Table, kind: str | None = None, source: str | None = None, who: Who = None) -> None:
    table.require_gm(USE_TABLES)
    found = roll_component(table.catalogue, table.dice, kind, source or "")
    told = facts(
        ("Type", found.kind.capitalize()),
        ("Part", f"{found.part} ({found.rarity.lower()})" if found.rarity else found.part),
        ("Preparation", found.preparation.removesuffix(" of")),
        ("Spoils after", counted(found.days, "day") if found.days else ""),
    )
    ref = table.emit(ComponentFound(topic="component", title=found.name, facts=told, entry=found.entry())).ref
    if who:
        do_once(table, _handing(ref))
        table.put(stow(table, named(table, Hero, who), found.entry()))


def hand_component(table: Table, ref: EventRef, who: Who) -> None:
    require_unclaimed(table, ref)
    do_once(table, _handing(ref))
    table.put(stow(table, named(table, Hero, who), table.event(ComponentFound, ref).entry))


def require_unclaimed(table: Table, ref: EventRef) -> None:
    """Refuses unless the user is a GM, and nobody has been given this component yet."""
    table.require_gm("hand out a component")
    if was_done(table, _handing(ref)):
        raise OutOfDate("That component has already been given to someone. Press Another for a new one.")


def _handing(ref: EventRef) -> str:
    return f"hand component {ref.action}/{ref.position}"
