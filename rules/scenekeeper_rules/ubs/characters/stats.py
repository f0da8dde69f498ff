"""The five stats."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from ...core.names import fold, listed, match

Stat = Literal["brute", "swift", "wits", "heart", "wyrd"]
STATS: tuple[Stat, ...] = get_args(Stat)
MAX_SCORE = 30

Score = Annotated[int, Field(ge=1, le=MAX_SCORE)]
# A stat as a file may spell it.
TypedStat = Annotated[Stat, BeforeValidator(lambda given: fold(given) if isinstance(given, str) else given)]


def stat_named(typed: str) -> Stat:
    return match(typed, STATS, "stat", str.title)


def stat_list(stats: tuple[Stat, ...], joiner: str = "and") -> str:
    return listed((stat.title() for stat in stats), joiner)
