"""Putting a prepared scene, and reading its lists as they are typed."""

import re

from ..core import limits
from ..core.lists import head_count
from ..core.names import clean
from ..core.numbers import whole, within
from ..core.table import Table
from ..journal.writing import put_page
from .clock import LARGEST
from .prepared_scene import MOST_OF_EACH, Appearance, PreparedScene, Stock, Tick, split_stock

EACH = re.compile(r",? ?(?<![^\W\d])(each|per (character|player|hero))\.?$", re.IGNORECASE)
_TICK = re.compile(r"(?P<clock>.+?)(?:[ ,:]*(?=[+−])|[ ,:]+)(?P<by>[-+−–—] ?[0-9]+)\.?")


def put_scene(table: Table, prepared: PreparedScene, *, tell: bool = True) -> PreparedScene:
    """Puts a new or changed prepared scene as prep, with its numbers and stock checked by the game."""
    table.require_gm("prepare a scene")
    numbers = table.game.staging.checked(table, prepared.numbers)
    stock = tuple(read_stock(table, piece.kind, piece.text) for piece in prepared.stock)
    return put_page(table, prepared.but(numbers=numbers, stock=stock), tell=tell)


def read_stock(table: Table, kind: str, text: str) -> Stock:
    thing, told = split_stock(text := " ".join(text.split()))
    kind, thing = table.game.staging.checked_stock(table, kind, thing)
    return Stock(kind=kind, text=clean(text, kind, limits.GOAL) if told else thing)


def read_appearance(typed: str) -> Appearance:
    """Reads "Wrecker", "2 × Wrecker", "2 Wrecker" or "Wrecker x2". "Wrecker each" is one for each character."""
    line, each = EACH.subn("", clean(typed, "enemy", limits.GOAL))
    count, name = head_count(line) or (1, line)
    count = within(count, "number of enemies", 1, MOST_OF_EACH)
    return Appearance(name=clean(name, "enemy's name"), count=count, each=bool(each))


def read_tick(typed: str) -> Tick:
    """Reads "Alarm +2" or "Alarm -1". A name alone is one tick."""
    line = clean(typed, "clock", limits.GOAL)
    found = _TICK.fullmatch(line)
    if found is None:
        return Tick(clock=clean(line, "clock's name"))
    return Tick(clock=clean(found["clock"], "clock's name"), by=whole(found["by"], "clock's move", -LARGEST, LARGEST))
