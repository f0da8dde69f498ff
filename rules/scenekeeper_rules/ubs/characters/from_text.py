"""How a UBS character is written as text."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType

from ...core.from_text import Said, TextRules
from ...core.lists import bracketed
from ...core.names import fold, lookup
from ...core.numbers import whole
from ...core.table import Table
from ..definitions import Faith, Species
from .sheet import Sheet
from .stats import STATS

_NOW = {r"In (.+) form": "form", r"Absorbed: (.+)": "absorbed", r"Dried out\b.*()": "dried"}


class UbsText(TextRules[Table, Sheet]):
    """A species and a faith stand under the name, and a wound stands beside its stat."""

    example = "Jack\nBrute 6, Swift 12, Wits 10, Heart 11, Wyrd 8\nSkills: Archery, Herbalism\nFaults: Shy"
    synonyms = MappingProxyType({"flaw": "fault", "flaws": "fault", "race": "species", "religion": "faith"})
    texts = ("role",)

    def reworded(self, table: Table, said: Said) -> Iterable[Said]:
        if said.label == "extra-hits" and said.most:
            return said, replace(said, label="max-extra-hits", text=said.most, most="")
        if said.label in ("talent", "fault") and _comes_with_a_species(table, said.text):
            return ()
        if said.label == "right-now":
            found = ((label, re.fullmatch(pattern, said.text)) for pattern, label in _NOW.items())
            return [replace(said, label=label, text=it[1] or "on") for label, it in found if it] or [said]
        return (said,) if said.label else _origin(table, said)

    def with_value(self, table: Table, sheet: Sheet, said: Said, given: Mapping[str, Said]) -> Sheet:
        if said.label == "role":
            return sheet.but(role=fold(said.text))
        if said.label == "wounds" and sheet.is_npc:
            return sheet.but(npc_wounds=whole(said.text, "wounds"), npc_limit=whole(said.most or "1", "wounds"))
        return sheet

    def completed(self, table: Table, sheet: Sheet, given: Mapping[str, Said]) -> Sheet:
        stated = [stat for stat in STATS if stat in given]
        wounded = [stat for stat in stated if fold(given[stat].note) == "wounded"]
        if (wounded or "wounds" in given) and stated:
            kept = [stat for stat in sheet.injuries if stat in wounded or stat not in stated]
            sheet = sheet.but(injuries=tuple(dict.fromkeys((*kept, *wounded))))
        if stated == list(STATS):
            sheet = sheet.settling("stats")
        elif stated and not sheet.is_npc:
            sheet = _with_spare_numbers(sheet, given)
        return sheet.settling("origin") if "species" in given or "faith" in given else sheet


def _comes_with_a_species(table: Table, text: str) -> bool:
    name, owner = bracketed(text.partition(": ")[0])
    species = lookup(owner, table.catalogue.all(Species), lambda each: each.name)
    return bool(species and lookup(name, (trait.name for trait in (*species.gifts, *species.banes))))


def _origin(table: Table, said: Said) -> Iterable[Said]:
    """A phrase that names a species, a faith or an NPC."""
    if said.text in ("OUT", "UBS character"):
        return ()
    if said.text == "NPC":
        return (replace(said, label="role"),)
    if lookup(bracketed(said.text)[0], table.catalogue.all(Species), lambda species: species.name):
        return (replace(said, label="species"),)
    is_faith = said.in_subtitle or bool(lookup(said.text, (faith.name for faith in table.catalogue.all(Faith))))
    return (replace(said, label="faith") if is_faith else said,)


def _with_spare_numbers(sheet: Sheet, given: Mapping[str, Said]) -> Sheet:
    """The sheet with each of the book's five numbers once, if the stats that were given are among them."""
    spare = Counter(Sheet(name=sheet.name).scores.values())
    spare.subtract(score for stat, score in sheet.scores.items() if stat in given)
    if min(spare.values()) < 0:
        return sheet
    others = {stat: score for stat, score in sheet.scores.items() if stat not in given}
    doubled = [stat for stat, score in others.items() if not spare[score]]
    unused = (score for score in spare.elements() if score not in others.values())
    return sheet.scoring(dict(zip(doubled, unused, strict=False)))
