"""One user's data in every campaign: handing it to them, and erasing it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

from sqlalchemy import URL, Connection

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.model import BLANKED
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.files.campaigns import FORMAT, LoggedAction, write_contents
from scenekeeper_rules.files.privacy import Person, erased, forget, is_personal

from ...store import archive, campaigns, hidden, people, visits
from ...store.campaigns import Place
from ...store.database import Database
from ..actions import perform
from ..places import with_places_on_record
from ..request import Request
from .exporting import Download, as_download, read_in_worker

T = TypeVar("T")
_ROWS_AT_ONCE = 100


@dataclass
class UserTraces:
    """Where one campaign holds something of a user's."""

    campaign: int
    guild: int
    person: Person
    personal: list[int] = field(default_factory=list)
    shared: list[int] = field(default_factory=list)
    events: list[EventRef] = field(default_factory=list)
    actions: list[int] = field(default_factory=list)
    # Those with a scene card, which may show their name.
    live_channels: set[int] = field(default_factory=set)


def export_person(url: URL, user: int) -> Download:
    """Runs in a worker."""
    return read_in_worker(url, lambda connection: as_download(_all_about(connection, user)))


def _all_about(connection: Connection, user: int) -> Iterator[str]:
    head = {"format": FORMAT, "user": str(user), "kept_for_buttons": people.stashed(connection, user)}
    yield json.dumps(head, ensure_ascii=False)[:-1] + ', "campaigns": ['
    separator = ""
    for campaign_id, guild in people.campaigns_of(connection, user):
        record = campaigns.get(connection, campaign_id)
        if record is None or campaigns.place_of(connection, campaign_id) is None:
            continue
        viewer = with_places_on_record(connection, campaign_id, Actor(user, "", is_gm=user in record.campaign.gms))
        about = {"name": record.campaign.name, "system": record.system, "server": str(guild), "gm": viewer.is_gm}
        person = Person(user, people.characters_of(connection, campaign_id, user))
        theirs = (entity for entity in archive.all_entities(connection, campaign_id) if person.owns(entity))
        yield f"{separator}\n{json.dumps(about, ensure_ascii=False)[:-1]},"
        yield from write_contents(theirs, _their_log(connection, campaign_id, person), viewer)
        yield "}"
        separator = ","
    yield "\n]}\n"


def _their_log(connection: Connection, campaign_id: int, person: Person) -> Iterator[LoggedAction]:
    """Someone who has left a server can still ask, so this gives their own actions and no one else's."""
    return (logged for logged in archive.whole_log(connection, campaign_id) if logged.action.user == person.user)


def find_traces(url: URL, user: int) -> list[UserTraces]:
    """Runs in a worker."""
    return read_in_worker(url, lambda c: [_traces(c, *found, user) for found in people.campaigns_of(c, user)])


def _traces(connection: Connection, campaign_id: int, guild: int, user: int) -> UserTraces:
    person = Person(user, people.characters_of(connection, campaign_id, user))
    traces = UserTraces(campaign_id, guild, person)
    for entity in archive.all_entities(connection, campaign_id):
        if isinstance(entity, Scene) and entity.open and entity.channel:
            traces.live_channels.add(entity.channel)
        if is_personal(entity, user):
            traces.personal.append(entity.id)
        elif person.owns(entity) or person.is_named_in(entity):
            traces.shared.append(entity.id)
    for logged in archive.whole_log(connection, campaign_id):
        traces.events += [event.ref for event in person.concerns(logged)]
        traces.actions += [logged.action.number] if logged.action.user == user else []
    return traces


async def erase_traces(database: Database, request: Request, traces: UserTraces) -> None:
    """What the traces were found by goes last, so that asking again finishes an erasure that was cut short."""
    campaign, person = traces.campaign, traces.person
    blank = partial(erased, user=person.user)
    for refs in _batches(traces.events):
        await database.write(partial(people.rewrite_events, campaign=campaign, refs=refs, change=blank))
    for ids in _batches(traces.shared):
        await database.write(partial(people.rewrite_entities, campaign=campaign, ids=ids, change=person.erased))
    for numbers in _batches(traces.actions):
        await database.write(partial(people.disown_actions, campaign=campaign, numbers=numbers))
    await database.write(lambda connection: _leave(connection, request, traces))


def _leave(connection: Connection, request: Request, traces: UserTraces) -> None:
    visits.disown(connection, traces.campaign, traces.person.user)
    place_id = campaigns.place_of(connection, traces.campaign)
    if place_id is None:
        hidden.discard(connection, traces.campaign)
        return
    nobody = replace(
        request, place=Place(traces.guild, place_id), actor=Actor(0, BLANKED), campaign=traces.campaign, channels=None
    )
    perform(connection, nobody, lambda table: forget(table, traces.person.user, traces.personal))
    people.drop_snapshots(connection, traces.campaign)


def _batches(things: Sequence[T]) -> Iterator[Sequence[T]]:
    return (things[start : start + _ROWS_AT_ONCE] for start in range(0, len(things), _ROWS_AT_ONCE))
