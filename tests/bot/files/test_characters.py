import io

import pytest
from pypdf import PdfReader

from scenekeeper_rules.core.character import Character, Entry
from scenekeeper_rules.core.moves.characters import create
from tests.support.files import attachment, download, loaded, rows, saved


@pytest.fixture
async def mira(table):
    await table.ana.play(lambda t: create(t, "Mira"))
    return loaded(await download(table.ana, "character export"))


async def brute(table):
    return await table.gm.look(lambda t: t.first(Character, name="Mira").brute)


async def test_replacing_waits_for_a_confirmation_which_survives_a_restart(table, mira):
    preview = await table.ana.slash("character import", file=saved(mira | {"BRUTE": "12", "brute": "12", "wyrd": 6}))
    assert "Replace Mira?" in preview.text
    assert "Changes: brute 6 → 12" in preview.text
    assert "cannot be undone" in preview.text
    assert await brute(table) == 6
    await table.restart()
    assert "Ana replaced Mira's sheet" in (await table.ana.click("Replace", preview)).public
    assert await brute(table) == 12
    assert "upload" not in await rows(table)
    assert (await table.gm.slash("undo")).refused("cannot be undone")


async def test_cancelling_changes_nothing_and_keeps_no_file(table, mira):
    before = await rows(table)
    await table.ana.click(
        "Cancel", await table.ana.slash("character import", file=saved(mira | {"brute": 12, "wyrd": 6}))
    )
    assert await rows(table) == before


async def test_a_bad_file_is_refused_and_the_old_sheet_is_unchanged(table, mira):
    before = await rows(table)
    for file, cause in [
        (saved({key: mira[key] for key in mira if key != "wits"}), "The field wits is missing"),
        (saved(mira | {"portrait": "not a link"}), "The field portrait"),
        (saved(mira | {"system": "redage"}), "it must be ubs here"),
        (saved(mira | {"role": "npc"}), "Only a GM can import an NPC"),
        (("big.json", b" " * (2 * 2**20 + 1)), "the limit is 2 MB"),
        (await download(table.ana, "campaign export"), "It goes to /campaign import"),
    ]:
        assert (await table.ana.slash("character import", file=file)).refused(cause)
    assert await rows(table) == before


async def test_someone_else_s_character_is_neither_exported_nor_overwritten(table, mira):
    for command in ("character export", "character print"):
        assert (await table.bo.slash(command, character="Mira")).refused("not your character")
    assert (await table.bo.slash("character import", file=saved(mira))).refused("someone else's character")
    joined = await table.bo.click("Import", await table.bo.slash("character import", file=saved(mira), name="@here"))
    assert "@here joins" in joined.public
    assert not joined.pings


async def test_with_self_edit_off_only_a_gm_imports(table, mira):
    preview = await table.ana.slash("character import", file=saved(mira | {"brute": 12, "wyrd": 6}))
    await table.gm.slash("campaign set", setting="self-edit", value="off")
    assert (await table.ana.click("Replace", preview)).refused("Only a GM")
    await table.gm.click("Replace", await table.gm.slash("character import", file=saved(mira | {"brute": 11})))
    assert await brute(table) == 11


async def test_latin_greek_and_cyrillic_print_and_another_script_is_named(table):
    await table.ana.play(lambda t: create(t, "Łucja Ἀθηνᾶ Жанна"))
    reply = await table.ana.slash("character print")
    assert "boxes" not in reply.text
    assert "Łucja Ἀθηνᾶ Жанна" in PdfReader(io.BytesIO((await attachment(reply))[1])).pages[0].extract_text()

    await table.bo.play(lambda t: create(t, "../花子"))
    reply = await table.bo.slash("character print")
    assert "print as boxes: 花 子" in reply.text
    assert (await attachment(reply))[0] == "character.pdf"


@pytest.mark.parametrize(
    ("count", "detail", "fits"), [(60, "", True), (300, "x" * 1000, False)], ids=["long", "fullest"]
)
async def test_a_long_sheet_takes_one_page_and_says_what_it_left_off(table, count, detail, fits):
    talents = [Entry(kind="talent", name=f"Talent {n} ".ljust(50, "y"), detail=detail) for n in range(count)]
    await table.ana.play(lambda t: t.put(create(t, "Mira").adding(*talents)))
    reply = await table.ana.slash("character print")
    (page,) = PdfReader(io.BytesIO((await attachment(reply))[1])).pages
    printed = page.extract_text().count("Talent ")
    assert (printed == count) is fits
    assert (f"no room for {count - printed} entries" in reply.text) is not fits
    assert (
        "Replace"
        in (await table.ana.slash("character import", file=await download(table.ana, "character export"))).buttons
    )
