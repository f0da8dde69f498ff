"""An adventure's parts as a campaign holds them: what they are, and when two are the same one."""

from ..core.catalogue import SavedTable
from ..core.names import fold
from ..core.table import Table
from ..journal.pages import Page
from ..prep.adventure_pages import ReadyMade
from ..prep.clock import Clock
from .keys import Kind

Prepared = Page | Clock | SavedTable


def prep_of(table: Table) -> list[Prepared]:
    """All that an adventure can hold of a campaign, each kind from the oldest."""
    pages = (page for page in table.find(Page) if page.owner is None)
    return [*pages, *table.find(SavedTable), *table.find(Clock)]


def kind_of(part: Prepared) -> Kind:
    if isinstance(part, ReadyMade):
        return "hero"
    return part.kind if isinstance(part, Page) else "clock" if isinstance(part, Clock) else "table"


def identity(part: Prepared) -> tuple[Kind, str]:
    """What makes two parts the same one. A hero is a person, and cannot share a name with another."""
    return part.kind if isinstance(part, Page) else kind_of(part), fold(part.name)
