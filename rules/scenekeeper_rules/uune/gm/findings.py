"""The result of one of the GM's tables."""

from typing import Literal

from ...core.audience import GMS_ONLY, Audience
from ...core.events import Event, EventRef
from ...core.model import FreeText, Model
from ...core.once import do_once
from ...core.table import Table

Topic = Literal["price", "shop", "difficulty", "travel", "component", "npc", "quest", "villain", "city", "theme"]


class Fact(Model):
    """One labelled line of a finding or a notebook page."""

    label: FreeText
    text: FreeText

    def __str__(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text


def facts(*pairs: tuple[str, str]) -> tuple[Fact, ...]:
    """The pairs that have something to say."""
    return tuple(Fact(label=label, text=text) for label, text in pairs if text)


class Finding(Event):
    """The result of one of the GM's tables, which is private until it is shared."""

    TAG = "uune.finding"

    audience: Audience | None = GMS_ONLY
    topic: Topic
    title: FreeText
    facts: tuple[Fact, ...] = ()
    shared: bool = False

    def tell(self) -> str:
        return " · ".join((self.title, *map(str, self.facts)))

    def open_up(self, table: Table) -> Audience | None:
        """Opens to the players whatever this stands for. Returns who they are, unless they are the whole table."""
        return None


def share(table: Table, ref: EventRef) -> None:
    table.require_gm("share that")
    finding = table.event(Finding, ref)
    do_once(table, f"share {ref.action}/{ref.position}")
    table.emit(finding.but(audience=finding.open_up(table), shared=True))
