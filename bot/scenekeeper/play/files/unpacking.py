"""Reading an uploaded file. This runs in a worker."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

from sqlalchemy import URL, Table

from scenekeeper_rules.core.catalogue import Pack
from scenekeeper_rules.core.table import Game
from scenekeeper_rules.files.campaign_reader import CampaignFile
from scenekeeper_rules.files.campaigns import CampaignHeader
from scenekeeper_rules.files.characters import CharacterTree, read_character
from scenekeeper_rules.files.header import game_of
from scenekeeper_rules.files.kinds import CAMPAIGN, CHARACTER, PACK
from scenekeeper_rules.files.packs import read_pack
from scenekeeper_rules.files.reading import parse
from scenekeeper_rules.files.summary import Summary

from ...store import archive, tables
from ...store.archive import Chunk
from ...store.journal import entity_row, event_row, supersession_rows
from ...store.visits import Access, visit_row
from .exporting import read_in_worker

# Discord's ids start with the time, so none is this small.
_BELOW_ANY_CHANNEL = 2**40


@dataclass(frozen=True)
class UnpackedCampaign:
    """A campaign file that has been checked, as rows that are ready to write."""

    system: str
    cover: CampaignHeader
    summary: Summary
    # The open scenes that come from another channel to this one.
    moved_scenes: int
    chunks: Sequence[Chunk]


def unpack_character(data: bytes, game: Game[Any], name: str) -> CharacterTree:
    tree = read_character(parse(data, CHARACTER), game)
    return CharacterTree(tree.character.but(name=name), tree.companions) if name else tree


def unpack_pack(data: bytes, game: Game[Any], filename: str) -> Pack:
    return read_pack(parse(data, PACK), game, filename)


def unpack_campaign(data: bytes, games: Sequence[Game[Any]], url: URL, replaced: int, here: int) -> UnpackedCampaign:
    """Only a channel in which the `replaced` campaign was played is kept: a file may name any server's."""
    kept = read_in_worker(url, lambda connection: archive.channels_played_in(connection, replaced)) | {here}
    document = parse(data, CAMPAIGN)
    file = CampaignFile(document, game_of(document, games))
    summary = Summary()
    chunks = list(archive.in_chunks(_rows(file, summary, kept, here)))
    moved = sum(channel not in kept for channel in summary.open_scenes)
    return UnpackedCampaign(file.game.key, file.cover, summary, moved, chunks)


def _rows(file: CampaignFile, summary: Summary, kept: Set[int], here: int) -> Iterator[tuple[Table, Mapping[str, Any]]]:
    for seed in file.cover.seeds:
        yield tables.seeds, seed.model_dump()
    known = {place.channel: Access(place.open, place.parent) for place in file.cover.places}

    def moved(channel: int) -> int:
        """What was private in another server goes to a place that is no channel, and so stays private."""
        if channel in kept:
            return channel
        return channel % _BELOW_ANY_CHANNEL or 1 if channel in known and not known[channel].open else here

    for entity in file.entities():
        summary.note(entity)
        places = {field: moved(channel) for field in ("channel", "left_in") if (channel := getattr(entity, field))}
        yield tables.entities, entity_row(0, entity.but(**places) if places else entity)
    visited: dict[tuple[int, int], Access | None] = {}
    for action, events in file.log():
        summary.log_entries += len(events)
        channel = moved(action.channel)
        if channel == action.channel:
            visited[channel, action.user] = known.get(channel)
        else:
            visited.setdefault((channel, action.user), None if channel == here else Access(open=False))
        yield tables.actions, archive.imported_action_row(action) | {"channel": channel}
        yield from ((tables.events, event_row(0, event)) for event in events)
        yield from ((tables.supersessions, row) for row in supersession_rows(0, () if action.undone else events))
    yield from ((tables.visits, visit_row(0, *visit, access)) for visit, access in visited.items())
