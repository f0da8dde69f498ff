"""The GM's notebook: the journal's pages that hold Uune's NPCs, quests, villains, cities and thematic rules."""

from typing import Any, Literal, TypeVar

from pydantic import ConfigDict, Field, TypeAdapter, model_validator

from ...core import limits
from ...core.audience import GMS_ONLY, Audience
from ...core.events import Event, EventRef
from ...core.model import FreeText
from ...core.names import clean, fold, match, search
from ...core.prose import Prose, clean_prose
from ...core.table import Table
from ...journal.pages import MOST_TRAITS, Page, PageKind, Trait
from ...journal.revealing import reveal
from ...journal.writing import delete_page, put_page
from .findings import Fact, facts
from .ideas import Idea

KeptTopic = Literal["npc", "quest", "villain", "city", "theme"]
NOUNS: dict[KeptTopic, str] = {
    "npc": "NPC",
    "quest": "quest",
    "villain": "villain",
    "city": "city",
    "theme": "thematic rule",
}
# The kind of page that each starts as.
PAGE_KINDS: dict[KeptTopic, PageKind] = {
    "npc": "person",
    "quest": "note",
    "villain": "person",
    "city": "place",
    "theme": "note",
}
USE_NOTEBOOK = "use the GM's notebook"
_FACTS = TypeAdapter(tuple[Fact, ...], config=ConfigDict(defer_build=True))


class Kept(Page):
    """A page that came from one of the book's prompts, which its topic names.

    Before it was a page, its traits were `facts` and its secret was `notes`. Both names still work.
    """

    TAG = "uune.kept"
    VERSION = 2

    model_config = ConfigDict(validate_by_name=True)

    topic: KeptTopic
    name: FreeText = Field("", min_length=1, max_length=limits.GOAL)
    traits: tuple[Trait, ...] = Field((), max_length=MOST_TRAITS, validation_alias="facts")
    secret: Prose = Field("", validation_alias="notes")

    @classmethod
    def upgrade(cls, body: dict[str, Any], version: int) -> dict[str, Any]:
        """Version 1 was kept from players by its audience, and a thematic rule's text was its one fact."""
        if body.get("audience") == GMS_ONLY.model_dump(mode="json"):
            body = body | {"audience": None}
        match body:
            case {"topic": "theme", "facts": [{"label": "", "text": text}]}:
                return body | {"facts": [], "text": text}
        return body

    @model_validator(mode="before")
    @classmethod
    def _as_a_page(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        page = dict(given)
        topic = page.get("topic", cls.model_fields["topic"].default)
        page.setdefault("kind", next((kind for each, kind in PAGE_KINDS.items() if each == topic), "note"))
        if "facts" in page:
            page["traits"] = traits_of(_FACTS.validate_python(page.pop("facts")))[:MOST_TRAITS]
        if "notes" in page:
            page["secret"] = page.pop("notes")
        return page

    @property
    def facts(self) -> tuple[Trait, ...]:
        return self.traits

    @property
    def notes(self) -> str:
        return self.secret

    def known(self) -> tuple[Fact, ...]:
        """What revealing it tells the table."""
        return facts(("", self.text), *((trait.label, trait.text) for trait in self.traits if not trait.secret))

    def secrets(self) -> tuple[Fact, ...]:
        hidden = ((trait.label, trait.text) for trait in self.traits if trait.secret)
        return facts(*hidden, ("GM's notes", self.secret))


K = TypeVar("K", bound=Kept)


class Filed(Event):
    """A page was added to the notebook, or changed. It is in older logs; `PageWritten` tells that now."""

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


def page_named(table: Table, name: str, topic: KeptTopic | None = None) -> Page | None:
    """The page that a /gm command opens: one of its topic or, however it was written, of that topic's kind."""
    table.require_gm(USE_NOTEBOOK)
    pages = [page for page in table.find(Page, name=name) if page.owner is None]
    kept = (page for page in pages if isinstance(page, Kept) and topic in (None, page.topic))
    alike = (page for page in pages if topic is None or page.kind == PAGE_KINDS[topic])
    return next(kept, None) or next(alike, None)


def recall(table: Table, kind: type[K], which: int | str) -> K:
    table.require_gm(USE_NOTEBOOK)
    if isinstance(which, int):
        return table.get(kind, which)
    return table.first(kind, name=which) or match(which, table.find(kind), "page in the notebook", lambda k: k.name)


def file(table: Table, kept: K) -> K:
    table.require_gm(USE_NOTEBOOK)
    return put_page(table, kept)


def keep(table: Table, ref: EventRef, name: str = "", notes: str = "") -> None:
    table.require_gm(USE_NOTEBOOK)
    idea = table.event(Idea, ref)
    kept = Kept(topic=idea.topic, name=clean(name or idea.title), secret=_notes(notes))
    file(table, kept.but(traits=traits_of(idea.facts)[:MOST_TRAITS]))


def traits_of(told: tuple[Fact, ...], *, secret: bool = False) -> tuple[Trait, ...]:
    """Facts as a page's traits. One from a pack's table may be too long for a trait, and goes on in the next."""
    return tuple(
        Trait(label=fact.label[-limits.NAME :], text=fact.text[start : start + limits.NOTE], secret=secret)
        for fact in told
        for start in range(0, len(fact.text), limits.NOTE)
    )


def write_theme(table: Table, title: str, description: str, kept_id: int = 0) -> None:
    theme = recall(table, Kept, kept_id) if kept_id else Kept(topic="theme")
    file(table, theme.but(name=clean(title, "title"), text=clean_prose(description, "description")))


def revise(table: Table, kept_id: int, name: str, notes: str) -> None:
    file(table, recall(table, Kept, kept_id).but(name=clean(name), secret=_notes(notes)))


def forget(table: Table, kept_id: int) -> None:
    delete_page(table, recall(table, Kept, kept_id).id)


def share_kept(table: Table, kept_id: int) -> None:
    reveal(table, recall(table, Kept, kept_id))


def _notes(typed: str) -> str:
    return clean_prose(typed, "secret", required=False)
