"""/prep, and an adventure's way in and out."""

import pytest

from scenekeeper_rules.adventures.held import prep_of
from tests.support.adventures import SAMPLE
from tests.support.files import attachment, download, last_action
from tests.support.messages import assert_fits

FILE = (SAMPLE.name, SAMPLE.read_bytes())


@pytest.fixture
def system():
    return "uune"


async def names(table):
    return [part.name for part in await table.gm.look(prep_of)]


async def test_an_adventure_is_previewed_imported_and_undone_unseen_by_players(table):
    preview = await table.gm.slash("prep", file=FILE)
    assert preview.ephemeral
    assert "5 scenes, 6 people" in preview.text
    assert "Swing the crank: It deals 1 wound" in preview.text
    assert await names(table) == []
    panel = await table.gm.click("Import", preview)
    assert len(await names(table)) == 19
    assert "Play" in panel.buttons
    assert not table.ana.messages
    assert b"Corvin" not in (await download(table.ana, "campaign export"))[1]
    assert "Harrow" not in (await table.ana.slash("log")).text
    await table.gm.click("Undo prep", panel)
    assert await names(table) == []


async def test_the_panel_exports_what_it_takes_back(table):
    panel = await table.gm.slash("prep")
    assert (await table.gm.click("Export", panel)).refused("no prep to export")
    await table.gm.click("Import", await table.gm.submit(await table.gm.click("Import an adventure"), file=FILE))
    export = await table.gm.click("Export")
    assert export.ephemeral
    name, data = await attachment(export)
    same = await table.gm.slash("prep", file=(name, data))
    assert "already holds all" in same.text
    assert not same.buttons
    edited = await table.gm.slash("prep", file=(name, data.replace(b"Nine", b"Ten")))
    assert "Updated\n- People: Pip\n" in edited.text


async def test_a_long_list_of_slips_is_paged_and_can_be_imported_anyway(table):
    text = "".join(f"## Scene: Room {number}\n- Dificulty: 3\n" for number in range(60))
    preview = await table.gm.slash("prep", file=("rooms.md", text.encode()))
    assert "Line 2: “Dificulty” is not a key. Did you mean Difficulty?" in preview.text
    assert "Line 2:" not in (await table.gm.click("Next", preview)).text
    assert_fits(*preview.messages)
    await table.gm.click("Import anyway", preview)
    assert await names(table) == ["rooms", *(f"Room {number}" for number in range(60))]


async def test_a_bad_file_or_a_player_changes_nothing(table):
    before = await last_action(table.gm)
    assert (await table.ana.slash("prep", file=FILE)).refused("Only a GM")
    assert (await table.ana.slash("prep")).refused("Only a GM")
    faulty = await table.gm.slash("prep", file=("a.md", b"## Person: Oda\n## Person: Oda"))
    assert faulty.refused("Line 2")
    assert not faulty.buttons
    assert (await table.gm.slash("campaign pack", file=FILE)).refused("It goes to /prep")
    await table.gm.click("Cancel", await table.gm.slash("prep", file=FILE))
    assert await last_action(table.gm) == before
    assert (await table.gm.slash("prep", file=await download(table.gm, "campaign export"))).refused("a campaign file")
