"""Finding and rewriting the rows that concern one user. This alone reaches across guilds."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from uuid import uuid4

from sqlalchemy import Connection, bindparam, delete, literal, select, tuple_, union, update

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.events import Event, EventRef
from scenekeeper_rules.core.model import BLANKED
from scenekeeper_rules.files.erasing.erasure import Blank

from . import stash
from .campaigns import unmark
from .images import decode_images
from .journal import entity_row, event_row
from .tables import actions, campaigns, deletions, entities, events, pictures, snapshots, stashes, uploads

# In the stash, after the campaign's id, it starts the keys of an erasure's own rows. No control's key has a colon.
_ERASING = "erasing:"


def campaigns_of(connection: Connection, user: int) -> list[tuple[int, int]]:
    """Each campaign that knows the user, with its guild. It reads every row, so it belongs in a worker."""
    known = union(
        select(actions.c.campaign_id).where(actions.c.user_id == user),
        select(pictures.c.campaign_id).where(pictures.c.user_id == user),
        select(campaigns.c.id).where((literal(" ") + campaigns.c.gms + " ").contains(f" {user} ")),
        *(select(t.c.campaign_id).where(t.c.body.contains(f'"{user}"')) for t in (entities, events)),
    )
    found = select(campaigns.c.id, campaigns.c.guild_id).where(campaigns.c.id.in_(known)).order_by(campaigns.c.id)
    return [(row.id, row.guild_id) for row in connection.execute(found)]


def characters_of(connection: Connection, campaign: int, user: int) -> set[int]:
    theirs = entities.c.campaign_id == campaign, entities.c.kind == Character.KIND, entities.c.owner == user
    return set(connection.scalars(select(entities.c.id).where(*theirs)))


def owners_in(connection: Connection, campaign: int) -> dict[int, int]:
    """The user of each character that has one."""
    owned = entities.c.campaign_id == campaign, entities.c.kind == Character.KIND, entities.c.owner.is_not(None)
    return {row.id: row.owner for row in connection.execute(select(entities.c.id, entities.c.owner).where(*owned))}


def undoable_actions(connection: Connection, campaign: int) -> set[int]:
    """The actions whose before-images are kept."""
    kept = snapshots.c.campaign_id == campaign, snapshots.c.final.is_(False)
    return set(connection.scalars(select(snapshots.c.action).where(*kept)))


def before_images(connection: Connection, campaign: int) -> Iterator[Entity]:
    for body in connection.scalars(select(snapshots.c.body).where(snapshots.c.campaign_id == campaign)):
        yield from filter(None, decode_images(body)[0].values())


def rewrite_entities(
    connection: Connection, campaign: int, ids: Sequence[int], change: Callable[[Entity], Entity]
) -> None:
    unmark(connection, campaign)
    own = entities.c.campaign_id == campaign
    for row in connection.execute(select(entities).where(own, entities.c.id.in_(ids))).all():
        changed = entity_row(campaign, change(Entity.decode(row.tag, row.version, row.body)))
        connection.execute(update(entities).where(own, entities.c.id == row.id), changed)


def rewrite_events(
    connection: Connection, campaign: int, refs: Sequence[EventRef], change: Callable[[Event], Event]
) -> None:
    own, ref = events.c.campaign_id == campaign, tuple_(events.c.action, events.c.position)
    found = select(events).where(own, events.c.action.between(refs[0].action, refs[-1].action), ref.in_(refs))
    changed = [
        event_row(campaign, change(Event.decode(row.tag, row.version, row.body)))
        | {"number": row.action, "place": row.position}
        for row in connection.execute(found)
    ]
    if changed:
        each = events.c.action == bindparam("number"), events.c.position == bindparam("place")
        connection.execute(update(events).where(own, *each), changed)


def rewrite_name(connection: Connection, campaign: int, change: Callable[[str], str]) -> None:
    own = campaigns.c.id == campaign
    for name in connection.scalars(select(campaigns.c.name).where(own).with_for_update()).all():
        connection.execute(update(campaigns).where(own).values(name=change(name)))


def disown_actions(connection: Connection, campaign: int, numbers: Sequence[int]) -> None:
    """Takes the user's id and name off these actions."""
    theirs = actions.c.campaign_id == campaign, actions.c.number.in_(numbers)
    connection.execute(update(actions).where(*theirs).values(user_id=0, user_name=BLANKED))


def drop_snapshots(connection: Connection, campaign: int) -> None:
    connection.execute(delete(snapshots).where(snapshots.c.campaign_id == campaign))


def stashed(connection: Connection, user: int) -> list[str]:
    """What is kept for the controls that were drawn for this user."""
    theirs = stashes.c.user_id == user, ~stashes.c.key.contains(_ERASING)
    return list(connection.scalars(select(stashes.c.body).where(*theirs)))


def stashed_in(connection: Connection, guild: int, campaign: int) -> Iterator[tuple[str, str]]:
    """The key and body of what is kept for a campaign's controls, whoever they were drawn for."""
    here = stashes.c.guild_id == guild, stashes.c.key.startswith(f"{campaign}."), ~stashes.c.key.contains(_ERASING)
    return ((row.key, row.body) for row in connection.execute(select(stashes).where(*here)))


def drop_stashed(connection: Connection, guild: int, keys: Sequence[str]) -> None:
    connection.execute(delete(stashes).where(stashes.c.guild_id == guild, stashes.c.key.in_(keys)))


def keep_blanks(
    connection: Connection, guild: int, campaign: int, user: int, blanks: Sequence[tuple[str, Blank]]
) -> None:
    """Notes part of what an erasure is about to blank, until `drop_loose_rows`."""
    body = json.dumps(dict(blanks))
    stash.keep(connection, guild, user, {f"{campaign}.{_ERASING}{uuid4().hex}": body})


def kept_blanks(connection: Connection, campaign: int, user: int) -> Mapping[str, Blank]:
    theirs = stashes.c.user_id == user, stashes.c.key.startswith(f"{campaign}.{_ERASING}")
    bodies = connection.scalars(select(stashes.c.body).where(*theirs))
    return {key: Blank(*blank) for body in bodies for key, blank in json.loads(body).items()}


def drop_loose_rows(connection: Connection, user: int) -> None:
    """Deletes the user's stash, waiting uploads and rights to restore a campaign, in every guild."""
    for table in (stashes, uploads, deletions):
        connection.execute(delete(table).where(table.c.user_id == user))
