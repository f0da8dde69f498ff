"""Saying where and why a roll cannot be read, and how to write it."""

import re
from collections.abc import Callable
from itertools import chain, takewhile

from ..core.refusal import Refusal
from .slips import DICE, MODE_WITHIN
from .suggestions import dialects, typos
from .typed import plain

_LOOKS = "Rolls look like 2d6+3, 4d6kh3 or 1d20+5 adv."
_SHORTHAND = "Other bots' shorthand for a game does not work here. Write out the dice, and keep them with /macro save."
_SIGNED_DIE = re.compile(r"([+-])d(\d+)\b")

# What stands at the fault, and why it cannot be read.
_CAUSES = {
    r"[.,]\d": "Only whole numbers work, without separators.",
    r"! [<>=≥≤]": "That is unclear: 4d6!>=5 explodes on 5 and up, and 4d6e6>=5 explodes on 6 and then compares.",
    r"!!": "Bots disagree on !!. Here ! explodes for as long as it can, and each extra die is kept or counted alone.",
    r"e(?![\w<>=])": "Bots disagree on e: eo6 adds one die for each 6, and ! goes on until it stops.",
    r"r(?: ?[<>=\d]|\b)": "Bots disagree on r: ro rerolls once, and rr until it stops.",
    r"d ?(?![\w%{(])": "A die needs its number of sides, as in d6.",
    r"f ?[<>=\d]": "Failures follow a count of successes, as in 6d10>=7f1.",
    r"(?:c[sf]?|ns|s[ad]?)(?![a-z])": "Dice are shown as they fell, with only the lowest and highest faces in bold.",
    r"\*\*|(?:pow|sqrt|exp|log|sign|sin|cos|tan)\(": "A roll can use + - * / % ^ min max floor ceil round abs.",
}


def _cause(before: str, rest: str) -> str:
    unclosed = sum(map(before.count, "({")) - sum(map(before.count, ")}"))
    fault = f"*{rest}" if before.endswith("*") and rest.startswith("*") else rest
    causes = [
        (unclosed > 0 and not rest, "A bracket is never closed."),
        (not rest, "It stops too soon."),
        (rest[:1] in ")}" and unclosed <= 0, "That bracket was never opened."),
        (rest[:1] == ")" and re.search(r"(?:max|min) ?\([^(),]*$", before), "min and max need two or more choices."),
        (before.endswith(")") and re.match(r"k ?\d", rest), "Bots disagree on k: kh3 keeps three, and k=3 each 3."),
        *((re.match(pattern, fault), cause) for pattern, cause in _CAUSES.items()),
        (
            re.search(r"[<>=]\d+$", before) and re.match(r"!|[kdp][hl]|r[or]|[ke]\d", rest),
            "Operators come before the comparison, as in 6d10e10>=7.",
        ),
        (MODE_WITHIN.search(rest), "adv and dis go straight after the dice or the sum, as in 1d20+5 adv."),
    ]
    return next((cause for applies, cause in causes if applies), "")


def _as_typed(mend: str, line: str) -> str:
    """The mend, with the letter case that was typed in whatever it leaves alone at the end."""
    pairs = zip(reversed(mend), reversed(plain(line)), strict=False)
    same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    return mend[: len(mend) - same] + line[len(line) - same :]


def _suggestion(line: str, text: str, place: int, rolls: Callable[[str], bool]) -> str:
    groups = chain([dialects.translations(text)], typos.mended(text[:place], text[place:]))
    offers = ([typed for mend in group if rolls(typed := _as_typed(mend, line))] for group in groups)
    return " or ".join(next(filter(None, offers), ()))


def _advice(line: str, text: str, place: int, rolls: Callable[[str], bool]) -> list[str]:
    if dialects.is_shorthand(line):
        return [_SHORTHAND]
    if (open_roll := dialects.without_secrecy(text)) is not None:
        kept = _as_typed(open_roll, line)
        return [f"To roll {kept if rolls(kept) else 'dice'} in secret, set the secret option of /r to gm or blind."]
    cause, mend = _cause(text[:place], text[place:]), _suggestion(line, text, place, rolls)
    said = [cause, mend and f"Did you mean {mend}?"]
    start = place - text[:place].endswith(" *")
    commented = f"{line[:start].rstrip(' -')} # {line[start:]}"
    has_words = re.search(r"[^\W\d]{3}", text[place:]) and text[place] != "#" and "#" not in mend
    is_operator = re.match(r"[a-z]+\d", text[place:]) and text[place - 1] != " "
    if has_words and not is_operator and re.search(rf"{DICE}|df|@|adv|dis", text[:place]) and rolls(commented):
        said.append(f"If it is a comment, start it with #, as in {commented}")
    elif not mend and not cause:
        is_code = re.search(r"[a-z]\d|\d[a-z]", text) and not re.search(rf"(?<![a-z])(?:{DICE})", text)
        said += [_LOOKS, _SHORTHAND if is_code else ""]
    return said


def refusal(line: str, text: str, place: int, parses: Callable[[str], bool]) -> Refusal:
    """A refusal that points at the fault, and offers a mend if there is one that `parses` accepts.

    `line` is as typed and `text` is its plain form. The fault is at `place` in both.
    """
    shown = f"{'…' if place > 40 else ''}{line[max(place - 40, 0) : place]}▶{line[place : place + 40]}"
    pointed = f"I cannot read this from the ▶ on: {shown}{'…' if len(text) - place > 40 else ''}"
    return Refusal("\n".join(filter(None, [pointed, *_advice(line, text, place, parses)])))


def caution(asked: str) -> str | None:
    """A note for a roll that starts like `+d20`, by which another bot means advantage."""
    found = _SIGNED_DIE.match(plain(asked))
    if not found:
        return None
    mode, end = ("advantage", "h") if found[1] == "+" else ("disadvantage", "l")
    return f"For {mode}, write {f'd20 {mode[:3]}' if found[2] == '20' else f'2d{found[2]}k{end}1'}"
