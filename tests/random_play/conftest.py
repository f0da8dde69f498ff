import pytest

from tests.support.random_play.player import play_randomly

SEED, STEPS = 1, 640


@pytest.fixture
def play(database_url):
    """Plays a game at random, and holds the run to having got somewhere. `pytest -rP` shows its coverage."""

    async def playing(system):
        player = await play_randomly(database_url, system, SEED, STEPS)
        coverage = player.coverage
        print(player)
        assert coverage.never_tried(coverage.commands) == []
        assert len(coverage.gone_through(coverage.commands)) >= 0.65 * len(coverage.commands)
        assert len(coverage.gone_through(coverage.controls)) >= 0.45 * len(coverage.controls)
        assert coverage.went.total() >= 0.55 * STEPS
        assert coverage.changes >= 0.18 * STEPS
        assert player.explorer.ledger.checked >= 8
        assert player.places.deleted >= 2

    return playing
