import json

import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.characters import read_character, write_character
from scenekeeper_rules.redage.combat import attacks
from scenekeeper_rules.redage.game import GAME
from tests.rules.redage.play import ANA


@pytest.fixture
def exported(play):
    play.hero("weapon Axe", "relic Idol", "edge Astral Conduit", str=2, int=3, armor=3, stress=2)
    play.do(attacks.attack, None, "Axe", dice="1")
    return json.loads(write_character(play.view(ANA), play.sheet()))


def test_a_character_file_reads_back_as_the_same_sheet(play, exported):
    assert read_character(exported, GAME).character == play.sheet().but(id=0, revision=0, owner=None)


def test_a_file_may_leave_out_the_fields_that_few_sheets_use(exported):
    for field in ("magic_armor", "shield_notches", "dc", "primaries", "secondaries"):
        del exported[field]
    assert read_character(exported, GAME).character.int == 3


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"str": 11}, "str cannot be more than 10"),
        ({"primaries": ["str"]}, "2 primaries"),
        ({"entries": [{"kind": "weapon", "name": "Club", "detail": "heavy"}]}, "weapon Club"),
    ],
)
def test_a_file_that_cannot_be_played_is_refused(exported, change, cause):
    with pytest.raises(Refusal, match=cause):
        read_character(exported | change, GAME)
