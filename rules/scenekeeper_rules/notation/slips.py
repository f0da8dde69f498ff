"""Telling a comment from more of the roll, so that no operator is taken for one."""

import re

DICE = r"\d*d(?:\d+|%|\{)|\d+df\b"
_OPERATOR_WORDS = "keep|drop|reroll|explode|min|max|plus|minus|times|vs\\.?|versus|dc|ac|top|bottom|middle|irg|adv|dis"
# Words that follow the dice in another bot, to apply one game's rules.
GAME_WORDS = r"wng|hs[nkh]|gbs?|fitd|cpd|mnm|ww(?:c\d)?"
_ENDS = "best|worst|highest|lowest"
_AT_START = re.compile(
    rf"""[\d@+*/^%&|=!<>≥≤)\]}}\[{{\\~_±-](?<!<(?=[@\#:a]))  # a number or a sign
    | [.,(]\ ?[\d@+-]
    | (?:[a-z]{{1,2}}|[a-z]?[kdp][hl][a-z]?|{_OPERATOR_WORDS})\ ?[<>=]*\ ?\d(?<!\bto\ \d)(?<!\b[oi]n\ \d)(?<!\bat\ \d)
    | (?:keep|drop|take)\ (?:the\ )?(?:high|low|best|worst|top\b|bottom\b|middle\b)
    | (?:floor|ceil|round|abs|min|max)\(
    | (?:ie|[kd][hl])\b
    | (?:[kdexi]|r[or]?|ir|uo?|m[ia]|explod(?:e|ing)|ad|avd|ad[a-z]v|adv[a-z]|dsi|(?:dis)?adv[aent]{{2,5}}ge?)$
    | [ei]\ [+*/!\#-]
    | (?:{_ENDS}|{GAME_WORDS})\W*$
    """,
    re.VERBOSE,
)
_WITHIN = re.compile(
    rf"""(?<!\w)(?:{DICE})
    | [+*/=<>≥≤-]\ ?(?:\d|@[^\W\d])
    | \b(?:[kd][hl]|km|r[or]|i[er]|adv|dis|(?:{_ENDS})\ )\d
    | \b(?:keep|drop)\ (?:the\ )?(?:{_ENDS})\b
    | \breroll(?:ing)?\ (?:ones|1s)\b
    """,
    re.VERBOSE,
)
MODE_WITHIN = re.compile(r"\b(?:adv|dis|(?:dis)?advantage)\b")


class Unreadable(Exception):
    """A place from which the text makes no sense."""

    def __init__(self, place: int) -> None:
        self.place = place


def slip_in(comment: str, *, has_d20: bool, has_choice: bool = False, has_dice: bool = True) -> bool:
    """Whether a comment that has no # looks like more of the expression.

    `has_choice` says that the roll has several dice or members, and has not said which to keep.
    """
    return bool(
        _AT_START.match(comment)
        or _WITHIN.search(comment)
        or (has_d20 and MODE_WITHIN.search(comment))
        or (has_choice and re.match(rf"(?:{_ENDS})\b|b$", comment))
        # As in "3 wfrp45", which is another bot's shorthand three times.
        or (not has_dice and re.match(r"[a-z]{1,5}\d", comment))
    )


def borrowed_sign(text: str, comment_at: int) -> int | None:
    """Where a sign before the comment may be another bot's: # to repeat a roll, or ! to start a comment."""
    before = text[:comment_at].rstrip()
    if before.isdigit() and re.match(rf"# ?(?:{DICE})", text[comment_at:]) and text[len(before) :][:3] != " # ":
        return comment_at
    return len(before) - 1 if before.endswith(" !") and text[comment_at] != "#" else None
