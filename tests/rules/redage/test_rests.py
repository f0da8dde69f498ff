"""Which rests wait for a GM."""

import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.characters import rests, switches
from scenekeeper_rules.redage.combat import harm
from tests.rules.redage.play import GM


@pytest.fixture
def dying(play):
    play.hero()
    play.set(life=0, grit=0, guard=0)
    return play


def test_with_self_edit_off_a_rest_waits_for_the_gm(dying):
    dying.house(**{"self-edit": "off"})
    dying.do(rests.rest, None, "extended")
    with pytest.raises(Refusal, match="already waiting"):
        dying.do(rests.rest, None, "extended")
    with pytest.raises(Refusal, match="GM"):
        dying.answer("allow")
    assert dying.sheet().life == 0
    dying.answer("allow", by=GM)
    assert dying.layers() == (0, 1, 1, 10)


@pytest.mark.parametrize("channel", [1, 2])
@pytest.mark.parametrize("kind", rests.RESTS)
def test_any_rest_waits_while_a_foe_stands(dying, kind, channel):
    dying.fight()
    dying.do(rests.rest, None, kind, channel=channel)
    assert "while a foe stands" in dying.prompts[0].question
    assert "is refused" in dying.answer("refuse", by=GM).tell()
    assert (dying.layers(), dying.prompts) == ((0, 0, 0, 0), [])


def test_a_rest_that_is_taken_ends_one_that_was_asked_for(dying):
    dying.fight()
    dying.do(rests.rest, None, "long")
    dying.gm(harm.damage, "Bandit", 10)
    dying.do(rests.rest, None, "long")
    assert (dying.sheet().life, dying.prompts) == (1, [])


@pytest.mark.parametrize(("left", "rested", "after"), [(0, False, 0), (3, False, 3), (6, False, 6), (0, True, 6)])
def test_switching_a_bonus_off_and_on_is_no_rest(play, left, rested, after):
    play.hero("feat Bulwark: +5 guard")
    play.set(guard=left)
    play.do(switches.switch, None, "Bulwark")
    if rested:
        play.do(rests.rest, None, "brief")
    play.do(switches.switch, None, "Bulwark")
    assert play.sheet().guard == after
