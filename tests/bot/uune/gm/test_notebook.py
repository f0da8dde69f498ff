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
    shared = (await table.gm.click("Share")).public
    assert ("Mannerism: Bold" in shared, "duke" in shared) == (True, False)
    await table.gm.submit(await table.gm.click("Edit"), name="Ada the Bold")
    await table.gm.slash("gm kept", search="yoga")
    await table.gm.select("Open a page", "Ada the Bold")
    assert "Nothing here" in (await table.gm.click("Forget")).text
    assert "Ada" not in (await table.gm.click("Undo")).public
    assert "Interest: Yoga" in (await table.gm.slash("gm kept", search="Ada the Bold")).private


async def test_thematic_rules(table):
    await table.gm.slash("gm theme", title="Drowned Streets", description="Half is under water")
    await table.gm.submit(await table.gm.click("Edit"), description="All is under water")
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
    assert (await table.gm.click("Share")).public.count("Store") == 10
