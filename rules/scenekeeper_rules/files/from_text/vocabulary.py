"""The labels that one game's sheets are written with, drawn from its fields, its kinds of entry and its layout."""

import re
from collections.abc import Iterable

from ...core.character import Character
from ...core.fields import is_text
from ...core.layout import EntryKind
from ...core.lists import bracketed
from ...core.moves.sheets import settable
from ...core.names import fold
from ...core.table import Table

NAME, SYSTEM = "name", "system"
_SYNONYMS = {
    **dict.fromkeys(("character", "character name"), NAME),
    "game": SYSTEM,
    **dict.fromkeys(("gear", "equipment", "inventory", "possessions"), "item"),
    **dict.fromkeys(("gold", "gp", "coin", "coins", "cash"), "money"),
    **dict.fromkeys(("experience", "exp"), "xp"),
    "lvl": "level",
}
_NUMBER = r"[+\-−–]?\d+(?:[.,]\d+)*"
NUMBER = re.compile(_NUMBER)
QUOTED = re.compile(r"[“\"]([^“”\"]+?),?[”\"]")


def key_of(typed: str) -> str:
    return fold(typed.replace("_", " "))


def _labels(names: Iterable[str]) -> dict[str, str]:
    return {name.lower(): name.lower().replace(" ", "-") for name in names}


def _plural(kind: str) -> str:
    return f"{kind[:-1]}ies" if kind.endswith("y") else f"{kind}s"


class Vocabulary:
    """Each spelling that heads a number, a text or a list, with the label that it stands for."""

    def __init__(self, table: Table, blank: Character) -> None:
        game, view, fields = table.game, table.game.describe(table, blank), settable(table)
        self.kinds: dict[str, EntryKind] = {kind.name: kind for kind in game.entry_kinds}
        self.trailing = re.compile(game.text.trailing or "(?!)", re.IGNORECASE)
        worded = [field for field in fields if is_text(game.sheet, field)]
        shown = (label for row in view.stats for label, _ in row)
        numbers = _labels([*(field for field in fields if field not in worded), *shown, *game.text.numbers])
        texts = _labels([NAME, SYSTEM, *worded, *game.text.texts])
        lists = _labels(bracketed(title)[0] for title, _ in view.sections)
        lists |= {spelling: kind for kind in self.kinds for spelling in (kind, _plural(kind))}
        for labels in (numbers, texts, lists):
            known = set(labels.values())
            labels.update(
                {word: label for word, label in {**_SYNONYMS, **game.text.synonyms}.items() if label in known}
            )
        self.numbers, self.texts, self.lists = (
            {key_of(word): label for word, label in labels.items()} for labels in (numbers, texts, lists)
        )
        self._defined = {kind: {fold(each.name) for each in table.catalogue.shelf(kind)} for kind in self.kinds}
        words = "|".join(re.sub("[ -]", "[ _-]?", word) for word in sorted(numbers, key=len, reverse=True))
        between = r"\.* ?(?:[:：=]|[-–—] |—|\bof\b|\bis\b)? ?"
        number = rf"(?P<open>\()?(?P<number>{_NUMBER})(?(open)\))(?: ?(?:gp|gold|coins?))?"
        rest = rf"(?P<most>(?: ?(?:/|of) ?{_NUMBER})*)(?: [−-]\d+(?= \())?(?: ?\((?P<note>[^()]*)\))?"
        self.label_first = re.compile(rf"(?: /)? ?(?P<label>{words}){between}{number}{rest}(?![^ ])", re.IGNORECASE)
        self.number_first = re.compile(
            rf" ?(?P<number>{_NUMBER})(?P<most>)(?P<note>) ?(?:in )?(?P<label>{words})(?![^ ])", re.IGNORECASE
        )
        # "Swift of 12", "Wyrd (which gets the 8)" and "a 6 in Brute".
        self.in_a_sentence = re.compile(
            rf"\b(?P<label>{words}) (?:(?:of |is )?(?P<number>{_NUMBER})|\([^()\d]*(?P<aside>\d+)[^()\d]*\))"
            rf"|(?<![\w.,])(?P<first>{_NUMBER}) (?:in )?(?P<unit>{words})\b",
            re.IGNORECASE,
        )

    def defines(self, kind: str, name: str) -> bool:
        return fold(name) in self._defined.get(kind, ())
