"""A first evening of Uune: nothing set up, three new characters, one scene, and a restart in the middle."""

import pytest

from scenekeeper_rules.uune.characters.sheet import Hero

BASE = "Physicality\nVoice\nSight\nHearing\nSavor\n"


@pytest.fixture
def system():
    return None


async def build(table, seat, name, faculties, items):
    builder = await seat.slash("character create", name=name)
    await seat.submit(await seat.click("Write", builder), faculty=BASE + faculties)
    await seat.submit(await seat.click("Write", builder), bond="My sister\nThe guild")
    await seat.submit(await seat.click("Write", builder), item=items)
    await seat.click("Choose", builder)
    await seat.select("Category", "Capability")
    await seat.click("Take")
    await seat.select("Category", "Equipment")
    await seat.submit(await seat.click("Take"), detail="Savor")
    table.rig("1 2 3 4 5")
    await seat.submit(await seat.click("Roll"), wealth="Poor")
    assert "All done" in seat.screen


async def test_a_first_evening(table):
    gm, ana, bo, cy = table.gm, table.ana, table.bo, table.cy
    await build(table, ana, "Mira", "Sneaking, Climbing, Lore, Grit", "Lockpicks, Rope, Cloak, Tool roll (kit)")
    await bo.slash("character create", name="Bram")
    await cy.slash("character create", name="Cleo")
    await cy.slash("character add", kind="bond", name="The Duke")

    started = await gm.slash("scene start", goal="Get into the archive", difficulty=40)
    assert "is now a GM" in started.public
    await gm.slash("scene add", kind="environment", name="Darkness")
    card = await table.card()

    table.rig("4 6 2")
    rolled = await ana.select("Pick resources", "Sneaking", "Lockpicks", on=await ana.click("Roll", card))
    assert "Pool 12 / 40" in rolled.public
    await gm.slash("wound", character="Bram")
    table.rig("3")
    brams = await bo.slash("roll environment", name="darkness")
    assert "3, −1 wound = 2" in brams.public
    assert (await cy.slash("roll environment", name="Darkness")).refused("already rolled")
    picker, karma = await cy.click("Roll", brams), await gm.slash("karma")

    await table.restart()

    table.rig("5")
    await bo.click("Advantage", await bo.click("More", brams))
    assert "Pool 16 / 40" in brams.public
    table.rig("5 2")
    lied = await cy.submit(await cy.click("Something else", picker), kind="Lie", name="The Duke sent us")
    assert "a complication arises" in lied.public
    assert (await cy.slash("bond", name="The Duke")).refused("already holds karma")
    table.rig("6 6 1")
    await cy.slash("roll karma", name="The guard sneezes")
    await gm.click("Grant", karma, nth=1)
    assert (await ana.click("GM", card)).refused("Only a GM")

    table.rig("1")
    await bo.slash("roll karma")
    assert (await bo.slash("undo")).refused("only a GM")
    await gm.slash("undo")
    table.rig("2 5 5")
    assert "Pool 39 / 40" in (await ana.slash("roll item", name="Chalk")).public
    assert "Goal met" in (await ana.click("+1")).public
    assert "Pool 40 / 40" in card.text

    await gm.click("End scene", await gm.click("GM", card))
    assert "Success: Get into the archive" in (await gm.click("By the pool")).public
    assert ("Ended in success" in card.text, card.buttons) == (True, [])
    heroes = await gm.look(lambda view: view.find(Hero))
    assert [(h.xp, h.stamina, h.wounds, h.karma, h.money) for h in heroes] == [
        (3, 4, 0, 0, 75),
        (1, 4, 1, 1, 0),
        (2, 5, 0, 0, 0),
    ]
    assert "3 XP" in (await ana.slash("sheet")).text
