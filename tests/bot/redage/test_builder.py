async def test_a_wrong_tap_is_dropped_and_a_mutation_is_written(table, sheet):
    await table.ana.slash("character create", name="Vesh")
    await table.ana.click("Choose", nth=1)
    assert "Again" not in (await table.ana.click("Take")).buttons
    assert "taken" not in (await table.ana.click("Drop")).private
    await table.ana.click("Take", nth=5)
    await table.ana.click("Back")
    built = await table.ana.submit(await table.ana.click("Write"), name="Long Legs", detail="+10 speed")
    assert "Long Legs is read as: +10 to speed. 1 feat point left" in built.private
    assert [entry.name for entry in (await sheet("Vesh")).entries] == ["Abhuman", "Long Legs"]
    await table.ana.click("Choose", nth=1)
    assert (await table.ana.click("Drop")).refused("needed for Long Legs")


async def test_dropping_stays_on_its_page_and_a_feat_with_a_choice_is_taken_again(table):
    await table.ana.slash("character create", name="Vesh")
    await table.ana.slash("character add", kind="skill", name="Reflexes")
    await table.ana.slash("character add", kind="feat", name="Skilled", detail="Deserts")
    await table.ana.click("Choose", nth=2)
    await table.ana.click("Next")
    await table.ana.click("Next")
    assert "Reflexes" in (await table.ana.click("Drop")).private
    await table.ana.click("Back")
    assert "Again" in (await table.ana.click("Choose", nth=3)).buttons
