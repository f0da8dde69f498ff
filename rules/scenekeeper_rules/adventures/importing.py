"""Bringing an adventure into a campaign, as one action of prep."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from ..core import limits
from ..core.audience import GMS_ONLY, Audience
from ..core.catalogue import SavedTable
from ..core.events import Event
from ..core.model import FreeText
from ..core.names import counted, listed
from ..core.refusal import Refusal
from ..core.table import Table
from ..journal.pages import Page
from ..prep.adventure_pages import ReadyMade, TitlePage
from ..prep.clock import MOST_CLOCKS, Clock
from ..tables.moves import MOST_TABLES
from .held import Prepared, identity, kind_of, prep_of
from .keys import KINDS, PLURAL
from .reading import Adventure

Effect = Literal["new", "updated", "unchanged"]
# All that a file says of a page. The rest, such as its picture and whether it is revealed, is the campaign's.
_IN_THE_FILE = frozenset(
    ("name", "text", "secret", "numbers", "abilities", "enemies", "stock", "clues", "reveals", "success", "failure")
) | {"first_scene", "heroes", "complications", "entries"}
_LIMITS = ((Page, limits.PAGES, "pages"), (Clock, MOST_CLOCKS, "clocks"), (SavedTable, MOST_TABLES, "saved tables"))


class AdventureImported(Event):
    """An adventure file was imported."""

    TAG = "adventure.imported"

    audience: Audience | None = GMS_ONLY
    title: FreeText
    new: int
    updated: int
    parts: tuple[int, ...] = ()

    def wrote(self) -> tuple[int, ...]:
        return self.parts

    def tell(self) -> str:
        return f"“{self.title}” is imported ({self.new:,} new, {self.updated:,} updated)."


class Change(NamedTuple):
    """A part as the campaign would hold it after an import."""

    part: Prepared
    effect: Effect


def tally(parts: Iterable[Prepared]) -> str:
    counts = Counter(map(kind_of, parts))
    return listed(counted(counts[kind], kind, PLURAL[kind]) for kind in KINDS if counts[kind])


def changes(table: Table, adventure: Adventure) -> list[Change]:
    """What importing would do to each part. It is refused if the campaign has no room."""
    held = {identity(part): part for part in prep_of(table)}
    planned = []
    for part in adventure.parts:
        if old := held.get(identity(part)):
            updated = _updated(old, part)
            planned.append(Change(updated, "unchanged" if dict(updated) == dict(old) else "updated"))
        else:
            planned.append(Change(part.but(hidden=True) if isinstance(part, SavedTable) else part, "new"))
    for kind, most, what in _LIMITS:
        new = sum(isinstance(part, kind) and effect == "new" for part, effect in planned)
        if new and (total := new + len(table.find(kind))) > most:
            raise Refusal(f"That would make {total:,} {what}, and the limit is {most:,}. Delete some under /prep.")
    return planned


def import_adventure(table: Table, adventure: Adventure) -> None:
    table.require_gm("import an adventure")
    if adventure.faults:
        raise Refusal(f"Nothing was imported. Line {adventure.faults[0].line:,}: {adventure.faults[0].text}")
    planned = [change for change in changes(table, adventure) if change.effect != "unchanged"]
    if not planned:
        raise Refusal("The campaign already holds all of that, so nothing was changed.")
    # Not one by one through `put_page`, whose checks the reader has made, and which would search once for each.
    parts = tuple(table.put(change.part).id for change in planned)
    table.prep = True
    new = sum(change.effect == "new" for change in planned)
    table.emit(AdventureImported(title=adventure.title, new=new, updated=len(planned) - new, parts=parts))


def _updated(old: Prepared, new: Prepared) -> Prepared:
    """The old part with what the file says. A plain page can become a title page or a hero."""
    if isinstance(new, TitlePage | ReadyMade) and type(old) is not type(new):
        return new.but(**{name: getattr(old, name) for name in Page.model_fields} | _updates(old, new))
    return old.but(**_updates(old, new))


def _updates(old: Prepared, new: Prepared) -> dict[str, Any]:
    if isinstance(new, SavedTable):
        return {"name": new.name, "summary": new.summary, "die": new.die, "rows": new.rows}
    if isinstance(new, Clock):
        assert isinstance(old, Clock)
        # A file that does not say so never brings a hidden clock into the open.
        hidden = new.hidden if "hidden" in new.model_fields_set else old.hidden
        return {"name": new.name, "size": new.size, "filled": min(old.filled, new.size), "hidden": hidden}
    # Traits are mostly rolled at the table, so a file with none leaves them be.
    return {key: value for key, value in new if key in _IN_THE_FILE or (key == "traits" and value)}
