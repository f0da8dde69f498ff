"""Names and other text, as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from rapidfuzz import fuzz, process

from . import limits
from .refusal import NearMiss, Refusal

T = TypeVar("T")

# Joiners stay: emoji and several scripts need them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_IGNORED = re.compile("[\\s'`‘’ʼ\"“”\\-‐-―−\u0300-\u036f\u200c\u200d\ufe0f]")
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_LIST_SEPARATOR = re.compile(r"[,;\n，、；]")
_NEAR = 75
# Cyrillic letters that look accented, but have keys of their own and are never typed bare, as ё is.
_OWN_LETTERS = re.compile("([йїўѓќӣӯӂӑӓӗӝӟӥӧӱӳӵӹ])")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """What is left of a name once case, apostrophes, hyphens, spacing and optional accents are set aside."""
    pieces = _OWN_LETTERS.split(unicodedata.normalize("NFC", name.casefold()))
    if len(pieces) == 1:
        return index_key(name)
    # The letter at each end keeps a piece from being taken for a whole name, which would be trimmed.
    return "".join(p if at % 2 else index_key(f"a{p}a")[1:-1] for at, p in enumerate(pieces)).rstrip(".")


@lru_cache(maxsize=4096)
def index_key(name: str) -> str:
    """A name folded further, with every accent off. Databases hold these, so it can never change."""
    plain = unicodedata.normalize("NFKD", _INVISIBLE.sub("", name).casefold()).casefold().translate(_UNACCENTED)
    return _IGNORED.sub("", plain).rstrip(".") or plain.strip()


def clean(text: str, what: str = "name", most: int = limits.NAME, *, required: bool = True) -> str:
    """Typed text on one line, within its limit."""
    visible = _INVISIBLE.sub("", _TERMINAL_COLOUR.sub("", unicodedata.normalize("NFC", text)))
    line = " ".join(_CONTROL.sub(" ", visible).split())
    if required and not line.strip("\u200c\u200d\ufe0f"):
        raise Refusal(f"The {what} is empty. Type one and try again.")
    if len(line) > most:
        raise Refusal(f"The {what} is {len(line):,} characters long, and the limit is {most:,}. Shorten it.")
    return line


def split(text: str) -> list[str]:
    """The parts of a list typed with commas or on separate lines."""
    return [part.strip() for part in _LIST_SEPARATOR.split(text) if part.strip()]


def listed(names: Iterable[str], joiner: str = "and", most: int = 20) -> str:
    """Names in a sentence: "a, b and c"."""
    parts = list(names)
    if len(parts) > most:
        parts[most:] = [f"{len(parts) - most} more"]
    return f"{', '.join(parts[:-1])} {joiner} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def counted(number: int, singular: str, plural: str = "") -> str:
    """A number with its noun: "1 wound", "2 wounds"."""
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def lookup(typed: str, things: Iterable[T], name: Callable[[T], str] = str) -> T | None:
    """The thing with this name, if there is one."""
    key = fold(typed)
    return next((thing for thing in things if fold(name(thing)) == key), None)


def near(typed: str, names: Iterable[str]) -> list[str]:
    """Up to three names that the typed one may be a slip for, likeliest first."""
    found = process.extract(typed[: limits.NAME], list(names), scorer=fuzz.ratio, processor=fold, limit=3)
    return [name for name, score, _ in found if score >= _NEAR]


def check_new(typed: str, names: Iterable[str]) -> None:
    """Raises `NearMiss` if a new name may be a slip for a known one, or is a word of it."""
    known = list(names)
    if likely := near(typed, known) or [name for name in known if fold(typed) in map(fold, name.split())]:
        raise NearMiss(typed, likely[0])


def search(typed: str, things: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    """The things that fit a half-typed name: those that start with it, then contain it, then resemble it."""
    key = fold(typed[: limits.NAME])
    named = [(fold(name(thing)), thing) for thing in things]
    holding = sorted((pair for pair in named if key in pair[0]), key=lambda pair: not pair[0].startswith(key))
    return [thing for _, thing in holding or (p for p in named if fuzz.partial_ratio(key, p[0]) >= _NEAR)]


def match(typed: str, things: Iterable[T], what: str, name: Callable[[T], str] = str) -> T:
    """The thing with this name. A near miss is never guessed: it is refused with the likely ones."""
    candidates = list(things)
    found = lookup(typed, candidates, name)
    if found is not None:
        return found
    names = list(dict.fromkeys(map(name, candidates)))
    missing = f"There is no {what} called “{typed.strip()[: limits.NAME]}”."
    if likely := near(typed, names) or search(typed, names)[:3]:
        raise Refusal(f"{missing} Did you mean {listed(likely, 'or')}?")
    raise Refusal(f"{missing} Choose from {listed(names, 'or')}." if names else missing)
