"""Sorting the lines of one part into its open text, its secret and its fields."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.scene import Ending
from .inline import BULLET, PICTURE, Keyed, for_discord, is_wrapped, keyed, plain, unlinked
from .keys import Context, Keys, ending_named
from .outline import RULE, Line
from .secrecy import SecretStart, secret_start, secret_within

KEPT = "It is kept in the secret."
_CALLOUT = re.compile(r"(?<=>) ?\[![\w-]+\][-+]?")
_UNTITLED_CALLOUT = re.compile(rf"[> ]+{_CALLOUT.pattern} *")


class Notice(NamedTuple):
    """Something about a line that the GM should know."""

    line: int
    text: str


@dataclass
class Field:
    """A key, in its known spelling, and its value as it was written."""

    line: int
    key: str
    value: str


@dataclass
class Body:
    """What a page, or one ending of a scene, holds."""

    text: list[str] = field(default_factory=list)
    secret: list[str] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)

    @property
    def is_written(self) -> bool:
        return any(self.text + self.secret) or bool(self.fields)

    def take(self, *keys: str) -> list[Field]:
        """Takes these keys' fields out."""
        taken = [found for found in self.fields if found.key in keys]
        self.fields = [found for found in self.fields if found.key not in keys]
        return taken


@dataclass
class Findings:
    """What a reading has to say, beside what it read."""

    notices: list[Notice] = field(default_factory=list)
    # How many fields were marked for other games.
    other_games: int = 0

    def note(self, line: int, text: str) -> None:
        self.notices.append(Notice(line, text))


class _List(NamedTuple):
    """A key with no value, whose values are the items under it. Without a key, they are another game's."""

    key: str
    # The least indent of an item. None under a heading, where every line is one.
    indent: int | None


def may_be_read(keys: Keys, context: Context, found: Keyed) -> bool:
    """Whether a line with a key is taken out of the prose."""
    is_ending = context in ("scene", "sequel") and ending_named(found.key)
    is_known = keys.key(context, found.key) or keys.is_another_game(found.game)
    return bool(is_ending or is_known or _doubt(keys, context, found))


def _doubt(keys: Keys, context: Context, found: Keyed) -> str | None:
    if keys.key(context, found.key):
        return f"Only a game's name can follow a key, and “{found.game}” is none."
    if keys.is_foreign(context, found.key):
        return f"{keys.game.title} has no “{found.key}” here."
    if (found.is_item or context in ("enemy", "scene", "sequel", "clock")) and (key := keys.nearly(context, found.key)):
        return f"“{found.key}” is not a key. Did you mean {key.capitalize()}?"
    return None


class Sorter:
    """Takes one part's lines in order, and fills its `body` and, for a scene, its `sequels`."""

    def __init__(self, keys: Keys, context: Context, findings: Findings, *, is_secret: bool = False) -> None:
        self._keys, self._context, self._findings = keys, context, findings
        self.body = self._body = Body()
        self.sequels: dict[Ending, Body] = {}
        self._is_secret = is_secret
        self._list: _List | None = None
        # The field on the line above, which this line may go on with.
        self._last: Field | None = None

    def take(self, line: Line) -> None:
        last, self._last = self._last, None
        if line.comment:
            self._body.secret.append(unlinked(line.comment))
        if line.is_literal:
            self._list = None
            self._write(line.text)
        elif not line.text or (RULE.fullmatch(line.text) and not line.is_code):
            self._write("", unless=bool(line.comment))
        elif line.is_code:
            self._prose(line)
        elif line.level:
            self._heading(line)
        elif not (self._keyed(line) or self._item(line) or self._goes_on(line, last)):
            self._list = None
            self._prose(line)

    def _heading(self, line: Line) -> None:
        words, self._list = plain(line.heading).rstrip(":"), None
        key = self._keys.key(self._context, words)
        if self._context in ("scene", "sequel") and (ending := ending_named(words)):
            self._start_sequel(ending)
        elif key and self._keys.is_list(self._context, key):
            self._list = _List(key, None)
        else:
            if self._is_secret and not secret_start(line.text):
                self._findings.note(line.number, f"“{words[:80]}” follows a secret, so it is secret too.")
            self._prose(line)

    def _start_sequel(self, ending: Ending) -> None:
        self._body = self.sequels.setdefault(ending, Body())
        self._context, self._is_secret, self._list = "sequel", False, None

    def _keyed(self, line: Line) -> bool:
        found = keyed(line.text)
        if found is None or not may_be_read(self._keys, self._context, found):
            return False
        key = self._keys.key(self._context, found.key)
        if (self._list and found.is_item and (not key or self._list.key == "ability")) or (
            not key and secret_start(line.text[: len(line.text) - len(found.value)])
        ):
            return False
        if self._keys.is_another_game(found.game):
            self._findings.other_games += 1
            self._field(line, "", found)
        elif key and (not found.game or self._keys.is_game(found.game)):
            self._field(line, key, found)
        elif (ending := ending_named(found.key)) and self._context in ("scene", "sequel"):
            if self._is_secret:
                self._findings.note(line.number, f"“{found.key}” follows a secret. As a heading, it would end that.")
                return False
            self._start_sequel(ending)
            self._prose(Line(line.number, found.value))
        else:
            self._findings.note(line.number, f"{_doubt(self._keys, self._context, found)} {KEPT}")
            self._body.secret.append(unlinked(line.text))
            self._last = Field(line.number, "", "")
        return True

    def _field(self, line: Line, key: str, found: Keyed) -> None:
        self._list = None
        if found.value:
            self._add(line, key, found.value)
        else:
            self._list = _List(key, _indent(line) + found.is_item)

    def _item(self, line: Line) -> bool:
        if self._list is None or ((start := secret_start(line.text)) and not start.public):
            return False
        bullet, (key, indent) = BULLET.match(line.text), self._list
        is_first = not self._body.fields or self._body.fields[-1].key != key
        if indent is not None and not (bullet and _indent(line) >= indent):
            if bullet or not is_first:
                return False
            self._list = None
        self._add(line, key, line.text[bullet.end() :] if bullet else line.text.strip())
        return True

    def _add(self, line: Line, key: str, value: str) -> None:
        if self._is_secret and self._keys.is_shown(key):
            self._findings.note(line.number, f"“{key.capitalize()}” follows a secret, so it is only a part of that.")
            self._body.secret.append(unlinked(line.text))
            return
        self._last = Field(line.number, "secret trait" if self._is_secret and key == "trait" else key, value)
        if key != "secret trait" and (start := secret_within(value)):
            self._last.value = start.public
            self._start_secret(line, start._replace(public=""))
        if key and self._last.value:
            self._body.fields.append(self._last)

    def _goes_on(self, line: Line, last: Field | None) -> bool:
        """Takes a line that belongs to the field above: the rest of its value, or an item under it."""
        if last is None or self._is_secret or secret_start(line.text):
            return False
        if not _indent(line) and (last.key != "secret trait" or BULLET.match(line.text)):
            return False
        if last.key and not BULLET.match(line.text):
            last.value += f" {line.text.strip()}"
        else:
            self._findings.note(line.number, f"This line stands under a field, and is not one. {KEPT}")
            self._body.secret.append(unlinked(line.text))
        self._last = last
        return True

    def _prose(self, line: Line) -> None:
        # A sentence about the word itself may happen to break just before it.
        is_a_mention = line.text.startswith("`Secret:` ") and "".join(self._body.text[-1:])[-1:].isalpha()
        if not is_a_mention and (start := secret_start(line.text)):
            self._start_secret(line, start)
        elif line.is_code:
            self._write(line.text)
        elif not _UNTITLED_CALLOUT.fullmatch(line.text):
            text, written = self._as_shown(line.number, line.text), self._written
            self._write(f"{written.pop()} {text}" if written and is_wrapped(written[-1], text) else text)

    def _start_secret(self, line: Line, start: SecretStart) -> None:
        if self._is_secret:
            self._write(self._as_shown(line.number, line.text if start.public else start.secret))
            return
        if not start.is_plain:
            self._findings.note(line.number, "A secret seems to start here, so from here on it is for GMs.")
        self._write(self._as_shown(line.number, start.public))
        self._is_secret = True
        self._write(self._as_shown(line.number, start.secret))

    def _as_shown(self, number: int, text: str) -> str:
        text, pictures = PICTURE.subn("", _CALLOUT.sub("", text))
        if pictures:
            self._findings.note(number, "A picture does not come with the file. Add it to its page with /page.")
        return unlinked(for_discord(text))

    def _write(self, text: str, *, unless: bool = False) -> None:
        if not unless:
            self._written.append(text)

    @property
    def _written(self) -> list[str]:
        return self._body.secret if self._is_secret else self._body.text


def _indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())
