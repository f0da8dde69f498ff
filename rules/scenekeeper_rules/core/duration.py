"""How long a timed entry lasts, and reading that from what was typed."""

import re

from pydantic import Field

from .model import Model
from .names import counted
from .numbers import whole
from .refusal import Refusal

MOST_ROUNDS = 1000

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ROUNDS = rf"(?P<count>[-−]?\d[\d.,]*|\d*d\d+|an?\b|{'|'.join(_WORDS)})[ -]?(?:more )?(?:rounds?|rnds?|rds?)(?: left)?"
_THE_SCENE = r"(?:the |this )?(?:scene|fight|combat)"
_SCENE = (
    rf"(?:until|till?) (?:{_THE_SCENE}(?: ends| is over|['’]s end| end)|(?:the )?end of {_THE_SCENE})"
    rf"|(?:for )?(?:the )?rest of {_THE_SCENE}|for (?:the|this|one) scene|this scene(?: only)?"
)
_STATED = rf"(?:for|lasts?(?: for)?) {_ROUNDS}|(?:lasts? )?(?:{_SCENE})"
_BARE = rf"(?:(?:for|lasts?(?: for)?) )?{_ROUNDS}|(?:lasts? )?(?:{_SCENE})|(?:1 |one )?scene"
_OPENS, _CLOSES = r"^|[(（,;，；:]| [-–—]", r"\.?(?= ?(?:$|[)）,;，；]))"


class Duration(Model):
    """How long an entry lasts: for so many more rounds, and in any case no longer than its scene."""

    rounds: int | None = Field(None, ge=1, le=MOST_ROUNDS)
    # The scene that it goes by. With none that is open, it goes by whichever its character is in.
    scene: int | None = Field(None, exclude_if=lambda scene: scene is None)

    @property
    def left(self) -> str:
        return f"{counted(self.rounds, 'round')} left" if self.rounds else "until the scene ends"


def of_rounds(typed: str) -> Duration:
    return Duration(rounds=whole(typed, "number of rounds", 1, MOST_ROUNDS))


def split_duration(text: str, *, bare: bool = True, loose: bool = False) -> tuple[str, Duration | None]:
    """The text without the duration that it gives, in brackets or between commas, and that duration.

    bare: "6 rounds" is one even without "for" or "lasts". For an item it is not, since it may be ammunition.
    loose: it may also end a phrase, as in "-2 attack for 3 rounds".
    """
    opens = rf"{_OPENS}|(?<=\w) (?=(?:for|lasts?|until|till?) )" if loose else _OPENS
    found = re.search(rf"(?P<opens>{opens}) ?(?:{_BARE if bare else _STATED}){_CLOSES}", text, re.IGNORECASE)
    if found is None:
        return text, None
    before, after = text[: found.start()], text[found.end() :].strip()
    if found["opens"] in ("(", "（"):
        rest = before.rstrip() + after[1:] if after[:1] in (")", "）") else f"{before}({after[1:].lstrip()}"
    else:
        rest = before + after
    return rest.strip(" ,;，；"), _duration((found["count"] or "").lower())


def _duration(count: str) -> Duration:
    if re.fullmatch(r"\d*d\d+", count):
        raise Refusal(f"Roll the {count} first, with /r, and then give that many rounds.")
    if count in ("a", "an", *_WORDS):
        return Duration(rounds=_WORDS.index(count) + 1 if count in _WORDS else 1)
    return of_rounds(count) if count else Duration()
