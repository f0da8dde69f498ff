"""A whole campaign's rows: reading them out a page at a time, and packing a file's to be written in small chunks."""

import pickle
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Table, exists, insert, select

from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.files.campaigns import Action, LoggedAction
from scenekeeper_rules.story.log import Recapped

from .tables import actions, entities, events, metadata

_PAGE = 1000
# A chunk is written in a few milliseconds, which is all that another table's roll may have to wait.
_CHUNK_ROWS = 250
_CHUNK_LENGTH = 250_000


class Chunk(NamedTuple):
    """Rows of one table, compressed for their trip from a worker."""

    table: str
    rows: bytes


def _pages(connection: Connection, table: Table, key: str, campaign: int) -> Iterator[list[Row[Any]]]:
    page = select(table).where(table.c.campaign_id == campaign).order_by(table.c[key]).limit(_PAGE)
    last = 0
    while rows := list(connection.execute(page.where(table.c[key] > last))):
        yield rows
        last = getattr(rows[-1], key)


def all_entities(connection: Connection, campaign: int) -> Iterator[Entity]:
    for page in _pages(connection, entities, "id", campaign):
        yield from (Entity.decode(row.tag, row.version, row.body) for row in page)


def whole_log(connection: Connection, campaign: int) -> Iterator[LoggedAction]:
    in_order = select(events).where(events.c.campaign_id == campaign).order_by(events.c.action, events.c.position)
    for page in _pages(connection, actions, "number", campaign):
        told: dict[int, list[Event]] = defaultdict(list)
        for row in connection.execute(in_order.where(events.c.action.between(page[0].number, page[-1].number))):
            told[row.action].append(Event.decode(row.tag, row.version, row.body))
        yield from (LoggedAction(_action(row), told[row.number]) for row in page)


def _action(row: Row[Any]) -> Action:
    interaction = row.interaction_id and abs(row.interaction_id)
    who = {"user": row.user_id, "user_name": row.user_name, "channel": row.channel}
    return Action(number=row.number, interaction=interaction, at=row.at, undone=row.undone, **who)


def imported_action_row(action: Action) -> dict[str, Any]:
    """An action's row, with its interaction's id negated so that none to come is taken for a repeat of it."""
    who = {"user_id": action.user, "user_name": action.user_name, "channel": action.channel}
    interaction = action.interaction and -action.interaction
    return {"number": action.number, "interaction_id": interaction, "at": action.at, "undone": action.undone, **who}


def in_chunks(rows: Iterable[tuple[Table, Mapping[str, Any]]]) -> Iterator[Chunk]:
    waiting: dict[str, list[Mapping[str, Any]]] = defaultdict(list)
    lengths: dict[str, int] = defaultdict(int)
    for table, row in rows:
        waiting[table.name].append(row)
        lengths[table.name] += len(row.get("body") or row.get("data", ""))
        if len(waiting[table.name]) >= _CHUNK_ROWS or lengths[table.name] >= _CHUNK_LENGTH:
            del lengths[table.name]
            yield _chunk(table.name, waiting.pop(table.name))
    yield from (_chunk(name, rest) for name, rest in waiting.items())


def _chunk(table: str, rows: list[Mapping[str, Any]]) -> Chunk:
    return Chunk(table, zlib.compress(pickle.dumps(rows), level=1))


def write_chunk(connection: Connection, campaign: int, chunk: Chunk) -> None:
    rows = [row | {"campaign_id": campaign} for row in pickle.loads(zlib.decompress(chunk.rows))]
    connection.execute(insert(metadata.tables[chunk.table]), rows)


def channels_played_in(connection: Connection, campaign: int) -> set[int]:
    return set(connection.scalars(select(actions.c.channel).where(actions.c.campaign_id == campaign).distinct()))


def played_since(connection: Connection, campaign: int, number: int) -> bool:
    """Whether any action follows this one, other than the bookmark of someone who read a recap."""
    bookmark = exists().where(
        events.c.campaign_id == campaign, events.c.action == actions.c.number, events.c.tag == Recapped.TAG
    )
    later = select(actions.c.number).where(actions.c.campaign_id == campaign, actions.c.number > number, ~bookmark)
    return connection.scalar(later.limit(1)) is not None


def open_by_channel(connection: Connection, campaign: int) -> dict[int, list[int]]:
    """The ids of the open entities that are in a channel, such as scenes, NPCs and questions, by that channel."""
    placed = entities.c.campaign_id == campaign, entities.c.open, entities.c.channel.is_not(None)
    found: dict[int, list[int]] = {}
    for channel, entity_id in connection.execute(select(entities.c.channel, entities.c.id).where(*placed)):
        found.setdefault(channel, []).append(entity_id)
    return found
