"""Gathering a campaign's book, as one reader may see it. This runs in a worker, on a connection of its own."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from sqlalchemy import URL, Connection

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.names import fold
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import ReadAloud
from scenekeeper_rules.core.table import Table
from scenekeeper_rules.journal.events import PageRevealed
from scenekeeper_rules.journal.pages import PLURALS, Page
from scenekeeper_rules.story.recap import Passage, Recap

from ..printing.book import Book, BookFile, Chapter, Entry, Person, Section
from ..store import campaigns, pictures
from ..store.source import StoredSource
from .files.exporting import read_in_worker
from .log_reading import LogReading
from .story import new_recap


def make_book(url: URL, reading: LogReading, most_bytes: int) -> BookFile:
    """The book of the campaign that is being read, for its viewer."""
    from ..printing.book.rendering import render

    return render(*read_in_worker(url, lambda connection: _gathered(connection, reading)), most_bytes)


def _gathered(connection: Connection, reading: LogReading) -> tuple[Book, dict[str, bytes]]:
    record = campaigns.get(connection, reading.campaign)
    if record is None:
        raise Refusal("Nothing has been played here yet, so there is no book to make.")
    table = Table(reading.game, StoredSource(connection, record.campaign), record.campaign, 0, reading.viewer)
    recap = new_recap(table)
    recap.read(reading.entries(connection))
    # A prepared scene is a plan, and the story has what came of it.
    pages = sorted((page for page in table.find(Page) if page.kind != "scene"), key=lambda page: fold(page.name))
    characters = table.find(Character, open=None)
    by_kind = ((plural, [page for page in pages if page.kind == kind]) for kind, plural in PLURALS.items())
    book = Book(
        title=record.campaign.name,
        game=table.game.title,
        secrets=table.actor.is_gm,
        party=[_person(table, character) for character in characters if character.open and character.role != "npc"],
        chapters=_chapters(recap, _Faces(characters, pages)),
        journal=[(heading, found) for heading, found in by_kind if found],
    )
    # A page that has been hidden again takes its picture with it.
    keys = {page.picture for page in pages} | {character.picture for character in characters}
    keys |= {entry.illustration for entry in book.entries}
    return book, {row.key: row.data for row in pictures.rows(connection, record.campaign.id, keys)}


def _person(table: Table, character: Character) -> Person:
    about = filter(None, (table.game.describe(table, character).subtitle, character.pronouns))
    return Person(character.name, " · ".join(about), character.picture)


class _Faces:
    """The picture of whoever speaks: a character's, or else that of the GM's page of that name."""

    def __init__(self, characters: Sequence[Character], pages: Sequence[Page]) -> None:
        self._by_id: Mapping[int | None, str] = {character.id: character.picture for character in characters}
        people = (page for page in pages if page.kind in ("person", "enemy") and page.owner is None)
        self._by_name = {fold(page.name): page.picture for page in people}

    def of(self, event: Event, speaker: str) -> str:
        return self._by_id.get(event.character) or self._by_name.get(fold(speaker), "")


def _chapters(recap: Recap, faces: _Faces) -> list[Chapter]:
    told = recap.chapters()
    chapters: list[Chapter] = []
    for session, passages in told:
        untitled = "The story" if len(told) == 1 else "Between sessions" if chapters else "Prologue"
        sections = [_section(passage, faces, opens=passage is passages[0]) for passage in passages]
        chapters.append(Chapter(session.label if session else untitled, sections))
    return chapters


def _section(passage: Passage, faces: _Faces, *, opens: bool) -> Section:
    heading = "" if opens and not passage.goal else passage.heading
    entries = [_entry(logged.event, faces) for logged in passage.entries]
    return Section(heading, datetime.fromtimestamp(passage.at, UTC).date(), entries)


def _entry(event: Event, faces: _Faces) -> Entry:
    secret = event.audience is not None
    if isinstance(event, PageRevealed):
        shown = {field: getattr(event, field) for field in ("name", "text", "traits", "picture")}
        shown["kind"] = event.what
        # An event's fields are held to less than a page's, as its name is after an erasure.
        return Entry("", secret=secret, page=Page.model_construct(**shown))
    if isinstance(event, ReadAloud):
        return Entry(event.text, secret=secret, illustration=event.picture)
    if words := event.words():
        return Entry(words.text, speaker=words.speaker, picture=faces.of(event, words.speaker), secret=secret)
    return Entry(event.recount(), happened=True, secret=secret)
