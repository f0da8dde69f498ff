"""The GM's notebook: NPCs, quests, villains, cities and thematic rules, kept to be found again."""

from typing import Literal, TypeVar

from pydantic import Field

from ...core import limits
from ...core.audience import GMS_ONLY, Audience
from ...core.entity import Entity
from ...core.events import Event, EventRef, Noted
from ...core.model import FreeText
from ...core.names import clean, fold, match, search
from ...core.refusal import Refusal
from ...core.table import Table
from .findings import Fact, Finding, facts
from .ideas import Idea

KeptTopic = Literal["npc", "quest", "villain", "city", "theme"]
NOUNS: dict[KeptTopic, str] = {
    "npc": "NPC",
    "quest": "quest",
    "villain": "villain",
    "city": "city",
    "theme": "thematic rule",
}
MOST_KEPT = 1000
USE_NOTEBOOK = "use the GM's notebook"


class Kept(Entity):
    """A page in the GM's notebook."""

    TAG = "uune.kept"

    audience: Audience | None = GMS_ONLY
    topic: KeptTopic
    facts: tuple[Fact, ...] = ()
    notes: FreeText = Field("", max_length=limits.NOTE)

    def known(self) -> tuple[Fact, ...]:
        """What sharing it tells the table."""
        return self.facts

    def secrets(self) -> tuple[Fact, ...]:
        return facts(("GM's notes", self.notes))


K = TypeVar("K", bound=Kept)


class Filed(Event):
    """A page was added to the notebook, or changed."""

    TAG = "uune.filed"

    audience: Audience | None = GMS_ONLY
    topic: KeptTopic
    name: FreeText
    # True if the page was there already.
    revised: bool = False

    def tell(self) -> str:
        return f"{'Revised' if self.revised else 'Kept'} the {NOUNS[self.topic]} {self.name}."


def notebook(table: Table, topic: str | None = None, words: str = "") -> list[Kept]:
    """What is kept, newest first. With words: what is named like them, then what mentions them."""
    table.require_gm(USE_NOTEBOOK)
    pages = [kept for kept in reversed(table.find(Kept)) if topic in (None, kept.topic)]
    if not words.strip():
        return pages
    mentioning = (k for k in pages if any(fold(words) in fold(str(fact)) for fact in (*k.known(), *k.secrets())))
    return list({kept.id: kept for kept in (*search(words, pages, lambda k: k.name), *mentioning)}.values())


def recall(table: Table, kind: type[K], which: int | str) -> K:
    table.require_gm(USE_NOTEBOOK)
    if isinstance(which, int):
        return table.get(kind, which)
    return table.first(kind, name=which) or match(which, table.find(kind), "page in the notebook", lambda k: k.name)


def file(table: Table, kept: K) -> K:
    """Puts a new or changed page, as prep, under a name that no other has."""
    table.require_gm(USE_NOTEBOOK)
    namesake = table.first(Kept, name=kept.name)
    if namesake and namesake.id != kept.id:
        raise Refusal(f"The {NOUNS[namesake.topic]} {namesake.name} is already kept. Use another name, or /gm kept.")
    if not kept.id:
        table.require_room(Kept, MOST_KEPT, "pages in the notebook; forget some with /gm kept")
    table.prep = True
    table.emit(Filed(topic=kept.topic, name=kept.name, revised=bool(kept.id)))
    return table.put(kept)


def keep(table: Table, ref: EventRef, name: str = "", notes: str = "") -> None:
    table.require_gm(USE_NOTEBOOK)
    idea = table.event(Idea, ref)
    file(table, Kept(topic=idea.topic, name=clean(name or idea.title), facts=idea.facts, notes=_notes(notes)))


def write_theme(table: Table, title: str, description: str, kept_id: int = 0) -> None:
    theme = recall(table, Kept, kept_id) if kept_id else Kept(topic="theme")
    told = facts(("", clean(description, "description", limits.NOTE)))
    file(table, theme.but(name=clean(title, "title"), facts=told))


def revise(table: Table, kept_id: int, name: str, notes: str) -> None:
    file(table, recall(table, Kept, kept_id).but(name=clean(name), notes=_notes(notes)))


def forget(table: Table, kept_id: int) -> None:
    kept = recall(table, Kept, kept_id)
    table.prep = True
    table.delete(kept)
    table.emit(Noted(audience=GMS_ONLY, text=f"Forgot the {NOUNS[kept.topic]} {kept.name}."))


def share_kept(table: Table, kept_id: int) -> None:
    kept = recall(table, Kept, kept_id)
    table.emit(Finding(audience=None, shared=True, topic=kept.topic, title=kept.name, facts=kept.known()))


def _notes(typed: str) -> str:
    return clean(typed, "note", limits.NOTE, required=False)
