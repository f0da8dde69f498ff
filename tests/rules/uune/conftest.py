import pytest

from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import answers, campaigns, scenes, sheets
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import SceneRequest, current_scene, open_scenes
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.features.using import use
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.resources.moves import roll_named
from scenekeeper_rules.uune.scenes.state import UuneScene
from tests.support.user import User


class UuneUser(User):
    def take(self, feature, choice=None, dice=""):
        return self(sheets.add_entry, None, "feature", feature, choice, dice=dice)

    def set(self, **fields):
        for field, value in fields.items():
            self(sheets.set_field, None, field, str(value))

    def use(self, feature, **options):
        return self(use, None, feature, **options)

    def cannot_use(self, feature, **options):
        return self.refused(use, None, feature, **options)

    def carry(self, item, types=None, kind="item"):
        return self(sheets.add_entry, None, kind, item, types)

    def rule(self, setting, value):
        return self(campaigns.change_setting, setting, value)

    def start(self, difficulty=None, kind=None, tags=None, hidden=False, goal="Get in"):
        return self(scenes.start_scene, SceneRequest(goal, difficulty, kind, tags, hidden))

    def end(self, ending=None):
        return self(scenes.end_scene, ending)

    def roll(self, name, dice, source="faculty", **options):
        """Gives what the pool gained."""
        before = self.pool
        self.told = self(roll_named, None, source, name, dice=dice, **options)
        return self.pool - before

    def cannot_roll(self, name, source="faculty", **options):
        return self.refused(roll_named, None, source, name, **options)

    @property
    def scene(self):
        return current_scene(self.view, UuneScene)

    @property
    def pool(self):
        return sum(goal.pool for scene in open_scenes(self.view, UuneScene) for goal in scene.goals)

    @property
    def choices(self):
        """The labels of each waiting prompt's choices."""
        return [[choice.label for choice in prompt.choices] for prompt in self.view.find(Prompt)]

    def answer(self, choice, dice=""):
        return self(answers.answer, self.view.find(Prompt)[-1].id, choice, dice=dice)

    @property
    def hero(self):
        return self.view.first(Hero, name=self.actor.name)

    @property
    def sheet(self):
        return " | ".join(line for _, lines in GAME.describe(self.view, self.hero).sections for line in lines)

    @property
    def knows(self):
        """All of the log that this user may read."""
        return " ".join(seen.tell() for event in self.campaign.log if (seen := event.seen_by(self.view.actor)))


@pytest.fixture
def campaign():
    return MemoryCampaign(GAME, gms=(1,))


@pytest.fixture
def gm(campaign):
    return UuneUser(campaign, 1, "GM")


@pytest.fixture
def mira(campaign):
    return UuneUser.with_character(campaign, 2, "Mira")


@pytest.fixture
def bram(campaign):
    return UuneUser.with_character(campaign, 3, "Bram")


@pytest.fixture
def cleo(campaign):
    return UuneUser.with_character(campaign, 4, "Cleo")
