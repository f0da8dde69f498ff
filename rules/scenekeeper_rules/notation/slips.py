"""Telling a comment from more of the roll, so that no operator is taken for one."""

import re
from collections.abc import Sequence

DICE = r"\d*d(?:\d+|%|\{)|\d+df\b"
_OPERATOR_WORDS = "keep|drop|reroll|explode|min|max|plus|minus|times|vs\\.?|versus|dc|ac|irg|adv|dis"
# Words that follow the dice in another bot, to apply one game's rules.
GAME_WORDS = r"wng|hs[nkh]|gbs?|fitd|cpd|mnm|ww(?:c\d)?"
_ENDS = "best|worst|highest|lowest"
_AT_START = re.compile(
    rf"""[\d@+*/^%&|=!<>≥≤)\]}}\[{{\\~_±-](?<!<(?=[@\#:a]))  # a number or a sign
    | [.,(]\ ?[\d@+-]
    | (?:[a-z]{{1,2}}|[a-z]?[kdp][hl][a-z]?|{_OPERATOR_WORDS})\ ?[<>=]*\ ?\d(?<!\bto\ \d)(?<!\b[oi]n\ \d)(?<!\bat\ \d)
    | (?:keep|drop)\ (?:the\ )?(?:high|low|best|worst)
    | (?:floor|ceil|round|abs|min|max)\((?![^\W\d]+\))
    | (?:ie|[kd][hl])\b
    | (?:[kdexi]|r[or]?|ir|uo?|m[ia]|explod(?:e|ing)|ad|avd|ad[a-z]v|adv[a-z]|dsi|(?:dis)?adv[aent]{{2,5}}ge?)$
    | [ei]\ [+*/!\#-]
    | (?:{GAME_WORDS})\W*$
    """,
    re.VERBOSE,
)
_WITHIN = re.compile(
    rf"""(?<!\w)(?:{DICE})
    | [+*/=<>≥≤-]\ ?(?:\d|@[^\W\d])
    | \b(?:[kd][hl]|km|r[or]|i[er]|adv|dis)\d
    | \breroll(?:ing)?\ (?:ones|1s)\b
    """,
    re.VERBOSE,
)
# Words that can choose among dice. They do if a number, nothing or a word for dice comes next.
_CHOICE = re.compile(
    rf"""(?:^(?={_ENDS}|[a-z]+\ ?\d)|\b(?:keep|drop|take)\ (?:the\ )?|\b(?=(?:{_ENDS})\ \d))
    (?P<end>{_ENDS}|high|low|top|bottom|middle)(?![^\W\d])
    (?:\ ?(?P<number>\d+)|(?P<only>\W*$|\ (?:of|one|two|three|four|five|die|dice|rolls?|results?)\b|\ (?:for|to)\b))?
    """,
    re.VERBOSE,
)
# One of those that the grammar would take for an operator, where a comment could start with it too.
CHOICE_OR_COMMENT = re.compile(rf"(?<= )(?:{_ENDS})(?: (?P<number>\d+))?(?=$| [^\W\d]|[,.:;?])")
MODE_WITHIN = re.compile(r"\b(?:adv|dis|(?:dis)?advantage)\b")


class Unreadable(Exception):
    """A place from which the text makes no sense."""

    def __init__(self, place: int) -> None:
        self.place = place


def slip_in(comment: str, *, has_d20: bool, choices: Sequence[int] = (), has_d20s: bool = False) -> bool:
    """Whether a comment that has no # looks like more of the expression.

    `choices` says how many dice each term has to choose from, and `has_d20s` that one is like 2d20.
    """
    return bool(
        _AT_START.match(comment)
        or _WITHIN.search(comment)
        or (has_d20 and MODE_WITHIN.search(comment))
        or any(_chooses(found, choices, has_d20s=has_d20s) for found in _CHOICE.finditer(comment))
        or (comment == "b" and max(choices, default=0) > 1)
    )


def _chooses(found: re.Match[str], choices: Sequence[int], *, has_d20s: bool) -> bool:
    """Whether these words may choose dice, as in "take the best two", and are not the like of "best friend"."""
    if found["number"] or found["only"] is not None:
        return sum(choices) > int(found["number"] or 1)
    if found["end"] in ("best", "worst"):
        return has_d20s or (found[0].startswith(("keep", "drop")) and sum(choices) > 1)
    return found["end"] in ("highest", "lowest") and max(choices, default=0) > 1


def borrowed_sign(text: str, comment_at: int) -> int | None:
    """Where a sign before the comment may be another bot's: # or a space to repeat a roll, or ! to start a comment."""
    before = text[:comment_at].rstrip()
    # As in "3 wfrp45", which is a game's shorthand three times.
    if before.isdigit() and re.match(r"[a-z]{1,5}\d", text[comment_at:]):
        return comment_at
    if before.isdigit() and re.match(rf"# ?(?:{DICE})", text[comment_at:]) and text[len(before) :][:3] != " # ":
        return comment_at
    return len(before) - 1 if before.endswith(" !") and text[comment_at] != "#" else None
