"""The hours and minutes of the calendar, and what waits on them."""

from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.uune.gm.components import find_component
from scenekeeper_rules.uune.resting.calendar import Calendar
from scenekeeper_rules.uune.resting.sleep import sleep
from scenekeeper_rules.uune.resting.time import pass_days


def clock(gm):
    calendar = gm.view.single(Calendar)
    return calendar.days_passed, calendar.minutes


def test_a_calendar_without_hours_opens_at_the_start_of_its_day():
    calendar = Calendar.decode("uune.calendar", 1, '{"id": 3, "revision": 9, "days_passed": 8}')
    assert (calendar.date, calendar.later(90).date) == ("day 9 (week 2)", "1 hour and 30 minutes into day 9 (week 2)")


def test_hours_add_up_to_the_days_that_spoil_things(gm, mira):
    gm(find_component, "plant", "Oak", "Mira", dice="3 1 1")
    assert "spoiled" not in gm(pass_days, 0, 23.5)
    assert "spoiled" in gm(pass_days, 0, 0, 45)
    assert clock(gm) == (1, 15)
    assert "Say how much" in gm.refused(pass_days, 0)
    assert "hours" in gm.refused(pass_days, 1, -2)


def test_a_revenant_rises_after_their_own_hours_and_undo_lays_them_down(gm, mira, bram):
    mira.take("Revenant")
    mira.use("Revenant", dice="1 2 3 6")
    bram.take("Play Dead")
    bram.use("Play Dead", dice="4")
    assert "gets up" not in gm(pass_days, 0, 0, 3)
    assert "limp for 1 minute" in bram.sheet
    told = gm(sleep, None, 8, whole_party=True)
    assert ("Bram stirs" in told, "Mira stirs" in told) == (True, False)
    assert "dead for 3 hours and 57 minutes" in mira.sheet
    assert "Mira stirs" in gm(pass_days, 0, 4)
    gm(undo)
    assert "dead for 3 hours and 57 minutes" in mira.sheet


def test_a_players_sleep_and_a_medics_hour_wait_for_the_gm(gm, mira, bram, cleo):
    mira.take("Medic")
    bram.set(wounds=1)
    cleo.set(wounds=1)
    mira.use("Medic", target="Bram")
    mira.use("Medic", target="Cleo")
    bram(sleep, None, 8)
    assert (clock(gm), mira.hero.tending, bram.hero.asleep) == ((0, 0), 120, 480)
    assert "Mira has finished" in gm(pass_days, 0, 2)
    assert "Asleep for 6 hours" in bram.sheet
    assert "Bram wakes" in gm(pass_days, 0, 6)
    assert "wakes" not in gm(pass_days, 0, 6)


def test_a_roll_shows_that_a_sleeper_is_up(gm, mira):
    mira(sleep, None, 8)
    gm.start(10)
    mira.roll("Sight", "3")
    assert "Asleep" not in mira.sheet


def test_the_partys_night_passes_once_even_with_days(gm, mira):
    gm(sleep, None, 8, whole_party=True)
    assert (clock(gm), mira.hero.asleep) == ((0, 480), 0)
    gm(sleep, None, 8, whole_party=True, days=1)
    assert clock(gm) == (1, 480)


def test_a_recap_tells_of_days_and_not_of_hours(gm):
    for days, hours, matters in ((0, 23, False), (1, 0, True)):
        gm(pass_days, days, hours)
        assert gm.events[0].matters() == matters
