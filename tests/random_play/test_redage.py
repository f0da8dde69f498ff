async def test_random_play_breaks_nothing_and_strands_nobody(play):
    await play("redage")
