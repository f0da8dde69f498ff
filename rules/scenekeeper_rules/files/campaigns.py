"""The campaign file: what it holds, and writing it as one viewer may see it."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from pydantic import Field

from ..core import limits
from ..core.audience import Actor
from ..core.entity import Entity
from ..core.events import Event
from ..core.model import ChannelId, Model, Stored, UserId
from .pictures import FiledPicture, picture_of
from .seeds import Seed

FORMAT = 3
_LAST_SECOND = 253_370_764_799


class PlayedPlace(Model):
    """A channel or thread that was played in, for when Discord can no longer say who may look there."""

    channel: ChannelId
    # Whether everyone in the server could look there.
    open: bool
    # The channel that a public thread is in.
    parent: ChannelId | None = None


class CampaignHeader(Model):
    """All of a campaign that is neither an entity nor in its log."""

    name: str = Field(min_length=1, max_length=limits.NAME)
    # False in a player's copy.
    secrets: bool
    last_action: int = Field(ge=0, le=limits.NUMBER)
    next_id: int = Field(ge=1, le=limits.NUMBER)
    seeds: tuple[Seed, ...] = Field(max_length=100_000)
    # Format 1 has none of the rest.
    places: tuple[PlayedPlace, ...] = Field((), max_length=100_000)
    # The server that it was exported from. Only there do its GMs count.
    server: ChannelId | None = None
    gms: tuple[UserId, ...] = Field((), max_length=limits.GMS)


class Action(Model):
    """One action in a file's log, without its events."""

    number: int = Field(ge=1)
    # With the seed it gives all of the action's dice, so it is withheld from whoever may not see them all.
    interaction: ChannelId | None
    user: UserId
    user_name: str = Field(max_length=limits.DETAIL, pattern=r"^[^\x00]*$")
    channel: ChannelId
    # Seconds since 1970, UTC.
    at: int = Field(ge=0, le=_LAST_SECOND)
    undone: bool


class LoggedAction(NamedTuple):
    """An action with its events."""

    action: Action
    events: Sequence[Event]

    def seen_by(self, viewer: Actor) -> "LoggedAction | None":
        readable = (event for event in self.events if viewer.may_look_in(event.played_in or self.action.channel))
        seen = [visible for event in readable if (visible := event.seen_by(viewer))]
        if not seen and not viewer.is_gm:
            return None
        if [die for event in seen for die in event.dice] != [die for event in self.events for die in event.dice]:
            return LoggedAction(self.action.but(interaction=None), seen)
        return LoggedAction(self.action, seen)


def write_campaign(
    system: str,
    cover: CampaignHeader,
    entities: Iterable[Entity],
    log: Iterable[LoggedAction],
    viewer: Actor,
    pictures: Callable[[Set[str]], Iterable[FiledPicture]] = lambda _: (),
) -> Iterator[str]:
    """One JSON object, with a line for each entity, action and picture.

    `pictures` is asked last, for the keys of those that the viewer may see.
    """
    head = {"format": FORMAT, "system": system, **cover.model_dump(mode="json")}
    yield json.dumps(head, ensure_ascii=False)[:-1] + ","
    shown: set[str] = set()
    yield from write_contents(entities, log, viewer, shown)
    yield from write_pictures(pictures(shown))
    yield "}\n"


def write_contents(
    entities: Iterable[Entity], log: Iterable[LoggedAction], viewer: Actor, shown: set[str] | None = None
) -> Iterator[str]:
    """The entities and the log. The key of each picture on those entities is added to `shown`."""

    def written(entity: Entity) -> str:
        if shown is not None and (key := picture_of(entity)):
            shown.add(key)
        return _stored(entity)

    yield '\n"entities": ['
    yield from _lines(map(written, in_sight(entities, viewer)))
    yield '\n],\n"log": ['
    yield from _lines(_logged(told) for logged in log if (told := logged.seen_by(viewer)))
    yield "\n]"


def write_pictures(pictures: Iterable[FiledPicture]) -> Iterator[str]:
    yield ',\n"pictures": ['
    yield from _lines(picture.model_dump_json() for picture in pictures)
    yield "\n]"


def in_sight(entities: Iterable[Entity], viewer: Actor) -> Iterator[Entity]:
    """The entities that the viewer may see. What has no place of its own is in its parent's, which comes first."""
    out_of_sight: set[int] = set()
    for entity in entities:
        if not viewer.may_look_in(entity.place) or (entity.place is None and entity.parent in out_of_sight):
            out_of_sight.add(entity.id)
        elif seen := entity.seen_by(viewer):
            yield seen


def _lines(items: Iterable[str]) -> Iterator[str]:
    return (f"{',' if number else ''}\n{item}" for number, item in enumerate(items))


def _stored(stored: Stored) -> str:
    return f'{{"type":"{stored.TAG}","version":{stored.VERSION},"body":{stored.encode()}}}'


def _logged(logged: LoggedAction) -> str:
    return f'{logged.action.model_dump_json()[:-1]},"events":[{",".join(map(_stored, logged.events))}]}}'
