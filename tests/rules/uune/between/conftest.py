import pytest

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.dice import SeededDice
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import answers, characters, sheets
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.sheet import Hero
from scenekeeper_rules.uune.use import use


class User:
    """Calling it plays a move, and gives what the move told this user. With `dice=None` the bot rolls."""

    def __init__(self, campaign, user, name):
        self.campaign, self.actor = campaign, Actor(user, name)

    def __call__(self, move, *args, dice="", **options):
        faces = SeededDice(b"seed", self.campaign.campaign.action) if dice is None else dice
        self.events = self.campaign.play(self.actor, lambda table: move(table, *args, **options), faces).events
        return " ".join(event.tell() for event in self.events if event.seen_by(self.view.actor))

    def refused(self, move, *args, **options):
        with pytest.raises(Refusal) as refusal:
            self(move, *args, **options)
        return str(refusal.value)

    def take(self, feature, choice=None, dice=""):
        return self(sheets.add_entry, None, "feature", feature, choice, dice=dice)

    def set(self, **fields):
        for field, value in fields.items():
            self(sheets.set_field, None, field, str(value))

    def use(self, feature, **options):
        return self(use, None, feature, **options)

    def cannot_use(self, feature, **options):
        return self.refused(use, None, feature, **options)

    def answer(self, choice):
        return self(answers.answer, self.view.find(Prompt)[-1].id, choice)

    @property
    def view(self):
        return self.campaign.view(self.actor)

    @property
    def hero(self):
        return self.view.first(Hero, name=self.actor.name)

    @property
    def sheet(self):
        return " | ".join(line for _, lines in GAME.describe(self.view, self.hero).sections for line in lines)

    @property
    def knows(self):
        """All of the log that this user may read."""
        return " ".join(event.tell() for event in self.campaign.log if event.seen_by(self.view.actor))


@pytest.fixture
def campaign():
    return MemoryCampaign(GAME, gms=(1,))


@pytest.fixture
def gm(campaign):
    return User(campaign, 1, "GM")


def player(campaign, user, name):
    seated = User(campaign, user, name)
    seated(characters.create, name)
    return seated


@pytest.fixture
def mira(campaign):
    return player(campaign, 2, "Mira")


@pytest.fixture
def bram(campaign):
    return player(campaign, 3, "Bram")


@pytest.fixture
def cleo(campaign):
    return player(campaign, 4, "Cleo")
