"""A user of a campaign in memory, for the tests of a game's rules."""

import pytest

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.dice import SeededDice
from scenekeeper_rules.core.moves import characters
from scenekeeper_rules.core.refusal import Refusal


class User:
    """Calling it plays a move, and gives what the move told this user. With `dice=None` the bot rolls."""

    def __init__(self, campaign, user, name):
        self.campaign, self.actor = campaign, Actor(user, name)

    @classmethod
    def with_character(cls, campaign, user, name):
        player = cls(campaign, user, name)
        player(characters.create, name)
        return player

    def __call__(self, move, *args, dice="", channel=1, **options):
        faces = SeededDice(b"seed", self.campaign.campaign.action) if dice is None else dice
        self.outcome = self.campaign.play(self.actor, lambda table: move(table, *args, **options), faces, channel)
        return " ".join(event.tell() for event in self.events if event.seen_by(self.view.actor))

    def refused(self, move, *args, **options):
        with pytest.raises(Refusal) as refusal:
            self(move, *args, **options)
        return str(refusal.value)

    @property
    def events(self):
        return self.outcome.events

    @property
    def view(self):
        return self.campaign.view(self.actor)
