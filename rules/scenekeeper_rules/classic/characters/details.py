"""What an item's detail says about it: `uses 3`, `defense +1`, `bulky`, `in backpack`."""

import re
import unicodedata
from functools import lru_cache

from ...core.character import Entry
from ...core.numbers import whole
from ..definitions import MOST_BONUS, MOST_USES

_NUMBER = r"[-+−–]?\d+(?:[.,]\d+)*"
_USES = re.compile(rf"\buses? ?[:=x×]? ?({_NUMBER})|(?<![\d.,])({_NUMBER}) ?uses?\b", re.IGNORECASE)
_DEFENSE = re.compile(rf"\bdefen[sc]e ?[:=]? ?({_NUMBER})|(?<![\d.,])({_NUMBER}) ?defen[sc]e\b", re.IGNORECASE)
_BULKY = re.compile(r"\bbulky\b", re.IGNORECASE)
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
