"""How a Uune character is written as text."""

import re
from collections.abc import Mapping
from types import MappingProxyType

from ...core.character import Entry
from ...core.from_text import Ambiguous, Said, TextRules
from ...core.lists import parts
from ...core.names import fold, lookup
from ...core.numbers import whole
from ...core.table import Table
from ..features.built_in.registry import powers_of
from ..features.built_in.switches import ON
from ..features.definitions import Feature, effects_of
from ..features.effects import Counter
from ..gm.tables.components import DAYS
from .allowances import room
from .sheet import BASE_FACULTIES, LAST_CHAPTER, XP_A_CHAPTER, Hero, new_hero

_SPOILS = r"spoils in (\d{1,9}) days?"


class UuneText(TextRules[Table, Hero]):
    """A chapter stands for its XP, and a feature's choice or counters follow its colon."""

    example = "Wren\nFaculties: Climbing, Lying\nFeatures: Honed (Sight)\nItems: Sabre (sword), Rope"
    synonyms = MappingProxyType({"skills": "faculty", "named items": "item", "favour": "favor"})
    numbers = ("chapter",)
    trailing = _SPOILS

    def described(self, table: Table, sheet: Hero, entry: Entry, after: str) -> tuple[Entry, str] | None:
        if spoils := re.fullmatch(_SPOILS, after):
            return entry.counting(**{DAYS: int(spoils[1])}), ""
        if entry.kind != "feature":
            return None
        rest: list[str] = []
        for state in parts(after):
            if changed := _with_state(table, sheet, entry, state):
                entry = changed
            else:
                rest.append(state)
        feature = table.catalogue.behind(entry, Feature)
        if rest and feature and feature.asks and not entry.detail:
            return entry.but(detail=", ".join(rest)), ""
        return entry, ", ".join(rest)

    def with_value(self, table: Table, sheet: Hero, said: Said, given: Mapping[str, Said]) -> Hero:
        chapter = whole(said.text, "chapter", 1, LAST_CHAPTER) if said.label == "chapter" else sheet.chapter
        if sheet.is_companion:
            return sheet
        if "xp" not in given:
            return sheet if chapter == sheet.chapter else sheet.but(xp=(chapter - 1) * XP_A_CHAPTER)
        earned = sheet.but(xp=whole(given["xp"].text, "XP"))
        if said.label == "chapter" and chapter != earned.chapter:
            raise Ambiguous(
                f"{earned.xp:,} XP makes chapter {earned.chapter}, not {chapter}. Change one, or leave it out."
            )
        return sheet

    def completed(self, table: Table, sheet: Hero, given: Mapping[str, Said]) -> Hero:
        if "money" in given and sheet.money:
            sheet = sheet.but(has_starting_money=True)
        # People list the faculties that they chose, and take the five that everyone starts with for granted.
        has_base = any(sheet.entry("faculty", name) for name in BASE_FACULTIES)
        if "faculty" in given and not has_base and room(table, sheet, "faculty") >= len(BASE_FACULTIES):
            return sheet.but(entries=(*new_hero(sheet.name).entries, *sheet.entries))
        return sheet


def _with_state(table: Table, sheet: Hero, entry: Entry, state: str) -> Entry | None:
    """The feature in a state that its line on a sheet gives, such as "2 charges left"."""
    left = re.fullmatch(r"(\d{1,9}) (.+) left", state)
    if left and (name := lookup(left[2], (counter.name for counter in effects_of(table, entry, Counter)))):
        return entry.counting(**{name: int(left[1])})
    on = entry.counting(**{ON: 1})
    return on if any(fold(power.status(table, sheet, on)) == fold(state) for power in powers_of(entry)) else None
