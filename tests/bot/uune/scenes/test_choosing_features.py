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
