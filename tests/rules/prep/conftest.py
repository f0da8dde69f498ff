from importlib import import_module

import pytest

from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.scene import Scene, current_scene
from scenekeeper_rules.journal.writing import put_page
from scenekeeper_rules.prep.playing import play_scene
from scenekeeper_rules.prep.prepared_scene import PreparedScene
from scenekeeper_rules.prep.up_next import what_is_next
from scenekeeper_rules.prep.writing import put_scene
from tests.support.user import User


class Gm(User):
    def write(self, *pages):
        for page in pages:
            self(put_page, page)

    def prepare(self, name="Ambush", **parts):
        self(put_scene, PreparedScene(name=name, **parts))
        return self.prepared(name)

    def prepared(self, name="Ambush"):
        return self.view.first(PreparedScene, name=name)

    def play(self, name="Ambush", **options):
        return self(play_scene, self.prepared(name).id, **options)

    @property
    def scene(self):
        return current_scene(self.view, Scene)

    @property
    def next(self):
        return [scene.name for scene in what_is_next(self.view).scenes]


@pytest.fixture
def game():
    return "uune"


@pytest.fixture
def campaign(game):
    return MemoryCampaign(import_module(f"scenekeeper_rules.{game}.game").GAME, gms=(1,))


@pytest.fixture
def gm(campaign):
    return Gm(campaign, 1, "GM")


@pytest.fixture
def mira(campaign):
    return User.with_character(campaign, 2, "Mira")


@pytest.fixture
def bram(campaign):
    return User.with_character(campaign, 3, "Bram")
