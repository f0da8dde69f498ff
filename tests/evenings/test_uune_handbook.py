"""An evening with the whole handbook: clues, a fight, three magics, a trek, downtime and a new chapter."""

import pytest

from scenekeeper_rules.uune.characters.sheet import Hero


@pytest.fixture
def system():
    return "uune"


async def roll(table, seat, faces, *resources):
    picker = await seat.click("Roll", await table.card())
    table.rig(faces)
    return (await seat.select("Pick resources", *resources, on=picker)).public


async def test_from_a_clue_to_a_new_chapter(table):
    gm, ana, bo, cy = table.gm, table.ana, table.bo, table.cy
    for seat, name, features in [
        (ana, "Mira", {"Ambush": "", "Dodger": ""}),
        (bo, "Bram", {"Patron Magic": "Grace", "Fast Recovery": ""}),
        (cy, "Cleo", {"Chaos Magic": "storms 3", "Component Magic": ""}),
    ]:
        await seat.slash("character create", name=name)
        for feature, detail in features.items():
            await seat.slash("character add", kind="feature", name=feature, **({"detail": detail} if detail else {}))
    await gm.slash("character set", field="xp", value="36", character="Mira")

    await gm.slash("scene start", goal="Who robbed the shrine?", kind="investigation")
    await gm.slash("scene add", kind="clue", name="Grave dirt on the altar")
    await gm.slash("scene add", kind="clue", name="A barrow-king's coin")
    assert "Clue 1: Grave dirt" in await roll(table, ana, "6 5", "Sight")
    await gm.slash("scene end")
    assert "coin" not in ana.screen
    await bo.slash("use", feature="Patron Magic", choice="convert")

    fight = await gm.slash("scene start", goal="Clear the barrow", kind="fight", tags="undead")
    await gm.submit(fight, enemies="3 wights 10")
    await ana.submit(await ana.click("Ambush", await ana.click("Roll", await table.card())), choice="from a niche")
    await gm.submit(await gm.click("Other"), difficulty="5")
    assert "Goal met" in await roll(table, ana, "5", "Physicality")
    assert "Pool 5 / 30" in (await gm.slash("scene end")).public
    await ana.click("Dodge (1 stamina)", await gm.slash("wound", character="Mira"))
    await gm.slash("wound", character="Bram")

    assert "Pool 10 / 30" in (await bo.slash("use", feature="Patron Magic", choice="a ward of light")).public
    await cy.submit(await cy.click("Cast Chaos Magic", await cy.slash("sheet")), choice="a gale")
    assert "Pool 23 / 30" in await roll(table, cy, "3 5 5 4", "Chaos Magic, pushed")
    first, second = (await gm.look(lambda view: view.first(Hero, name="Cleo"))).all("component")
    assert "Goal met" in await roll(table, cy, "4 3", first.name, second.name)
    assert "Success" in (await gm.slash("scene end")).public

    await gm.submit(await gm.slash("scene start", goal="Home by the fen", kind="trek"), distance="Close")
    assert (await bo.slash("sleep", hours=8)).refused("on a trek")
    await gm.slash("scene cutaway", goal="Talk past the ferryman", kind="persuasion", difficulty=10)
    await roll(table, bo, "6 5", "Voice")
    await gm.slash("scene end")
    await roll(table, ana, "6 6 6 2", "Hearing")
    assert "Success: Home by the fen (Pool 20 / 20)" in (await gm.slash("scene end")).public

    await gm.slash("scene start", goal="Supper", kind="downtime")
    assert "advantage from Fast Recovery" in await roll(table, bo, "1 3", "Savor")
    assert "Mira reaches chapter 2" in await roll(table, ana, "5", "Savor")
    assert "stamina 4 → 5" in (await gm.slash("scene end")).public
    await bo.slash("sleep", hours=8)

    builder = await ana.click("Choose")
    await ana.click("Choose", builder)
    await ana.select("Category", "Fighting")
    await ana.submit(await ana.click("Take", nth=1), detail="undead")
    mira, bram, cleo = await gm.look(lambda view: view.find(Hero))
    assert (mira.chapter, mira.stamina, mira.wounds, mira.level_of("Hunter")) == (2, 5, 0, 1)
    assert (bram.wounds, bram.favor, cleo.karma) == (0, 5, 1)
