"""Taking back an action, whatever it was."""

from .. import limits
from ..audience import ONLOOKER
from ..character import Character
from ..entity import Entity
from ..events import Event
from ..model import FreeText
from ..refusal import OutOfDate, Refusal
from ..source import Snapshot
from ..table import Table
from .campaigns import GmChanged


class Undone(Event):
    TAG = "undone"

    by: FreeText
    action: int
    # Only what the whole table had been told.
    told: tuple[FreeText, ...]

    def tell(self) -> str:
        return f"{self.by} undid: {' '.join(self.told)}"


def told_in_public(table: Table, action: int) -> tuple[str, ...]:
    # Becoming the first GM outlasts the undoing of the action that it came with.
    events = (e for e in table.source.events(action) if not (isinstance(e, GmChanged) and e.claimed))
    seen = (event.seen_by(ONLOOKER) for event in events)
    return tuple(event.tell() for event in seen if event) or ("Something done in private.",)


def last_change(table: Table) -> Snapshot | None:
    """What this user's undo would take back."""
    snapshot = table.source.last_snapshot(table.channel, table.campaign.action + 1)
    while snapshot and snapshot.personal and snapshot.user != table.actor.user:
        snapshot = table.source.last_snapshot(table.channel, snapshot.action)
    return snapshot


def undo(table: Table, action: int | None = None) -> None:
    """Takes back the last change in this channel. A button names the `action` that it was drawn for."""
    snapshot = last_change(table)
    if snapshot is None:
        raise Refusal(f"There is nothing to undo here. Undo reaches a campaign's last {limits.UNDO_DEPTH} actions.")
    if action and action != snapshot.action:
        raise OutOfDate("Something else has happened since that button was drawn, so nothing was undone.")
    told = told_in_public(table, snapshot.action)
    if snapshot.final:
        raise Refusal(f"The last change here cannot be undone: {told[0]}")
    if not table.actor.is_gm and snapshot.user != table.actor.user:
        raise Refusal("The last action here was someone else's. Only a GM can undo it.")
    if not table.actor.is_gm and snapshot.rolled:
        raise Refusal("Your last action rolled dice or turned on a secret, so only a GM can undo it.")
    _refuse_if_overtaken(table, snapshot)
    table.restore(snapshot)
    table.emit(Undone(by=table.actor.name, action=snapshot.action, told=told))


def _refuse_if_overtaken(table: Table, snapshot: Snapshot) -> None:
    for entity_id, before in snapshot.before.items():
        now = table.maybe(Entity, entity_id)
        if (now.revision != snapshot.action) if now else (entity_id not in snapshot.deleted):
            what = now.name if isinstance(now, Character) and now.audience is None else "something it touched"
            raise Refusal(f"A later action in another channel changed {what}. Undo that one first, in its channel.")
        if isinstance(before, Character) and before.open:
            namesake = table.first(Character, name=before.name)
            if namesake and namesake.id not in snapshot.before:
                raise Refusal(f"Another character is now called {before.name}. Rename that one first.")
