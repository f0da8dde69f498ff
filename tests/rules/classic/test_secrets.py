import pytest

from scenekeeper_rules.classic.characters import inventory
from scenekeeper_rules.classic.game import GAME
from scenekeeper_rules.classic.scenes import clock
from scenekeeper_rules.classic.tasks import effort, progress, starting
from scenekeeper_rules.classic.tasks.buffers import Pressure
from scenekeeper_rules.core.moves.undo import undo


def everything_seen_by(seat):
    stored = (thing.seen_by(seat.view.actor) for thing in (*seat.campaign.state.values(), *seat.campaign.log))
    return [thing.encode() for thing in stored if thing] + [repr(GAME.describe(seat.view, seat.sheet("Mira")))]


def play_with_a_hidden_buffer(gm, mira, bram, dice, timer):
    gm.start(2, f"1 2 {dice}", who="Mira", severity=1, hidden=True)
    gm(clock.set_timer, "The watch", timer, hidden=True)
    bram.start(1, "4", share="Mira")
    bram(effort.meddle, None, "encumber", "Mira", "stamina", dice="2")
    gm(undo)
    mira.add("stowed", "Rope")
    mira(inventory.fetch, None, "Rope")
    mira.use("stamina", "1")
    gm(starting.adjust, "Mira", time=3)
    gm(clock.crunch)
    gm(clock.tick)
    gm(undo)
    gm(clock.tick)
    gm(clock.crunch)
    mira(progress.resolve, None)
    mira.start(1, "1", share="Mira")
    return everything_seen_by(mira), everything_seen_by(gm)


def test_a_player_sees_the_same_whatever_the_hidden_numbers_are(campaign, gm, mira, bram):
    start = campaign.campaign, dict(campaign.state), list(campaign.log)
    player_low, gm_low = play_with_a_hidden_buffer(gm, mira, bram, "2 2 2 3", 5)
    campaign.campaign, campaign.state, campaign.log = start
    player_high, gm_high = play_with_a_hidden_buffer(gm, mira, bram, "6 5 6 4", 40)
    assert player_low == player_high
    assert gm_low != gm_high
    assert "The watch" not in "".join(player_low)


def test_a_hidden_buffer_hides_the_odds(gm, mira):
    gm.start(1, "6", who="Mira", minutes=4, hidden=True)
    assert (mira.race().tell(), mira.race().shortfall) == ("Time 6, Buffer hidden", None)
    assert (gm.race("Mira").tell(), gm.race("Mira").shortfall) == ("Time 6, Buffer 4 (hidden)", 2)


def test_a_player_cannot_probe_it_by_resolving_and_undoing(gm, mira):
    gm.start(1, "6", who="Mira", minutes=4, hidden=True)
    assert mira(progress.resolve, None) == "Failure: Mira's task “Pick the lock” (Time 6, Buffer hidden)."
    assert "only a GM can undo it" in mira.refused(undo)


def test_the_gm_reveals_it_and_only_the_gm_hides_one_on_show(gm, mira, bram):
    gm.start(1, "6", who="Mira", minutes=4, hidden=True)
    gm(starting.adjust, "Mira", minutes=7)
    assert mira.numbers() == (6, None)
    gm(starting.adjust, "Mira", hidden=False)
    assert mira.numbers() == (6, 7)
    assert "already seen" in bram.refused(starting.start, None, "Help", 0, Pressure(share="Mira", hidden=True))


@pytest.mark.parametrize(("move", "args"), [(clock.tick, (9,)), (clock.set_timer, ("Bomb", 0))])
def test_a_hidden_timer_stays_hidden_to_its_end(gm, mira, move, args):
    gm(clock.set_timer, "Bomb", 5, hidden=True)
    gm(clock.set_timer, "Bomb", 9)
    assert "Bomb" in gm(move, *args)
    gm(undo)
    assert "Bomb" not in "".join(everything_seen_by(mira))
