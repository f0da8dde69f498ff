"""Campaigns that are played nowhere: an import that waits to be switched on, or one that is being erased."""

from sqlalchemy import Connection, delete, select, update

from scenekeeper_rules.files.campaigns import CampaignHeader

from . import campaigns as live
from . import stash
from .tables import actions, bindings, campaigns, entities, events, pictures, seeds

# As `expires`, it marks a campaign that can no longer be switched on.
_DISCARDED = 0
_WAITING_IN_A_GUILD = 3
_ERASED_AT_ONCE = 250


def stage(connection: Connection, guild: int, system: str, cover: CampaignHeader, expires: int) -> int:
    """Makes the hidden campaign for an import, and returns its id. The guild's oldest may give way to it."""
    waiting = select(campaigns.c.id).where(campaigns.c.guild_id == guild, campaigns.c.expires > _DISCARDED)
    for older in connection.scalars(waiting.order_by(campaigns.c.id.desc())).all()[_WAITING_IN_A_GUILD - 1 :]:
        discard(connection, older)
    campaign = live.create(connection, guild, system, cover.name)
    counters = {"action": cover.last_action, "next_id": cover.next_id, "expires": expires}
    gms = " ".join(map(str, cover.gms))
    connection.execute(update(campaigns).where(campaigns.c.id == campaign).values(gms=gms, **counters))
    return campaign


def hold(connection: Connection, guild: int, campaign: int) -> bool:
    """Locks an import of this guild's. False if it no longer waits."""
    waiting = campaigns.c.id == campaign, campaigns.c.guild_id == guild, campaigns.c.expires > _DISCARDED
    return connection.scalar(select(campaigns.c.id).where(*waiting).with_for_update()) is not None


def switch_on(connection: Connection, guild: int, place_id: int, campaign: int, gms: tuple[int, ...]) -> None:
    values = {"expires": None, "gms": " ".join(map(str, gms))}
    connection.execute(update(campaigns).where(campaigns.c.id == campaign).values(values))
    live.bind(connection, guild, place_id, campaign)


def discard(connection: Connection, campaign: int) -> None:
    """Takes a campaign out of play and from its GMs at once, and leaves its rows to `erase_some`."""
    connection.execute(update(campaigns).where(campaigns.c.id == campaign).values(expires=_DISCARDED, gms=""))
    connection.execute(delete(bindings).where(bindings.c.campaign_id == campaign))


def discard_expired(connection: Connection, now: int) -> list[tuple[int, int]]:
    """Discards the imports that have lapsed, and returns every campaign left to erase, with its guild."""
    expired = update(campaigns).where(campaigns.c.expires <= now).values(expires=_DISCARDED)
    return [
        (row.id, row.guild_id) for row in connection.execute(expired.returning(campaigns.c.id, campaigns.c.guild_id))
    ]


def erase_some(connection: Connection, campaign: int) -> bool:
    """Deletes a few rows of a discarded campaign, and at last the campaign. False once it is gone."""
    discarded = select(campaigns.c.guild_id).where(campaigns.c.id == campaign, campaigns.c.expires == _DISCARDED)
    if (guild := connection.scalar(discarded.with_for_update())) is None:
        return False
    for key in (events.c.action, actions.c.number, entities.c.id, seeds.c.last_action, pictures.c.key):
        own = key.table.c.campaign_id == campaign
        first = select(key).where(own).order_by(key).limit(1 if key.table is pictures else _ERASED_AT_ONCE)
        if connection.execute(delete(key.table).where(own, key.in_(first))).rowcount:
            return True
    if stash.erase_some(connection, guild, campaign, _ERASED_AT_ONCE):
        return True
    live.remove(connection, campaign)
    return False
