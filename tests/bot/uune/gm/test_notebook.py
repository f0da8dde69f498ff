from scenekeeper.cogs.uune.cards.notebook import ForgetKept, OpenKept, ReviseKept, ShareKept, WriteTheme
from scenekeeper.respond.components import messages
from scenekeeper.ui.blocks import Button, Card, Row
from scenekeeper.ui.control import ControlPacker
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.uune.gm import city_steps, notebook
from scenekeeper_rules.uune.gm.city import City


async def test_an_npc_is_kept_found_revised_and_forgotten(table):
    await table.gm.slash("gm tables")
    await table.gm.click("NPC")
    table.rig("14 100 1 1")
    await table.gm.click("Another")
    page = await table.gm.submit(await table.gm.click("Keep"), notes="Owes the duke")
    assert len(page.messages) == 1
    assert await table.gm.suggest("gm npc", "name", "ada") == ["Ada Ashby"]
    assert await table.ana.suggest("gm npc", "name", "ada") == []
    assert (await table.ana.slash("gm npc", name="Ada Ashby")).refused("Only a GM")
    assert "Owes the duke" in (await table.gm.slash("gm npc", name="ada ashby")).private
    await table.gm.click("Traits")
    await table.gm.submit(await table.gm.click("Edit"), text="Brash")
    await table.gm.select("Remove traits", "Interest")
    await table.gm.click("Back")
    assert "Ada" not in (await table.ana.slash("journal", search="brash")).text
    await table.gm.click("Reveal")
    assert (await table.gm.click("Post it")).public == "Ada Ashby\nPerson\nMannerism: Brash"
    assert "Ada Ashby" in (await table.ana.slash("journal", search="brash")).text
    read = await table.ana.slash("page", name="ada ashby")
    assert ("Mannerism: Brash" in read.text, "duke" in read.text, read.buttons) == (True, False, ["Journal"])
    await table.gm.submit(await table.gm.click("Edit"), name="Ada the Bold")
    await table.gm.slash("gm kept", search="brash")
    await table.gm.select("Open a page", "Ada the Bold")
    await table.gm.click("Delete")
    await table.gm.click("Delete")
    assert "Nothing here" in (await table.gm.slash("gm kept")).text
    assert "Ada" not in (await table.gm.click("Undo")).public
    assert "Mannerism: Brash" in (await table.gm.slash("gm kept", search="Ada the Bold")).private


async def test_thematic_rules(table):
    await table.gm.slash("gm theme", title="Drowned Streets", description="Half is under water")
    await table.gm.submit(await table.gm.click("Edit"), text="All is under water")
    assert "All is under water" in (await table.gm.slash("gm theme", title="drowned streets")).private
    await table.gm.submit(await table.gm.slash("gm theme", title="Cluttered"), description="No room")
    await table.gm.slash("gm theme")
    await table.gm.submit(await table.gm.click("New thematic rule"), title="Hushed", description="No bells")
    await table.gm.click("Notebook")
    found = await table.gm.submit(await table.gm.click("Search"), words="bells")
    assert found.message.selects == {"Open a page": ["Hushed"]}
    assert table.ana.screen == ""


async def test_a_city_by_forms_needs_no_typed_dice(table):
    await table.gm.slash("campaign set", setting="table-dice", value="on")
    await table.gm.slash("gm city")
    await table.gm.submit(await table.gm.click("New city"), name="Varn")
    form = await table.gm.click("Fill in")
    await table.gm.submit(
        form, rules="Wet: yes\nOld: yes\nLoud: yes", economy="Eels, salt, tolls", districts="Docks, Hill, Fen"
    )
    assert "City hall: in Hill" in (await table.gm.submit(await table.gm.click("Fill in"), cityhall="Hill")).private
    await table.gm.select("Open a district", "Docks")
    district = await table.gm.submit(await table.gm.click("Fill in", nth=1), lodging="The Eel: never shuts")
    assert "Lodging: The Eel: never shuts · " in district.private
    district = await table.gm.submit(await table.gm.click("Change"), people="Lodging: Old Tom (deaf)")
    assert "Lodging: The Eel: never shuts · Old Tom (deaf)" in district.private
    assert "Varn" in (await table.gm.slash("journal", search="old tom")).text
    assert "Economy: Eels, salt and tolls" in (await table.gm.slash("gm city", name="VARN")).private


async def test_the_fullest_city_and_a_long_notebook_fit(table):
    def fill(t):
        for number in range(30):
            notebook.write_theme(t, f"Theme {number}", "x" * 1000)
        city_steps.found_city(t, "V" * 80)
        city = t.first(City).id
        long, short = ("\n".join(f"{n}{'*' * size}: {'_' * (size * 2)}" for n in range(10)) for size in (75, 25))
        city_steps.fill_in(t, city, "character", Answers({"rules": [long], "economy": [short], "districts": [short]}))
        for place in range(10):
            city_steps.fill_in(t, city, f"places{place}", Answers({"store": [long.splitlines()[0]]}))

    await table.gm.play(fill)
    await table.gm.slash("gm kept")
    assert len((await table.gm.click("Next")).message.selects["Open a page"]) == 6
    opened = await table.gm.slash("gm city", name="V" * 80)
    assert len(opened.messages) == 1
    await table.gm.click("Next")
    await table.gm.click("Reveal")
    assert (await table.gm.click("Post it")).public.count("Store") == 10


async def test_a_revealed_city_keeps_its_crimes_and_its_worksheet_from_players(table):
    await table.gm.slash("gm city", name="Varn")
    form = await table.gm.click("Fill in", nth=1)
    assert "Eel racing" in (await table.gm.submit(form, transport="Trams: good", crimes="Eel racing: by night")).text
    await table.gm.click("Reveal")
    await table.gm.click("Post it")
    assert (await table.ana.slash("page", name="Varn")).buttons == ["Journal"]
    assert "Varn" not in (await table.ana.slash("journal", search="racing")).text
    assert ("Trams (good)" in table.ana.screen, "Eel" in table.ana.screen) == (True, False)


async def test_the_buttons_that_an_earlier_release_posted(table):
    await table.gm.slash("gm theme", title="Hushed", description="No bells")
    campaign, kept, drawn = await table.gm.look(lambda t: (t.campaign.id, t.first(notebook.Kept).id, t.campaign.action))
    row = Row(
        Button("Open", OpenKept(kept=kept)),
        Button("Rename", ReviseKept(kept=kept)),
        Button("Reword", WriteTheme(kept=kept)),
        Button("Share", ShareKept(kept=kept, drawn=drawn)),
        Button("Forget", ForgetKept(kept=kept)),
    )
    await table.env.bot.get_channel(table.channel.id).send(view=messages(Card(row), ControlPacker(campaign))[0].view)
    for label in ("Open", "Rename", "Reword", "Share", "Forget"):
        assert (await table.ana.click(label)).refused("Only a GM")
    await table.gm.submit(await table.gm.click("Rename"), name="Quiet", notes="A curse")
    await table.gm.submit(await table.gm.click("Reword"), description="No drums")
    assert "A curse" in (await table.gm.click("Open")).private
    assert (await table.gm.click("Share")).public == "Quiet\nNote\nNo drums"
    assert not (await table.gm.click("Share")).public
    assert "Nothing here" in (await table.gm.click("Forget")).text
