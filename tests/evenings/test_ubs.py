"""Jack Quickfoot's escape: a lock, a cliff, a three-way contest and an ogre, across a restart."""

import pytest


@pytest.fixture
def system():
    return "ubs"


async def test_jacks_escape(table):
    gm, ana, bo, cy = table.gm, table.ana, table.bo, table.cy
    await ana.slash("character create", name="Jack")
    await ana.slash("character set", field="swift", value="12")
    for skill in ("Archery", "Herbalism", "Sleight of Hand", "Acrobatics"):
        await ana.slash("character add", kind="skill", name=skill)
    await ana.slash("character add", kind="fault", name="Arachnophobia", detail="roll-under heart")
    await bo.slash("character create", name="Brunhild")
    await bo.slash("character add", kind="species", name="Ogre", detail="Bear")
    await cy.slash("character create", name="Ossian")
    await gm.slash("scene start", goal="Escape from the Baron's dungeon")

    # The lock: a 12 is not under 12, but with his skill he keeps the lower die.
    table.rig("12")
    assert "Failure" in (await ana.slash("ubs check", stat="swift")).public
    await ana.click("Check")
    await ana.select("Skill or fault", "Sleight of Hand")
    table.rig("16 11")
    assert "Success" in (await ana.click("Swift 12 · 79.8%")).public

    # A spider on the stairs.
    await gm.slash("ubs fault", name="Arachnophobia", character="Jack")
    table.rig("10")
    assert "keeps clear of the fault Arachnophobia" in (await ana.click("Roll")).public

    # The cliff, in the rain. Brunhild falls, and is tough enough not to mind.
    cliff = await gm.slash("ubs call", stat="swift", modifier=-3, reason="the cliff")
    for seat, face, result in ((ana, "8", "Success"), (bo, "5", "Failure"), (cy, "4", "Success")):
        table.rig(face)
        assert result in (await seat.click("Roll", cliff)).public
    await gm.click("GM")
    assert "1 extra hit left" in (await gm.select("Hit", "Brunhild")).public

    # Three race for one horse, and the bot restarts in the middle.
    table.rig("9")
    await ana.slash("ubs versus", stat="swift", opponent="Brunhild, Ossian", attack=False)
    table.rig("10")
    await bo.slash("ubs join", stat="heart")
    await table.restart()
    picker = await cy.click("Join", await table.card())
    table.rig("12")
    race = await cy.click(picker.buttons[4], picker)
    assert "Brunhild wins\n10 is the highest roll under its stat" in race.private

    # The ogre's club: her Brute 15 against his Swift 12.
    await gm.slash("ubs npc", name="Gate Ogre", wounds=3, brute=15)
    table.rig("14")
    await gm.slash("ubs versus", character="Gate Ogre", stat="brute", opponent="Jack", attack=True)
    picker = await ana.click("Join")
    table.rig("11")
    assert "Gate Ogre attacks Jack: Success" in (await ana.click("Swift 12 · 38.5%", picker)).private
    await gm.click("Hit Jack")
    await ana.click("Swift 12")
    await ana.slash("undo")
    assert "Jack · 1 wound to place" in (await table.card()).text
    await ana.click("Brute 6")
    assert "Jack · wounded: Brute" in (await table.card()).text

    for wounds in (1, 2, 3):
        table.rig("9 10 15")
        await ana.slash(
            "ubs versus", stat="swift", skill="Archery", opponent="Gate Ogre", opponent_stat=15, attack=True
        )
        assert f"{wounds} of 3 wounds" in (await ana.click("Hit Gate Ogre")).public
    assert "~~Gate Ogre~~ · OUT" in (await table.card()).text

    assert "Ended: Escape" in (await gm.slash("scene end")).public
    assert "healed: Brute" in (await ana.slash("ubs heal")).public
    recap = (await ana.slash("recap")).text
    assert all(words in recap for words in ("Brunhild wins", "Jack's Brute is wounded", "Gate Ogre is out."))
