"""Reading the bonuses and penalties in free text: "+2 damage", "Dodge -2", "-2 to attacks and defenses"."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

from ...core.character import Entry
from ...core.names import listed
from ...core.numbers import signed, within
from .stats import FULL_NAMES, POOL_NAMES, STATS

MOST_BONUS = 100
# The key of a bonus that names no target, and so counts when its entry is named as a roll's skill.
WHEN_NAMED = ""

_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
_DEFENSES = ("parry", "ranged", "dodge", "saves")
_SAVES, _CHECKS = "(?:saves?|saving throws?)", "(?:checks?|tests?)"
_STAT_NAMES = {stat: f"(?:{stat}|{name.lower()})" for stat, name in FULL_NAMES.items()}
# What each phrase is a bonus to. One that begins like another comes before it.
_PHRASES: dict[str, tuple[str, ...]] = {
    **{f"{name} (?:checks? and {_SAVES}|{_SAVES} and checks?)": (stat,) for stat, name in _STAT_NAMES.items()},
    **{f"{name} {_SAVES}": (f"{stat} saves",) for stat, name in _STAT_NAMES.items()},
    **{f"{name} {_CHECKS}": (f"{stat} checks",) for stat, name in _STAT_NAMES.items()},
    **{name: (stat,) for stat, name in _STAT_NAMES.items()},
    "(?:attack |weapon )?(?:damage|dmg)": ("damage",),
    "melee attacks?": ("melee attack",),
    "(?:ranged|missile) attacks?": ("ranged attack",),
    "attacks?|attacking|hit": ("attack",),
    "parry(?:ing)?|parries": ("parry",),
    "ranged(?: defen[sc]es?)?": ("ranged",),
    "dodges?|dodging": ("dodge",),
    "defen[sc]es?": _DEFENSES,
    _SAVES: ("saves",),
    f"(?:skill )?{_CHECKS}": ("checks",),
    "(?:(?:base|casting) )?(?:die|dice)(?! rolls?)|casting|spellcasting|spells?(?! d)": ("casting",),
    "(?:(?:ft|feet) (?:of )?)?(?:speed|movement)": ("speed",),
    **{word: (word,) for word in ("guard", "grit", "life", "mana", "load")},
    "(?:d20 |die |dice )?rolls?|d20s?|everything|all$": ("attack", *_DEFENSES, "checks"),
}
_FILLER = r"(?:(?:to|on|all|any|every|my|your|their|his|her|max|maximum) )*"
_TARGET = rf"(?:{'|'.join(_PHRASES)})(?: rolls?)?\b"
_LIST = rf"{_TARGET}(?:(?:,? (?:and|or|&) |, ?| ?/ ?){_FILLER}{_TARGET})*"
_NUMBER = re.compile(r"(?<![\w+-])([+-][0-9]{1,9})(?!\w)")
_SPELLED_MINUS = re.compile(r"(?:\bminus|^-) (?=[0-9])")
_TOUCHING = re.compile(rf"\b({_TARGET})(?=[+-][0-9])")
_FOLLOWING = re.compile(rf" (?:(?:penalty|bonus) )?{_FILLER}({_LIST})")
_PRECEDING = re.compile(rf"\b({_LIST})(?: at| by|:)? ?$")
_LAST_OF_A_LIST = re.compile(rf"(?:,|,? and) {_FILLER}{_TARGET}$")
_ONE = re.compile(rf"\b(?:{'|'.join(f'({phrase})' for phrase in _PHRASES)})(?: rolls?)?\b")
_TARGET_NAMES: dict[str, str] = {
    **{stat: f"{stat.title()} checks and saves" for stat in STATS},
    **{f"{stat} {roll}": f"{stat.title()} {roll}" for stat in STATS for roll in ("checks", "saves")},
    **{pool: f"maximum {name}" for pool, name in POOL_NAMES.items()},
    **{target: f"{target}s" for target in ("attack", "melee attack", "ranged attack", "dodge")},
    "parry": "parries",
    "ranged": "ranged defenses",
    "casting": "base dice",
    "load": "load limits",
}


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_DASHES).casefold().strip()


def _targets(words: str) -> list[str]:
    meanings = list(_PHRASES.values())
    return list(dict.fromkeys(each for found in _ONE.finditer(words) for each in meanings[(found.lastindex or 1) - 1]))


def _numbers(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each signed number with what it is to, which may stand after it or before it."""
    spaced = _SPELLED_MINUS.sub("-", _TOUCHING.sub(r"\1 ", " ".join(plain(text).split())))
    before, *rest = _NUMBER.split(spaced)
    numbers, gaps = rest[::2], rest[1::2]
    for place, (number, gap) in enumerate(zip(numbers, gaps, strict=True)):
        preceding, following = _PRECEDING.search(before), _FOLLOWING.match(gap)
        # In "attack +1 dodge -2" and "+1 attack, dodge -2", the dodge belongs to the number after it.
        is_next_ones = place + 1 < len(gaps) and _PRECEDING.search(gap) and not _FOLLOWING.match(gaps[place + 1])
        if following and not (preceding and is_next_ones):
            words = _LAST_OF_A_LIST.sub("", following[1]) if is_next_ones else following[1]
            before = gap[following.start(1) + len(words) :]
        else:
            words, before = preceding[1] if preceding else "", gap
        yield int(number), _targets(words) or [WHEN_NAMED]


@lru_cache(maxsize=1024)
def _summed(text: str) -> dict[str, int]:
    bonuses: dict[str, int] = {}
    for number, targets in _numbers(text):
        for target in targets:
            bonuses[target] = max(-MOST_BONUS, min(bonuses.get(target, 0) + number, MOST_BONUS))
    return bonuses


@lru_cache(maxsize=1024)
def bonuses_in(detail: str) -> dict[str, int]:
    """The bonuses written into a GM's text: "+2 damage while raging, -1 parry". One past the limit is refused."""
    for number, _ in _numbers(detail):
        within(number, "bonus", -MOST_BONUS, MOST_BONUS)
    return _summed(detail)


def bonuses_of(entry: Entry) -> dict[str, int]:
    """An entry's written bonuses. An impairment often has no name but its penalty, so that is read too."""
    in_detail = _summed(entry.detail)
    return _summed(entry.name) | in_detail if entry.kind == "impairment" else in_detail


def bonuses_told(bonuses: Mapping[str, int]) -> str:
    """The bonuses that name a target: "−2 to attacks and dodges; +1 to damage"."""
    targets: dict[int, list[str]] = {}
    for target, bonus in bonuses.items():
        if target != WHEN_NAMED:
            targets.setdefault(bonus, []).append(_TARGET_NAMES.get(target, target))
    return "; ".join(f"{signed(bonus)} to {listed(names)}" for bonus, names in targets.items())
