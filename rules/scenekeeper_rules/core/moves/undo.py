"""Taking back an action, whatever it was."""

from .. import limits
from ..audience import GMS_ONLY, Actor, gms_and
from ..entity import Entity
from ..events import Event, Written
from ..model import FreeText
from ..names import fold
from ..once import was_done
from ..refusal import OutOfDate, Refusal
from ..source import PREP, Query, Snapshot
from ..table import Table
from .campaigns import GmChanged

_IN_PRIVATE = "Something done in private."


class Undone(Event):
    """An action was taken back."""

    TAG = "undone"

    by: FreeText
    action: int
    # Only what this event's own audience had been told.
    told: tuple[FreeText, ...]

    def tell(self) -> str:
        return f"{self.by} undid: {' '.join(self.told)}"


def told_in_public(table: Table, action: int) -> tuple[str, ...]:
    return told_to(table.onlooker, table, action)


def told_to(viewer: Actor, table: Table, action: int) -> tuple[str, ...]:
    """What undoing an action takes back, as far as the viewer may know."""
    # Becoming the first GM outlasts the undoing of the action that it came with.
    events = (e for e in table.source.events(action) if not (isinstance(e, GmChanged) and e.claimed))
    seen = (event.logged_for(viewer) for event in events)
    return tuple(_line(table, event) for event in seen if event) or (_IN_PRIVATE,)


def _line(table: Table, event: Event) -> str:
    """How an event is told, without any prep that it showed or words that their writer has taken back."""
    if isinstance(event, Written) and (event.VANISHES or was_done(table, event.rewording)):
        return event.telling("…")
    return event.withdrawn().tell()


def last_change(table: Table, *, prep: bool = False) -> Snapshot | None:
    """What this user's undo would take back: in this channel or, with `prep`, in the GMs' prep."""
    channel = PREP if prep else table.channel
    snapshot = table.source.last_snapshot(channel, table.campaign.action + 1)
    while snapshot and snapshot.personal and snapshot.user != table.actor.user:
        snapshot = table.source.last_snapshot(channel, snapshot.action)
    return snapshot


def undo(table: Table, action: int | None = None, *, prep: bool = False) -> None:
    """Takes back the last change in this channel, or in prep. A button names the `action` that it was drawn for."""
    if prep:
        table.require_gm("undo prep")
    snapshot = last_change(table, prep=prep)
    if snapshot is None:
        raise Refusal(f"There is nothing to undo here. Undo reaches a campaign's last {limits.UNDO_DEPTH} actions.")
    if action and action != snapshot.action:
        raise OutOfDate("Something else has happened since that button was drawn, so nothing was undone.")
    if snapshot.final:
        raise Refusal(f"The last change here cannot be undone: {told_to(table.actor, table, snapshot.action)[0]}")
    if not table.actor.is_gm and snapshot.user != table.actor.user:
        raise table.gm_refusal("The last action here was someone else's. Only a GM can undo it.")
    if not table.actor.is_gm and snapshot.rolled:
        raise table.gm_refusal("Your last action rolled dice or turned on a secret, so only a GM can undo it.")
    _refuse_if_overtaken(table, snapshot)
    table.restore(snapshot)
    _tell(table, snapshot)


def _tell(table: Table, snapshot: Snapshot) -> None:
    """Tells the table what it had been told, and whoever undid a secret what that was."""
    public = () if snapshot.prep else told_in_public(table, snapshot.action)
    undone = Undone(by=table.actor.name, action=snapshot.action, told=public)
    if public:
        table.emit(undone)
    if secret := tuple(line for line in told_to(table.actor, table, snapshot.action) if line not in public):
        table.emit(undone.but(told=secret, audience=GMS_ONLY if table.actor.is_gm else gms_and(table.actor.user)))


def _refuse_if_overtaken(table: Table, snapshot: Snapshot) -> None:
    for entity_id, before in snapshot.before.items():
        now = table.maybe(Entity, entity_id)
        if (now.revision != snapshot.action) if now else (entity_id not in snapshot.deleted):
            raise _overtaken(table, snapshot, now)
        if before and _name_is_taken(table, snapshot, before, now):
            kind, name = before.KIND, before.name
            # Renaming the other would be prep too, and so the next thing for prep's undo to take back.
            in_play = f"Play has made another {kind} called {name} since. Take that back first, with /undo."
            raise Refusal(in_play if snapshot.prep else f"Another {kind} is now called {name}. Rename that one first.")


def _name_is_taken(table: Table, snapshot: Snapshot, before: Entity, now: Entity | None) -> bool:
    """Whether putting an entity back would give it the name of one that the undo leaves standing."""
    if before.UNIQUE_BY is None or not before.open:
        return False

    def identity(entity: Entity) -> list[object]:
        return [entity.open, fold(entity.name), *(getattr(entity, field) for field in before.UNIQUE_BY or ())]

    if now and identity(now) == identity(before):
        return False
    namesakes = table.source.entities(Query(before.KIND, fold(before.name)), None)
    return any(other.id not in snapshot.before and identity(other) == identity(before) for other in namesakes)


def _overtaken(table: Table, snapshot: Snapshot, now: Entity | None) -> Refusal:
    """The refusal that says where to find the later action: in prep, at the table or in another channel."""
    seen = now.seen_by(table.actor) if now else None
    # Some entities are named only to be looked up.
    what = seen.name if seen and seen.UNIQUE_BY is not None else "something it touched"
    prepared = table.source.last_snapshot(PREP, now.revision + 1) if now else None
    if snapshot.prep:
        return Refusal(f"Play has changed {what} since. Take that back first, with /undo in its channel.")
    if now is None:
        return Refusal(f"A later action, in another channel or in a GM's prep, removed {what}. Undo that one first.")
    if prepared and prepared.action == now.revision and table.actor.is_gm:
        return Refusal(f"Prep has changed {what} since. Take that back first, with Undo in /journal.")
    if prepared and prepared.action == now.revision:
        return Refusal(f"A GM has changed {what} since, so that can no longer be undone.")
    return Refusal(f"A later action in another channel changed {what}. Undo that one first, in its channel.")
