"""What Uune keeps beside its scenes goes through a campaign's export, and only to those who may see it."""

from scenekeeper_rules.core.moves import sheets
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.gm import city_steps, notebook, shop
from scenekeeper_rules.uune.gm.city import City
from tests.support.files import download
from tests.support.places import private_channel


def prepare(table):
    sheets.add_entry(table, "Mira", "feature", "Companion", "Rook")
    sheets.add_entry(table, "Mira", "feature", "Black Market")
    notebook.write_theme(table, "Drowned", "The tide never leaves")
    city_steps.found_city(table, "Varnholm")
    city_steps.fill_in(table, table.first(City).id, "streets", Answers({"crimes": ["Eel racing: by night"]}))
    shop.shop(table, 2, 1, "Nightshade", illicit=True)


def everything(table):
    return [
        thing.model_dump(exclude={"revision"})
        for kind in (notebook.Kept, shop.Ware, Hero)
        for thing in table.find(kind)
    ]


async def test_pages_wares_and_companions_survive_an_import(party):
    gm, ana = party.gm, party.ana
    await gm.play(prepare)
    await gm.slash("gm shop", value=1, rarity=1, item="Rope")
    await gm.click("Share")
    await ana.click("Pay with a favor")
    _, players_copy = await download(party.bo, "campaign export")
    found = [word for word in (b"Drowned", b"Varnholm", b"Eel racing", b"Nightshade", b"Rope") if word in players_copy]
    assert found == [b"Rope"]

    before = await gm.look(everything)
    await gm.click("Replace", await gm.slash("campaign import", file=await download(gm, "campaign export")))
    assert await gm.look(everything) == before
    assert "Eel racing" in (await gm.slash("gm city", name="varnholm")).private
    await gm.click("Allow", await gm.click("Answer", await gm.slash("waiting")))
    assert (await gm.look(lambda table: table.first(Hero, name="Mira"))).entry("loot", "Rope")
    party.rig("5")
    assert "Mira gains karma" in (await ana.slash("roll risk", character="Rook")).public


async def test_a_players_own_data_leaves_out_what_a_gm_rolled_for_them_out_of_sight(party):
    for place, name in ((await private_channel(party), "The hidden stair"), (party.channel, "The front door")):
        await party.gm.at(place).slash("scene start", goal="Get in", difficulty=30)
        await party.gm.at(place).slash("roll environment", name=name, character="Bram")
    _, own = await download(party.bo, "privacy export")
    assert (b"The front door" in own, b"The hidden stair" in own) == (True, False)
