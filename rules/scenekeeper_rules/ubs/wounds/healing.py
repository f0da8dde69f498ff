"""Healing: a wounded stat comes back first, then an extra hit."""

from pydantic import Field

from ...core.events import Event
from ...core.model import FreeText
from ...core.names import counted, listed
from ...core.party import Who, acting, controls, named, party
from ...core.refusal import Refusal
from ...core.scene import scene_id_here
from ...core.table import Table
from ..characters.sheet import Sheet
from ..characters.stats import Stat, stat_list, stat_named
from ..characters.traits import species_of
from .harm import wound_due


class Healed(Event):
    TAG = "ubs.healed"

    name: FreeText
    stats: tuple[Stat, ...]
    npc_wounds: int
    extra_hits: int
    magical: bool
    # True if they were out until now.
    revived: bool
    # The character who did it, where a player heals one that is not their own.
    healer: FreeText = ""
    # The healing roll that it came of.
    remedy: int = Field(0, exclude_if=lambda remedy: not remedy)

    def tell(self) -> str:
        parts = [stat.title() for stat in self.stats]
        parts += [counted(self.npc_wounds, "wound")] if self.npc_wounds else []
        parts += [counted(self.extra_hits, "extra hit")] if self.extra_hits else []
        deed = f"{self.healer} heals {self.name}" if self.healer else f"{self.name} is healed"
        told = f"{deed}{' by magic' if self.magical else ''}: {listed(parts)}."
        return f"{told} {self.name} is back in the scene." if self.revived else told

    def matters(self) -> bool:
        return self.revived


def is_hurt(sheet: Sheet) -> bool:
    return bool(sheet.injuries or sheet.npc_wounds or sheet.extra_hits < sheet.max_extra_hits)


def heal(table: Table, who: Who, stat: str | None = None, *, magical: bool = False, fully: bool = False) -> None:
    """Heals anyone. For another's character, the user's own is the healer, and must be standing."""
    sheet = named(table, Sheet, who)
    healer = "" if controls(table, sheet) else acting(table, Sheet, None).standing().name
    table.emit(mend(table, sheet, stat, magical=magical, fully=fully).but(healer=healer))


def may_heal(table: Table, sheet: Sheet) -> bool:
    return table.actor.is_gm or (table.settings.self_edit and not sheet.is_npc)


def mend(table: Table, sheet: Sheet, stat: str | None, *, magical: bool, fully: bool = False) -> Healed:
    """Heals a sheet, and returns the event for the caller to emit."""
    if not may_heal(table, sheet):
        table.require_gm("heal an NPC" if sheet.is_npc else "heal while self-edit is off")
    if stat and fully:
        raise Refusal("You named one stat, and asked to heal everything. Keep one of them.")
    species = species_of(table, sheet)
    if magical and species and not species.magical_healing:
        raise Refusal(f"Magic cannot heal {sheet.name}, who is {species.name}. It takes rest or medicine.")
    if wound_due(table, sheet):
        raise Refusal(f"{sheet.name} has a wound to place first. /waiting has its buttons, or /undo takes it back.")
    if not is_hurt(sheet):
        raise Refusal(f"{sheet.name} has nothing to heal.")
    healed = table.put(_whole(sheet) if fully else _mended(sheet, stat_named(stat) if stat else None))
    return Healed(
        character=sheet.id,
        scene=scene_id_here(table),
        name=sheet.name,
        stats=tuple(stat for stat in sheet.wounded if stat not in healed.injuries),
        npc_wounds=sheet.npc_wounds - healed.npc_wounds,
        extra_hits=healed.extra_hits - sheet.extra_hits,
        magical=magical,
        revived=sheet.out,
    )


def heal_party(table: Table) -> None:
    table.require_gm("heal the whole party")
    hurt = [sheet for sheet in party(table, Sheet) if is_hurt(sheet)]
    if not hurt:
        raise Refusal("Nobody in the party has anything to heal.")
    for sheet in hurt:
        heal(table, sheet.id, fully=True)


def _whole(sheet: Sheet) -> Sheet:
    return sheet.but(injuries=(), npc_wounds=0, extra_hits=max(sheet.extra_hits, sheet.max_extra_hits))


def _mended(sheet: Sheet, stat: Stat | None) -> Sheet:
    """The sheet one step better. With no stat named, it is the latest wound that heals."""
    if stat and not sheet.injuries:
        left = "a wound that is on no stat" if sheet.npc_wounds else "an extra hit"
        raise Refusal(f"{sheet.name}'s {stat.title()} is not wounded. Leave the stat out to heal {left}.")
    if sheet.npc_wounds:
        return sheet.but(npc_wounds=sheet.npc_wounds - 1)
    if not sheet.injuries:
        return sheet.but(extra_hits=sheet.extra_hits + 1)
    if stat and stat not in sheet.injuries:
        raise Refusal(f"{sheet.name}'s {stat.title()} is not wounded. Choose {stat_list(sheet.wounded, 'or')}.")
    return sheet.but(injuries=tuple(other for other in sheet.injuries if other != (stat or sheet.injuries[-1])))
