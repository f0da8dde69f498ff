async def test_help_fits_the_readers_role(party):
    for_player, for_gm = (await party.ana.slash("help")).private, (await party.gm.slash("help")).private
    assert "/lantern dare" in for_player
    assert "/lantern scare" not in for_player
    assert "/lantern scare" in for_gm


async def test_rules_are_found_by_a_slip_or_a_question_with_the_campaigns_setting_in_place(table):
    for typed in ("dares", "DARE", "darse", "how do dares work?", "must make"):
        assert "A d6 and a knack" in (await table.ana.slash("rules", topic=typed)).private, typed
    await table.gm.slash("campaign set", setting="table-dice", value="on")
    assert "table-dice is on" in (await table.ana.slash("rules", topic="dares", public=True)).public
    assert (await table.ana.slash("rules", topic="zeppelin")).refused("No rule of Lantern")
    assert await table.ana.suggest("rules", "topic", "walls") == ["knack: Climbing"]


async def test_the_rules_can_be_browsed_and_a_table_rolled_on(table):
    await table.gm.slash("help")
    await table.gm.click("Rules")
    await table.gm.select("Kind", "Table")
    assert "3: A sigh" in (await table.gm.select("topic", "Noises")).private
    table.rig("2")
    assert (await table.gm.click("Roll")).refused("Noises, d4 = 2: A scrape")
