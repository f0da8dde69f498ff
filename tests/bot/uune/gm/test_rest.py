async def test_the_gm_runs_a_night_and_a_week_from_the_panel(party):
    await party.gm.slash("character set", character="Mira", field="wounds", value="2")
    await party.gm.slash("character set", character="Mira", field="favor", value="3")
    await party.gm.slash("scene start", goal="Make camp", difficulty=5)
    await party.gm.click("GM", await party.card())
    await party.gm.click("More")
    night = await party.gm.submit(await party.gm.click("Sleep"), days=1)
    assert "leaving 1 wound" in night.public
    assert "Bram sleeps 8 hours" in night.public
    assert "It is day 2" in night.public
    await party.gm.click("By the pool", await party.gm.click("End scene"))
    assert "Mira" not in (await party.gm.submit(await party.gm.click("Sleep"), who="Bram")).public
    assert "favor fades: 3 → 2" in (await party.gm.submit(await party.gm.click("Time"), days=6)).public
    assert "NPC" in (await party.gm.click("Tables")).buttons


async def test_a_player_sleeps_from_the_sheet_or_by_command(party):
    await party.ana.slash("sheet")
    assert (await party.ana.submit(await party.ana.click("Sleep"), hours="lots")).refused("must be a number")
    party.rig("4")
    assert "6.5 hours\nLuck: Heads" in (await party.ana.submit(await party.ana.click("Sleep"), hours="6,5")).public
    assert "only a nap" in (await party.ana.slash("sleep", hours=2)).public
    assert "Bram sleeps" in (await party.gm.slash("sleep", hours=8, party=True)).public
    assert "3 days pass" in (await party.gm.slash("gm time", days=3)).public
    assert "1 hour and 30 minutes pass" in (await party.gm.slash("gm time", hours=1.5)).public
    assert "20 minutes pass" in (await party.gm.submit(await party.gm.slash("gm time"), minutes="20")).public
