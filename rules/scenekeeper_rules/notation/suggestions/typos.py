"""Mending a slip of the finger, or a roll written in words, at the place where reading stopped."""

import re
from collections.abc import Callable, Iterator

from ..slips import DICE

_WORD = r"[^\W\d]\w*"
_WORDS = rf"{_WORD}(?: {_WORD})*"
_HIGH = "high(?:est)?|best|top"
_END = rf"(?:the )?(?:({_HIGH})|low(?:est)?|worst|bottom)\b"
_KEEP = r"(?:[kd][hl]|k(?=\d)|best|worst|highest|lowest)(?: ?\d+)?\b"

# What stands at the fault, and what it may have been meant as.
_MENDS: list[tuple[str, tuple[str, ...] | Callable[[re.Match[str]], str]]] = [
    (rf"drop {_END}", lambda m: "dh" if m[1] else "dl"),
    (rf"(?:keep |take )?{_END}", lambda m: "kh" if m[1] else "kl"),
    (r"(?:keep |take )?(?:the )?middle", ("km",)),
    (r"keep", ("kh",)),
    (r"drop", ("dl",)),
    (r"reroll(?:ing)? (?:ones|1s)", ("ro1", "rr1")),
    (r"reroll", ("ro", "rr")),
    (r"explod(?:e|ing)", ("!",)),
    (r"([hl])\b", lambda m: f"k{m[1]}1"),
    (r"plus", ("+",)),
    (r"minus", ("-",)),
    (r"times", ("*",)),
    (r"(?:vs\.?|versus|dc|ac)(?: ?(?:dc|ac))? ?(?=\d)", (">= ",)),
    (r"(?:ad|avd)[a-z]*\b", ("adv",)),
    (r"(?:dsi|disad)[a-z]*\b", ("dis",)),
    (r"(?:k|rr)$", lambda m: f"{m[0]}1"),
    (r"([kdp])\w?([hl])\w?(?=\d)", lambda m: m[1] + m[2]),
    (r"([kd])[a-rt-z](?=\d)", lambda m: f"{m[1]}{'h' if m[1] == 'k' else 'l'}"),
    (r"[swкд](?=\d)", ("d",)),
    (r"o(?![a-z])", ("0",)),
    (rf"(?:[,&]|and) ?(?={DICE})", ("; ", "+ ")),
    (r"(?:, |[;&]|and) ?(?=\d)|(?=[\d@]|d ?\d)", ("+ ",)),
    (r"(?=\()", ("*",)),
    (rf"({_WORD}(?: {_WORD})*?) ?(?=[+*/-])", lambda m: f"[{m[1]}] "),
    (_WORDS, lambda m: f"@{m[0].replace(' ', '_')}"),
    (rf"(?!d\b)(?={_WORD})", ("@",)),
    (r"[^\w !<>*^@](?!\d)", ("",)),
]


def mended(before: str, rest: str) -> Iterator[list[str]]:
    """Groups of likely meanings, likeliest first."""
    if not rest:
        yield [before + ")" * (before.count("(") - before.count(")")) + "}" * (before.count("{") - before.count("}"))]
        yield [before.rstrip(" +-*/%<>=")]
    if rest.startswith("[") and "]" not in rest:
        yield [f"{before}{rest}]"]
    yield from _reaching_back(before, rest)
    for pattern, mend in _MENDS:
        if found := re.match(pattern, rest):
            news = (mend(found),) if callable(mend) else mend
            yield [(before.rstrip() if new == "; " else before) + new + rest[found.end() :] for new in news]


def _reaching_back(before: str, rest: str) -> Iterator[list[str]]:
    """Mends that start before the fault."""
    stem = before.rstrip()
    if stem.endswith("-") and re.match(r"[hl]\b", rest):
        yield [f"{stem[:-1]}d{rest[0]}1{rest[1:]}"]
    if before.endswith("*") and rest.startswith("*"):
        yield [f"{before[:-1]}^{rest[1:]}", before + rest[1:]]
    if rest.startswith(")") and (lone := re.search(r"(max|min) ?\((\d+d\d+)$", stem)):
        yield [f"{stem[: lone.start()]}{lone[2]}{'kh1' if lone[1] == 'max' else 'kl1'}{rest[1:]}"]
    bonus, keep = re.fullmatch(r"(\d*d\d+)((?: ?[+-] ?\d+)+)", stem), re.match(_KEEP, rest)
    if bonus and keep:
        yield [f"{bonus[1]} {keep[0]}{bonus[2]}{rest[keep.end() :]}"]
    elif keep and re.fullmatch(r"\d*d\d+(?: ?[+-] ?\d*d\d+)+", stem):
        yield [f"{{{stem}}} {rest}"]
    if re.search(r"d\d+$", stem) and re.match(r"d\d", rest):
        yield [f"{stem}dl{rest[1:]}", f"{before}+ {rest}"]
    if words := re.fullmatch(rf"\(?({_WORD}(?: {_WORD})*?)[:)]? ((?:{DICE}).*)", before + rest):
        yield [f"{words[2]} # {words[1]}"]
