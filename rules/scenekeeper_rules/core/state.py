"""A campaign's entities and events, for the length of one action.

A move reads entities, puts changed ones back and emits events. Nothing is written: all of that is handed over
as an `Outcome`, so a refusal half-way through leaves no trace.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from . import limits
from .audience import ONLOOKER, Actor
from .base_prompt import BasePrompt
from .character import Character
from .dice import Dice, ThrownDice
from .entity import Entity, Stamp
from .events import Event, EventRef
from .names import fold, index_key
from .refusal import GmOnly, OutOfDate, Refusal
from .source import Campaign, Outcome, Query, Snapshot, StateReader

E = TypeVar("E", bound=Entity)
V = TypeVar("V", bound=Event)
P = TypeVar("P", bound=BasePrompt)


class CampaignState:
    """One user's view of a campaign for one action, whatever its game.

    Without dice it is read-only, and gives only what its actor may see.
    """

    def __init__(
        self, source: StateReader, campaign: Campaign, channel: int, actor: Actor, dice: Dice | None = None
    ) -> None:
        self.source, self.campaign, self.channel = source, campaign, channel
        self.actor = replace(actor, is_gm=actor.user in campaign.gms)
        # Whoever may be reading what is posted in this channel.
        self.onlooker = ONLOOKER
        self.looking = dice is None
        self.dice = dice or ThrownDice(())
        self.events: list[Event] = []
        self.final = False
        # Set by a move that changes no entity and can still be undone, which marks it so in the log.
        self.undoable = False
        # Set by a move whose result depends on a secret: like a roll, only a GM can take it back.
        self.revealing = False
        # Set by a move that concerns nobody but its user: everyone else's undo passes over it.
        self.personal = False
        # Set by a move that is a GM's prep: the table's undo passes over it, and prep's own undo takes it back.
        self.prep = False
        # The first character whom the user has acted for in this action.
        self.acted_for: int | None = None
        self._stored: dict[int, Entity | None] = {}
        self._found: dict[tuple[Query, int | None], list[int]] = {}
        self._changes: dict[int, Entity | None] = {}
        self._told_dice = 0
        self._undid: int | None = None
        self._asked_in = channel

    def maybe(self, kind: type[E], entity_id: int | None) -> E | None:
        if not entity_id:
            return None
        entity = self._changes[entity_id] if entity_id in self._changes else self._load(entity_id)
        if entity is not None and self.looking:
            entity = entity.seen_by(self.actor) if self._is_in_sight(entity) else None
        return entity if isinstance(entity, kind) else None

    def get(self, kind: type[E], entity_id: int | None) -> E:
        entity = self.maybe(kind, entity_id)
        if entity is None:
            raise OutOfDate("What that refers to is gone: it was removed or undone. Nothing was changed.")
        return entity

    def find(
        self,
        kind: type[E],
        *,
        name: str | None = None,
        owner: int | None = None,
        parent: int | None = None,
        channel: int | None = None,
        open: bool | None = True,
        last: int | None = None,
    ) -> list[E]:
        """Entities, oldest first: the open ones unless `open` says otherwise, and with `last` only the newest."""
        query = Query(kind.KIND, None if name is None else index_key(name), owner, parent, channel, open)
        wanted = query, None if last is None else last + len(self._changes)
        if wanted not in self._found:
            entities = self.source.entities(*wanted)
            self._stored.update((entity.id, entity) for entity in entities)
            self._found[wanted] = [entity.id for entity in entities]
        candidates = (self.maybe(kind, entity_id) for entity_id in sorted({*self._found[wanted], *self._changes}))
        found = [entity for entity in candidates if entity is not None and query.matches(entity)]
        if name is not None:
            found = [entity for entity in found if fold(entity.name) == fold(name)]
        return found if last is None else found[-last:]

    def find_even_unseen(self, kind: type[E]) -> list[E]:
        """The open entities of a kind, with those that a view's actor may not see. They are never to be shown."""
        seen = self.find(kind)
        stored = (self._stored[entity_id] for entity_id in self._found[Query(kind.KIND), None])
        return [entity for entity in stored if isinstance(entity, kind)] if self.looking else seen

    def first(self, kind: type[E], **conditions: Any) -> E | None:
        return next(iter(self.find(kind, **conditions)), None)

    def single(self, kind: type[E]) -> E:
        """The campaign's one entity of this kind, or its defaults if none was ever put."""
        return self.first(kind) or kind()

    def stored_event(self, ref: EventRef) -> Event | None:
        """A past event with its hidden values, for a move to work from. What is shown comes from `event`."""
        return next((event for event in self.source.events(ref.action) if event.ref == ref), None)

    def event(self, kind: type[V], ref: EventRef) -> V:
        """A past event, as the actor may see it."""
        stored = self.stored_event(ref)
        if not isinstance(stored, kind):
            raise OutOfDate("What that refers to is no longer in the log.")
        seen = stored.seen_by(self.actor)
        if seen is None:
            raise Refusal("That secret is for someone else.")
        return seen

    def expect(self, stamp: Stamp) -> None:
        if self.get(Entity, stamp.id).revision != stamp.revision:
            raise OutOfDate

    def require_gm(self, deed: str = "do that") -> None:
        if self.actor.is_gm:
            return
        if not self.campaign.gms:
            raise GmOnly(f"Only a GM can {deed}, and this campaign has none yet.")
        raise self.gm_refusal(f"Only a GM can {deed}. /campaign info says who that is.")

    def gm_refusal(self, text: str) -> Refusal:
        """The refusal of what a GM could do. It offers the job to someone with Manage Server."""
        return GmOnly(text) if self.actor.manages_server and not self.actor.is_gm else Refusal(text)

    def require_room(self, kind: type[Entity], most: int, what: str, *, parent: int | None = None) -> None:
        """Refuses if one more open entity of this kind would pass its limit."""
        query = Query(kind.KIND, parent=parent)
        new = sum(e is not None and self._stored[i] is None and query.matches(e) for i, e in self._changes.items())
        if self.source.count(query) + new >= most:
            raise Refusal(f"That would pass the limit of {most:,} {what}.")

    def put(self, entity: E) -> E:
        """Keeps a new or changed entity, and returns it with its id and revision."""
        entity_id = entity.id
        if not entity_id:
            entity_id = self.campaign.next_id
            self.campaign = replace(self.campaign, next_id=entity_id + 1)
            self._stored[entity_id] = None
        stamped: dict[str, Any] = {"id": entity_id, "revision": self.campaign.action}
        if entity.channel is None and (was := self._changes.get(entity_id) or self._load(entity_id)) and was.channel:
            stamped["left_in"] = was.channel
        kept = entity.model_copy(update=stamped)
        self._change(entity_id, kept)
        return kept

    def delete(self, entity: Entity) -> None:
        self._change(entity.id, None)

    def emit(self, event: V) -> V:
        """Records what happened, with the dice rolled since the last event."""
        dice, self._told_dice = tuple(self.dice.rolled[self._told_dice :]), len(self.dice.rolled)
        ref = EventRef(self.campaign.action, len(self.events))
        played_in = None if self.channel == self._asked_in else self.channel
        told = event.model_copy(update={"ref": ref, "dice": dice, "played_in": played_in})
        self.events.append(told)
        return told

    def emit_cause(self, event: Event, position: int) -> None:
        """As `emit`, but told ahead of the events from `position` on, which it brought about."""
        effects, cause = self.events[position:], self.emit(event)
        if not effects:
            return
        # The dice stay in the order in which they were rolled.
        effects[-1] = effects[-1].model_copy(update={"dice": (*effects[-1].dice, *cause.dice)})
        self.events[position:] = (
            told.model_copy(update={"ref": EventRef(self.campaign.action, place)})
            for place, told in enumerate((cause.model_copy(update={"dice": ()}), *effects), start=position)
        )

    def ask(self, prompt: P) -> P:
        """Puts a question to whoever plays its character, or to the GMs."""
        self.require_room(BasePrompt, limits.OPEN_PROMPTS, "unanswered questions; /waiting lists them")
        character = self.maybe(Character, prompt.character)
        placed = prompt.but(channel=prompt.channel or self.channel)
        return self.put(placed.addressed(character, self.campaign.gms))

    def set_gms(self, gms: tuple[int, ...]) -> None:
        self.campaign = replace(self.campaign, gms=gms)
        self.actor = replace(self.actor, is_gm=self.actor.user in gms)

    def restore(self, snapshot: Snapshot) -> None:
        """Puts back an action's before-images, revisions too, so that the controls drawn for them work again."""
        self._undid = snapshot.action
        for entity_id, entity in snapshot.before.items():
            self._change(entity_id, entity)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Plays part of a move that may be refused alone. If it is, the rest stands as if it had not been tried."""
        changes, events, told_dice = dict(self._changes), len(self.events), self._told_dice
        try:
            yield
        except Refusal:
            self._changes, self._told_dice = changes, told_dice
            del self.events[events:], self.dice.rolled[told_dice:]

    @contextmanager
    def acting_as_player_of(self, character: Character) -> Iterator[None]:
        actor = self.actor
        if character.owner is not None:
            is_gm = character.owner in self.campaign.gms
            self.actor = Actor(character.owner, character.name, is_gm, places=actor.places)
        try:
            yield
        finally:
            self.actor = actor

    @contextmanager
    def acting_as_gm(self) -> Iterator[None]:
        """Plays part of a move with a GM's rights, whoever's action has brought it about."""
        actor, self.actor = self.actor, replace(self.actor, is_gm=True)
        try:
            yield
        finally:
            self.actor = actor

    @contextmanager
    def at(self, channel: int | None) -> Iterator[None]:
        """Plays part of a move as if in another channel, which may be one that has been deleted.

        Its events belong to that channel, so they are told to, and read by, only those who may look there.
        """
        here, self.channel = self.channel, channel or self.channel
        try:
            yield
        finally:
            self.channel = here

    def changed(self, kind: type[E]) -> list[tuple[E | None, E]]:
        """Each entity of this kind that the action has put so far, as it was before (None if new) and as it is."""
        pairs = ((self._stored[entity_id], now) for entity_id, now in self._changes.items())
        return [(was if isinstance(was, kind) else None, now) for was, now in pairs if isinstance(now, kind)]

    @property
    def is_undoing(self) -> bool:
        return self._undid is not None

    def new_prompts(self) -> list[BasePrompt]:
        """The prompts that this action has opened or reopened, and that still wait."""
        waiting = (entity for entity in self._changes.values() if isinstance(entity, BasePrompt) and entity.open)
        return [prompt for prompt in waiting if (before := self._stored[prompt.id]) is None or not before.open]

    def outcome(self) -> Outcome:
        self.dice.finish()
        if self._told_dice != len(self.dice.rolled):
            raise RuntimeError("a move rolled dice and emitted no event after them")
        changes = {i: entity for i, entity in self._changes.items() if entity or self._stored[i]}
        before = {entity_id: self._stored[entity_id] for entity_id in changes}
        snapshot = None
        # A step in the game may change nothing, as a night's sleep that heals no wound does.
        is_a_step = changes or any((e.character or e.scene) and not e.ASIDE for e in self.events)
        if self.final or self.undoable or (is_a_step and not self.is_undoing):
            deleted = frozenset(entity_id for entity_id, entity in changes.items() if entity is None)
            rolled, kept = bool(self.dice.rolled) or self.revealing, {} if self.final else before
            action, user = self.campaign.action, self.actor.user
            snapshot = Snapshot(action, user, rolled, self.final, kept, deleted, self.personal, self.prep)
        touched = (entity.channel for entity in (*changes.values(), *before.values()) if entity and entity.channel)
        channels = frozenset({self.channel, *touched} if changes else ())
        return Outcome(self.campaign, changes, self.events, self.new_prompts(), snapshot, self._undid, channels)

    def _is_in_sight(self, entity: Entity) -> bool:
        """Whether the actor may look where it is played: in its own place, or else in its nearest ancestor's."""
        if self.actor.is_gm or self.actor.places is None:
            return True
        while entity.place is None and entity.parent and (parent := self._load(entity.parent)):
            entity = parent
        return self.actor.may_look_in(entity.place)

    def _load(self, entity_id: int) -> Entity | None:
        if entity_id not in self._stored:
            self._stored[entity_id] = self.source.entity(entity_id)
        return self._stored[entity_id]

    def _change(self, entity_id: int, entity: Entity | None) -> None:
        if self.looking:
            raise RuntimeError("a view tried to change the campaign")
        self._load(entity_id)
        self._changes[entity_id] = entity
