"""Making a campaign's file. This runs in a worker, on a connection of its own."""

import asyncio
import gzip
import io
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from sqlalchemy import URL, Connection

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.campaigns import CampaignHeader, PlayedPlace, write_campaign

from ...store import archive, campaigns, seeds, visits
from ...store.database import Database
from ...store.visits import Access

T = TypeVar("T")
# Up to here a file is left as plain text, for people to read.
_PLAIN = 2**20


@dataclass(frozen=True)
class Download:
    """A file's bytes, and the ending of its name."""

    data: bytes
    suffix: str


@dataclass(frozen=True)
class Export:
    """A campaign's file, and the header that it was written with."""

    cover: CampaignHeader
    download: Download


def read_in_worker(url: URL, query: Callable[[Connection], T]) -> T:
    """Runs a long query against one consistent state of the database."""

    async def reading() -> T:
        database = Database(url.render_as_string(hide_password=False), patient=True)
        try:
            return await database.read(query)
        finally:
            await database.close()

    return asyncio.run(reading())


def as_download(pieces: Iterable[str]) -> Download:
    packed, length = io.BytesIO(), 0
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        for piece in pieces:
            length += file.write(piece.encode())
    data = packed.getvalue()
    return Download(gzip.decompress(data), ".json") if length <= _PLAIN else Download(data, ".json.gz")


def export_campaign(
    url: URL, campaign_id: int, viewer: Actor, whole: bool = False, access_now: Mapping[int, Access] | None = None
) -> Export:
    """The campaign as the viewer may see it or, if `whole`, as a GM does.

    `access_now` is what Discord says today of the places played in, which counts for more than the record.
    """
    return read_in_worker(url, lambda connection: _export(connection, campaign_id, viewer, whole, access_now or {}))


def _export(
    connection: Connection, campaign_id: int, actor: Actor, whole: bool, access_now: Mapping[int, Access]
) -> Export:
    record = campaigns.get(connection, campaign_id)
    if record is None:
        raise Refusal("Nothing has been played here yet, so there is nothing to export.")
    campaign = record.campaign
    if max(campaign.action, campaign.next_id) > limits.NUMBER:
        raise Refusal("This campaign came from a file with impossible counters, and cannot be exported.")
    viewer = replace(actor, is_gm=whole or actor.user in campaign.gms)
    places = tuple(
        PlayedPlace(channel=channel, **(access_now.get(channel) or known.access or Access(open=False))._asdict())
        for channel, known in sorted(visits.places(connection, campaign_id).items())
        if viewer.may_look_in(channel)
    )
    cover = CampaignHeader(
        name=campaign.name,
        secrets=viewer.is_gm,
        last_action=campaign.action,
        next_id=campaign.next_id,
        seeds=seeds.history(connection, record),
        places=places,
        server=campaigns.guild_of(connection, campaign_id),
        gms=campaign.gms,
    )
    entities, log = archive.all_entities(connection, campaign_id), archive.whole_log(connection, campaign_id)
    return Export(cover, as_download(write_campaign(record.system, cover, entities, log, viewer)))
