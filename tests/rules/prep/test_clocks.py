import pytest

from scenekeeper_rules.core.moves.scenes import start_scene
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.prep.clock import Clock, delete_clock, put_clock, reset_clock, running_clocks, set_clock, tick


def running(user):
    return [clock.label for clock in running_clocks(user.view)]


def test_a_clock_is_made_moved_and_filled(gm, mira):
    assert gm(set_clock, "Alarm", 4) == "Alarm 0 / 4"
    assert gm(set_clock, "alarm") == "Alarm 1 / 4"
    assert gm(set_clock, "Alarm", by=-5) == "Alarm 0 / 4"
    assert gm(set_clock, "Alarm", 6, 2) == "Alarm 2 / 6"
    assert running(mira) == ["Alarm 2 / 6"]
    assert not gm.events[0].matters()
    assert "6 / 6: the clock is full" in gm(set_clock, "Alarm", by=9)
    assert running(mira) == []
    assert gm.events[0].matters()
    assert "already full" in gm.refused(set_clock, "Alarm")
    gm(undo)
    assert running(mira) == ["Alarm 2 / 6"]


def test_a_hidden_clock_is_the_gms_until_it_is_opened(gm, mira):
    gm(set_clock, "Doom", hidden=True)
    gm(set_clock, "Doom")
    gm(set_clock, "Doom"), gm(undo)
    assert (running(gm), mira.view.find(Clock)) == (["Doom 1 / 6"], [])
    assert not any("Doom" in event.tell() for event in gm.campaign.log if event.seen_by(mira.actor))
    gm(set_clock, "Doom", hidden=False)
    assert running(mira) == ["Doom 1 / 6"]


def test_a_prepared_clock_is_unknown_until_it_moves_and_again_once_reset(gm, mira):
    gm(put_clock, Clock(name="Tide", size=3))
    assert (running(gm), mira.view.find(Clock)) == ([], [])
    gm(set_clock, "Tide")
    assert running(mira) == ["Tide 1 / 3"]
    gm(reset_clock, gm.view.first(Clock).id)
    assert (gm.view.first(Clock).filled, mira.view.find(Clock)) == (0, [])


def test_any_change_redraws_every_open_card(gm):
    for channel in (2, 3):
        gm(start_scene, SceneRequest("Wade"), channel=channel)
    for move in (lambda t: set_clock(t, "Alarm"), undo, lambda t: set_clock(t, "Alarm")):
        gm(move)
        assert gm.outcome.channels >= {2, 3}
    gm(delete_clock, gm.view.first(Clock).id)
    assert gm.outcome.channels >= {2, 3}


@pytest.mark.parametrize(
    ("options", "words"),
    [({"name": "Alram"}, "Did you mean Alarm"), ({"size": 0}, "from 1 to 100"), ({"by": 0}, "changes nothing")],
)
def test_slips_are_refused(gm, options, words):
    gm(set_clock, "Alarm")
    assert words in gm.refused(set_clock, **{"name": "Alarm"} | options)


def test_names_are_unique_and_players_change_nothing(gm, mira):
    gm(set_clock, "Alarm")
    clock = gm.view.first(Clock)
    assert "already a clock" in gm.refused(put_clock, Clock(name="ALARM", size=2))
    for move in ((set_clock, "Alarm"), (tick, clock.id), (put_clock, clock), (delete_clock, clock.id)):
        assert "Only a GM" in mira.refused(*move)
