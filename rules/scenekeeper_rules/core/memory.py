"""A campaign held in memory: the rules as a library, with no database."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .audience import Actor
from .dice import Dice, ThrownDice
from .entity import Entity
from .events import Event
from .moves.answers import run
from .source import PREP, Campaign, Outcome, Query, Snapshot
from .table import Game, Move, Table


class MemoryCampaign:
    """A campaign that plays moves and keeps their results, with no database."""

    def __init__(self, game: Game[Any], gms: tuple[int, ...] = ()) -> None:
        self.game = game
        self.campaign = Campaign(id=0, name=game.title, gms=gms)
        self.state: dict[int, Entity] = {}
        self.log: list[Event] = []
        self._snapshots: dict[int, list[Snapshot]] = {}

    def view(self, actor: Actor, channel: int = 1) -> Table:
        return Table(self.game, self, self.campaign, channel, actor)

    def play(self, actor: Actor, move: Move, dice: Dice | str = "", channel: int = 1) -> Outcome:
        """Plays one action. Dice given as text ("6 3") must be exactly the faces that it needs."""
        campaign = replace(self.campaign, action=self.campaign.action + 1)
        source = ThrownDice.parse(dice) if isinstance(dice, str) else dice
        outcome = run(Table(self.game, self, campaign, channel, actor, source), move)
        self.campaign = outcome.campaign
        # Going through the stored form keeps this honest: what would not survive a database fails here too.
        for entity_id, entity in outcome.changes.items():
            if entity is None:
                del self.state[entity_id]
            else:
                self.state[entity_id] = Entity.decode(entity.TAG, entity.VERSION, entity.encode())
        self.log += [Event.decode(event.TAG, event.VERSION, event.encode()) for event in outcome.events]
        if outcome.undid:
            for snapshots in self._snapshots.values():
                snapshots[:] = [kept for kept in snapshots if kept.action != outcome.undid]
        if outcome.snapshot:
            self._snapshots.setdefault(PREP if outcome.snapshot.prep else channel, []).append(outcome.snapshot)
        return outcome

    def entity(self, entity_id: int) -> Entity | None:
        return self.state.get(entity_id)

    def entities(self, query: Query, last: int | None) -> Sequence[Entity]:
        found = [entity for _, entity in sorted(self.state.items()) if query.matches(entity)]
        return found if last is None else found[-last:]

    def count(self, query: Query) -> int:
        return len(self.entities(query, None))

    def headings(self, kind: str) -> Sequence[tuple[int, str | None]]:
        return [(entity.id, None) for entity in self.entities(Query(kind), None)]

    def events(self, action: int) -> Sequence[Event]:
        return [event for event in self.log if event.ref.action == action]

    def last_snapshot(self, channel: int, before: int) -> Snapshot | None:
        return next((kept for kept in reversed(self._snapshots.get(channel, [])) if kept.action < before), None)
