"""/table, and a GM's list of tables."""

from scenekeeper_rules.core.catalogue import SavedTable
from tests.support.files import download, rows
from tests.support.messages import assert_fits


async def saved(table):
    return {each.name: each.rows for each in await table.gm.look(lambda at: at.find(SavedTable))}


async def test_a_gm_saves_a_table_and_anyone_rolls_it_in_public(table):
    reply = await table.gm.slash("table", name="Moor", rows="1-4 Fog; 5-6 2d6 wolves, <@1> @everyone")
    assert reply.ephemeral
    assert "d6 · 2 rows" in reply.text
    assert "Moor" in await table.ana.suggest("table", "name", "mo")
    table.rig("5 3 4")
    rolled = await table.ana.slash("table", name="moor")
    assert "7 wolves" in rolled.public
    assert "2d6 (3, 4) = 7" in rolled.public
    assert not rolled.pings
    table.rig("1")
    assert "Fog" in (await table.gm.click("Roll", reply)).public


async def test_the_reply_says_when_a_foundry_tables_rows_overrule_its_formula(table):
    exported = b'{"formula": "1d20", "results": [{"range": [1, 4], "text": "Fog"}]}'
    reply = await table.gm.slash("table", name="Moor", file=("moor.json", exported))
    assert "1d20, does not fit its rows, so it is rolled with d4" in reply.text


async def test_a_secret_roll_is_revealed_once(table):
    card = await table.gm.slash("table", name="Moor", rows="Fog; Wolves")
    table.rig("2")
    secret = await table.gm.click("In secret", card)
    assert "Wolves" in secret.private
    assert "Wolves" not in table.ana.screen + (await table.ana.slash("log")).text
    assert "Wolves" in (await table.gm.click("Reveal", secret)).public
    assert "Reveal" not in secret.buttons
    assert (await table.gm.slash("table", name="Moor", secret=True)).ephemeral


async def test_a_hidden_table_reaches_no_player_until_it_is_opened(table):
    card = await table.gm.slash("table", name="Traitors", rows="Oda; Brack", secret=True)
    assert "Traitors" not in await table.ana.suggest("table", "name")
    assert "Traitors" not in (await table.ana.slash("table", name="Traitor")).text
    assert "Brack" not in (await table.ana.slash("rules", topic="Traitors")).text
    assert b"Traitors" not in (await download(table.ana, "campaign export"))[1]
    await table.gm.click("Open to players", card)
    assert not (await table.ana.slash("table", name="Traitors")).ephemeral


async def test_tables_are_written_edited_removed_and_brought_back_by_buttons(table):
    card = await table.gm.slash("table", name="Loot", file=("loot.csv", b"Roll;Item\r\n1-3;Rags\r\n4;[[Gems]]\r\n"))
    assert "No table is called Gems" in card.text
    listing = await table.gm.click("All tables", card)
    await table.gm.submit(await table.gm.click("New table", listing), name="Gems", rows="Jet\nOpal; cracked")
    assert (await saved(table))["Gems"] == {"1": "Jet", "2": "Opal; cracked"}
    card = await table.gm.select("Open a table", "Loot", on=await table.gm.click("All tables"))
    form = await table.gm.click("Edit", card)
    await table.gm.submit(form, rows=form.form["rows"]["value"].replace("Rags", "Silk"))
    await table.gm.click("Remove")
    assert list(await saved(table)) == ["Gems"]
    await table.gm.click("Undo")
    assert (await saved(table))["Loot"] == {"1–3": "Silk", "4": "[[Gems]]"}


async def test_a_refused_table_changes_nothing(table):
    await table.gm.slash("table", name="Moor", rows="Fog; Wolves")
    before = await rows(table)
    assert (await table.ana.slash("table", name="Moor", rows="A; B")).refused("Only a GM")
    assert (await table.gm.slash("table", name="Moor", rows="1-2 A; 4 B")).refused("Part 2: no row has 3")
    assert (await table.gm.slash("table", name="Moor", rows="A; B", file=("a.txt", b"A"))).refused("not both")
    assert await rows(table) == before


async def test_the_longest_table_fits_a_message(table):
    card = await table.gm.slash("table", name="Long", file=("long.txt", ("é" * 190 + "\n").encode() * 1000))
    assert "d1000" in card.text
    assert_fits(*card.messages, *(await table.gm.click("Next", card)).messages)


async def test_a_table_outlasts_the_erasing_of_a_player_who_first_typed_its_die(table):
    await table.ana.slash("r", expression="1d8+1d12")
    await table.gm.slash("table", name="Moor", rows="1d8+1d12; 2-19 Fog; 20 Wolves")
    await table.ana.click("Delete my data", await table.ana.slash("privacy delete"))
    table.rig("8 12")
    assert "Wolves" in (await table.gm.slash("table", name="Moor")).public
