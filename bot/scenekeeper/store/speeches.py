"""Which messages show what was said. They are remembered for good, since prose can always be edited."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from .tables import fits_column, speeches


class Part(NamedTuple):
    """One of the messages that show an action's prose."""

    channel: int
    message_id: int
    # None unless a webhook posted it.
    webhook_id: int | None = None


def parts_of(connection: Connection, campaign: int, action: int) -> list[Part]:
    if not fits_column(action):
        return []
    found = select(*(speeches.c[name] for name in Part._fields)).order_by(speeches.c.message_id)
    rows = connection.execute(found.where(speeches.c.campaign_id == campaign, speeches.c.action == action))
    return [Part(*row) for row in rows]


def action_in(connection: Connection, campaign: int, message: int) -> int | None:
    """The action whose prose this message shows."""
    found = select(speeches.c.action).where(speeches.c.campaign_id == campaign, speeches.c.message_id == message)
    action: int | None = connection.scalar(found)
    return action


def remember(connection: Connection, campaign: int, action: int, parts: Sequence[Part]) -> None:
    """Keeps these in place of the action's earlier parts."""
    own = speeches.c.campaign_id == campaign
    connection.execute(delete(speeches).where(own, speeches.c.action == action))
    if parts:
        connection.execute(delete(speeches).where(own, speeches.c.message_id.in_([part.message_id for part in parts])))
        connection.execute(
            insert(speeches), [{"campaign_id": campaign, "action": action, **p._asdict()} for p in parts]
        )
