"""Reading an uploaded file. This runs in a worker."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import URL, Table

from scenekeeper_rules.core.catalogue import Pack
from scenekeeper_rules.core.table import Game
from scenekeeper_rules.files.campaign_reader import CampaignFile
from scenekeeper_rules.files.campaigns import CampaignHeader, PlayedPlace
from scenekeeper_rules.files.characters import CharacterTree, read_character
from scenekeeper_rules.files.from_text.reading import SheetsCopy, TextReading, read_text
from scenekeeper_rules.files.header import game_of
from scenekeeper_rules.files.kinds import CAMPAIGN, CHARACTER, PACK
from scenekeeper_rules.files.packs import read_pack
from scenekeeper_rules.files.reading import parse
from scenekeeper_rules.files.summary import Summary
from scenekeeper_rules.files.texts import character_text
from scenekeeper_rules.journal.pages import Page

from ...store import archive, tables
from ...store.archive import Chunk
from ...store.campaigns import stand_in
from ...store.journal import entity_row, event_row, supersession_rows
from ...store.pictures import picture_row
from ...store.visits import Access, visit_row
from .exporting import read_in_worker


@dataclass(frozen=True)
class Destination:
    """The server that a campaign is being imported into."""

    server: int
    # Its channels and threads, as far as Discord has named them.
    channels: frozenset[int]
    # Whether everyone in the server can look in the channel of the import.
    is_open: bool


@dataclass(frozen=True)
class UnpackedCampaign:
    """A campaign file that has been checked, as rows that are ready to write."""

    system: str
    cover: CampaignHeader
    summary: Summary
    # The open scenes that come from another channel to this one.
    moved_scenes: int
    chunks: Sequence[Chunk]
    # The open scenes that can neither stay nor come here without changing who reads them, and so wait for a GM.
    waiting_scenes: int = 0


def unpack_character(data: bytes, game: Game[Any], name: str, user: int = 0) -> CharacterTree:
    tree = read_character(parse(data, CHARACTER), game, user)
    return replace(tree, character=tree.character.but(name=name)) if name else tree


def unpack_sheet(data: bytes, copy: SheetsCopy, name: str, user: int) -> CharacterTree | TextReading:
    """A character from a file of data, or what was made of one written as text."""
    text = character_text(data)
    return unpack_character(data, copy.game, name, user) if text is None else read_text(copy, text, name)


def unpack_pack(data: bytes, game: Game[Any], filename: str) -> Pack:
    return read_pack(parse(data, PACK), game, filename)


def unpack_campaign(
    data: bytes, games: Sequence[Game[Any]], url: URL, replaced: int, here: int, destination: Destination | None = None
) -> UnpackedCampaign:
    """Checks a campaign file and packs its rows, keeping only this server's channels: a file may name any.

    Without a `destination`, the only ones known to be this server's are those that `replaced` was played in.
    """
    if destination is None:
        played_in = read_in_worker(url, lambda connection: archive.channels_played_in(connection, replaced))
        destination = Destination(0, frozenset(played_in), is_open=True)
    document = parse(data, CAMPAIGN)
    file = CampaignFile(document, game_of(document, games))
    summary, places = Summary(), _Places(file.cover.places, destination, here)
    chunks = list(archive.in_chunks(_rows(file, summary, places)))
    arriving = [places.new(channel) for channel in summary.open_scenes if channel and channel not in places.kept]
    gms = filter(None, file.cover.gms) if file.cover.server == destination.server else ()
    cover, moved = file.cover.but(gms=tuple(dict.fromkeys(gms))), arriving.count(here)
    return UnpackedCampaign(file.game.key, cover, summary, moved, chunks, len(arriving) - moved)


class _Places:
    """Where each of a file's channels goes, so that the same people can read what was played there."""

    def __init__(self, played: Sequence[PlayedPlace], destination: Destination, here: int) -> None:
        self.kept = destination.channels | {here}
        self._here = here if destination.is_open else None
        self._access = {p.channel: Access(p.open, p.parent if p.parent in self.kept else None) for p in played}

    def new(self, channel: int) -> int:
        """The channel itself if it is this server's, this one if both are open to all, and else a stand-in."""
        if channel in self.kept:
            return channel
        access = self.access(channel)
        return self._here if self._here and access and access.open else stand_in(channel)

    def access(self, channel: int) -> Access | None:
        """Who could look there. Format 1 does not say, and of another server's channels it hid none."""
        return self._access.get(channel) or (None if channel in self.kept else Access(open=True))


def _rows(file: CampaignFile, summary: Summary, places: _Places) -> Iterator[tuple[Table, Mapping[str, Any]]]:
    visited: dict[tuple[int, int], Access | None] = {}

    def visit(channel: int, user: int) -> int:
        new, access = places.new(channel), places.access(channel)
        # Where several channels become one, a thread's parent no longer speaks for it.
        visited[new, user] = Access(open=True) if new != channel and new in places.kept else access
        return new

    for seed in file.cover.seeds:
        yield tables.seeds, seed.model_dump()
    for entity in file.entities():
        summary.note(entity)
        # Nobody need have acted where an entity is, so a visit by nobody says who may read it.
        moved = {field: visit(channel, 0) for field in ("channel", "left_in") if (channel := getattr(entity, field))}
        if isinstance(entity, Page) and entity.revealed_in:
            entity = entity.but(revealed_in=tuple(dict.fromkeys(visit(channel, 0) for channel in entity.revealed_in)))
        yield tables.entities, entity_row(0, entity.but(**moved) if moved else entity)
    for picture, data in file.pictures():
        summary.pictures += 1
        yield tables.pictures, picture_row(picture.key, picture.user, data, at=0)
    for action, events in file.log():
        summary.log_entries += len(events)
        yield tables.actions, archive.imported_action_row(action) | {"channel": visit(action.channel, action.user)}
        for event in events:
            placed = event.but(played_in=visit(event.played_in, 0)) if event.played_in else event
            yield tables.events, event_row(0, placed)
        yield from ((tables.supersessions, row) for row in supersession_rows(0, () if action.undone else events))
    yield from ((tables.visits, visit_row(0, *key, access)) for key, access in visited.items())
