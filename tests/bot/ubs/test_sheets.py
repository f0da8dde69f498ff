import json

from scenekeeper_rules.files.kinds import PACK
from scenekeeper_rules.files.packs import add_pack, read_pack
from scenekeeper_rules.files.reading import parse
from scenekeeper_rules.ubs.game import GAME
from tests.rules.ubs.support import EXAMPLE


async def test_the_builder_makes_jack_by_forms_alone(table):
    ana = table.ana
    builder = await ana.slash("character create", name="Jack Quickfoot")
    assert (await ana.submit(await ana.click("Place", builder), brute="12")).refused("Use each of 6, 8, 10, 11 and 12")
    await ana.submit(await ana.click("Place", builder), swift="12", wyrd="8")
    await ana.submit(await ana.click("Choose", builder))
    abilities = await ana.click("Choose", builder)
    splits = [option["label"] for option in abilities.form["split"]["options"]]
    assert splits == ["4 skills and 2 talents", "2 skills and 3 talents"]
    await ana.submit(
        abilities,
        skills=["Archery", "Herbalism"],
        own_skills="sleight of hand, Acrobatics",
        own_talents="I have a pet squirrel\r\nI am a member of the Green Cloaks",
    )
    await ana.submit(await ana.click("Choose", builder), listed="Shy")
    await ana.submit(await ana.click("Choose", builder), name="Arachnophobia", kind="roll-under heart")
    assert "All done" in (await ana.submit(await ana.click("Choose", builder), listed="Wanted")).text
    sheet = (await ana.slash("sheet")).text
    assert "Brute 6 · Swift 12 · Wits 10 · Heart 11 · Wyrd 8" in sheet
    assert "Archery · Herbalism · Sleight of Hand · Acrobatics" in sheet
    assert "Wanted (roll-under wyrd)" in sheet


async def test_a_refused_form_opens_again_as_it_was_filled_in(table):
    ana = table.ana
    builder = await ana.slash("character create", name="Jack")
    refused = await ana.submit(await ana.click("Place", builder), swift="12")
    assert refused.refused("you left out 8")
    assert "Swift 12, Wits 10, Heart 11, Wyrd 8" in (await ana.submit(await ana.click("Try again"), wyrd="8")).text
    await ana.submit(await ana.click("Choose", nth=2), name="Seasick")
    assert "Seasick (disadvantage)" in (await ana.submit(await ana.click("Try again"), kind="disadvantage")).text


async def test_the_builder_gives_a_species_and_a_faith(table):
    bo = table.bo
    builder = await bo.slash("character create", name="Brunhild")
    await bo.submit(await bo.click("Choose", builder), species="Ogre", detail="Bear", faith="Draconis Cult")
    sheet = (await bo.slash("sheet")).text
    assert all(words in sheet for words in ("Ogre (Bear) · Draconis Cult", "Extra hits 2 / 2", "Keen Nose", "Big"))


async def test_a_hit_waits_for_its_player_and_healing_is_by_button(dungeon):
    gm, ana = dungeon.gm, dungeon.ana
    await gm.click("GM")
    hit = await gm.select("Hit", "Jack Quickfoot")
    assert hit.pings == {ana.id}
    assert hit.buttons[-5:] == ["Brute 6", "Swift 12", "Wits 10", "Heart 11", "Wyrd 8"]
    assert (await dungeon.bo.click("Swift 12", hit)).refused("not your character")
    assert "Swift is wounded" in (await ana.click("Swift 12", hit)).public
    assert (await ana.slash("ubs hit", stat="swift")).refused("already wounded")
    await ana.slash("sheet")
    await ana.click("Wits 10", await ana.click("Take a hit"))
    assert "wounded: Swift and Wits" in (await dungeon.card()).text
    await gm.click("Refresh")
    await gm.select("Heal", "Jack Quickfoot")
    await gm.click("By magic")
    assert "healed by magic: Swift" in (await gm.click("Swift")).public
    assert "healed: Wits" in (await ana.slash("ubs heal")).public


async def test_being_out_shows_everywhere(dungeon):
    ana = dungeon.ana
    for stat in ("brute", "swift", "wits", "heart", "wyrd"):
        await ana.slash("ubs hit", stat=stat)
    assert "Jack Quickfoot · OUT" in (await dungeon.card()).text
    assert "OUT" in (await ana.slash("party")).text
    assert (await ana.click("Check", await dungeon.card())).refused("out of the scene")
    exported = await ana.slash("character export")
    file = json.loads(await exported.message.attachments[0].read())
    assert (file["system"], file["swift"], file["extra_hits"], len(file["wounded"]), file["out"]) == (
        "ubs",
        12,
        0,
        5,
        True,
    )
    await ana.click("Heal", await ana.slash("sheet"))
    assert "back in the scene" in (await ana.click("Everything")).public


async def test_a_geist_and_an_ogre_change_form_from_the_sheet(dungeon):
    gm, bo, cy = dungeon.gm, dungeon.bo, dungeon.cy
    await bo.slash("sheet")
    assert "Bear" in (await bo.click("Take animal form")).public
    assert "1 extra hit left" in (await bo.click("Take a hit")).public
    await bo.click("Heal")
    assert "1 extra hit" in (await bo.click("An extra hit")).public
    await cy.slash("sheet")
    await cy.click("Take incorporeal form")
    assert "Absorbed: A wail" in (await cy.submit(await cy.click("Absorb"), value="A wail")).private
    missed = await gm.slash("ubs hit", character="Ossian")
    assert "passes through" in missed.public
    assert "Which of Ossian's stats" in (await gm.click("Hit the body", missed)).public
    assert "Hit the body" not in missed.buttons
    assert "Wits is wounded" in (await gm.slash("ubs hit", character="Ossian", stat="wits", physical=False)).public
    await gm.slash("ubs hit", character="Ossian", stat="heart")
    assert "Heart is wounded" in (await gm.click("Hit the body")).public


async def test_a_merrow_dries_out_and_ashfolk_refuse_magic(table):
    for seat, name, species in ((table.ana, "Eel", "merrow"), (table.bo, "Ember", "ashfolk")):
        await seat.slash("character create", name=name)
        await seat.slash("character add", kind="species", name=species)
    await table.ana.slash("sheet")
    assert "Soak" in (await table.ana.click("Dry out")).buttons
    assert "disadvantage (dried out)" in (await table.ana.slash("ubs check", stat="brute")).public
    await table.bo.slash("ubs hit", stat="wits")
    assert (await table.bo.slash("ubs heal", magical=True)).refused("Magic cannot heal")


async def test_npcs_by_command_and_by_panel(dungeon):
    gm = dungeon.gm
    assert (await dungeon.ana.slash("ubs npc", name="Bandit")).refused("Only a GM")
    assert (await gm.slash("ubs npc", name="Bandit", wounds=4)).refused("1, 3 or 5")
    await gm.slash("ubs npc", name="Stark", wounds=5, stat=12, wits=14)
    await gm.click("GM")
    assert (await gm.submit(await gm.click("Add NPCs"), name="Wolf", numbers="Stats: 9 9")).refused("or five")
    await gm.submit(await gm.click("Try again"), count=2, numbers="Wounds: 3\nStat: 9, 13 4 11 5")
    card = (await dungeon.card()).text
    assert "Stark · 0 of 5 wounds\nBrute 12 · Swift 12 · Wits 14" in card
    assert "Wolf 2 · 0 of 3 wounds\nBrute 9 · Swift 13 · Wits 4 · Heart 11 · Wyrd 5" in card
    await gm.select("Hit", "Guard 1")
    assert "~~Guard 1~~ · OUT" in (await dungeon.card()).text
    await gm.click("Clear the fallen")
    await gm.click("Edit NPCs")
    await gm.select("Remove from the scene", "Wolf 1")
    card = (await dungeon.card()).text
    assert [name in card for name in ("Guard 1", "Guard 2", "Wolf 1", "Wolf 2")] == [False, True, False, True]


async def test_lore_rules_and_help(table):
    ana = table.ana
    assert "no humans" in (await ana.slash("ubs lore")).text
    assert "Mystic Pollen" in (await ana.select("More lore", "Sylvan")).text
    assert "Lunite" in (await ana.slash("ubs lore", topic="divine star", public=True)).public
    assert (await ana.slash("ubs lore", topic="Geits")).refused("Did you mean Geist")
    assert "blackjack-advantage is lowest" in (await ana.slash("rules", topic="blackjack")).text
    assert "/ubs versus" in (await ana.slash("help")).text
    assert "/ubs npc" in (await table.gm.slash("help")).text
    assert (await ana.slash("roll luck")).refused("/ubs check")


async def test_the_example_pack_is_in_the_rules_and_the_lore(table):
    pack = read_pack(parse(EXAMPLE.read_bytes(), PACK), GAME, EXAMPLE.name)
    await table.gm.play(lambda at: add_pack(at, pack))
    assert "Grudge-Keeper" in (await table.ana.slash("rules", topic="mudback")).text
    await table.ana.slash("ubs lore")
    await table.ana.click("Next")
    assert "singing" in (await table.ana.select("More lore", "The Drowned Choir")).text
