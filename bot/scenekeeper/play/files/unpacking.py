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
from ...store.journal import entity_row, event_row
from .exporting import read_in_worker


@dataclass(frozen=True)
class UnpackedCampaign:
    system: str
    cover: CampaignHeader
    summary: Summary
    # The open scenes that come from another channel to this one.
    moved_scenes: int
    chunks: Sequence[Chunk]


def unpack_character(data: bytes, game: Game[Any], name: str) -> CharacterTree:
    household = read_character(parse(data, CHARACTER), game)
    return CharacterTree(household.character.but(name=name), household.companions) if name else household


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
    for entity in file.entities():
        summary.note(entity)
        stays = entity.channel is None or entity.channel in kept
        yield tables.entities, entity_row(0, entity if stays else entity.but(channel=here))
    for action, events in file.log():
        summary.log_entries += len(events)
        yield (
            tables.actions,
            archive.imported_action_row(action) | ({} if action.channel in kept else {"channel": here}),
        )
        yield from ((tables.events, event_row(0, event)) for event in events)
