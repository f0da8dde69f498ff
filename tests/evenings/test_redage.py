"""A fighter and a sorcerer are built by button, and play through a fight, a backlash, a rest and a level."""

import pytest

from scenekeeper_rules.redage.characters.sheet import Sheet


@pytest.fixture
def system():
    return "redage"


async def press_beside(player, words):
    """Presses the button beside these words in the player's newest panel, turning its pages to find them."""
    panel = next(message for message in reversed(player.messages) if message.ephemeral)
    while True:
        for section in panel.parts(9):
            if f"**{words}**" in section["components"][0]["content"].replace("\xa0", " "):
                label = section["accessory"]["label"]
                alike = [button for button in panel.parts(2) if button["label"] == label]
                return await player.click(label, on=panel, nth=alike.index(section["accessory"]))
        await player.click("Next", on=panel)


async def build(table, player, name, *, stats, faces, points, edges, skills, weapon, gear):
    await player.slash("character create", name=name)
    table.rig(faces)
    rolled = await player.submit(await press_beside(player, "Stats"), primaries=stats[:2], secondaries=stats[2:])
    assert "d2 for" in rolled.public
    await player.submit(await press_beside(player, "Stats"), point1=points[0], point2=points[1])
    for step, picks in (("Edges", edges), ("Skills", skills), ("Weapons", [weapon])):
        await press_beside(player, step)
        for pick in picks:
            await press_beside(player, pick)
    done = await player.submit(await press_beside(player, "Gear and domains"), **gear)
    assert "All done" in done.private


async def test_an_evening(table):
    gm, ana, bo = table.gm, table.ana, table.bo

    async def sheet(name):
        return await gm.look(lambda seen: seen.first(Sheet, name=name))

    await build(
        table,
        ana,
        "Kara",
        stats=["str", "con", "dex", "wis", "cha"],
        faces="1 2 1",
        points=["str", "str"],
        edges=["Red-Handed", "Hard To Kill"],
        skills=["Mighty", "Hale"],
        weapon="Axe",
        gear={"armor": "Armor 4 and a shield", "items": "Rope", "domains": "Soldiering"},
    )
    await build(
        table,
        bo,
        "Ossin",
        stats=["int", "cha", "dex", "con", "wis"],
        faces="1 1 1",
        points=["int", "con"],
        edges=["Astral Conduit", "Astral Soul"],
        skills=["Alchemist", "Reflexes"],
        weapon="Dagger",
        gear={"panoply": "1"},
    )
    assert "Parry +6" in (await ana.slash("sheet")).text

    await gm.slash("scene start", goal="Cross the glass bridge")
    await gm.click("GM")
    await gm.submit(await gm.click("Add NPCs"), name="2 Ghoul", numbers="DC 13, health 7, damage d8")

    # Round 1: Kara fumbles, rerolls and hits. Ossin overcasts, pushes, and pays for it.
    await ana.click("Attack", on=await table.card())
    table.rig("1")
    await ana.click("Ghoul 1 (7 / 7) · 55%")
    table.rig("10 6")
    assert "Ghoul 1 is down" in (await ana.click("Reroll (Red-Handed)")).public
    await bo.click("Cast", on=await table.card())
    await bo.select("Overcast", "Overcast 2")
    table.rig("2 3 4 5 2 3")
    assert "Failure" in (await bo.click("Cast the spell")).public
    await table.restart()
    table.rig("6 3 4 5 2 3 1 5")
    assert "Backlash: d6 5 + 3 stress = 8, an impairment" in (await bo.click("Push")).public
    await gm.submit(await gm.click("Name impairment"), name="Tremors", detail="-1 dodge")
    await bo.submit(await bo.click("Damage"), target="Ghoul 2", amount=3)

    # The last ghoul goes for them both.
    await gm.click("GM")
    await gm.click("Everyone")
    table.rig("3 8")
    assert "Grit 3 → 1" in (await ana.click("Parry +6 · 70%")).public
    table.rig("7")
    assert "shield ignores 1 shock" in (await ana.click("Reroll (Hard To Kill)")).public
    table.rig("2 6")
    assert "Life 10 → 7" in (await bo.click("Dodge +5 · 65%")).public

    # Round 2: the dodge has cost Ossin his casting, and Kara ends it.
    await gm.click("Next round", on=await table.card())
    assert (await bo.slash("redage cast")).refused("dodged in melee")
    table.rig("12 3")
    last = await ana.slash("redage attack", weapon="Axe")
    assert "Ghoul 2 is down" in last.public
    assert "Reroll (Red-Handed)" not in last.buttons
    await gm.slash("scene end")
    assert await sheet("Ghoul 2") is None

    await gm.slash("redage rest", kind="long", party=True)
    ossin = await sheet("Ossin")
    assert (ossin.life, ossin.mana, ossin.stress, ossin.all("impairment")) == (8, 5, 0, [])

    table.rig("1 1")
    await ana.slash("redage level")
    await ana.click("Con 1 → 2")
    await ana.click("Spend feat points")
    await press_beside(ana, "Feats")
    await ana.submit(await press_beside(ana, "Skilled"), detail="Bridges")
    shown = (await ana.slash("sheet")).text
    for part in (
        "Level 2",
        "Str 4 · Dex 2 · Con 2",
        "Guard 4 / 4\nGrit 6 / 6",
        "Attack 1 · Defense 1",
        "Skilled (Bridges)",
    ):
        assert part in shown
