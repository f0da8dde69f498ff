"""Readable places: a player reads only what was played where they can look."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from sqlalchemy import Connection

from scenekeeper_rules.core.audience import ONLOOKER, Actor

from ..store import visits
from ..store.visits import Access, KnownPlace


class Channels(Protocol):
    """What Discord says now of a server's channels and threads. None is for a private thread or an unknown place."""

    def shows_user(self, channel: int) -> bool | None:
        """Whether the user who is asking can look there."""

    def shows_onlookers(self, channel: int) -> bool | None:
        """Whether everyone who can look in the channel that they are asking from can look there too."""

    def access_here(self) -> Access | None: ...


class ReadablePlaces:
    """The channels of one campaign that one viewer may read. It is good for as long as its connection.

    Each is worked out when it is first asked about, so that most actions cost neither Discord's cache nor a query.
    """

    def __init__(
        self, connection: Connection, campaign: int, user: int, here: int, shows: Callable[[int], bool | None]
    ) -> None:
        self._connection, self._campaign, self._user, self._shows = connection, campaign, user, shows
        self._judged = {here: True}

    def __contains__(self, channel: object) -> bool:
        assert isinstance(channel, int)
        if channel not in self._judged:
            self._judged[channel] = self._judge(channel)
        return self._judged[channel]

    def listed(self) -> frozenset[int]:
        """All of them at once, for a query or for a worker."""
        for channel, known in visits.places(self._connection, self._campaign).items():
            if channel not in self._judged:
                self._judged[channel] = self._judge(channel, known)
        return frozenset(channel for channel, readable in self._judged.items() if readable)

    def _judge(self, channel: int, known: KnownPlace | None = None) -> bool:
        """What Discord says or, if it says nothing, what the record does. That is read unless it is `known`."""
        if (said := self._shows(channel)) is not None:
            return said
        return self._by_record(known or visits.place(self._connection, self._campaign, channel))

    def _by_record(self, known: KnownPlace) -> bool:
        """Whether they may read a place of which Discord says nothing. A public thread goes by its channel."""
        is_open, parent = known.access or Access(open=False)
        said = self._shows(parent) if parent else None
        return (is_open or self._user in known.visitors) if said is None else said


def with_places(connection: Connection, campaign: int, viewer: Actor, here: int, channels: Channels | None) -> Actor:
    """The viewer, held to the places that they may read. Where there is no Discord to ask, that is all of them."""
    if channels is None:
        return viewer
    shows = channels.shows_onlookers if viewer.user == ONLOOKER.user else channels.shows_user
    return replace(viewer, places=ReadablePlaces(connection, campaign, viewer.user, here, shows))


def with_places_on_record(connection: Connection, campaign: int, viewer: Actor) -> Actor:
    """As `with_places`, for someone who asks from outside the campaign's server."""
    return detached(replace(viewer, places=ReadablePlaces(connection, campaign, viewer.user, 0, lambda _: None)))


def detached(viewer: Actor) -> Actor:
    """The viewer with their places listed, so that they can outlive the connection or go to a worker."""
    if not isinstance(viewer.places, ReadablePlaces):
        return viewer
    return replace(viewer, places=viewer.places.listed())
