"""Blanking a user's phrases in entities and events, and leaving each of them valid."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

from pydantic import ValidationError

from ...core.catalogue import Kinds, Pack, shelve
from ...core.character import Character
from ...core.model import Stored
from ...core.refusal import Refusal
from .phrases import Found, Phrases, Word, words_of

S = TypeVar("S", bound=Stored)


class Blank(NamedTuple):
    """What takes a phrase's place."""

    # None for someone else's phrase that has one of the user's inside it, and is to stay as it is.
    text: str | None
    # An everyday word goes only where it is the whole text or, if it is their name, where it has a capital.
    where: Literal["anywhere", "alone", "capitalised"] = "anywhere"


@dataclass(frozen=True)
class Erasure:
    """The phrases that one user brought into one campaign, by key, each with its blank."""

    blanks: Mapping[str, Blank] = field(default_factory=dict)
    # The game's kinds of definition, by which homebrew must stay valid.
    kinds: Kinds = field(default_factory=dict)

    def __reduce__(self) -> tuple[Any, ...]:
        """Leaves behind what it has cached, when it is sent from a worker."""
        return type(self), (self.blanks, self.kinds)

    @cached_property
    def _phrases(self) -> Phrases:
        return Phrases(self.blanks)

    @cached_property
    def _done(self) -> dict[str, str]:
        return {}

    def text(self, text: str) -> str:
        """The text with each phrase blanked. Of those that overlap, the first and longest counts."""
        if text not in self._done:
            self._done[text] = self._blanked(text)
        return self._done[text]

    def _blanked(self, text: str) -> str:
        words = words_of(text)
        longest = {found.first: found for found in self._phrases.within(words) if self._counts(found, words, text)}
        pieces, next_word, copied = [], 0, 0
        for found in longest.values():
            if found.first < next_word:
                continue
            next_word = found.after
            if (blank := self.blanks[found.key].text) is not None:
                pieces += [text[copied : words[found.first].start], blank]
                copied = words[found.after - 1].end
        return "".join(pieces) + text[copied:]

    def _counts(self, found: Found, words: list[Word], text: str) -> bool:
        where = self.blanks[found.key].where
        if where == "anywhere" or found.after - found.first == len(words):
            return True
        # The rules keep some names folded, behind a prefix and a colon, to look them up by.
        start = words[found.first].start
        is_a_key = text[start - 1 : start] == ":" and found.after == len(words)
        return is_a_key or (where == "capitalised" and not text[start].islower())

    def is_in(self, stored: Stored) -> bool:
        return bool(self.blanks) and self.is_in_packed(stored.encode())

    def is_in_packed(self, packed: str) -> bool:
        """Whether JSON, or else plain text, holds anything to blank."""
        try:
            value = json.loads(packed)
        except ValueError:
            value = packed
        return bool(self._in_json(value) != value)

    def applied(self, stored: S) -> S:
        """A copy with the phrases blanked in every string, whatever its type. It is `stored` itself if it has none."""
        body = json.loads(stored.encode())
        blanked = self._in_json(body)
        if blanked == body:
            return stored
        return self._checked(stored, blanked) or self._piecemeal(stored, body)

    def _in_json(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.text(key): self._in_json(part) for key, part in value.items()}
        if isinstance(value, list):
            return [self._in_json(part) for part in value]
        return self.text(value) if isinstance(value, str) else value

    def _piecemeal(self, stored: S, body: Any) -> S:
        """Blanks one string at a time, cut short or emptied where its field's rules ask for that.

        A string that they allow in no other form, such as a weapon's dice, stays.
        """
        for holder, place in list(_places_of_strings(body)):
            was = holder[place]
            if (blanked := self.text(was)) != was:
                for attempt in (blanked, blanked[: len(was)], "", was):
                    holder[place] = attempt
                    if self._checked(stored, body):
                        break
        return self._checked(stored, body) or stored

    def _checked(self, stored: S, body: Any) -> S | None:
        with suppress(ValidationError, Refusal):
            made = stored.model_validate_json(json.dumps(body))
            if isinstance(made, Pack):
                shelve([made.contents], self.kinds)
            for entry in made.entries if isinstance(made, Character) else ():
                if entry.homebrew is not None and entry.kind in self.kinds:
                    self.kinds[entry.kind].model_validate(entry.homebrew)
            return made
        return None


def _places_of_strings(value: Any) -> Iterator[tuple[Any, Any]]:
    """Each string in JSON, as the list or dictionary that holds it and its index or key."""
    for place, part in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(part, str):
            yield value, place
        elif isinstance(part, dict | list):
            yield from _places_of_strings(part)
