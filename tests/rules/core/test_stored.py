import json

import pytest

from scenekeeper_rules.core.entity import Entity
from scenekeeper_rules.core.events import Event
from scenekeeper_rules.core.model import FreeText
from scenekeeper_rules.core.moves.campaigns import GmChanged
from scenekeeper_rules.core.refusal import Refusal


class Lamp(Entity):
    TAG = "test.lamp"
    VERSION = 3

    minutes: int
    motto: FreeText

    @classmethod
    def upgrade(cls, body, version):
        return {"minutes": body.pop("hours") * 60, **body} if version == 1 else body | {"motto": "none"}


def test_an_old_body_is_upgraded_step_by_step():
    lamp = Entity.decode("test.lamp", 1, '{"hours": 2}')
    assert (lamp.minutes, lamp.motto) == (120, "none")


@pytest.mark.parametrize(("tag", "version"), [("test.lamp", 4), ("test.unknown", 1), ("noted", 1)])
def test_what_this_release_cannot_read_is_refused(tag, version):
    with pytest.raises(Refusal, match="Update Scenekeeper"):
        Entity.decode(tag, version, "{}")


def test_a_tag_cannot_be_taken_twice():
    with pytest.raises(TypeError, match="two classes"):

        class Twin(Entity):
            TAG = "test.lamp"


def test_a_changed_copy_is_validated():
    with pytest.raises(Refusal, match="minutes"):
        Lamp(minutes=1, motto="").but(minutes="many")


def test_discord_ids_are_strings_in_json():
    event = GmChanged(user=2**60 + 1, name="Ana", is_gm=True)
    assert json.loads(event.encode())["user"] == "1152921504606846977"
    assert Event.decode(event.TAG, 1, event.encode()) == event


def test_a_user_and_their_text_can_be_blanked():
    event = GmChanged(user=5, name="Ana", is_gm=True)
    assert event.blanked(6, text=False) == event
    assert event.blanked(5, text=True) == GmChanged(user=0, name="[removed]", is_gm=True)
