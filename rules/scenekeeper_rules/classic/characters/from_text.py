"""How a Uune Classic character is written as text."""

from collections.abc import Mapping
from types import MappingProxyType

from ...core.from_text import Said, TextRules
from ...core.numbers import whole
from ...core.table import Table
from ..definitions import MOST_BONUS
from .sheet import Sheet, defense


class ClassicText(TextRules[Table, Sheet]):
    """A sheet shows Defense as a whole, so its bonus is whatever stamina, aspects and items do not account for."""

    example = "Mira\nLevel 2\nSkills: Lockpicking 2\nAt hand: Knife, Flare (uses 3)\nStowed: Rope"
    synonyms = MappingProxyType(
        {"at hand": "item", "defence": "defense", "defence bonus": "defense-bonus", "backpack": "stowed"}
    )
    trailing = r"uses? ?:? ?\d+|defen[sc]e [+−-]?\d+|bulky|in .+"

    def with_value(self, table: Table, sheet: Sheet, said: Said, given: Mapping[str, Said]) -> Sheet:
        if "defense-bonus" in given or (wanted := whole(said.text, "Defense", 0)) == defense(table, sheet):
            return sheet
        # Defense stops at 0, so the rest is measured with a bonus that keeps it above that.
        rest = defense(table, sheet.but(defense_bonus=MOST_BONUS)) - MOST_BONUS
        return sheet.but(defense_bonus=wanted - rest)
