"""What is being asked of a campaign, by whom and from where."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from scenekeeper_rules.core.audience import ONLOOKER, Actor
from scenekeeper_rules.core.base_prompt import BasePrompt
from scenekeeper_rules.core.dice import Dice, SeededDice
from scenekeeper_rules.core.entity import Entity, Stamp
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.source import Campaign
from scenekeeper_rules.core.table import Game, Job

from ..store.campaigns import CampaignRecord, Place
from .places import Channels


@dataclass
class GameRegistry:
    """The games on offer, of which the first is every server's default, and where their dice come from."""

    games: Mapping[str, Game[Any]]
    dice: Callable[[bytes, int], Dice] = SeededDice
    # The titles of the games that are installed but not on offer, by key.
    switched_off: Mapping[str, str] = field(default_factory=dict)

    @property
    def default(self) -> Game[Any]:
        return next(iter(self.games.values()))

    def game(self, system: str) -> Game[Any]:
        if system in self.switched_off:
            raise Refusal(
                f"This campaign plays {self.switched_off[system]}, which is switched off on this bot. Nothing is lost: "
                f"it plays on once whoever runs the bot adds {system} to the setting GAMES."
            )
        if system not in self.games:
            raise Refusal(f"This campaign plays “{system}”, which this copy of Scenekeeper does not have.")
        return self.games[system]


@dataclass(frozen=True, slots=True)
class Request:
    """One interaction, as the write path and the views need it."""

    house: GameRegistry
    place: Place
    actor: Actor
    interaction: int = 0
    # A game's own command says whose it is and what it is for.
    system: str | None = None
    job: Job | None = None
    # A control says which campaign it was drawn for and, if it spends, in which state.
    campaign: int = 0
    guard: Stamp | None = None
    # The faces thrown at the table. With None and `may_ask`, a table that throws its own dice is asked for them.
    faces: str | None = None
    may_ask: bool = False
    say: str | None = None
    # Who can look where. Without it, as in a script, every place may be read.
    channels: Channels | None = None

    def game_of(self, record: CampaignRecord) -> Game[Any]:
        """The campaign's game, if this request is meant for it."""
        if self.campaign and self.campaign != record.campaign.id:
            raise OutOfDate("That button belongs to a campaign that is no longer played here.")
        game = self.house.game(record.system)
        if self.system and self.system != game.key:
            raise game.not_played(self.job)
        return game


@dataclass(frozen=True, slots=True)
class PlayedAction:
    """A committed action."""

    campaign: Campaign
    actor: Actor
    events: Sequence[Event]
    prompts: Sequence[BasePrompt] = ()
    # The channels whose scene cards may now be behind.
    channels: frozenset[int] = frozenset()
    # True if this interaction had been played before, and so changed nothing this time.
    repeated: bool = False
    # The entities that it changed, where None is a deletion.
    changes: Mapping[int, Entity | None] = field(default_factory=dict)
    # Everyone in the channel, who like the actor is told nothing of a place that they cannot look in.
    onlooker: Actor = ONLOOKER
    # Entities with a lower id were there before it.
    first_new_id: int = 0
    # True if `chatter` is quiet and, only then, whether this channel has a scene whose card can show the dice.
    quiet: bool = False
    in_scene: bool = False
    # False if public messages are to show no odds.
    odds: bool = True
