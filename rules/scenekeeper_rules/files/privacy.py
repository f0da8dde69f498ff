"""What in a campaign is one user's, and how it is erased without taking the game from everyone else."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from typing import TypeVar

from pydantic import ValidationError

from ..core.character import Character, Seat
from ..core.entity import Entity
from ..core.events import Event, Noted
from ..core.model import BLANKED, Stored
from ..core.moves.characters import dismiss
from ..core.moves.undo import Undone
from ..core.scene import SceneStarted
from ..core.table import Table
from ..story.speech import Spoken
from .campaigns import Action, LoggedAction

E = TypeVar("E", bound=Entity)


def writer_of(event: Event, action: Action) -> int:
    """The user whose words an event holds. That is whoever acted, unless they took in another's message."""
    return event.writer if isinstance(event, Spoken) else action.user


def sets_a_scene(logged: LoggedAction) -> bool:
    """Whether its user started a scene as a GM. A player's action can start an ambush, or an adventure's next scene."""
    started = any(isinstance(event, SceneStarted) and event.is_a_gms for event in logged.events)
    return started and all(event.set_from() is None for event in logged.events)


@dataclass
class Person:
    """One user and their characters in one campaign, for telling which entities and events concern them."""

    user: int
    characters: Set[int]
    # The actions of theirs that `concerns` has been shown so far.
    actions: set[int] = field(default_factory=set)
    # True once one of those has started a scene as a GM.
    sets_scenes: bool = False

    def owns(self, stored: Entity | Event) -> bool:
        """Whether an entity or event is theirs or their character's."""
        return getattr(stored, "owner", None) == self.user or getattr(stored, "character", None) in self.characters

    def is_subject_of(self, entity: Entity) -> bool:
        """Whether an entity is theirs, or is part of what their character does, as a task is."""
        return self.owns(entity) or entity.parent in self.characters

    def is_named_in(self, stored: Stored) -> bool:
        return f'"{self.user}"' in stored.encode()

    def concerns(self, logged: LoggedAction) -> list[Event]:
        """The events of an action that hold their words or tell of them. It must be shown the log in order."""
        if logged.action.user == self.user:
            self.actions.add(logged.action.number)
            self.sets_scenes |= sets_a_scene(logged)
            written = (event for event in logged.events if writer_of(event, logged.action) == self.user)
            return [event for event in written if self.sets_scenes or not event.PREPARED]
        about = [event for event in logged.events if self.owns(event) or self.is_named_in(event) or self._quotes(event)]
        if about:
            self.actions.add(logged.action.number)
        return about

    def erased(self, entity: E) -> E:
        """The entity without their id and, if it is about them, without any typed text."""
        return entity.blanked(self.user, text=self.is_subject_of(entity))

    def _quotes(self, event: Event) -> bool:
        return isinstance(event, Undone) and event.action in self.actions


def erased(event: Event, user: int) -> Event:
    """The event with its numbers and dice, but without the user's id or any typed text."""
    try:
        return event.blanked(user, text=True)
    except ValidationError:
        # Its own rules want the text, so only what every event has can stay.
        return Noted(text=BLANKED, **{name: getattr(event, name) for name in Event.model_fields}).blanked(
            user, text=True
        )


def is_personal(entity: Entity, user: int) -> bool:
    """Whether `forget` sees to it: a sheet that is theirs or lent to them, or something kept for them alone."""
    if isinstance(entity, Character):
        return user in (entity.owner, *entity.borrowers)
    return entity.owner == user and entity.parent is None and entity.channel is None


def forget(table: Table, user: int, entity_ids: list[int], written: Iterable[int] = ()) -> None:
    """Takes a user out of the campaign, with their personal entities and those that they have `written`.

    A blank, retired sheet stands in for each of theirs, for the log's sake.
    """
    for work in filter(None, (table.maybe(Entity, entity_id) for entity_id in written)):
        table.delete(work)
    for seat in table.find(Seat, owner=user):
        table.delete(seat)
    for entity_id in entity_ids:
        entity = table.maybe(Entity, entity_id)
        if entity is None or not is_personal(entity, user):
            continue
        if not isinstance(entity, Character):
            table.delete(entity)
        elif entity.owner == user:
            dismiss(table, entity)
            table.put(table.game.sheet(id=entity.id, name=BLANKED, role=entity.role, open=False))
        else:
            table.put(entity.but(borrowers=tuple(other for other in entity.borrowers if other != user)))
    # A game may tell of what their leaving ended, and name them.
    table.events[:] = [erased(event, user) for event in table.events]
    table.set_gms(tuple(gm for gm in table.campaign.gms if gm != user))
    table.final = True
    table.emit(Noted(text="Someone had their data deleted. Nothing before this can be undone."))
