"""The ogre's health is 7313, a number that nothing else here can come to."""

import re

import pytest

from tests.support.files import download

ANY_OF_IT = re.compile(r"\b73[01]\d\b")


@pytest.fixture
async def ogre(fight):
    await fight.gm.click("GM")
    await fight.gm.submit(await fight.gm.click("Add NPCs"), name="Ogre", numbers="DC 10, health 7313, hidden")
    return fight


async def test_a_player_finds_it_nowhere(ogre, sheet):
    gm, ana = ogre.gm, ogre.ana
    assert "Ogre · to act\nHealth hidden · DC 10" in (await ogre.card()).text
    await ana.click("Attack", on=await ogre.card())
    ogre.rig("15 2")
    assert "Ogre takes 3 damage.\n" in (await ana.click("Ogre · 70%")).public + "\n"
    await ana.slash("redage damage", amount=4, target="Ogre")
    assert "Health 7306 → 7305" in (await gm.slash("redage damage", amount=1, target="Ogre")).private
    assert "Ogre is healed." in (await gm.slash("redage heal", amount=2, target="Ogre")).public
    await gm.slash("undo")
    assert not (await gm.slash("character set", character="Ogre", field="health", value="+4")).public
    await gm.slash("undo")
    assert "Hidden health: Ogre (7305 / 7313)" in (await gm.click("GM", on=await ogre.card())).private

    assert "Health hidden" in (await ana.slash("sheet", character="Ogre")).text
    await ana.slash("log")
    await ana.slash("recap")
    assert not ANY_OF_IT.search(ana.screen)
    assert not ANY_OF_IT.search(str(await ana.member.autocomplete(ana.channel, "redage attack", "target", "Og")))
    for command, options in [("campaign export", {}), ("privacy export", {}), ("log", {"csv": True})]:
        _, data = await download(ana, command, **options)
        assert b"Ogre" in data
        assert not ANY_OF_IT.search(data.decode()), command
    assert ANY_OF_IT.search((await download(gm, "campaign export"))[1].decode())


async def test_a_reroll_gives_back_hidden_health_and_a_player_cannot_probe_it(ogre, sheet):
    ogre.rig("15 8")
    await ogre.ana.slash("redage attack", weapon="Sword", target="Ogre")
    ogre.rig("15 1")
    await ogre.ana.click("Reroll (Red-Handed)")
    assert (await sheet("Ogre")).health == 7311
    assert "Ogre is down" in (await ogre.ana.slash("redage damage", amount=9000, target="Ogre")).public
    assert "~~Ogre~~ · down" in (await ogre.card()).text
    assert (await ogre.ana.slash("undo")).refused("only a GM can undo")


async def test_a_borrower_neither_sets_nor_shows_it(ogre):
    await ogre.gm.slash("character lend", character="Ogre", member=ogre.ana)
    for field, value in [("health", "+0"), ("hidden-health", "off")]:
        assert (await ogre.ana.slash("character set", character="Ogre", field=field, value=value)).refused("Only a GM")


async def test_the_gm_shows_and_hides_it_from_the_sheet(ogre):
    assert "Hidden health: yes" in (await ogre.gm.click("Add NPCs")).form["numbers"]["value"]
    await ogre.gm.click("Edit NPCs")
    await ogre.gm.select("Open a sheet", "Ogre")
    await ogre.gm.click("Show health")
    assert "Health 7313 / 7313" in (await ogre.card()).text
    await ogre.gm.click("Hide health")
    assert not ANY_OF_IT.search((await ogre.card()).text)


async def test_the_command_keeps_its_options_private(fight):
    added = await fight.gm.slash("redage npc", name="Troll", health=7313, hidden=True)
    assert added.private
    assert "Troll joins the fight: DC 16, d6 melee, Health hidden." in added.public
