async def test_from_the_card_to_a_roll_with_a_skill(heist):
    picker = await heist.ana.click("Use", on=await heist.card())
    assert picker.ephemeral
    assert picker.message.selects["Item or thing nearby"] == ["Lockpicks", "Robe", "Crowbar"]
    assert "1d6 + 1 for Locks" in (await heist.ana.select("skill", "Locks 1")).text
    heist.rig("2")
    assert "2 + 1 Locks = 3 off Time" in (await heist.ana.select("Item", "Lockpicks")).public
    assert picker.message.selects["Item or thing nearby"] == ["Robe", "Crowbar"]
    await heist.ana.select("skill", "No skill")
    heist.rig("1")
    assert "Time 7 · Buffer 7\nRolled 1 off Time" in (await heist.ana.click("Stamina (5)")).public
    assert "Success" in (await heist.ana.click("Resolve", on=picker)).public
    heist.rig("3")
    assert (await heist.bo.click("Quality")).refused("not your character")
    assert "Quality 5" in (await heist.ana.click("Quality")).public


async def test_a_second_copy_of_a_picker_spends_nothing(heist):
    first, second = [await heist.ana.click("Use", on=await heist.card()) for _ in range(2)]
    heist.rig("1")
    await heist.ana.click("Stamina (5)", on=first)
    assert (await heist.ana.click("Stamina (5)", on=second)).refused("out of date")
    assert "Stamina (4)" in second.buttons


async def test_something_else_is_named_in_a_form(heist):
    await heist.ana.click("Use", on=await heist.card())
    heist.rig("4")
    assert (
        "uses Loose brick"
        in (await heist.ana.submit(await heist.ana.click("Something else"), resource="Loose brick")).public
    )
    assert "Nearby Loose brick" in (await heist.card()).text
    assert "Use Robe" in (await heist.ana.submit(await heist.ana.click("Something else"), resource="rope")).buttons


async def test_aid_asks_whose_task_only_if_there_are_several(heist):
    card = await heist.card()
    assert (await heist.ana.click("Aid", on=card)).refused("only someone else's task")
    assert (await heist.bo.click("Use", on=card)).refused("Bram has no open task")
    assert "New character" in (await heist.cy.click("Aid", on=card)).buttons
    assert "Bram · Aid\nMira" in (await heist.bo.click("Aid", on=card)).text
    await heist.gm.slash("task npc", name="Guard")
    await heist.gm.slash("task start", goal="Doze", difficulty=0, character="Guard")
    assert (await heist.bo.click("Aid", on=card)).buttons == ["Mira", "Guard", "Encumber instead"]
    await heist.bo.click("Mira")
    heist.rig("4 5")
    risked = await heist.bo.click("Risk")
    assert "Time 7" in risked.public
    assert "a point of karma" in risked.public
    assert "Bram · Encumber\nMira" in (await heist.bo.click("Encumber", on=await heist.bo.click("More", on=card))).text


async def test_a_button_for_a_finished_task_leaves_the_next_one_alone(heist):
    heist.rig("1")
    old = await heist.ana.slash("task use", resource="Robe")
    assert (await heist.bo.click("Resolve", on=old)).refused("not your character")
    await heist.ana.click("Resolve", on=await heist.card())
    assert "Mira · Pick the lock: Failure" in (await heist.ana.click("Let it fail")).public
    await heist.ana.slash("task start", goal="Run", difficulty=0)
    assert (await heist.ana.click("Resolve", on=old)).refused("“Pick the lock” is over")
    assert (await heist.bo.click("Aid", on=old)).refused("“Pick the lock” is over")


async def test_the_new_task_form(heist):
    assert (await heist.ana.click("New task", on=await heist.card())).refused("Mira is busy")
    form = await heist.bo.click("New task", on=await heist.card())
    assert "hidden" not in form.form
    heist.rig("4")
    started = await heist.bo.submit(form, goal="Keep watch", difficulty="Difficulty 1", buffer="Shared with Mira")
    assert "Buffer 7 · shared with Mira's" in started.public
    assert (await heist.card()).text.count("(shared)") == 2


async def test_a_button_asks_for_table_dice(heist):
    await heist.gm.slash("campaign set", setting="table-dice", value="on")
    await heist.ana.click("Use", on=await heist.card())
    rolled = await heist.ana.submit(await heist.ana.click("Risk"), faces="5 6")
    assert "Time 6" in rolled.public
    assert "GM karma 1" in (await heist.card()).text


async def test_more(heist):
    ana, bo = heist.ana, heist.bo
    more = await ana.click("More", on=await heist.card())
    assert "Time 12" in (await ana.select("Stow or fetch", "Fetch Crowbar")).public
    assert "stows Robe" in (await ana.select("Stow or fetch", "Stow Robe")).public
    heist.rig("3")
    assert "Mira checks luck: Failure" in (await ana.click("Luck", on=more)).public
    assert "sleeps for 8 hours" in (await ana.submit(await ana.click("Rest"), hours=8, way="Sleep")).public
    assert "Forfeit" in (await ana.click("Forfeit task")).public
    await bo.slash("character add", kind="condition", name="Held", detail="ropes")
    await bo.click("More", on=await bo.slash("sheet"))
    assert "Bram uses Iron Grip" in (await bo.select("ability", "Iron Grip")).public
    heist.rig("2")
    assert (
        "Break free of ropes" in (await bo.click("Break out", on=await bo.click("More", on=await heist.card()))).public
    )


async def test_the_builder_and_the_next_level(table):
    ana = table.ana
    builder = await ana.slash("character create", name="Mira")
    await ana.submit(await ana.click("Choose"), skill="Locks")
    await ana.submit(await ana.click("Add"), item="Lockpicks\nFlare (uses 3)")
    assert "All done" in builder.private
    await ana.click("Choose for Mira", on=await table.gm.slash("task level"))
    await ana.submit(await ana.click("Choose"), **{"raise": "Locks"})
    assert "Locks 2" in (await ana.slash("sheet")).text
