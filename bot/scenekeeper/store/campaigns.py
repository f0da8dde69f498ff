"""Finding, locking and making campaigns."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import BigInteger, Connection, bindparam, delete, func, insert, select, text, update

from scenekeeper_rules.core.source import Campaign

from .prebuilt import PrebuiltStatement
from .tables import bindings, campaigns


@dataclass(frozen=True, slots=True)
class Place:
    """A channel or thread, and what it sits in. Whatever it lacks is 0, as is the guild of a direct message."""

    guild: int
    channel: int
    parent: int = 0
    category: int = 0


@dataclass(frozen=True, slots=True)
class CampaignRecord:
    """A campaign, with what the rules have no business knowing."""

    campaign: Campaign
    system: str
    seed: bytes
    # What its entities are cached under, if they may be.
    mark: int | None = None


@dataclass(frozen=True, slots=True)
class BoundCampaign:
    """A campaign in play, and the thread, channel, category or guild that it is bound to."""

    campaign: Campaign
    system: str
    place_id: int

    @property
    def is_set_aside(self) -> bool:
        return self.place_id == _BELOW_ANY_CHANNEL - self.campaign.id


# Discord's ids start with the time, so none is this small.
_BELOW_ANY_CHANNEL = 2**40
_NEAREST_FIRST = [bindparam(name, type_=BigInteger) for name in ("channel", "parent", "category", "guild")]
_IN_GUILD = select(bindings.c.campaign_id).where(bindings.c.guild_id == bindparam("guild"))
_BOUND = func.coalesce(*(_IN_GUILD.where(bindings.c.place_id == place).scalar_subquery() for place in _NEAREST_FIRST))
RECORD = campaigns.c["id", "name", "gms", "action", "next_id", "system", "seed", "mark"]
_FIND = PrebuiltStatement(select(*RECORD).where(campaigns.c.id == _BOUND))
_GET = PrebuiltStatement(select(*RECORD).where(campaigns.c.id == bindparam("campaign")))
LOCKING = update(campaigns).where(campaigns.c.id == _BOUND).values(action=campaigns.c.action + 1).returning(*RECORD)
_LOCK = PrebuiltStatement(LOCKING)
_WITH_PLACE = select(*RECORD, bindings.c.place_id).join_from(campaigns, bindings).order_by(campaigns.c.id)
_SAVE = PrebuiltStatement(
    text("UPDATE campaign SET name = :name, gms = :gms, next_id = :next_id, mark = :mark WHERE id = :campaign")
)


def stand_in(channel: int) -> int:
    """An id that no real channel has, to stand for one that an import could not keep."""
    return channel % _BELOW_ANY_CHANNEL or 1


def is_stand_in(channel: int) -> bool:
    return channel < _BELOW_ANY_CHANNEL


def record_in(rows: Sequence[Any]) -> CampaignRecord | None:
    """The campaign whose `RECORD` the first row starts with, if there is a row."""
    if not rows:
        return None
    campaign_id, name, gms, action, next_id, system, seed, mark, *_ = rows[0]
    campaign = Campaign(campaign_id, name, tuple(map(int, gms.split())), action, next_id)
    return CampaignRecord(campaign, system, bytes.fromhex(seed), mark)


def place_values(place: Place) -> dict[str, int]:
    return {"guild": place.guild, "channel": place.channel, "parent": place.parent, "category": place.category}


def find(connection: Connection, place: Place) -> CampaignRecord | None:
    """The campaign played here: the one bound to the nearest of thread, channel, category and guild."""
    return record_in(_FIND.run(connection, place_values(place)))


def get(connection: Connection, campaign_id: int) -> CampaignRecord | None:
    return record_in(_GET.run(connection, {"campaign": campaign_id}))


def in_guild(connection: Connection, guild: int) -> list[BoundCampaign]:
    """Every campaign that a guild has in play, oldest first."""
    return [_bound(row) for row in connection.execute(_WITH_PLACE.where(bindings.c.guild_id == guild))]


def bound(connection: Connection, guild: int, campaign_id: int) -> BoundCampaign | None:
    """The campaign, if it is in play in this guild."""
    row = connection.execute(_WITH_PLACE.where(bindings.c.guild_id == guild, campaigns.c.id == campaign_id)).first()
    return _bound(row) if row else None


def _bound(row: Sequence[Any]) -> BoundCampaign:
    record = record_in([row])
    assert record
    return BoundCampaign(record.campaign, record.system, row[-1])


def guild_of(connection: Connection, campaign_id: int) -> int | None:
    guild: int | None = connection.scalar(select(campaigns.c.guild_id).where(campaigns.c.id == campaign_id))
    return guild


def hold(connection: Connection, campaign_id: int) -> None:
    """Makes the campaign's actions wait until this transaction ends, without numbering one."""
    connection.execute(select(campaigns.c.id).where(campaigns.c.id == campaign_id).with_for_update())


def lock(connection: Connection, place: Place) -> CampaignRecord | None:
    """Numbers the next action of the campaign played here. Others wait on its row until this one commits."""
    return record_in(_LOCK.run(connection, place_values(place)))


def lock_guild(connection: Connection, guild: int) -> None:
    """Makes others wait before they change which campaigns a guild has. SQLite's one writer needs no more."""
    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:guild)"), {"guild": guild})


def save(connection: Connection, campaign: Campaign, mark: int | None = None) -> None:
    held = {"name": campaign.name, "gms": " ".join(map(str, campaign.gms)), "next_id": campaign.next_id}
    _SAVE.run_each(connection, [{"campaign": campaign.id, "mark": mark, **held}])


def unmark(connection: Connection, campaign_id: int) -> None:
    """As `hold`, for changing entities outside an action: no process goes on trusting what it has cached of them."""
    connection.execute(update(campaigns).where(campaigns.c.id == campaign_id).values(mark=None))


def create(connection: Connection, guild: int, system: str, name: str) -> int:
    """Makes a campaign and returns its id. It is played nowhere until it is bound."""
    fresh = {"gms": "", "action": 0, "next_id": 1, "seed": secrets.token_hex(32)}
    made = insert(campaigns).values(guild_id=guild, system=system, name=name, **fresh).returning(campaigns.c.id)
    return int(connection.execute(made).scalar_one())


def bind(connection: Connection, guild: int, place_id: int, campaign_id: int) -> None:
    connection.execute(delete(bindings).where(bindings.c.guild_id == guild, bindings.c.place_id == place_id))
    connection.execute(insert(bindings).values(guild_id=guild, place_id=place_id, campaign_id=campaign_id))


def rebind(connection: Connection, guild: int, place_id: int, campaign_id: int) -> None:
    """Binds a campaign to a place, instead of the one that it had."""
    connection.execute(delete(bindings).where(bindings.c.campaign_id == campaign_id))
    bind(connection, guild, place_id, campaign_id)


def set_aside(connection: Connection, guild: int, campaign_id: int) -> None:
    """Binds a campaign to a place of its own that no channel has. With no binding it would count as discarded."""
    rebind(connection, guild, _BELOW_ANY_CHANNEL - campaign_id, campaign_id)


def place_of(connection: Connection, campaign_id: int) -> int | None:
    place: int | None = connection.scalar(select(bindings.c.place_id).where(bindings.c.campaign_id == campaign_id))
    return place


def remove(connection: Connection, campaign_id: int) -> None:
    """Deletes a campaign and, by cascade, everything in it."""
    connection.execute(delete(campaigns).where(campaigns.c.id == campaign_id))
