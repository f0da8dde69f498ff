"""A UBS character, player's or GM's."""

from collections.abc import Mapping
from typing import Literal, Self

from pydantic import Field, model_validator

from ...core import limits
from ...core.character import Character, Tally
from ...core.model import FreeText
from ...core.refusal import Refusal
from ..definitions import MAX_EXTRA_HITS
from .stats import STATS, Score, Stat, TypedStat

Settled = Literal["stats", "origin"]
# The kinds of entry that no allowance holds.
BELONGINGS = ("item", "note")


class Sheet(Character):
    """A UBS character: five stats, and the wounds on them."""

    TAG = "ubs.character"

    brute: Score = 6
    swift: Score = 8
    wits: Score = 10
    heart: Score = 11
    wyrd: Score = 12
    # The wounded stats, in the order that they were wounded.
    injuries: tuple[TypedStat, ...] = ()
    extra_hits: int = Field(0, ge=0, le=MAX_EXTRA_HITS)
    max_extra_hits: int = Field(0, ge=0, le=MAX_EXTRA_HITS)
    faith: FreeText = Field("", max_length=limits.NAME)
    # Empty in their usual shape.
    form: FreeText = Field("", max_length=limits.NAME)
    dried: bool = False
    absorbed: FreeText = Field("", max_length=limits.DETAIL)
    # The builder's steps that leave no other sign of having been taken.
    settled: tuple[Settled, ...] = ()
    # An NPC counts wounds instead of marking stats, and leaves with the scene unless it is recurring.
    npc_wounds: int = Field(0, ge=0, le=5)
    npc_limit: int = Field(1, ge=1, le=5)
    recurring: bool = False
    money: Tally = 0

    @model_validator(mode="after")
    def _wounds_each_stat_once(self) -> Self:
        if len(set(self.injuries)) < len(self.injuries):
            raise ValueError("injuries names a stat twice")
        return self

    @property
    def is_npc(self) -> bool:
        return self.role == "npc"

    @property
    def scores(self) -> dict[Stat, int]:
        return {stat: getattr(self, stat) for stat in STATS}

    @property
    def wounded(self) -> tuple[Stat, ...]:
        return tuple(stat for stat in STATS if stat in self.injuries)

    @property
    def unwounded(self) -> tuple[Stat, ...]:
        return tuple(stat for stat in STATS if stat not in self.injuries)

    @property
    def out(self) -> bool:
        return self.npc_wounds >= self.npc_limit if self.is_npc else not self.unwounded

    def scoring(self, scores: Mapping[Stat, int]) -> Self:
        return self.but(**{str(stat): score for stat, score in scores.items()})

    def settling(self, step: Settled) -> Self:
        return self if step in self.settled else self.but(settled=(*self.settled, step))

    def standing(self) -> Self:
        """This character, if they can still act."""
        if self.out:
            raise Refusal(f"{self.name} is out of the scene until their player or a GM uses /ubs heal.")
        return self
