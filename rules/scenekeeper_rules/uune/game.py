"""Uune, as the shared code sees it."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any, get_args

from ..core.character import Entry
from ..core.game import EntryKind, Game, SheetView
from ..core.questions import Step
from ..core.table import Table
from . import entries
from .effects import SceneKind
from .features import Feature
from .settings import UuneSettings
from .sheet import Hero, new_hero
from .tables import DEFINITIONS


class Uune(Game[Hero]):
    key = "uune"
    title = "Uune"
    credit = "Uune: The Resourceful RPG is by Benrob0329, who released it under CC0."
    sheet = Hero
    settings = UuneSettings
    entry_kinds = (
        EntryKind("faculty"),
        EntryKind("bond"),
        EntryKind("item", "Its types, such as sword, weapon or kit", portable=True),
        EntryKind("loot", "Its types, such as sword, weapon or kit", levelled=True, portable=True),
        EntryKind("component", levelled=True, portable=True),
        EntryKind("feature", "Its choice, such as Sight", levelled=True, closed=True),
        EntryKind("note", "The note itself"),
    )
    fields = ("xp", "stamina", "wounds", "karma", "money", "momentum", "favor")
    money = "money"
    definitions = MappingProxyType({"feature": Feature, **DEFINITIONS})
    scene_kinds = get_args(SceneKind)

    def new_character(self, table: Table, name: str) -> Hero:
        return new_hero(name)

    def describe(self, table: Table, character: Hero) -> SheetView:
        return SheetView(f"Chapter {character.chapter}", "", (), ())

    def steps(self, table: Table, character: Hero) -> Sequence[Step]:
        return ()

    def derived(self, table: Table, character: Hero) -> dict[str, Any]:
        return {"chapter": character.chapter}

    def add_entry(self, table: Table, character: Hero, entry: Entry) -> Hero:
        return entries.take(table, character, entry)

    def remove_entry(self, table: Table, character: Hero, entry: Entry) -> Hero:
        return entries.give_up(table, character, entry)


GAME = Uune()
