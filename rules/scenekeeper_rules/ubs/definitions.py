"""What a UBS pack can define."""

from typing import Annotated, Self, TypeVar

from pydantic import Field, model_validator

from ..core import limits
from ..core.definitions import Definition
from ..core.model import Model
from ..core.names import counted, listed
from ..core.table import Table
from .characters.stats import TypedStat, stat_list
from .settings import settings_of

MAX_EXTRA_HITS = 100
Label = Annotated[str, Field(min_length=1, max_length=limits.NAME)]


class Topic(Definition):
    """A definition that may belong to the Dolonwood setting."""

    # True for what belongs to the setting, and is not offered while `dolonwood` is off.
    dolonwood: bool = False


T = TypeVar("T", bound=Topic)


def is_on_offer(table: Table, topic: Topic) -> bool:
    return not topic.dolonwood or settings_of(table).dolonwood


def on_offer(table: Table, kind: type[T]) -> list[T]:
    """What this campaign plays with."""
    return [topic for topic in table.catalogue.all(kind) if is_on_offer(table, topic)]


class Skill(Topic):
    # The stat that it usually goes with. For a magic, the only one.
    stat: TypedStat | None = None
    magic: bool = False
    # With any, each use must be paid for, and these are the usual payments.
    prices: tuple[Label, ...] = Field((), max_length=4)
    # True if a success with it offers to heal someone.
    heals: bool = Field(False, exclude_if=lambda heals: not heals)

    @property
    def only_stat(self) -> TypedStat | None:
        return self.stat if self.magic else None

    def details(self) -> list[str]:
        lines = [f"{'Always' if self.magic else 'Usually'} rolled with {self.stat.title()}."] if self.stat else []
        if self.heals:
            lines.append("A success can heal one wound.")
        if self.prices:
            lines.append(f"Every use asks for its price, such as {listed(map(str.lower, self.prices), 'or')}.")
        return lines


class Talent(Topic):
    extra_hits: int = Field(0, ge=0, le=10)

    def details(self) -> list[str]:
        return [f"Gives {counted(self.extra_hits, 'extra hit')}."] if self.extra_hits else []


class Fault(Topic):
    disadvantage: bool = False
    roll_under: TypedStat | None = None

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.disadvantage and not self.roll_under:
            raise ValueError("a fault needs disadvantage = true, a stat for roll_under, or both")
        return self

    def details(self) -> list[str]:
        lines = ["Gives disadvantage where it applies."] if self.disadvantage else []
        return lines + ([f"The GM can call for a roll under {self.roll_under.title()}."] if self.roll_under else [])


class Gift(Model):
    """A part of a species' talent."""

    name: Label
    summary: str = Field("", max_length=limits.DETAIL)


class Bane(Gift):
    """A part of a species' fault. An impulse is resisted with Heart; for the rest, the GM names the stat."""

    impulse: bool = False


class Form(Model):
    """A species' second shape."""

    name: Label
    aliases: tuple[Label, ...] = Field((), max_length=10)
    incorporeal: bool = False


class Species(Talent):
    gifts: tuple[Gift, ...] = Field((), max_length=8)
    banes: tuple[Bane, ...] = Field((), max_length=8)
    form: Form | None = None
    # The stats that have disadvantage while the character is dried out.
    dries: tuple[TypedStat, ...] = Field((), max_length=5)
    magical_healing: bool = True
    absorbs: bool = False

    def details(self) -> list[str]:
        parts = [f"Talent, {gift.name}: {gift.summary}" for gift in self.gifts]
        parts += [f"Fault, {bane.name}: {bane.summary}" for bane in self.banes]
        if self.dries:
            parts.append(f"While dried out: disadvantage on {stat_list(self.dries)}.")
        return parts + super().details()


class Faith(Topic):
    pass


class Lore(Topic):
    lines: tuple[Annotated[str, Field(max_length=limits.NOTE)], ...] = Field((), max_length=20)

    def details(self) -> list[str]:
        return list(self.lines)
