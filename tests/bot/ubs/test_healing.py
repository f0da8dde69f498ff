"""One character heals another, in the open."""


async def test_a_player_heals_a_friend_from_the_card_and_can_undo_it(dungeon):
    gm, cy = dungeon.gm, dungeon.cy
    assert "Heal" not in (await dungeon.card()).buttons
    await gm.slash("ubs hit", character="Brunhild")
    await gm.slash("ubs hit", character="Jack Quickfoot", stat="wits")
    assert "Heal Jack Quickfoot" in (await cy.click("Heal", await dungeon.card())).text
    await cy.click("By magic")
    assert (await cy.click("Wits")).public == "Ossian heals Jack Quickfoot by magic: Wits."
    assert "Jack Quickfoot · unwounded" in (await dungeon.card()).text
    assert "Heal Brunhild by magic" in (await cy.select("Heal someone else", "Brunhild")).text
    await cy.slash("undo")
    assert "Jack Quickfoot · wounded: Wits" in (await dungeon.card()).text


async def test_a_healer_must_be_standing(dungeon):
    await dungeon.gm.slash("ubs hit", character="Brunhild")
    assert "Ossian heals Brunhild: 1 extra hit" in (await dungeon.cy.slash("ubs heal", character="Brunhild")).public
    await dungeon.gm.slash("ubs hit", character="Brunhild")
    for stat in ("brute", "swift", "wits", "heart", "wyrd"):
        await dungeon.cy.slash("ubs hit", stat=stat)
    assert (await dungeon.cy.slash("ubs heal", character="Brunhild")).refused("out of the scene")


async def test_a_gm_heals_the_party_but_not_its_foes(dungeon):
    gm = dungeon.gm
    for name in ("Brunhild", "Brunhild", "Ossian", "Ogre Jailer"):
        await gm.slash("ubs hit", character=name, stat="brute")
    stale = await gm.click("GM", await dungeon.card())
    healed = await gm.click("Heal the party", await gm.click("GM", await dungeon.card()))
    assert healed.public == "Brunhild is healed: 2 extra hits.\nOssian is healed: Brute."
    assert "Ogre Jailer · 1 of 3 wounds" in (await dungeon.card()).text
    assert (await gm.click("Heal the party", stale)).refused("Nobody in the party")


async def test_between_scenes_a_healer_starts_from_their_own_sheet(dungeon):
    await dungeon.gm.slash("scene end", outcome="success")
    assert "Heal" not in (await dungeon.cy.slash("sheet")).buttons
    await dungeon.gm.slash("ubs hit", character="Brunhild")
    assert "Heal Brunhild" in (await dungeon.cy.click("Heal", await dungeon.cy.slash("sheet"))).text


async def test_a_healing_roll_leads_to_its_heal_in_the_same_message(dungeon):
    gm, ana = dungeon.gm, dungeon.ana
    for stat in ("brute", "wits"):
        await gm.slash("ubs hit", character="Ossian", stat=stat)
    dungeon.rig("3 20")
    rolled = await ana.slash("ubs check", stat="heart", skill="Herbalism")
    assert (await dungeon.bo.click("Heal", rolled)).refused("not your character")
    await ana.click("Brute", await ana.click("Heal", rolled))
    assert rolled.text.endswith("Jack Quickfoot heals Ossian: Brute.")
    assert "Heal" not in rolled.buttons

    picker = await ana.click("Roll for it", await ana.click("Heal", await dungeon.card()))
    dungeon.rig("20 3")
    rolled = await ana.click("Heart 11 · 75%", picker)
    assert rolled.public.endswith("Jack Quickfoot heals Ossian: Wits.")
    assert not any("Heal" in message.buttons for message in rolled.messages)
