async def test_a_check_from_the_card_shows_its_odds_first_and_rolls_once(dungeon):
    ana = dungeon.ana
    picker = await ana.click("Check", await dungeon.card())
    assert picker.ephemeral
    assert picker.buttons == [
        "Brute 6 · 25%",
        "Swift 12 · 55%",
        "Wits 10 · 45%",
        "Heart 11 · 50%",
        "Wyrd 8 · 35%",
        "Say",
    ]
    second = await ana.click("Check", await dungeon.card())
    assert "Swift 12 · 79.8%" in (await ana.select("Skill or fault", "Acrobatics", on=picker)).buttons
    await ana.select("Modifier", "Modifier −3", on=picker)
    dungeon.rig("17 8")
    rolled = await ana.click("Swift 9 · 64%", picker)
    assert (
        "Jack Quickfoot rolls Swift: Success\n🎲 8 is under Swift 12 −3 modifier = 9\nRolled 17 and 8" in rolled.public
    )
    assert "8 against 9, Success" in (await dungeon.card()).text
    stale = await ana.click("Swift 12 · 55%", second)
    assert stale.refused("out of date")
    assert "Swift 12 · 55%" in stale.buttons


async def test_the_picker_takes_a_fault_or_a_mode_and_holds_magic_to_wyrd(dungeon):
    picker = await dungeon.cy.click("Check", await dungeon.card())
    assert (await dungeon.cy.select("Skill", "Necromancy", on=picker)).buttons == ["Wyrd 12 · 79.8%", "Say"]
    assert "Wyrd 12 · 30.3%" in (await dungeon.cy.select("Skill", "Undead Weakness", on=picker)).buttons
    assert "Wyrd 12 · 55%" in (await dungeon.cy.select("Skill", "No skill or fault", on=picker)).buttons
    await dungeon.cy.select("Skill", "Disadvantage", on=picker)
    dungeon.rig("1 12")
    assert "declared by Cy" in (await dungeon.cy.click("Wyrd 12 · 30.3%", picker)).public


async def test_the_command_with_table_dice_narration_and_refusals(dungeon):
    ana = dungeon.ana
    assert (await ana.slash("ubs check", stat="swift", dice="11")).refused("table-dice")
    await dungeon.gm.slash("campaign set", setting="table-dice", value="on")
    rolled = await ana.slash("ubs check", stat="SWIFT", dice="12", say="@everyone look")
    assert all(words in rolled.public for words in ("Failure", "thrown at the table", "everyone look"))
    assert not rolled.pings
    assert (await ana.slash("ubs check", stat="swift", skill="Archery", dice="3")).refused("Too few faces")
    assert (await ana.slash("ubs check", stat="swift", modifier=6)).refused("from -5 to 5")
    assert (await ana.slash("ubs check", stat="swift", skill="Flying")).refused("no skill")
    assert (await ana.slash("ubs check", stat="swfit")).refused("Did you mean Swift")
    assert "Jack Quickfoot rolls Swift" in (await dungeon.gm.slash("undo")).public


async def test_the_first_edition_offers_no_modifier(dungeon):
    await dungeon.gm.slash("campaign set", setting="edition", value="0.01")
    await dungeon.ana.slash("ubs hit", stat="swift")
    picker = await dungeon.ana.click("Check")
    assert "Modifier" not in picker.message.selects
    assert "Swift 9 · 40%" in picker.buttons
    await dungeon.gm.click("GM")
    assert "modifier" not in (await dungeon.gm.click("Call a check")).form


async def test_the_gm_calls_on_the_party_and_each_answers_their_own(dungeon):
    gm, ana, bo, cy = dungeon.gm, dungeon.ana, dungeon.bo, dungeon.cy
    await gm.click("GM")
    called = await gm.submit(await gm.click("Call a check"), stat="Swift", modifier="-3", reason="the cliff")
    assert called.pings == {ana.id, bo.id, cy.id}
    assert "Jack Quickfoot, roll under Swift 12 −3 modifier = 9: 40%" in called.public
    assert "Ossian, roll Swift −3 (the cliff)" in (await dungeon.card()).text
    assert called.messages[-1].buttons == ["Roll", "Skill or fault"]
    options = await ana.click("Skill or fault", called)
    dungeon.rig("9 8")
    assert "rolls Swift (the cliff): Success" in (await ana.click("Acrobatics · 64%", options)).private
    assert (await ana.click("Roll", called)).refused("It waits for Brunhild and Ossian")
    dungeon.rig("3")
    assert "Brunhild rolls Swift (the cliff): Failure" in (await bo.click("Roll", called)).public
    assert "Ossian" in (await cy.click("Answer", await dungeon.card())).text


async def test_the_gm_rolls_for_one_of_a_party_and_lets_the_rest_off(dungeon):
    gm = dungeon.gm
    called = await gm.slash("ubs call", stat="wits")
    await gm.click("Ossian", await gm.click("Roll", called))
    assert "Ossian rolls Wits" in (await gm.click("Neither · 50%")).private
    await gm.click("GM")
    assert "Jack Quickfoot and Brunhild need not roll" in (await gm.click("Withdraw calls")).public
    assert "Roll" not in called.buttons
    again = await gm.slash("undo")
    assert "Jack Quickfoot rolls Wits" in (await dungeon.ana.click("Roll", again)).public


async def test_the_picker_shows_and_rolls_a_called_check_on_the_gms_terms(dungeon):
    await dungeon.gm.slash("ubs call", stat="swift", modifier=-3, character="Jack Quickfoot")
    picker = await dungeon.ana.click("Check", await dungeon.card())
    assert "The GM asks" in picker.text
    dungeon.rig("9")
    assert "Failure" in (await dungeon.ana.click("Swift 9 · 40%", picker)).private
    assert "Waiting" not in (await dungeon.card()).text


async def test_a_fault_with_no_stat_asks_for_one_and_keeps_the_modifier(dungeon):
    asked = await dungeon.bo.slash("ubs fault", name="big", modifier=2)
    assert asked.refused("GM chooses the stat")
    dungeon.rig("7")
    assert "7 is under Swift 6 +2 modifier = 8" in (await dungeon.bo.click("Swift 6", asked)).public


async def test_a_call_by_command_is_the_gms(dungeon):
    assert (await dungeon.ana.slash("ubs call", stat="wits")).refused("Only a GM")
    assert (await dungeon.gm.slash("ubs call", stat="wits", character="Ossian")).pings == {dungeon.cy.id}


async def test_a_roll_under_fault_by_command_and_by_panel(dungeon):
    gm, ana, bo = dungeon.gm, dungeon.ana, dungeon.bo
    called = await gm.slash("ubs fault", name="arachnophobia", character="Jack Quickfoot")
    dungeon.rig("11")
    assert "suffers the fault Arachnophobia: Failure" in (await ana.click("Roll", called)).public
    dungeon.rig("7")
    assert "Success" in (await ana.slash("ubs fault", name="Wanted")).public
    await gm.click("GM")
    asked = await gm.click("Swift 6", await gm.select("Call on a fault", "Brunhild: Big"))
    assert asked.pings == {bo.id}
    await bo.slash("sheet")
    dungeon.rig("10")
    assert "not under Heart 10" in (await bo.select("roll-under fault", "Can't Resist a Good Meal")).public


async def test_necromancy_asks_for_its_price(dungeon):
    cy = dungeon.cy
    cast = await cy.slash("ubs check", stat="wyrd", skill="Necromancy")
    assert (await dungeon.bo.click("Something else", cast)).refused("not your character")
    paid = await cy.submit(await cy.click("Something else", cast), price="Henrietta")
    assert paid.public.endswith("The price of Ossian's Necromancy: Henrietta")
    await cy.slash("ubs check", stat="wyrd", skill="Necromancy")
    assert "An animal's blood" in (await cy.click("An animal's blood")).public
    assert "Henrietta" in (await cy.slash("log")).text


async def test_odds(dungeon):
    ana = dungeon.ana
    scene = (await ana.slash("odds")).text
    assert "Swift 12: 55% · with a skill 79.75% · with a fault 30.25%" in scene
    assert "Swift 38.5%" in scene
    assert "Brunhild\nBrute 55%" in (await dungeon.gm.slash("odds")).text
    assert "46.05% (921/2000)" in (await ana.slash("ubs odds", stat="swift", skill="Archery", opponent_stat=15)).text
    assert "40% (2/5)" in (await ana.slash("ubs odds", stat="swift", modifier=-3)).text
    assert (await ana.slash("ubs odds", stat="swift", opponent="anyone")).refused("depend on who joins")
    even = (await ana.slash("ubs odds", stat="swift", opponent="Brunhild")).text
    assert all(words in even for words in ("47.5%", "if they pick Brute 12", "dead heat, which the GM settles: 5%"))


async def test_autocomplete(dungeon):
    ana = dungeon.ana
    assert await ana.suggest("ubs check", "stat", "w") == ["wits", "wyrd", "swift"]
    assert await ana.suggest("ubs check", "skill", "acro") == ["Acrobatics"]
    assert await ana.suggest("ubs check", "fault") == ["Shy"]
    assert await ana.suggest("ubs fault", "name") == ["Arachnophobia", "Wanted"]
    assert await ana.suggest("ubs versus", "opponent", "Ossian, gu") == ["Ossian, Guard 1", "Ossian, Guard 2"]
    assert "Jack Quickfoot" not in await ana.suggest("ubs versus", "opponent")
    assert await ana.suggest("ubs lore", "topic", "lun") == ["Lunite"]


async def test_a_picker_that_has_rolled_leaves_no_private_message_behind(dungeon):
    picker = await dungeon.ana.click("Check")
    rolled = await dungeon.ana.click(next(label for label in picker.buttons if label.startswith("Swift")))
    assert "Jack Quickfoot" in rolled.public
    assert not [message for message in dungeon.ana.messages if message.ephemeral]
