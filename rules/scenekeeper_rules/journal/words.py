"""Text as a search reads it: words without their case or accents, each found by its start."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from ..core import limits
from ..core.audience import ONLOOKER, Actor, Guarded
from ..core.names import clean, index_key
from ..core.prose import gist
from ..core.refusal import Refusal
from .pages import Page

G = TypeVar("G", bound=Guarded)
MOST_TERMS = 12
_A_GM = Actor(0, "", is_gm=True)
# Thai, Lao, Burmese, Khmer, Japanese and Chinese put no spaces between words, so any part of a run is found.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc\u3400-\u9fff"
# Accents and vowel signs, which `\w` leaves out.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0981-\u0dff"
_LETTERS = rf"(?:[^\W_{_UNSPACED}]|[{_MARKS}])+"
_JOINER = "['‘’ʼ\\-‐‑]"
_POSSESSIVE = r"(?<=\w)['’ʼ][sS]\b"


class Index(NamedTuple):
    """The words of a page or an event, each after a space."""

    # What anyone reads who may look where it is.
    words: str
    # All that a GM reads, if that differs, and a `reader_mark` for each player who is in on the secret.
    secret_words: str | None


@lru_cache(maxsize=1)
def _word() -> re.Pattern[str]:
    """Compiled when first used, since its wide ranges would slow start-up."""
    return re.compile(f"{_LETTERS}(?:{_JOINER}{_LETTERS})*|[{_UNSPACED}]+")


@lru_cache(maxsize=4096)
def _forms(word: str) -> str:
    """A word whole and then by its later parts, so that "kathar" and "thar" both find Ka'thar."""
    return "".join(f" {index_key(form)}" for form in (word, *re.split(_JOINER, word)[1:]))


def words_of(texts: Iterable[str]) -> str:
    return "".join(dict.fromkeys(map(_forms, _word().findall(" ".join(texts)))))


def terms_of(typed: str) -> list[str]:
    """What `words_of` a text must all contain, for it to match what was typed."""
    search = re.sub(_POSSESSIVE, "", clean(typed, "search", limits.DETAIL))
    parts = (part for word in _word().findall(search) for part in re.split(_JOINER, word) if part)
    terms = list(dict.fromkeys(index_key(p) if re.match(f"[{_UNSPACED}]", p) else f" {index_key(p)}" for p in parts))
    if not terms:
        raise Refusal("A search finds letters and numbers, and that has none. Type a word.")
    if len(terms) > MOST_TERMS:
        raise Refusal(f"A search takes up to {MOST_TERMS} words. Leave some out.")
    return terms


def holds(texts: Iterable[str], terms: Sequence[str]) -> bool:
    words = words_of(texts)
    return all(term in words for term in terms)


def snippet(texts: Iterable[str], terms: Sequence[str], most: int) -> str:
    """A plain line from around the first word that matches, or else from the start. It gives away no spoiler."""
    line = " · ".join(map(gist, texts))
    found = (word.start() for word in _word().finditer(line) if any(term in _forms(word[0]) for term in terms))
    at = next(found, 0)
    start = 0 if at < most // 2 or len(line) <= most else line.find(" ", at - most // 3, at) + 1 or at
    return ("…" if start else "") + line[start : start + most] + ("…" if start + most < len(line) else "")


def reader_mark(user: int) -> str:
    return f"@{user}@"


def index_of(thing: G, seen_by: Callable[[Actor], G | None], texts: Callable[[G], Iterable[str]]) -> Index:
    public, whole = seen_by(ONLOOKER), seen_by(_A_GM)
    words = words_of(texts(public)) if public else ""
    if whole is public or whole is None:
        return Index(words, None)
    secret_words = words_of(texts(whole)) + "".join(map(reader_mark, thing.audience.users if thing.audience else ()))
    return Index(words, None if secret_words == words else secret_words)


def page_texts(page: Page) -> list[str]:
    """All that was typed on a page, its name first."""
    traits = (text for trait in page.all_traits() for text in (trait.label, trait.text))
    return list(filter(None, dict.fromkeys((page.name, page.text, *traits, *page.free_texts()))))


def page_index(page: Page) -> Index:
    return index_of(page, page.seen_by, page_texts)
