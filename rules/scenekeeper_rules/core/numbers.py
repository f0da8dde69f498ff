"""Numbers and switches, as people type them."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from math import floor

from . import limits
from .names import fold
from .refusal import Refusal

_WHOLE = re.compile(r"[+-]?([0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9})")
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
_SWITCH = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(("off", "no", "false", "0"), False)


def _plain(text: str) -> str:
    return re.sub(r"^([+=-]+)\s+", r"\1", unicodedata.normalize("NFKC", text).translate(_DASHES).strip())


def within(number: int, what: str, least: int, most: int) -> int:
    if not least <= number <= most:
        raise Refusal(f"The {what} must be from {least:,} to {most:,}, not {number:,}.")
    return number


def whole(text: str, what: str, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
    plain = _plain(text)
    if not _WHOLE.fullmatch(plain):
        raise Refusal(f"The {what} must be a whole number, such as 3, not “{text.strip()[: limits.NAME]}”.")
    return within(int(plain.replace(",", "")), what, least, most)


def decimal(text: str, what: str) -> float:
    """A number that may have a fraction, after a point or a comma."""
    plain = _plain(text)
    if not re.fullmatch(r"[+-]?[0-9]{0,9}[.,]?[0-9]{1,9}", plain):
        raise Refusal(f"The {what} must be a number, such as 8 or 6.5, not “{text.strip()[: limits.NAME]}”.")
    return float(plain.replace(",", "."))


def adjusted(current: int, text: str, what: str) -> int:
    """The number after a typed change: `3` sets it, `+2` and `-1` move it, and `=-1` sets it below zero."""
    plain = _plain(text)
    if plain.startswith("="):
        return whole(plain[1:], what)
    return whole(plain, what) + (current if plain.startswith(("+", "-")) else 0)


def switch(text: str, what: str) -> bool:
    if fold(text) not in _SWITCH:
        raise Refusal(f"{what} is either on or off, not “{text.strip()[: limits.NAME]}”.")
    return _SWITCH[fold(text)]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def to_places(number: Fraction, places: int) -> str:
    """The number with exactly this many decimal places. A half goes up, as people expect and `round` does not."""
    units = floor(abs(number) * 10**places + Fraction(1, 2))
    return f"{'-' if number < 0 < units else ''}{Decimal(f'{units}e-{places}'):f}"


def percent(chance: Fraction, places: int = 0, *, padded: bool = False, inexact: bool = False) -> str:
    """A chance as a percentage, to at most this many decimal places unless `padded`.

    It never rounds a doubt up to 100% or a hope down to 0%. Of an `inexact` chance, not even 0 and 1 are certain.
    """
    step, doubted = Fraction(1, 10**places), inexact or 0 < chance < 1
    if doubted and chance * 100 < step:
        return f"under {to_places(step, places)}%"
    if doubted and chance * 100 > 100 - step:
        return f"over {to_places(100 - step, places)}%"
    shown = to_places(chance * 100, places)
    return f"{shown}%" if padded else f"{float(shown):g}%"
