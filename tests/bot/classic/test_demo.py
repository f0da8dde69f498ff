from scenekeeper.cogs.classic.demo import lay_table


async def test_the_demo_opens_ready_to_play(table):
    await lay_table(table.stage)
    card = await table.card()
    assert card.text.count("Time ") == 3
    assert "The patrol" not in table.ana.screen
    for player in (table.ana, table.bo, table.cy):
        await player.click("Use", on=card)
        assert "off Time" in (await player.click("Stamina (5)")).public
