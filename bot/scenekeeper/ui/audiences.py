"""Splitting an action into what its actor is told and what the table is told."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from scenekeeper_rules.core.audience import ONLOOKER, Actor, Guarded
from scenekeeper_rules.core.base_prompt import BasePrompt
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.gathering import gathered
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.table import Table

from .blocks import Blocks, Button, Card, Colour, Ping, Section
from .control import Control
from .markdown import md, small
from .replies import mentions, tellings, told
from .results import IN_FULL, Detail
from .tellings import composed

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


class ActionReply:
    """One action, drawn for the table and for its actor."""

    def __init__(
        self, actor: Actor, gms: Sequence[int], events: Sequence[Event], prompts: Sequence[BasePrompt], onlooker: Actor
    ) -> None:
        things: list[Event | BasePrompt] = [*gathered(events), *prompts]
        self._actor, self._own, self._public = actor, seen_by(actor, things), seen_by(onlooker, things)
        self.public = tellings(t for t in self._public if isinstance(t, BasePrompt) or t.is_announced())
        self.stub = _stub(actor, gms, events, prompts)

    def split(self, detail: Detail = IN_FULL) -> SplitReply:
        card = composed(self.public, detail)
        if self.stub:
            card = Card(card, self.stub)
        card.pings.discard(self._actor.user)
        # What the table is told anyway is not said twice.
        heard = [telling.thing for telling in self.public if not (detail.quiet and telling.routine)]
        own = [thing for thing in self._own if thing not in heard]
        if not (own and (private := told(own, Detail(hints=detail.hints))).blocks):
            return SplitReply(None, card)
        return SplitReply(private if all(thing in self._public for thing in own) else _secret(private), card)


def tell(
    actor: Actor, gms: Sequence[int], events: Sequence[Event], prompts: Sequence[BasePrompt], onlooker: Actor = ONLOOKER
) -> SplitReply:
    return ActionReply(actor, gms, events, prompts, onlooker).split()


def secret_card(table: Table, control: ReadSecret, standing: Sequence[Event] | None = None) -> Card:
    """`standing` has the action's events with their words as they now are, in place of those that were logged."""
    logged = table.source.events(control.action) if standing is None else standing
    events = seen_by(table.actor, (event for event in logged if event.audience))
    prompts = [prompt for prompt_id in control.prompts if (prompt := table.maybe(BasePrompt, prompt_id))]
    if not events and not prompts:
        raise Refusal("That secret is for someone else.")
    return _secret(told([*events, *prompts]))


def _secret(card: Card) -> Card:
    return Card(card, Colour.SECRET, small("Not everyone at the table sees all of this."))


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
