import tomllib
from pathlib import Path

import pytest

from scenekeeper_rules.classic import effort, starting, tasks
from scenekeeper_rules.classic.buffers import Pressure
from scenekeeper_rules.classic.game import GAME
from scenekeeper_rules.classic.race import race_of
from scenekeeper_rules.classic.sheet import Sheet
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.catalogue import Pack
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import answers, characters, sheets
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.refusal import Refusal

PACK = Path(__file__).parents[3] / "examples/packs/classic.toml"


class Seat:
    """One user. Calling it plays a move, and gives what the move told."""

    def __init__(self, campaign, user, name):
        self.campaign, self.actor = campaign, Actor(user, name)

    def __call__(self, move, *args, dice="", channel=1, **options):
        self.outcome = self.campaign.play(self.actor, lambda table: move(table, *args, **options), dice, channel)
        return " ".join(event.tell() for event in self.outcome.events)

    def refused(self, move, *args, **options):
        with pytest.raises(Refusal) as refusal:
            self(move, *args, **options)
        return str(refusal.value)

    def start(self, difficulty, dice="", *, who=None, goal="Pick the lock", **pressure):
        return self(starting.start, who, goal, difficulty, Pressure(**pressure), dice=dice)

    def use(self, resource, dice, skill=None, **options):
        return self(effort.use, None, resource, skill, dice=dice, **options)

    def add(self, kind, name, detail=None, *, who=None, dice=""):
        return self(sheets.add_entry, who, kind, name, detail, dice=dice)

    def set(self, field, value, *, who=None):
        return self(sheets.set_field, who, field, str(value))

    def answer(self, label, dice=""):
        prompt = self.view.find(Prompt)[-1]
        return self(answers.answer, prompt.id, next(c.key for c in prompt.choices if c.label == label), dice=dice)

    @property
    def view(self):
        return self.campaign.view(self.actor)

    def sheet(self, name=None):
        return self.view.first(Sheet, name=name or self.actor.name)

    def race(self, name=None):
        task = tasks.current_task(self.view, self.sheet(name))
        return task and race_of(self.view, task)

    def numbers(self, name=None):
        race = self.race(name)
        return race and (race.time, race.buffer)


@pytest.fixture
def campaign():
    return MemoryCampaign(GAME, gms=(1,))


@pytest.fixture
def gm(campaign):
    return Seat(campaign, 1, "GM")


def player(campaign, user, name):
    seat = Seat(campaign, user, name)
    seat(characters.create, name)
    return seat


@pytest.fixture
def mira(campaign):
    return player(campaign, 2, "Mira")


@pytest.fixture
def bram(campaign):
    return player(campaign, 3, "Bram")


@pytest.fixture
def _pack(gm):
    gm(lambda table: table.put(Pack(name="Gaslight Heists", contents=tomllib.loads(PACK.read_text("utf-8")))))
