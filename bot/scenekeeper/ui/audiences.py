"""Splitting an action into what its actor is told and what the table is told."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from scenekeeper_rules.core.audience import ONLOOKER, Actor, Guarded
from scenekeeper_rules.core.base_prompt import BasePrompt
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from .blocks import Blocks, Button, Card, Colour, Ping, Section
from .control import Control
from .markdown import md, small
from .replies import mentions, told

G = TypeVar("G", bound=Guarded)


class ReadSecret(Control):
    """Shows an action's secret events and prompts to a user who may read them."""

    CODE = "read"

    action: int
    prompts: tuple[int, ...] = ()


class SplitReply(NamedTuple):
    """The private and the public card of one action."""

    # None if the actor is to see nothing that the table does not.
    private: Card | None
    public: Card


def seen_by(viewer: Actor, things: Iterable[G]) -> list[G]:
    return [seen for thing in things if (seen := thing.seen_by(viewer))]


def tell(
    actor: Actor, gms: Sequence[int], events: Sequence[Event], prompts: Sequence[BasePrompt], onlooker: Actor = ONLOOKER
) -> SplitReply:
    things: list[Event | BasePrompt] = [*events, *prompts]
    own, public = seen_by(actor, things), seen_by(onlooker, things)
    card = Card(told(public), _stub(actor, gms, events, prompts))
    card.pings.discard(actor.user)
    # What the table is told anyway is not said twice.
    own = [thing for thing in own if thing not in public]
    return SplitReply(_secret(own) if told(own).blocks else None, card)


def secret_card(table: Table, control: ReadSecret) -> Card:
    events = seen_by(table.actor, (event for event in table.source.events(control.action) if event.audience))
    prompts = [prompt for prompt_id in control.prompts if (prompt := table.maybe(BasePrompt, prompt_id))]
    if not events and not prompts:
        raise Refusal("That secret is for someone else.")
    return _secret([*events, *prompts])


def _secret(things: Sequence[Event | BasePrompt]) -> Card:
    return Card(told(things), Colour.SECRET, small("Not everyone at the table sees all of this."))


def _stub(actor: Actor, gms: Sequence[int], events: Sequence[Event], prompts: Sequence[BasePrompt]) -> Blocks:
    """What stands in the open for a secret that someone else should read."""
    asked = [prompt for prompt in prompts if prompt.audience]
    readers = {user for prompt in asked for user in prompt.waiting_on}
    for event in events:
        if event.audience:
            readers |= set(event.audience.users) - {actor.user} or set(() if actor.is_gm else gms)
    readers.discard(actor.user)
    if not readers:
        return None
    read = ReadSecret(action=events[0].ref.action if events else 0, prompts=tuple(prompt.id for prompt in asked))
    text = md("🔒 A secret from {} for {}.", actor.name, mentions(sorted(readers)))
    return [
        Ping(sorted(readers), f"{actor.name} has a secret for you."),
        Section(text, Button("Read", read, "primary")),
    ]
