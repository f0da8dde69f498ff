"""Looking a rule up, however it is asked for."""

from typing import NamedTuple

from rapidfuzz import fuzz

from . import limits
from .definitions import Definition
from .names import fold
from .table import Table

_RESEMBLES = 78
_FILLER = frozenset(("a", "an", "the", "how", "what", "is", "are", "do", "does", "i", "to", "of", "work", "works"))


class Topic(NamedTuple):
    """A definition that `/rules` can show, with the kind that it is shelved under."""

    kind: str
    definition: Definition

    @property
    def key(self) -> str:
        """Its kind and name, which tell a rule from a feature of the same name."""
        return f"{self.kind}: {self.definition.name}"


def topics(table: Table) -> list[Topic]:
    shelved = (Topic(kind, definition) for kind in table.game.kinds for definition in table.catalogue.shelf(kind))
    return [topic for topic in shelved if table.game.plays_with(table, topic.definition)]


def look_up(table: Table, typed: str) -> list[Topic]:
    """The topics that fit, best first: by name, by another name or a setting's, by resemblance, then by their text."""
    words = typed[: 2 * limits.NAME].replace("?", " ").split()
    meant = [key for word in words if (key := fold(word)) not in _FILLER]
    whole = fold("".join(words))
    scored = [(_score(topic, whole, meant), topic) for topic in topics(table)]
    return [topic for score, topic in sorted(scored, key=lambda pair: -pair[0]) if score]


def _score(topic: Topic, whole: str, words: list[str]) -> float:
    definition, key = topic.definition, "".join(words) or whole
    name, aliases = fold(definition.name), [fold(alias) for alias in definition.aliases]
    if whole == name or (whole.endswith(name) and whole == fold(topic.key)):
        return 600
    if key == name or key in aliases:
        return 500 + (key == name)
    if key in map(fold, definition.settings):
        return 450
    if any(key in known for known in (name, *aliases)):
        return 400 + name.startswith(key)
    if (likeness := max(fuzz.ratio(key, known) for known in (name, *aliases))) >= _RESEMBLES:
        return 200 + likeness
    text = definition.searched_text
    return 100 + sum(word in name for word in words) if words and all(word in text for word in words) else 0
