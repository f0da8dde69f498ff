"""Flawless Navigator."""

from collections.abc import Sequence

from ....core.character import Entry
from ....core.names import clean, counted, listed, lookup, match
from ....core.questions import Option, Question, SelectField, TextField
from ....core.refusal import Refusal
from ....core.table import Table
from ...characters.sheet import Hero
from ..power import Ability, Power, Use
from .telling import MOST_OPTIONS, announce


def _memorize(table: Table, use: Use) -> None:
    """Memorizes a place.

    With a full memory, the target is the place to let go. One who can hold only one need not name it.
    """
    hero, places = use.hero, use.hero.places
    typed, forgotten = (use.choice, use.target) if use.choice.strip() else (str(use.target or ""), None)
    if not typed.strip():
        raise Refusal("Name the place to memorize as the choice.")
    place, lost = clean(typed, "place"), ""
    if lookup(place, places):
        raise Refusal(f"{hero.name} already knows the way to {place}.")
    if forgotten or (places and len(places) >= use.entry.level):
        if not forgotten and len(places) > 1:
            most = counted(len(places), "place")
            raise Refusal(f"{hero.name} can hold {most}. Name one to forget as the target: {listed(places, 'or')}.")
        lost = _held(hero, str(forgotten or places[0]))
    table.put(hero.but(places=(*(held for held in places if held != lost), place)))
    announce(table, hero, use.entry.name, f"memorizes the way to {place}" + (f", forgetting {lost}." if lost else "."))


def _forget(table: Table, use: Use) -> None:
    hero = use.hero
    if not hero.places:
        raise Refusal(f"{hero.name} has no place memorized.")
    if not use.target and len(hero.places) > 1:
        raise Refusal(f"Name the place to forget as the target: {listed(hero.places, 'or')}.")
    lost = _held(hero, str(use.target or hero.places[0]))
    table.put(hero.but(places=tuple(place for place in hero.places if place != lost)))
    announce(table, hero, use.entry.name, f"forgets the way to {lost}.")


def _held(hero: Hero, typed: str) -> str:
    return match(typed, hero.places, "memorized place")


def _which(table: Table, hero: Hero, entry: Entry) -> Sequence[Question]:
    options = [Option(place, place) for place in hero.places[:MOST_OPTIONS]]
    return [SelectField("target", "Which place do you forget?", options)] if len(options) > 1 else []


def _where(table: Table, hero: Hero, entry: Entry) -> Sequence[Question]:
    full = len(hero.places) >= entry.level
    return [
        TextField("choice", "Where are you?", example="The old mill"),
        *(_which(table, hero, entry) if full else ()),
    ]


def _levelled(table: Table, hero: Hero, entry: Entry, old: int, new: int) -> Hero:
    return hero.but(places=hero.places[:new])


NAVIGATOR = Power(
    "Flawless Navigator",
    [
        Ability("memorize", "Memorize a place", _memorize, asks=_where, reads=("target", "choice")),
        Ability(
            "forget", "Forget a place", _forget, lambda table, hero, entry: bool(hero.places), _which, reads=("target",)
        ),
    ],
    status=lambda table, hero, entry: f"knows the way to {listed(hero.places)}" if hero.places else "",
    levelled=_levelled,
)
