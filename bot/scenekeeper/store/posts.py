"""Which message shows which scene, prompt or result.

A post's key is an entity's id or, below zero, stands for an action: for the message that tells it, or for its ping.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, and_, bindparam, delete, func, insert, select, text

from .campaigns import RECORD, CampaignRecord, record_in
from .prebuilt import PrebuiltStatement
from .tables import actions, campaigns, entities, fits_column, posts

# The message of a result is remembered for so many actions, which is further than undo reaches.
REMEMBERED = 1000
_PRUNE_EVERY = 50


class Post(NamedTuple):
    """The message that shows one scene, prompt or result."""

    entity_id: int
    channel: int
    message_id: int


_POSTS = select(*(posts.c[name] for name in Post._fields)).where(posts.c.campaign_id == bindparam("campaign"))
_IS_CARD_HERE = and_(
    posts.c.campaign_id == campaigns.c.id,
    posts.c.channel == bindparam("channel"),
    posts.c.is_card == bindparam("is_card"),
)
_WITH_CARDS = PrebuiltStatement(
    select(*RECORD, *posts.c[Post._fields])
    .outerjoin_from(campaigns, posts, _IS_CARD_HERE)
    .where(campaigns.c.id == bindparam("campaign"))
)
# A campaign may have been deleted since its message was sent.
_REMEMBER = PrebuiltStatement(
    text(
        "INSERT INTO post (campaign_id, entity_id, channel, message_id, is_card) "
        "SELECT id, CAST(:entity_id AS INTEGER), CAST(:channel AS BIGINT), CAST(:message_id AS BIGINT), false "
        "FROM campaign WHERE id = :campaign ON CONFLICT (campaign_id, entity_id) "
        "DO UPDATE SET channel = excluded.channel, message_id = excluded.message_id WHERE NOT post.is_card"
    )
)


def action_key(action: int) -> int:
    return -2 * action


def ping_key(action: int) -> int:
    return -2 * action - 1


def is_ping(key: int) -> bool:
    return key < 0 and key % 2 == 1


def action_of(key: int) -> int | None:
    """The action whose message has this key."""
    return -key // 2 if key < 0 and key % 2 == 0 else None


def cards_in(connection: Connection, campaign: int, channel: int) -> list[Post]:
    return campaign_with_cards(connection, campaign, channel)[1]


def campaign_with_cards(
    connection: Connection, campaign: int, channel: int
) -> tuple[CampaignRecord | None, list[Post]]:
    """A campaign and its cards in one channel, by one statement."""
    rows = _WITH_CARDS.run(connection, {"campaign": campaign, "channel": channel, "is_card": True})
    return record_in(rows), [Post(*row[len(RECORD) :]) for row in rows if row[-1] is not None]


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
    keys = [key for key in entity_ids if fits_column(abs(key))]
    rows = connection.execute(_POSTS.where(posts.c.entity_id.in_(keys)), {"campaign": campaign})
    return {row.entity_id: Post(*row) for row in rows}


def keys_in(connection: Connection, campaign: int, post: Post) -> list[int]:
    """The keys of all that this post's message shows, unless it is a scene card."""
    same = posts.c.channel == post.channel, ~posts.c.is_card, posts.c.message_id == post.message_id
    return [row.entity_id for row in connection.execute(_POSTS.where(*same), {"campaign": campaign})]


def forget(connection: Connection, campaign: int, entity_ids: Sequence[int]) -> None:
    connection.execute(delete(posts).where(posts.c.campaign_id == campaign, posts.c.entity_id.in_(entity_ids)))


def remember(connection: Connection, campaign: int, shown: Sequence[Post], *, is_card: bool) -> None:
    forget(connection, campaign, [post.entity_id for post in shown])
    connection.execute(insert(posts), [{"campaign_id": campaign, "is_card": is_card, **p._asdict()} for p in shown])


def remember_replies(connection: Connection, shown: Sequence[tuple[int, Post]]) -> None:
    """Remembers posts, each with its campaign, and now and then forgets that campaign's old ones."""
    rows = [{"campaign": campaign, **post._asdict()} for campaign, post in shown if fits_column(abs(post.entity_id))]
    _REMEMBER.run_each(connection, rows)
    for row in rows:
        if (action := action_of(row["entity_id"])) and action > REMEMBERED and action % _PRUNE_EVERY == 0:
            _prune(connection, row["campaign"], action - REMEMBERED)


def _prune(connection: Connection, campaign: int, last: int) -> None:
    """Forgets the whole of each message that was begun by the `last` action, except for its open prompts."""
    old = posts.alias()
    begun = select(old.c.message_id).where(old.c.campaign_id == campaign, old.c.entity_id.between(ping_key(last), -1))
    waiting = select(entities.c.id).where(
        entities.c.campaign_id == campaign, entities.c.kind == "prompt", entities.c.open
    )
    forgotten = posts.c.message_id.in_(begun), posts.c.entity_id.not_in(waiting)
    connection.execute(delete(posts).where(posts.c.campaign_id == campaign, ~posts.c.is_card, *forgotten))
