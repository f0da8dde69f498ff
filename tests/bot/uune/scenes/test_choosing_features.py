async def test_the_feature_list_keeps_its_category_after_a_pick(party):
    await party.ana.slash("sheet")
    await party.ana.click("Build")
    builder = party.ana.messages[-1]
    await party.ana.click("Choose", on=builder, nth=0)
    await party.ana.select("Category", "Fighting")
    listing = party.ana.messages[-1]
    await party.ana.click("Take", on=listing)
    assert "Ambush. Choose 1 more." in listing.text
    assert [option["label"] for option in listing.parts(3)[0]["options"] if option.get("default")] == ["Fighting"]


async def test_a_new_chapters_picks_are_told_to_the_table(party):
    chapter = await party.gm.slash("character set", character="Mira", field="xp", value="40")
    builder = await party.ana.click("Choose", chapter)
    await party.ana.submit(await party.ana.click("Write", on=builder, nth=1), bond="Wren\nThe guild")
    assert "gains the bond “The guild”" in party.cy.screen
    await party.ana.click("Choose", on=builder)
    await party.ana.select("Category", "Fighting")
    await party.ana.click("Take", nth=0)
    assert "gains the feature Ambush" in party.cy.screen


async def test_cast_and_ambush_ask_for_a_description(scene, give):
    await give("Mira", "feature", "Patron Magic")
    await give("Mira", "feature", "Ambush")
    picker = await scene.ana.click("Roll", await scene.card())
    cast = await scene.ana.submit(await scene.ana.click("Cast Patron Magic", picker), choice="a wall of fog")
    assert "casts a wall of fog" in cast.public
    assert "Casting Mira (a wall of fog)" in (await scene.card()).text
    ambush = await scene.ana.submit(await scene.ana.click("Ambush", picker), choice="from the rafters")
    assert ambush.public.startswith("Mira's ambush: from the rafters\n")
