"""Which commas part a set's members, and which semicolons part rolls. Any others belong to a comment."""

import re

from .slips import DICE
from .typed import plain, tidy

_LABEL_OR_COMMENT = r"\[[^\[\]]*\]|(?<!<)#.*"
# A comma inside a number is no set's: 1,000 anywhere, or 1,5 in brackets that nothing chooses from.
_SKIPPED = rf"{_LABEL_OR_COMMENT}|d ?\{{[^{{}}]*\}}|(?<=\d),0\d"
_DECIMAL_COMMA = r"(?<![a-z])(?<!max )(?<!min )\([^(),]*(?<![\dd])\d+,\d+\)(?! ?[kdpbwhl])"
_MARK = re.compile(rf"{_SKIPPED}|{_DECIMAL_COMMA}|([(){{}},])")
_SEMICOLON = re.compile(rf"{_LABEL_OR_COMMENT}|(;)")
_A_ROLL = re.compile(rf"(?<!\w)(?:{DICE})|^ ?(?:\d+ ?x ?)?(?:[({{]*@[^\W\d]|(?:adv|dis) ?[+-] ?[\d@])|^ ?\d+xd?\d")


def with_sets_marked(text: str) -> str:
    """The text with a tab for each comma that is inside brackets, as the grammar needs."""
    depth = 0

    def marked(found: re.Match[str]) -> str:
        nonlocal depth
        if found[1] == ",":
            return "\t" if depth > 0 else ","
        depth += {"(": 1, "{": 1, ")": -1, "}": -1}.get(found[1], 0)
        return found[0]

    return _MARK.sub(marked, text)


def rolls_in(typed: str) -> list[str]:
    """The rolls of `1d20+5; 2d6`. In `1d20+5; to hit`, what follows the semicolon is no roll, and so is a comment."""
    line = tidy(typed)
    if ";" not in line and "；" not in line:
        return [line]
    text = plain(line)
    cuts = [found.start() for found in _SEMICOLON.finditer(text) if found[1]]
    starts = [at for at, end in zip(cuts, [*cuts[1:], None], strict=False) if _A_ROLL.search(text[at + 1 : end])]
    return [line[start + 1 : end].strip() for start, end in zip([-1, *starts], [*starts, None], strict=True)]
