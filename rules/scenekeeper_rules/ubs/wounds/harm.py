"""Hits: an extra hit goes first, then a stat of the player's choice."""

from typing import Literal

from pydantic import Field

from ...core.base_prompt import Choice
from ...core.events import Event, EventRef
from ...core.model import FreeText
from ...core.names import counted
from ...core.once import do_once
from ...core.party import Who, acting
from ...core.prompts import Prompt
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.sheet import Sheet
from ..characters.stats import Stat, stat_list, stat_named
from ..characters.traits import is_incorporeal
from ..orders import WOUND_HIGHEST, WOUND_LOWEST
from ..rolls.approach import FIRST_EDITION_WOUND
from ..settings import settings_of


class Hit(Event):
    """A character was hit, with what that came to short of a wounded stat."""

    TAG = "ubs.hit"

    name: FreeText
    effect: Literal["ignored", "extra-hit", "waiting", "npc-wound"]
    # The extra hits left, or an NPC's wounds and how many it can take.
    count: int = 0
    limit: int = 0
    # The stat that an ignored hit was meant for.
    stat: Stat | None = None
    # The contest that it was won in.
    contest: int = Field(0, exclude_if=lambda contest: not contest)

    def tell(self) -> str:
        if self.effect == "ignored":
            return f"The hit passes through {self.name}, who is incorporeal. Only the body left behind can be hurt."
        if self.effect == "extra-hit":
            return f"{self.name} takes it as an extra hit, and has {counted(self.count, 'extra hit')} left."
        if self.effect == "waiting":
            return f"{self.name} is hit."
        out = ", and is out" if self.count >= self.limit else ""
        return f"{self.name} is hit: {self.count} of {counted(self.limit, 'wound')}{out}."

    def matters(self) -> bool:
        return self.effect == "npc-wound" and self.count >= self.limit

    def recount(self) -> str:
        return f"{self.name} is out." if self.matters() else self.tell()


class Wounded(Event):
    TAG = "ubs.wounded"

    name: FreeText
    stat: Stat
    # What it takes off the stat. With nothing, it gives disadvantage.
    penalty: int
    wounds: int
    out: bool

    def tell(self) -> str:
        effect = f"−{self.penalty}" if self.penalty else "disadvantage"
        told = f"{self.name}'s {self.stat.title()} is wounded: {effect} until healed ({self.wounds} of 5 wounds)."
        return f"{told} {self.name} is out of the scene, and will die unless healed." if self.out else told

    def matters(self) -> bool:
        return True


class WoundDue(Prompt):
    """Asks which stat a wound goes on. A character has one at most, so it never offers a wounded stat."""

    TAG = "ubs.wound.due"

    owed: int
    # The stats that are on offer, as they stood.
    scores: tuple[tuple[Stat, int], ...] = ()

    def resolve(self, table: Table, choice: str) -> None:
        _collect(table, _wound(table, table.get(Sheet, self.character), stat_named(choice)), self.owed - 1)


def wound_due(table: Table, sheet: Sheet) -> WoundDue | None:
    return table.first(WoundDue, parent=sheet.id)


def hit(table: Table, who: Who, stat: str | None = None, *, physical: bool = True, body: bool = False) -> None:
    """Hits a character that the user may act for. `body` aims at what an incorporeal one has left behind."""
    strike(table, acting(table, Sheet, who), stat_named(stat) if stat else None, physical=physical and not body)


def hit_anyway(table: Table, ignored: EventRef) -> None:
    """Lands, once, a hit that passed through an incorporeal character, and voids the news that it did."""
    passed, position = table.event(Hit, ignored), len(table.events)
    do_once(table, f"hit anyway {ignored.action}/{ignored.position}")
    hit(table, passed.character, passed.stat, body=True)
    table.events[position] = table.events[position].but(supersedes=(ignored,))


def place_waiting_wounds(table: Table) -> None:
    """Puts each wound that still waits here on its character's lowest stat."""
    while due := table.first(WoundDue, channel=table.channel):
        stat = due.default or due.choices[0].key
        table.put(due.defaulted(stat)).resolve(table, stat)


def refresh_wound_due(table: Table, sheet: Sheet) -> None:
    """Asks again where a character's wounds go, if a stat on offer has been wounded some other way."""
    if (due := wound_due(table, sheet)) and any(choice.key in sheet.injuries for choice in due.choices):
        with table.at(table.put(due.lapsed()).channel):
            _collect(table, sheet, due.owed)


def strike(
    table: Table,
    sheet: Sheet,
    stat: Stat | None = None,
    *,
    physical: bool = True,
    contest: int = 0,
    announced: bool = False,
) -> None:
    """Lands a hit that the user has the right to land. Of one that is `announced`, only what it does is told."""
    if sheet.out:
        raise Refusal(f"{sheet.name} is already out, so there is nothing left to wound. The rest is the GM's call.")
    told = Hit(character=sheet.id, scene=scene_id_here(table), name=sheet.name, effect="waiting", contest=contest)
    if physical and is_incorporeal(table, sheet):
        table.emit(told.but(effect="ignored", stat=stat))
    elif sheet.extra_hits:
        table.emit(told.but(effect="extra-hit", count=table.put(sheet.but(extra_hits=sheet.extra_hits - 1)).extra_hits))
    elif sheet.is_npc:
        sheet = table.put(sheet.but(npc_wounds=sheet.npc_wounds + 1))
        table.emit(told.but(effect="npc-wound", count=sheet.npc_wounds, limit=sheet.npc_limit))
    else:
        due = wound_due(table, sheet)
        owed = table.put(due.lapsed()).owed if due else 0
        if stat is None and not announced:
            table.emit(told)
        _collect(table, _wound(table, sheet, stat) if stat else sheet, owed if stat else owed + 1)


def _wound(table: Table, sheet: Sheet, stat: Stat) -> Sheet:
    if stat in sheet.injuries:
        raise Refusal(f"{sheet.name}'s {stat.title()} is already wounded. Choose {stat_list(sheet.unwounded, 'or')}.")
    sheet = table.put(sheet.but(injuries=(*sheet.injuries, stat)))
    penalty = FIRST_EDITION_WOUND if settings_of(table).edition == "0.01" else 0
    wounded = Wounded(name=sheet.name, stat=stat, penalty=penalty, wounds=len(sheet.injuries), out=sheet.out)
    table.emit(wounded.but(character=sheet.id, scene=scene_id_here(table)))
    return sheet


def _collect(table: Table, sheet: Sheet, owed: int) -> None:
    """Asks where the wounds that are owed go, unless there is no choice left."""
    if owed >= len(sheet.unwounded):
        for stat in sheet.unwounded:
            sheet = _wound(table, sheet, stat)
    elif owed:
        lowest, *_, highest = sorted(sheet.unwounded, key=sheet.scores.__getitem__)
        orders = {lowest: (WOUND_LOWEST,), highest: (WOUND_HIGHEST,)}
        choices = (Choice(key=s, label=s.title(), orders=orders.get(s, ())) for s in sheet.unwounded)
        question = f"Which of {sheet.name}'s stats is wounded?" + (f" {owed} wounds to place." if owed > 1 else "")
        due = WoundDue(character=sheet.id, question=question, choices=tuple(choices), default=lowest, owed=owed)
        table.ask(due.but(parent=sheet.id, scores=tuple((stat, sheet.scores[stat]) for stat in sheet.unwounded)))
