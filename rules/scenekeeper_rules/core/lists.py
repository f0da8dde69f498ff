"""Lists of things as people type them: where one ends and the next begins, and its count and detail."""

import re
from collections.abc import Iterable, Iterator

from . import limits
from .names import lookup
from .numbers import whole

COMMAS = ",，、"
SEMICOLONS = ";；"

# What makes a number a size or an amount, as in "50 ft", and so no count of things.
_UNITS = (
    r"ft|feet|foot|m|met(?:er|re)s?|cm|yds?|yards?|inch(?:es)?|paces?|lbs?|pounds?|kg|oz|ounces?|pints?|gallons?"
    r"|lit(?:er|re)s?|days?|weeks?|hours?|uses?|doses?|slots?|charges?|(?:more )?rounds?"
)
_MEASURE = rf"\d[\d.,]*[ -]?(?:(?:{_UNITS})\b\.?|['’′″\"])"
_ONLY_A_MEASURE = re.compile(rf"{_MEASURE}(?: (?:long|each|left))?", re.IGNORECASE)
_COUNT_FIRST = re.compile(rf"(?!{_MEASURE})(?P<count>\d{{1,9}})(?: ?x | ?× ?| )(?P<name>[^\W\d_].*)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?: x| ?×) ?(?P<count>\d{1,9})", re.IGNORECASE)
# A GM's enemies and stock take * as well. On a sheet it is a part of the name, as in "Tarp 10*10".
_TIMES_FIRST = re.compile(r"(?P<count>\d{1,9})(?: ?[x×*] | ?[×*](?!\d)| )(?P<name>.+)", re.IGNORECASE)
_TIMES_LAST = re.compile(r"(?P<name>.+?)(?: x| ?[×*]) ?(?P<count>\d{1,9})", re.IGNORECASE)
_PAIRS = {"(": ")", "（": "）", "[": "]", "“": "”", '"': '"'}


def outside_brackets(text: str) -> Iterator[int]:
    """The places in a text that are in no brackets or quotes. One that is never closed is an ordinary character."""
    closing: list[str] = []
    last = {mark: text.rfind(mark) for mark in _PAIRS.values()}
    for place, character in enumerate(text):
        if closing and character == closing[-1]:
            closing.pop()
        elif character in _PAIRS and last[_PAIRS[character]] > place:
            closing.append(_PAIRS[character])
        elif not closing:
            yield place


def parts(text: str, separators: str = COMMAS + SEMICOLONS) -> list[str]:
    """A list's parts. A separator in brackets, in quotes or inside "1,000" is none."""
    cuts = [
        place
        for place in outside_brackets(text)
        if text[place] in separators and not re.match(r"\d,\d{3}(?!\d)", text[max(0, place - 1) : place + 5])
    ]
    found = (text[start + 1 : end].strip() for start, end in zip([-1, *cuts], [*cuts, len(text)], strict=True))
    return list(filter(None, found))


def is_measure(text: str) -> bool:
    return bool(_ONLY_A_MEASURE.fullmatch(text))


def things_on(line: str) -> list[str]:
    """The things on a line of a list that has one a line.

    "Rope, 50 ft" and "a short, sharp knife" are one each. A comma starts another only before a capital,
    as in "Rope, 3 Torch".
    """
    things: list[str] = []
    for clause in parts(line, SEMICOLONS):
        for place, part in enumerate(parts(clause, COMMAS)):
            first = (_COUNT_FIRST.fullmatch(part) or {"name": part})["name"][0]
            if place and (first.islower() or not first.isalpha()):
                things[-1] += f", {part}"
            else:
                things.append(part)
    return things


def bracketed(text: str) -> tuple[str, str]:
    """The name and the detail of a label such as "Dagger (knife, weapon)". Without brackets, it is all name."""
    label = text.strip().removesuffix(".")
    start = max(outside_brackets(label), default=-1) + 1
    if start and label[start : start + 1] in ("(", "（") and label[-1] in ")）":
        return label[:start].strip(), label[start + 1 : -1].strip()
    return text.strip(), ""


def bare_name(typed: str, names: Iterable[str]) -> str:
    """The name, where what was typed is one of these with a detail in brackets. Anything else is left as it is."""
    known = list(names)
    return typed if lookup(typed, known) else lookup(bracketed(typed)[0], known) or typed


def counted_name(typed: str) -> tuple[int, str]:
    """How many of what: "3 Torch", "3x Torch", "Torch ×3" or just "Torch". "50 ft rope" is one thing."""
    found = _COUNT_FIRST.fullmatch(typed.strip()) or _COUNT_LAST.fullmatch(typed.strip())
    if found is None:
        return 1, typed
    return whole(found["count"], f"number of {found['name'][: limits.NAME]}", 1, limits.LEVEL), found["name"]


def head_count(typed: str) -> tuple[int, str] | None:
    """How many of whom, if it says. Unlike a thing's name, theirs can follow any number: "2 Foot Soldier"."""
    found = _TIMES_FIRST.fullmatch(typed)
    return (int(found["count"]), found["name"]) if found else count_after(typed)


def count_after(typed: str) -> tuple[int, str] | None:
    """The count and the name in "Torch x3", for where a number in front is a part of the name."""
    found = _TIMES_LAST.fullmatch(typed)
    return (int(found["count"]), found["name"]) if found else None
