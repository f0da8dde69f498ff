"""Which message shows which scene or prompt."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from .prebuilt import PrebuiltStatement
from .tables import actions, campaigns, posts


class Post(NamedTuple):
    """The message that shows one scene or prompt."""

    entity_id: int
    channel: int
    message_id: int


_POSTS = select(*(posts.c[name] for name in Post._fields)).where(posts.c.campaign_id == bindparam("campaign"))
_CARDS = PrebuiltStatement(
    _POSTS.where(posts.c.channel == bindparam("channel"), posts.c.is_card == bindparam("is_card"))
)


def cards_in(connection: Connection, campaign: int, channel: int) -> list[Post]:
    rows = _CARDS.run(connection, {"campaign": campaign, "channel": channel, "is_card": True})
    return [Post(*row) for row in rows]


def last_played(connection: Connection) -> list[tuple[int, int, int, int]]:
    """The guild, campaign and channel of every live card, with the time of that campaign's last action."""
    newest_first = select(actions.c.at).where(actions.c.campaign_id == campaigns.c.id).order_by(actions.c.number.desc())
    at = func.coalesce(newest_first.limit(1).scalar_subquery(), 0)
    cards = select(campaigns.c.guild_id, campaigns.c.id, posts.c.channel, at).join_from(posts, campaigns)
    return [
        (guild, campaign, channel, at)
        for guild, campaign, channel, at in connection.execute(cards.where(posts.c.is_card))
    ]


def showing(connection: Connection, campaign: int, entity_ids: Iterable[int]) -> dict[int, Post]:
    """The message that shows each of these entities, where one does."""
    rows = connection.execute(_POSTS.where(posts.c.entity_id.in_(list(entity_ids))), {"campaign": campaign})
    return {row.entity_id: Post(*row) for row in rows}


def forget(connection: Connection, campaign: int, entity_ids: Sequence[int]) -> None:
    connection.execute(delete(posts).where(posts.c.campaign_id == campaign, posts.c.entity_id.in_(entity_ids)))


def remember(connection: Connection, campaign: int, shown: Sequence[Post], *, is_card: bool) -> None:
    forget(connection, campaign, [post.entity_id for post in shown])
    connection.execute(insert(posts), [{"campaign_id": campaign, "is_card": is_card, **p._asdict()} for p in shown])
