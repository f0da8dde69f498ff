"""Finding and rewriting the rows that concern one user. This alone reaches across guilds."""

from collections.abc import Callable, Sequence

from sqlalchemy import Connection, bindparam, delete, literal, select, tuple_, union, update

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.events import Event, EventRef
from scenekeeper_rules.core.model import BLANKED

from .journal import entity_row, event_row
from .tables import actions, campaigns, entities, events, snapshots, stashes, uploads


def campaigns_of(connection: Connection, user: int) -> list[tuple[int, int]]:
    """Each campaign that knows the user, with its guild. It reads every row, so it belongs in a worker."""
    known = union(
        select(actions.c.campaign_id).where(actions.c.user_id == user),
        select(campaigns.c.id).where((literal(" ") + campaigns.c.gms + " ").contains(f" {user} ")),
        *(select(t.c.campaign_id).where(t.c.body.contains(f'"{user}"')) for t in (entities, events)),
    )
    found = select(campaigns.c.id, campaigns.c.guild_id).where(campaigns.c.id.in_(known)).order_by(campaigns.c.id)
    return [(row.id, row.guild_id) for row in connection.execute(found)]


def characters_of(connection: Connection, campaign: int, user: int) -> set[int]:
    theirs = entities.c.campaign_id == campaign, entities.c.kind == Character.KIND, entities.c.owner == user
    return set(connection.scalars(select(entities.c.id).where(*theirs)))


def rewrite_entities(
    connection: Connection, campaign: int, ids: Sequence[int], change: Callable[[Entity], Entity]
) -> None:
    connection.execute(select(campaigns.c.id).where(campaigns.c.id == campaign).with_for_update())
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


def disown_actions(connection: Connection, campaign: int, numbers: Sequence[int]) -> None:
    theirs = actions.c.campaign_id == campaign, actions.c.number.in_(numbers)
    connection.execute(update(actions).where(*theirs).values(user_id=0, user_name=BLANKED))


def drop_snapshots(connection: Connection, campaign: int) -> None:
    connection.execute(delete(snapshots).where(snapshots.c.campaign_id == campaign))


def stashed(connection: Connection, user: int) -> list[str]:
    return list(connection.scalars(select(stashes.c.body).where(stashes.c.user_id == user)))


def drop_loose_rows(connection: Connection, user: int) -> None:
    for table in (stashes, uploads):
        connection.execute(delete(table).where(table.c.user_id == user))
