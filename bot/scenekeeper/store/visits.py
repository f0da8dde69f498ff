"""Who has acted in which channel or thread, and who else could look there at the time."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, text, update

from .prebuilt import PrebuiltStatement
from .tables import campaigns, visits


class Access(NamedTuple):
    """Who may look in a place, as far as that can be kept without a list of members."""

    # Whether everyone in the server may.
    open: bool
    # The channel that a public thread is in, whose viewers are the thread's.
    parent: int | None = None


@dataclass
class KnownPlace:
    """What is stored of one place."""

    # None until Discord has said.
    access: Access | None
    visitors: set[int]


_INSERT = (
    "INSERT INTO visit (campaign_id, channel, user_id, open, parent) "
    "VALUES (:campaign_id, :channel, :user_id, :open, :parent) ON CONFLICT (campaign_id, channel, user_id) "
)
# It writes nothing on all but the first of a user's actions there.
_NOTE = PrebuiltStatement(
    text(
        _INSERT + "DO UPDATE SET open = excluded.open, parent = excluded.parent "
        "WHERE excluded.open IS NOT NULL AND (visit.open IS NULL OR visit.open <> excluded.open)"
    )
)
_MERGE = text(_INSERT + "DO UPDATE SET open = COALESCE(visit.open AND excluded.open, visit.open, excluded.open)")
_ALL = select(*visits.c["channel", "user_id", "open", "parent"]).where(visits.c.campaign_id == bindparam("campaign"))
_IN_PLACE = PrebuiltStatement(_ALL.where(visits.c.channel == bindparam("channel")))


def visit_row(campaign: int, channel: int, user: int, access: Access | None) -> dict[str, Any]:
    is_open, parent = access or (None, None)
    return {"campaign_id": campaign, "channel": channel, "user_id": user, "open": is_open, "parent": parent}


def note(connection: Connection, campaign: int, channel: int, user: int, access: Access | None) -> None:
    _NOTE.run_each(connection, [visit_row(campaign, channel, user, access)])


def place(connection: Connection, campaign: int, channel: int) -> KnownPlace:
    found = _places(_IN_PLACE.run(connection, {"campaign": campaign, "channel": channel}))
    return found.get(channel) or KnownPlace(None, set())


def places(connection: Connection, campaign: int) -> dict[int, KnownPlace]:
    """Every place that the campaign has been played in, by channel."""
    return _places(connection.execute(_ALL, {"campaign": campaign}))


def _places(rows: Iterable[Any]) -> dict[int, KnownPlace]:
    """The visits gathered by place. One counts as open only if it was for each of its visitors."""
    found: dict[int, KnownPlace] = {}
    for channel, user, is_open, parent in rows:
        known = found.setdefault(channel, KnownPlace(None, set()))
        known.visitors.add(user)
        if is_open is not None and (known.access is None or not is_open):
            known.access = Access(bool(is_open), parent)
    return found


def unsurveyed(connection: Connection) -> list[tuple[int, int, int]]:
    """The guild, campaign and channel of each place that Discord has not been asked about."""
    found = select(campaigns.c.guild_id, campaigns.c.id, visits.c.channel).join_from(visits, campaigns)
    return [(*row,) for row in connection.execute(found.where(visits.c.open.is_(None)).distinct())]


def survey(connection: Connection, campaign: int, channel: int, access: Access) -> None:
    unknown = visits.c.campaign_id == campaign, visits.c.channel == channel, visits.c.open.is_(None)
    connection.execute(update(visits).where(*unknown).values(access._asdict()))


def disown(connection: Connection, campaign: int, user: int) -> None:
    """Forgets where a user has been, and keeps what their visits say of each place."""
    theirs = delete(visits).where(visits.c.campaign_id == campaign, visits.c.user_id == user).returning(visits)
    if rows := [{**row, "user_id": 0} for row in connection.execute(theirs).mappings()]:
        connection.execute(_MERGE, rows)
