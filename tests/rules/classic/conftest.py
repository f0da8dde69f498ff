import tomllib
from pathlib import Path

import pytest

from scenekeeper_rules.classic.characters.sheet import Sheet
from scenekeeper_rules.classic.game import GAME
from scenekeeper_rules.classic.tasks import effort, progress, starting
from scenekeeper_rules.classic.tasks.buffers import Pressure
from scenekeeper_rules.classic.tasks.race import race_of
from scenekeeper_rules.core.catalogue import Pack
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import answers, sheets
from scenekeeper_rules.core.prompts import Prompt
from tests.support.user import User

PACK = Path(__file__).parents[3] / "examples/packs/classic.toml"


class ClassicUser(User):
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

    def sheet(self, name=None):
        return self.view.first(Sheet, name=name or self.actor.name)

    def race(self, name=None):
        task = progress.current_task(self.view, self.sheet(name))
        return task and race_of(self.view, task)

    def numbers(self, name=None):
        race = self.race(name)
        return race and (race.time, race.buffer)


@pytest.fixture
def campaign():
    return MemoryCampaign(GAME, gms=(1,))


@pytest.fixture
def gm(campaign):
    return ClassicUser(campaign, 1, "GM")


@pytest.fixture
def mira(campaign):
    return ClassicUser.with_character(campaign, 2, "Mira")


@pytest.fixture
def bram(campaign):
    return ClassicUser.with_character(campaign, 3, "Bram")


@pytest.fixture
def _pack(gm):
    gm(lambda table: table.put(Pack(name="Gaslight Heists", contents=tomllib.loads(PACK.read_text("utf-8")))))
