"""Component Magic: coming by components."""

from collections.abc import Sequence
from itertools import count

from ....core import limits
from ....core.character import Entry
from ....core.names import counted, lookup
from ....core.once import do_once, was_done
from ....core.questions import Option, Question, SelectField, TextField
from ....core.table import Table
from ...characters.sheet import Hero
from ...gm.tables.components import DAYS, KINDS, roll_component
from ..power import Ability, Power, Use
from .telling import announce

STARTING_COMPONENTS = 2


def told_apart(hero: Hero, component: Entry) -> Entry:
    """The component, numbered if the character has one of that name, since each has its own day to spoil."""
    names = (component.name if n == 1 else f"{component.name[: limits.NAME - 4]} {n}" for n in count(1))
    return component.but(name=next(name for name in names if not hero.entry("component", name)))


def stow(table: Table, hero: Hero, component: Entry) -> Hero:
    """Adds a component and tells the table. The caller puts the character."""
    component = told_apart(hero, component)
    days = component.counters.get(DAYS)
    spoils = f", which spoils after {counted(days, 'day')}" if days else ""
    announce(table, hero, "Component", f"gains {component.name}{spoils}.")
    return hero.adding(component)


def _gather(table: Table, use: Use) -> None:
    """Rolls a component. The target is what it is taken from, or a type of component."""
    source = str(use.target or "")
    kind = lookup(use.choice, KINDS) or lookup(source, KINDS)
    found = roll_component(table.catalogue, table.dice, kind, "" if lookup(source, KINDS) else source)
    table.put(stow(table, use.hero, found.entry()))


def _asks(table: Table, hero: Hero, entry: Entry) -> Sequence[Question]:
    return [
        SelectField("choice", "What type is it?", [Option(kind, kind.capitalize()) for kind in KINDS]),
        TextField(
            "target", "What is it from?", "Something that the GM says holds magic", example="Wolf", required=False
        ),
    ]


def _levelled(table: Table, hero: Hero, entry: Entry, old: int, new: int) -> Hero:
    # Putting the feature back and taking it again rolls no more.
    deed = f"starting components {hero.id}"
    if old or was_done(table, deed):
        return hero
    do_once(table, deed)
    for _ in range(STARTING_COMPONENTS):
        hero = stow(table, hero, roll_component(table.catalogue, table.dice).entry())
    return hero


GATHERING = Power(
    "Component Magic",
    [
        Ability(
            "gather", "Gather a component", _gather, asks=_asks, rolls=True, implied=False, reads=("target", "choice")
        )
    ],
    levelled=_levelled,
)
