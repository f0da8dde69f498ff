import base64

import discord
import pytest

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.characters import create
from scenekeeper_rules.journal.pages import Page
from tests.support.files import another_server, attachment, download, dump, loaded, rows, saved
from tests.support.pictures import BLUE, GREEN, RED, colour_of, give_portrait, noise, picture, shown_pictures
from tests.support.places import private_channel


@pytest.fixture(autouse=True)
async def pictured(table):
    """Mira's portrait is red, a revealed map is green, and a hidden villain is blue."""
    await table.ana.play(lambda t: create(t, "Mira"))
    await give_portrait(table.ana, picture(RED))
    await table.gm.slash("page", name="Map", kind="handout", text="North", picture=picture(GREEN), reveal=True)
    await table.gm.slash("page", name="Villain", kind="person", picture=picture(BLUE))


def colours(file):
    return sorted(colour_of(base64.b64decode(each["data"])) for each in loaded(file)["pictures"])


async def kept(table):
    return sorted(colour_of(row.data) for row in (await rows(table)).get("picture", []))


async def shown(seat, command, **options):
    return [colour_of(data) for data in await shown_pictures((await seat.slash(command, **options)).message)]


async def imported(seat, file):
    assert (await seat.click("Import", await seat.slash("campaign import", file=file))).public


async def test_an_export_holds_the_pictures_that_its_reader_may_see(table):
    assert colours(await download(table.gm, "campaign export")) == sorted([RED, GREEN, BLUE])
    assert colours(await download(table.bo, "campaign export")) == sorted([RED, GREEN])
    await table.gm.at(await private_channel(table, table.ana)).slash("page", name="Villain", reveal=True)
    assert BLUE in colours(await download(table.ana, "campaign export"))
    assert BLUE not in colours(await download(table.bo, "campaign export"))


async def test_pictures_and_who_may_read_a_page_arrive_in_another_server(table):
    await table.gm.at(await private_channel(table, table.cy)).slash("page", name="Villain", reveal=True)
    file = await download(table.gm, "campaign export")
    gm, ana = await another_server(table)
    assert "2 pages and 3 pictures" in (await gm.slash("campaign import", file=file)).text
    await imported(gm, file)
    assert (await shown(ana, "sheet"), await shown(ana, "page", name="Map")) == ([RED], [GREEN])
    assert colours(await download(ana, "campaign export")) == sorted([RED, GREEN])
    assert loaded(await download(gm, "campaign export"))["pictures"] == loaded(file)["pictures"]


async def test_format_2_opens_and_a_missing_picture_is_left_out(table):
    document = loaded(await download(table.gm, "campaign export"))
    del document["pictures"]
    gm, ana = await another_server(table)
    await imported(gm, saved(document | {"format": 2}))
    assert await shown(ana, "sheet") == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"data": "%%%"}, "base64"), ({"data": "aGVsbG8="}, "not a picture"), ({"key": "../x"}, "key"), ({}, "same key")],
)
async def test_a_file_with_a_bad_picture_changes_nothing(table, change, cause):
    document = loaded(await download(table.gm, "campaign export"))
    document["pictures"].append(document["pictures"][0] | ({"key": "f" * 32} | change if change else {}))
    before = await rows(table)
    reply = await table.gm.slash("campaign import", file=saved(document))
    assert reply.refused(cause)
    assert "pictures #4" in reply.text
    assert await rows(table) == before


@pytest.mark.parametrize(("most", "note", "count"), [(100_000, "are smaller", 4), (3500, "are left out", 0)])
async def test_an_export_fits_the_upload_limit_and_says_how(table, monkeypatch, most, note, count):
    await table.gm.slash("page", name="Static", picture=noise())
    monkeypatch.setattr(discord.Interaction, "filesize_limit", property(lambda _: most, lambda *_: None))
    for command in ("campaign export", "campaign delete"):
        reply = await table.gm.slash(command)
        file = await attachment(reply)
        assert (note in reply.text, len(file[1]) <= most, len(colours(file))) == (True, True, count)


async def test_deleting_a_campaign_takes_its_pictures(table):
    await table.gm.click("Delete", await table.gm.slash("campaign delete"))
    assert await kept(table) == []


async def test_a_portrait_travels_in_a_characters_file(table):
    file = await download(table.ana, "character export")
    assert loaded(file)["format"] == 2
    gm, ana = await another_server(table)
    await gm.slash("campaign create", system="ubs")
    await ana.click("Import", await ana.slash("character import", file=file))
    assert await shown(ana, "sheet") == [RED]
    assert loaded(await download(ana, "character export")) == loaded(file)


async def test_a_characters_file_replaces_or_removes_a_portrait_and_says_so(table):
    document = loaded(await download(table.ana, "character export"))
    assert "portrait" not in (await table.ana.slash("character import", file=saved(document))).text
    address = "data:image/png;base64," + base64.encodebytes(picture(GREEN)[1]).decode()
    preview = await table.ana.slash("character import", file=saved(document | {"Picture": address, "picture": address}))
    assert "Ana gives Mira a new portrait" in (await table.ana.click("Replace", preview)).private
    assert await shown(table.ana, "sheet") == [GREEN]
    preview = await table.ana.slash("character import", file=saved(document | {"picture": ""}))
    assert "Loses: the uploaded portrait" in preview.text


async def test_a_characters_file_cannot_name_a_stored_picture(table):
    key = await table.gm.look(lambda t: t.first(Page, name="Villain").picture)
    document = loaded(await download(table.ana, "character export"))
    assert (await table.ana.slash("character import", file=saved(document | {"picture": key}))).refused("In picture")


async def test_a_users_pictures_are_in_their_data_and_go_with_it(table):
    await table.ana.slash("page", name="Sketch", text="Zqsketchy", picture=picture(GREEN))
    file = await download(table.ana, "privacy export")
    assert (colours(file), b"Zqsketchy" in file[1]) == (sorted([RED, GREEN]), True)
    await give_portrait(table.ana, picture(BLUE))
    await table.ana.click("Delete my data", await table.ana.slash("privacy delete"))
    assert {row.user_id for row in (await rows(table))["picture"]} == {table.gm.id}
    assert await shown(table.bo, "page", name="Map") == [GREEN]
    assert "Zqsketchy" not in await dump(table)


async def test_a_gms_pictures_go_and_a_portrait_goes_with_its_character(table):
    editor = await table.gm.click("Edit", await table.gm.slash("sheet", character="Mira"))
    await table.gm.submit(await table.gm.click("Name and look", editor), picture=picture(RED, (9, 9)))
    await table.ana.click("Delete my data", await table.ana.slash("privacy delete"))
    assert await kept(table) == sorted([GREEN, BLUE])
    await table.gm.click("Delete my data", await table.gm.slash("privacy delete"))
    assert await kept(table) == []
    assert await table.bo.look(lambda t: [each.picture for each in (*t.find(Page), *t.find(Character))]) == [""]
