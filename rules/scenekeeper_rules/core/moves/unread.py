"""Saying so where an entry's words look like a rule, and the game applies none."""

import re
from collections.abc import Iterable

from ..character import Character, Entry
from ..events import Event
from ..model import FreeText
from ..names import listed, split
from ..table import Table

_RULE = re.compile(
    r"(?<!\w)[-+−–] ?\d|\b\d*d\d+\b|\b(?:dis)?advantage\b|\bextra hits?\b|\b(?:defen[sc]e|armou?r):? \d", re.IGNORECASE
)


class KeptAsWords(Event):
    """Part of a new entry looks like a rule, and is only kept for the GM to read."""

    TAG = "entry.unread"

    parts: tuple[FreeText, ...]

    def tell(self) -> str:
        quoted = listed((f"“{words}”" for words in self.parts), most=5)
        return f"The bot does not apply {quoted}. The GM judges what that does."


def like_rules(*texts: str) -> list[str]:
    """The parts of these texts that look as if they changed a number or a roll."""
    return [part for text in texts for part in split(text) if _RULE.search(part)]


def tell_unread(table: Table, character: Character, words: Iterable[str]) -> None:
    if unread := tuple(dict.fromkeys(words)):
        table.emit(KeptAsWords(character=character.id, audience=character.audience, parts=unread))


def tell_if_like_a_rule(table: Table, character: Character, entry: Entry) -> None:
    """For an entry of which the game reads nothing. A definition's own words are its pack's business."""
    if entry.homebrew is None:
        tell_unread(table, character, like_rules(entry.name, entry.detail))
