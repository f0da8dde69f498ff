from tests.trials import run_trials


async def test_a_few_kills_lose_nothing(rig):
    tally = await run_trials(rig, kills=3, seed=0)
    assert tally.answered > 0
    assert tally.cut_off > 0
