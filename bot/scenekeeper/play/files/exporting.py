"""Making a campaign's file. This runs in a worker, on a connection of its own."""

import asyncio
import gzip
import io
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from sqlalchemy import URL, Connection

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.campaigns import CampaignHeader, PlayedPlace, write_campaign
from scenekeeper_rules.files.imaging import shrunk
from scenekeeper_rules.files.pictures import GZIPPED, FiledPicture, to_text

from ...store import archive, campaigns, pictures, seeds, visits
from ...store.database import Database
from ...store.visits import Access
from ..prose import as_they_stand

T = TypeVar("T")
# Up to here a file is left as plain text, for people to read.
_PLAIN = 2**20
# Room for what a picture's line holds besides the picture.
_LINE = 150


@dataclass(frozen=True)
class Download:
    """A file's bytes, and the ending of its name."""

    data: bytes
    suffix: str
    # What became of its pictures, so that it could be sent.
    pictures: Literal["whole", "smaller", "left out"] = "whole"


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


class DownloadWriter:
    """Makes one JSON file of at most so many bytes, if scaling down or leaving out its pictures can do that."""

    def __init__(self, most: float = math.inf) -> None:
        self._most, self._packed = most, io.BytesIO()
        self._file = gzip.GzipFile(fileobj=self._packed, mode="wb", compresslevel=6, mtime=0)
        self._made = Download(b"", ".json")

    def pictures(self, connection: Connection, wanted: Mapping[int, Set[str]]) -> Iterator[FiledPicture]:
        """These pictures of these campaigns, in the room that the rest of the file has left. They must come last."""
        whole = {
            (row.key, row.user_id): row.data
            for campaign, keys in wanted.items()
            for row in pictures.rows(connection, campaign, keys)
        }
        self._file.flush()
        fitting = shrunk(whole, (self._most - self._packed.tell() - _LINE * (len(whole) + 1)) / GZIPPED)
        if fitting != whole:
            self._made = replace(self._made, pictures="smaller" if fitting else "left out")
        for (key, user), data in (fitting or {}).items():
            yield FiledPicture(key=key, user=user, data=to_text(data))

    def write(self, pieces: Iterable[str]) -> Download:
        with self._file:
            length = sum(self._file.write(piece.encode()) for piece in pieces)
        data = self._packed.getvalue()
        if length <= min(_PLAIN, self._most):
            return replace(self._made, data=gzip.decompress(data))
        return replace(self._made, data=data, suffix=".json.gz")


def export_campaign(
    url: URL,
    campaign_id: int,
    viewer: Actor,
    whole: bool = False,
    access_now: Mapping[int, Access] | None = None,
    most_bytes: float = math.inf,
) -> Export:
    """The campaign as the viewer may see it or, if `whole`, as a GM does.

    `access_now` is what Discord says today of the places played in, which counts for more than the record.
    """
    return read_in_worker(url, lambda c: _export(c, campaign_id, viewer, whole, access_now or {}, most_bytes))


def _export(
    connection: Connection, campaign_id: int, actor: Actor, whole: bool, access_now: Mapping[int, Access], most: float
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
    log = log if viewer.is_gm else as_they_stand(connection, campaign_id, log)
    writer = DownloadWriter(most)
    pieces = write_campaign(
        record.system, cover, entities, log, viewer, lambda keys: writer.pictures(connection, {campaign_id: keys})
    )
    return Export(cover, writer.write(pieces))
