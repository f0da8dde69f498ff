"""One user's data in every campaign: handing it to them, and erasing it."""

import json
import math
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import URL, Connection

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.catalogue import Pack
from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.events import Event, EventRef
from scenekeeper_rules.core.model import BLANKED
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.core.source import Campaign
from scenekeeper_rules.core.table import Game
from scenekeeper_rules.files.campaigns import FORMAT, LoggedAction, in_sight, write_contents, write_pictures
from scenekeeper_rules.files.erasing.authorship import Authorship
from scenekeeper_rules.files.erasing.erasure import Erasure
from scenekeeper_rules.files.pictures import picture_of
from scenekeeper_rules.files.privacy import Person, erased, forget, is_personal, writer_of
from scenekeeper_rules.journal.events import PageRevealed
from scenekeeper_rules.notation.scope import SharedMacro

from ...store import archive, campaigns, hidden, log, people, pictures, visits
from ...store.campaigns import Place
from ...store.database import Database
from ..actions import perform
from ..places import with_places_on_record
from ..request import Request
from .exporting import Download, DownloadWriter, read_in_worker
from .switching import erase

T = TypeVar("T")
_ROWS_AT_ONCE = 100
_ENTITIES_AT_ONCE = 20
# These go altogether with whoever wrote them.
_USELESS_IF_BLANKED = Pack | SharedMacro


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
    # The channels with a scene card, which may show their name.
    live_channels: set[int] = field(default_factory=set)
    # The text that they brought in, and the rows that hold some of it.
    erasure: Erasure = field(default_factory=Erasure)
    quoting_entities: list[int] = field(default_factory=list)
    quoting_events: list[EventRef] = field(default_factory=list)
    stashed: list[str] = field(default_factory=list)
    # The packs and shared macros that they wrote.
    written: list[int] = field(default_factory=list)
    # The campaign's newest action when all this was found.
    last_action: int = 0
    # The key of the campaign's game, if that is not installed. Its rows cannot be read then.
    missing_game: str | None = None
    # The pictures that they sent or that only their pages and characters show, and the entities that show those.
    pictures: set[str] = field(default_factory=set)
    pictured: list[int] = field(default_factory=list)


def export_person(url: URL, user: int, most_bytes: float = math.inf) -> Download:
    """The file that /privacy export gives. It runs in a worker."""
    writer = DownloadWriter(most_bytes)
    return read_in_worker(url, lambda connection: writer.write(_all_about(connection, user, writer)))


def _all_about(connection: Connection, user: int, writer: DownloadWriter) -> Iterator[str]:
    head = {"format": FORMAT, "user": str(user), "kept_for_buttons": people.stashed(connection, user)}
    yield json.dumps(head, ensure_ascii=False)[:-1] + ', "campaigns": ['
    separator = ""
    shown: dict[int, set[str]] = {}
    for campaign_id, guild in people.campaigns_of(connection, user):
        record = campaigns.get(connection, campaign_id)
        if record is None or campaigns.place_of(connection, campaign_id) is None:
            continue
        viewer = with_places_on_record(connection, campaign_id, Actor(user, "", is_gm=user in record.campaign.gms))
        about = {"name": record.campaign.name, "system": record.system, "server": str(guild), "gm": viewer.is_gm}
        person = Person(user, people.characters_of(connection, campaign_id, user))
        # Sight comes first, since a roll of theirs is only where its scene is, and that scene is not theirs.
        theirs = filter(person.owns, in_sight(archive.all_entities(connection, campaign_id), viewer))
        yield f"{separator}\n{json.dumps(about, ensure_ascii=False)[:-1]},"
        shown[campaign_id] = pictures.sent_by(connection, campaign_id, user)
        their_log = _their_log(connection, campaign_id, person, is_gm=viewer.is_gm)
        yield from write_contents(theirs, their_log, viewer, shown[campaign_id])
        yield "}"
        separator = ","
    yield "\n]"
    yield from write_pictures(writer.pictures(connection, shown))
    yield "}\n"


def _their_log(connection: Connection, campaign_id: int, person: Person, *, is_gm: bool) -> Iterator[LoggedAction]:
    """Their own actions and words and no one else's, since someone who has left a server can still ask."""
    superseded = log.superseded_events(connection, campaign_id)

    def kept(event: Event, *, undone: bool) -> Event:
        """Their action may have shown a GM's prep, which has been taken back since."""
        is_own = is_gm or (isinstance(event, PageRevealed) and event.by_player)
        return event.withdrawn() if (undone or event.ref in superseded) and not is_own else event

    for logged in archive.whole_log(connection, campaign_id):
        written = (event for event in logged.events if writer_of(event, logged.action) == person.user)
        theirs = [kept(event, undone=logged.action.undone) for event in written]
        if logged.action.user == person.user:
            yield logged._replace(events=theirs)
        elif theirs:
            yield LoggedAction(logged.action.but(user=0, user_name="", interaction=None), theirs)


def find_traces(url: URL, user: int, games: Mapping[str, Game[Any]] | None = None) -> list[UserTraces]:
    """Finds what each campaign holds of a user's. It runs in a worker.

    Copies of their text are found only in the campaigns of these `games`.
    """

    def find(connection: Connection) -> list[UserTraces]:
        return [_traces(connection, *found, user, games or {}) for found in people.campaigns_of(connection, user)]

    return read_in_worker(url, find)


def _traces(
    connection: Connection, campaign_id: int, guild: int, user: int, games: Mapping[str, Game[Any]]
) -> UserTraces:
    person = Person(user, people.characters_of(connection, campaign_id, user))
    traces = UserTraces(campaign_id, guild, person)
    record = campaigns.get(connection, campaign_id)
    assert record is not None
    traces.last_action = record.campaign.action
    traces.pictures = pictures.sent_by(connection, campaign_id, user)
    if games and record.system not in games:
        return replace(traces, missing_game=record.system)
    if game := games.get(record.system):
        _find_their_text(connection, traces, record.campaign, game)
    erasure, pictured = traces.erasure, []
    for entity in archive.all_entities(connection, campaign_id):
        pictured += [entity] if picture_of(entity) else []
        if isinstance(entity, Scene) and entity.open and entity.channel:
            traces.live_channels.add(entity.channel)
        if is_personal(entity, user):
            traces.personal.append(entity.id)
        elif person.is_subject_of(entity) or person.is_named_in(entity):
            traces.shared.append(entity.id)
        if erasure.is_in(entity):
            traces.quoting_entities.append(entity.id)
    for logged in archive.whole_log(connection, campaign_id):
        traces.events += [event.ref for event in person.concerns(logged)]
        traces.quoting_events += [event.ref for event in logged.events if erasure.is_in(event)]
        traces.actions += [logged.action.number] if logged.action.user == user else []
    for key, body in people.stashed_in(connection, guild, campaign_id):
        if str(user) in body or erasure.is_in_packed(body):
            traces.stashed.append(key)
    _find_their_pictures(traces, pictured)
    return traces


def _find_their_pictures(traces: UserTraces, pictured: Sequence[Entity]) -> None:
    others = {picture_of(entity) for entity in pictured if not traces.person.owns(entity)}
    traces.pictures |= set(map(picture_of, pictured)) - others
    traces.pictured = [entity.id for entity in pictured if picture_of(entity) in traces.pictures]


def _find_their_text(connection: Connection, traces: UserTraces, campaign: Campaign, game: Game[Any]) -> None:
    user = traces.person.user
    authorship = Authorship(game, user, people.owners_in(connection, campaign.id))
    authorship.see_text(campaign.name)
    for logged in archive.whole_log(connection, campaign.id):
        authorship.see_action(logged)
    undoable = people.undoable_actions(connection, campaign.id)
    for image in people.before_images(connection, campaign.id):
        authorship.see_entity(image, after_known=image.revision in undoable)
    for entity in archive.all_entities(connection, campaign.id):
        authorship.see_entity(entity, after_known=entity.revision in undoable)
        if isinstance(entity, _USELESS_IF_BLANKED) and authorship.writer_of(entity) == user:
            traces.written.append(entity.id)
    traces.erasure = authorship.erasure(people.kept_blanks(connection, campaign.id, user))


async def erase_traces(
    database: Database,
    request: Request,
    traces: UserTraces,
    find_again: Callable[[], Awaitable[list[UserTraces]]] | None = None,
) -> None:
    """Erases a user from one campaign, a few rows at a time. Asking again finishes an erasure that was cut short.

    Play goes on meanwhile and may copy their text afresh. If anyone did play, `find_again` is asked for what is left.
    """
    campaign = traces.campaign
    for key in traces.pictures:
        await database.write(partial(pictures.erase, campaign=campaign, key=key))
    if traces.missing_game:
        # Their actions stay theirs, since a later erasure finds their text by those.
        await database.write(partial(visits.disown, campaign=campaign, user=traces.person.user))
        return
    await _blank(database, traces)
    last_action = await database.write(lambda connection: _leave(connection, request, traces))
    if not last_action:
        # It was out of play, such as an import that waits to be confirmed, so all of it goes.
        await erase(database, campaign)
        return
    if find_again and last_action > traces.last_action + 1:
        for left in await find_again():
            if left.campaign == campaign:
                await _blank(database, left)
                await database.write(partial(people.drop_snapshots, campaign=campaign))
    # The campaign is found by these, so they go last.
    for numbers in _batches(traces.actions):
        await database.write(partial(people.disown_actions, campaign=campaign, numbers=numbers))


async def _blank(database: Database, traces: UserTraces) -> None:
    campaign, guild, person, erasure = traces.campaign, traces.guild, traces.person, traces.erasure
    # Who typed a text can no longer be told once some of its copies are blanked.
    for blanks in _batches(list(erasure.blanks.items())):
        await database.write(
            partial(people.keep_blanks, guild=guild, campaign=campaign, user=person.user, blanks=blanks)
        )
    await database.write(partial(people.rewrite_name, campaign=campaign, change=erasure.text))
    for entity_ids, change in (
        (traces.pictured, lambda entity: entity.but(picture="") if picture_of(entity) in traces.pictures else entity),
        (traces.shared, person.erased),
        (traces.quoting_entities, erasure.applied),
    ):
        for ids in _batches(entity_ids, _ENTITIES_AT_ONCE):
            await database.write(partial(people.rewrite_entities, campaign=campaign, ids=ids, change=change))
    blank = partial(erased, user=person.user)
    for event_refs, rewrite in ((traces.events, blank), (traces.quoting_events, erasure.applied)):
        for refs in _batches(event_refs):
            await database.write(partial(people.rewrite_events, campaign=campaign, refs=refs, change=rewrite))
    for keys in _batches(traces.stashed):
        await database.write(partial(people.drop_stashed, guild=guild, keys=keys))


def _leave(connection: Connection, request: Request, traces: UserTraces) -> int:
    """Takes the user out of play, and returns the number of that action, or 0 if the campaign was discarded."""
    visits.disown(connection, traces.campaign, traces.person.user)
    place_id = campaigns.place_of(connection, traces.campaign)
    if place_id is None:
        hidden.discard(connection, traces.campaign)
        return 0
    nobody = replace(
        request, place=Place(traces.guild, place_id), actor=Actor(0, BLANKED), campaign=traces.campaign, channels=None
    )
    played = perform(
        connection, nobody, lambda table: forget(table, traces.person.user, traces.personal, traces.written)
    )
    people.drop_snapshots(connection, traces.campaign)
    return played.campaign.action


def _batches(things: Sequence[T], size: int = _ROWS_AT_ONCE) -> Iterator[Sequence[T]]:
    return (things[start : start + size] for start in range(0, len(things), size))
