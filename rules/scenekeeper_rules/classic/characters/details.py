"""What an item's detail says about it: `uses 3`, `defense +1`, `bulky`, `in backpack`."""

import re
import unicodedata
from functools import lru_cache

from ...core.character import Entry
from ...core.lists import counted_name
from ...core.moves.unread import like_rules
from ...core.names import split
from ...core.numbers import whole
from ...core.refusal import Refusal
from ..definitions import MOST_BONUS, MOST_USES

_NUMBER = r"[-+−–]?\d+(?:[.,]\d+)*"
_USES = re.compile(rf"\buses? ?[:=x×]? ?({_NUMBER})|(?<![\d.,])({_NUMBER}) ?uses?\b", re.IGNORECASE)
_DEFENSE = re.compile(rf"\bdefen[sc]e ?[:=]? ?({_NUMBER})|(?<![\d.,])({_NUMBER}) ?defen[sc]e\b", re.IGNORECASE)
_BULKY = re.compile(r"(?<!not )(?<!non-)\bbulky\b", re.IGNORECASE)
_ROLLED = re.compile(
    r"\b(?:uses?|defen[sc]e) ?[:=x×+]{0,2} ?(\d*d\d+)|(\d*d\d+) ?(?:uses?|defen[sc]e)\b", re.IGNORECASE
)
_COUNT = re.compile(r"[x×]? ?(\d+)(?: ?[x×]| charges?)?", re.IGNORECASE)
_LABEL = re.compile(r"(.+?) ?[(（]([^()（）]+)[)）]")
_CONTAINER = re.compile(r"(?:^|[,;] ?)in ([^,;]+)", re.IGNORECASE)


def _plain(item: Entry) -> str:
    return unicodedata.normalize("NFKC", item.detail)


def with_detail_from_name(item: Entry) -> Entry:
    """Reads a name typed as the sheet shows it, "Flare (uses 3)", as the builder does."""
    found = _LABEL.fullmatch(item.name)
    if not found or not any(fact.search(found[2]) for fact in (_USES, _DEFENSE, _BULKY, _CONTAINER)):
        return item
    return item.but(name=found[1], detail=", ".join(part for part in (found[2], item.detail) if part))


def as_typed(item: Entry) -> Entry:
    """A newly typed item in the sheet's own words. A count, as in "Flare x3" or "Flare (3)", becomes its uses."""
    item = with_detail_from_name(item)
    if rolled := _ROLLED.search(_plain(item)):
        raise Refusal(f"Roll the {rolled[1] or rolled[2]} first, with /r, and then give {item.name} that number.")
    parts = split(item.detail)
    times, name = (1, item.name) if item.homebrew else counted_name(item.name)
    if name != item.name:
        item, parts = item.but(name=name), [str(times), *parts]
    worded = [f"uses {count[1]}" if (count := _COUNT.fullmatch(part)) else part for part in parts]
    return item if worded == parts else item.but(detail=", ".join(worded))


def unread(item: Entry) -> list[str]:
    """The words of its detail that qualify a fact or look like another, as in "defense +1 against arrows"."""
    left = _DEFENSE.sub("\0", _USES.sub("\0", _plain(item), count=1), count=1)
    beside = (part.replace("\0", "").strip(" .") for part in split(left) if "\0" in part)
    qualifiers = [words for words in beside if words.lower() not in ("", "and", "left", "bonus", "bulky")]
    return qualifiers + like_rules(item.name, *(part for part in split(left) if "\0" not in part))


def uses_left(item: Entry) -> int | None:
    """The item's uses, or None if it never runs out."""
    return _number_in(item.detail, _USES, "number of uses", 0, MOST_USES)


@lru_cache(maxsize=2048)
def _number_in(detail: str, fact: re.Pattern[str], what: str, least: int, most: int) -> int | None:
    """Reads one fact. It is cached because every change to a sheet checks all its gear."""
    found = fact.search(unicodedata.normalize("NFKC", detail))
    return whole(found[1] or found[2], what, least, most) if found else None


def with_uses(item: Entry, uses: int) -> Entry:
    return item.but(detail=_USES.sub(f"uses {uses}", _plain(item), count=1))


def defense_bonus(item: Entry) -> int:
    return _number_in(item.detail, _DEFENSE, "Defense bonus", -MOST_BONUS, MOST_BONUS) or 0


def is_bulky(item: Entry) -> bool:
    return bool(_BULKY.search(item.detail))


def with_container(item: Entry, container: str) -> Entry:
    """The item in this container, or in none."""
    parts = _CONTAINER.sub("", item.detail).strip(",; "), f"in {container}" if container else ""
    return item.but(detail=", ".join(part for part in parts if part))
