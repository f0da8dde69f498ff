"""Other bots' ways of writing a roll, as it is written here."""

import re
from contextlib import suppress
from fractions import Fraction

from ...core.refusal import Refusal
from ..arithmetic import plain_value
from ..slips import DICE, GAME_WORDS, Unreadable
from . import operators

_SECRET = re.compile(r"(?:(?:s|nr|ul) )*(?:/?(?:p|gr|gmroll|private|secret) |s ?#)")
_SHORTHAND = re.compile(rf"^[+-]?(?:\d+ )?(?:wng|dh|gbs?|a5e|ore|fortune)\b|\d ?(?:{GAME_WORDS}|[dt]?aro)\b|^\d+d6l\b")
_SHOWING = re.compile(r"^(?:(?:s|nr|ul) )+|^group[a-z]* ?# ?")
_REPEATS = re.compile(rf"^(\d+)( ?# ?| )(?={DICE})")
_COMMENT = re.compile(r" (?:(!) ?|// ?)(?=[^\W\d])| ?#")
_LABEL = re.compile(r"\[[^\[\]]*\]|/\*.*?\*/")
_DECIMAL = re.compile(r"(?<![\w.])\d*\.\d+")
_ARITHMETIC = re.compile(r"(?:[^<>=≥≤ ]| (?![^\W\d]{2}|[<>=≥≤]))*")


def without_secrecy(text: str) -> str | None:
    """The rest of a roll that starts by asking to be secret."""
    found = _SECRET.match(text)
    return text[found.end() :] if found else None


def is_shorthand(line: str) -> bool:
    """Whether it has a word by which another bot knows one game's dice. `8d6L` keeps the lowest, and `8d6l` is one."""
    return bool(_SHORTHAND.search(line if line.endswith("L") else line.lower()))


def translations(text: str) -> list[str]:
    """The text as it is written here: twice, if some of it means different things to different bots."""
    both = dict.fromkeys(_translated(text, second=second) for second in (False, True))
    return [each for each in both if each != text]


def _translated(text: str, *, second: bool) -> str:
    text, start, comment = _SHOWING.sub("", text), "", ""
    if repeats := _REPEATS.match(text):
        start, text = f"{repeats[1]}{' + ' if second and repeats[2] == ' ' else 'x '}", text[repeats.end() :]
    labels = [f"[{label[2:-2].strip()}]" if label[0] == "/" else label for label in _LABEL.findall(text)]
    text = _LABEL.sub("[]", text)
    if found := _COMMENT.search(text):
        mark = found[0] if "#" in found[0] else "! " if second and found[1] else " # "
        text, comment = text[: found.start()], mark + text[found.end() :]
    text = re.sub(r"df\.([12])(?!\d)", lambda m: "df" if m[1] == "2" else "d{-1,0,0,0,0,1}", text)
    text = re.sub(r"(?<![a-z])d\(([-+*/%^\d ]+)\)", _sides, text)
    text = re.sub(r"\bpow\(([^(),]+), ?([^(),]+)\)", r"((\1)^(\2))", text)
    text = re.sub(r"^[+-]{2,}", lambda m: "-" * (m[0].count("-") % 2), text)
    text = _whole_numbers(_sets(operators.translated(text, second=second), second=second))
    return start + re.sub(r"\[\]", lambda m: labels.pop(0) if labels else m[0], text + comment)


def _sides(found: re.Match[str]) -> str:
    from ..builder import PARSER, parse_with

    with suppress(Unreadable, Refusal):
        return f"d{plain_value(parse_with(PARSER, found[1].strip())[0].body)}"
    return found[0]


def _sets(text: str, *, second: bool) -> str:
    text = re.sub(r"(?<=\})s[ad]?\b", "", text)
    text = re.sub(r"(?<=\))(?:[kp]\d+)+", lambda m: _by_face(m[0], second=second), text)
    return re.sub(r"^([^d]*\d ?)!=", r"\1<>", text)


def _by_face(steps: str, *, second: bool) -> str:
    """After a round bracket, d20 reads k3 as the members that are 3, and a person may mean the highest three."""
    return re.sub(r"[kp]", lambda m: "kh" if m[0] == "k" and not second else f"{m[0]}=", steps)


def _whole_numbers(text: str) -> str:
    """The text with each decimal as a fraction, inside one rounding."""
    sum_ = next(_ARITHMETIC.finditer(text))[0]
    if not _DECIMAL.search(sum_):
        return text
    exact = _DECIMAL.sub(lambda m: f"({Fraction(m[0])})", sum_)
    rounded = re.fullmatch(r"[^.]*(?:floor|ceil|round)\([^()]*\)[^.]*", sum_)
    return (exact if rounded else f"floor({exact})") + text[len(sum_) :]
