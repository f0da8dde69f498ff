async def test_a_shared_item_is_bought_once_a_press(party):
    party.rig("3")
    stocked = await party.gm.slash("gm shop", value=2, rarity=3, item="@everyone *Dagger*")
    assert stocked.ephemeral
    shared = await party.gm.click("Share")
    assert (shared.pings, shared.buttons[-2:]) == (set(), ["Buy", "Buy more"])
    assert "Mira buys @everyone *Dagger* for 25, leaving 75" in (await party.ana.click("Buy")).public
    assert (await party.ana.click("Buy")).refused("already bought")
    assert "leaving 25" in (await party.ana.submit(await party.ana.click("Buy more"), number=2)).public
    assert (await party.ana.submit(await party.ana.click("Buy more"), number=2)).refused("has only 25")
    assert "leaving 75" in (await party.bo.click("Buy")).public


async def test_a_store_without_the_item_has_no_buy_button(party):
    form = await party.gm.slash("gm shop", item="Crown")
    party.rig("5 4")
    missing = await party.gm.submit(form, value="6", rarity="6", unusual="specialty")
    assert ("Crown: not in stock" in missing.private, missing.buttons) == (True, ["Share"])


async def test_the_gm_buys_for_a_character_at_an_agreed_price(party):
    await party.gm.slash("gm shop", value=2, rarity=1, item="Rope")
    bought = await party.gm.submit(await party.gm.click("Buy"), character="Bram", price=2)
    assert "Bram buys Rope for 2" in bought.public
    await party.gm.slash("gm shop", value=2, rarity=1, item="Lamp", character="Mira")
    assert "Mira buys Lamp for 5" in (await party.gm.click("Buy")).public


async def test_a_black_market_deal_stays_between_its_player_and_the_gm(party):
    await party.ana.slash("character add", kind="feature", name="Black Market")
    assert (await party.ana.slash("use", feature="Black Market", choice="Nightshade")).pings == {party.gm.id}
    await party.gm.click("Read")
    await party.gm.submit(await party.gm.click("GM: shop"), value="6", rarity="1")
    assert (await party.gm.click("Share")).pings == {party.ana.id}
    await party.ana.click("Read")
    await party.ana.click("Pay with a favor")
    await party.gm.click("Read")
    await party.gm.click("Allow")
    assert (await party.bo.click("Read")).refused("for someone else")
    assert "Nightshade" not in party.bo.screen
    assert "Nightshade" in (await party.ana.slash("sheet")).text


async def test_paying_and_dropping_from_the_sheet(party):
    await party.ana.slash("character add", kind="loot", name="Rope")
    await party.ana.slash("sheet")
    parted = await party.ana.submit(await party.ana.click("Pay or drop"), money=30, things="Rope")
    assert "Mira drops Rope and pays 30, leaving 70" in parted.public
    assert (await party.ana.submit(await party.ana.click("Pay or drop"), money=71)).refused("has only 70")


async def test_the_gm_hands_out_loot(party):
    gm = party.gm
    panel = await gm.click("GM", await gm.slash("help"))
    assert (await gm.submit(await gm.click("Loot", panel))).refused("Say what they get")
    assert (await gm.submit(await gm.click("Loot", panel), things="Gem", money="-5")).refused("money")
    paid = await gm.submit(await gm.click("Loot", panel), money="40")
    assert paid.public == "Mira and Bram each get 40 money."
    await gm.submit(await gm.click("Loot", panel), characters="Mira", things="Axe (axe, weapon)\nGem, Gem")
    assert "Axe (axe, weapon) · Gem × 2" in (await party.ana.slash("sheet")).text
    assert "Gem" not in (await party.bo.slash("sheet")).text
