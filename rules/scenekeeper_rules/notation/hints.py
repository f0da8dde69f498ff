"""Telling a slip from a comment, and saying how to mend it."""

import re
from collections.abc import Callable, Iterator

from ..core.refusal import Refusal

_DICE = r"\d*d(?:\d+|%|\{)|\d+df\b"
_OPERATOR_WORDS = "keep|drop|reroll|explode|min|max|plus|minus|times|vs\\.?|versus|dc|ac"
_SLIP_AT_START = re.compile(
    rf"""[\d@+*/^%&|=!<>≥≤)\]}}\[{{\\~_±-](?<!<(?=[@\#:a]))  # a number or a sign
    | [.,(]\ ?[\d@+-]
    | (?:[a-z]{{1,2}}|[a-z]?[kdp][hl][a-z]?|{_OPERATOR_WORDS})\ ?[<>=]*\ ?\d(?<!\bto\ \d)(?<!\b[oi]n\ \d)(?<!\bat\ \d)
    | (?:keep|drop)\ (?:the\ )?(?:high|low|best|worst)
    | (?:[kdex]|r[or]?|m[ia]|explod(?:e|ing)|ad|avd|ad[a-z]v|adv[a-z]|dsi|(?:dis)?adv[aent]{{2,5}}ge?)$
    """,
    re.VERBOSE,
)
_SLIP_WITHIN = re.compile(rf"(?<!\w)(?:{_DICE})|[+*/=<>≥≤-] ?(?:\d|@[^\W\d])")
_MODE_WITHIN = re.compile(r"\b(?:adv|dis|(?:dis)?advantage)\b")
_WORD = r"[^\W\d]\w*"

# What stands at the fault, and what it may have been meant as. Only a mend that parses is offered.
_MENDS: list[tuple[str, tuple[str, ...] | Callable[[re.Match[str]], str]]] = [
    (r"r ?(?=[<>=\d])", ("ro", "rr")),
    (r"(?:keep|drop) (?:the )?(?:high|low)(?:est)?", lambda m: f"{m[0][0]}{'h' if 'high' in m[0] else 'l'}"),
    (r"keep", ("kh",)),
    (r"drop", ("dl",)),
    (r"reroll", ("ro", "rr")),
    (r"explod(?:e|ing)|i?e$", ("!",)),
    (r"ie(?=\d)", ("e",)),
    (r"t(?=\d)", (">=",)),
    (r"([hl])\b", lambda m: f"k{m[1]}1"),
    (r"m(i)n|m(a)x", lambda m: m[0][:2]),
    (r"plus", ("+",)),
    (r"minus", ("-",)),
    (r"times", ("*",)),
    (r"(?:vs\.?|versus|dc|ac)(?: ?(?:dc|ac))? ?(?=\d)", (">= ",)),
    (r"(?:ad|avd)\w*", ("adv",)),
    (r"(?:dsi|disad)\w*", ("dis",)),
    (r"(?:k|r[or])$", lambda m: f"{m[0]}1"),
    (r"([kdp])\w?([hl])\w?(?=\d)", lambda m: m[1] + m[2]),
    (r"([kd])[a-z](?=\d)", lambda m: f"{m[1]}{'h' if m[1] == 'k' else 'l'}"),
    (r"[swкд](?=\d)", ("d",)),
    (r"o", ("0",)),
    (r"(?:[,;&]|and) ?(?=\d|d\d)|(?=[\d@]|d ?\d)", ("+ ",)),
    (r"(?=\()", ("*",)),
    (rf"({_WORD}(?: {_WORD})*?) ?(?=[+*/-])", lambda m: f"[{m[1]}] "),
    (rf"(?!d\b)(?={_WORD})", ("@",)),
    (r"[^\w !](?!\d)", ("",)),
]


class Unreadable(Exception):
    """A place from which the text makes no sense."""

    def __init__(self, place: int) -> None:
        self.place = place


def slip_in(comment: str, *, has_d20: bool) -> bool:
    """Whether a comment that has no # looks like more of the expression."""
    return bool(_SLIP_AT_START.match(comment) or _SLIP_WITHIN.search(comment)) or (
        has_d20 and bool(_MODE_WITHIN.search(comment))
    )


def borrowed_sign(text: str, comment_at: int) -> int | None:
    """Where a sign before the comment may be another bot's: # to repeat a roll, or ! to start a comment."""
    before = text[:comment_at].rstrip()
    if before.isdigit() and re.match(rf"# ?(?:{_DICE})", text[comment_at:]) and text[len(before) :][:3] != " # ":
        return comment_at
    return len(before) - 1 if before.endswith(" !") and text[comment_at] != "#" else None


def _cause(before: str, rest: str) -> str:
    causes = [
        (before.count("(") > before.count(")") and not rest, "A bracket is never closed."),
        (not rest, "It stops too soon."),
        (rest[:1] == ")" and before.count("(") <= before.count(")"), "That bracket was never opened."),
        (re.match(r"[.,]\d", rest), "Only whole numbers work, without separators. For one and a half, use *3/2."),
        (
            re.match(r"! [<>=≥≤]", rest),
            "That is unclear: 4d6!>=5 explodes on 5 and up, and 4d6e6>=5 explodes on 6 and then compares.",
        ),
        (re.match(r"r ?[<>=\d]", rest), "Bots disagree on r: ro rerolls once, and rr until it stops."),
        (re.match(r"d ?(?![\w%{])", rest), "A die needs its number of sides, as in d6."),
        (re.match(r"f ?[<>=\d]", rest), "Failures follow a count of successes, as in 6d10>=7f1."),
        (
            re.search(r"[<>=]\d+$", before) and re.match(r"!|[kdp][hl]|r[or]|[ke]\d", rest),
            "Operators come before the comparison, as in 6d10e10>=7.",
        ),
        (_MODE_WITHIN.search(rest), "adv and dis go straight after the dice or the sum, as in 1d20+5 adv."),
    ]
    return next((cause for applies, cause in causes if applies), "")


def _mended(before: str, rest: str) -> Iterator[list[str]]:
    """Groups of likely meanings, likeliest first."""
    if not rest:
        yield [before + ")" * (before.count("(") - before.count(")"))]
        yield [before.rstrip(" +-*/<>=")]
    yield from _from_other_bots(before, rest)
    if rest.startswith("[") and "]" not in rest:
        yield [f"{before}{rest}]"]
    for pattern, mend in _MENDS:
        if found := re.match(pattern, rest):
            yield [before + new + rest[found.end() :] for new in ((mend(found),) if callable(mend) else mend)]


def _from_other_bots(before: str, rest: str) -> Iterator[list[str]]:
    """Spellings whose mend reaches back before the fault."""
    stem = before.rstrip()
    if stem.isdigit() and re.match(rf"#? ?(?:{_DICE})", rest):
        yield [f"{stem}x {rest.lstrip('# ')}", *([] if rest[0] == "#" else [f"{stem} + {rest}"])]
    if stem != before and rest.startswith("! "):
        yield [f"{before}#{rest[1:]}", f"{stem}{rest}"]
        yield [f"{before}#{rest[1:]}"]
    if stem.endswith("-") and re.match(r"[hl]\b", rest):
        yield [f"{stem[:-1]}d{rest[0]}1{rest[1:]}"]
    if not before and (words := re.match(rf"({_WORD}(?: {_WORD})*?):? ((?:{_DICE}).*)", rest)):
        yield [f"{words[2]} # {words[1]}"]


def refusal(line: str, text: str, place: int, parses: Callable[[str], bool]) -> Refusal:
    """A refusal that points at the fault and offers a mend.

    `line` is as typed and `text` is its plain form. The fault is at `place` in both.
    """
    before, rest = text[:place], text[place:]
    shown = f"{'…' if place > 40 else ''}{line[max(place - 40, 0) : place]}▶{line[place : place + 40]}"
    said = [f"I cannot read this from the ▶ on: {shown}{'…' if len(rest) > 40 else ''}", _cause(before, rest)]
    mends = next((group for group in _mended(before, rest) if all(map(parses, group))), None)
    if mends:
        said.append(f"Did you mean {' or '.join(mends)}?")
    stem, told_of_hash = line[:place].rstrip(" -"), rest.startswith("#") or (mends and "#" in mends[0])
    if re.search(r"[^\W\d]{3}", rest) and parses(stem) and not told_of_hash:
        said.append(f"If it is a comment, start it with #, as in {stem} # {line[place:]}")
    elif not (mends and place) and not said[1]:
        said.append("Rolls look like 2d6+3, 4d6kh3 or 1d20+5 adv.")
    return Refusal("\n".join(filter(None, said)))
