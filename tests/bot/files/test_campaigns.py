import gzip
import json
import time

import discord
import pytest

from scenekeeper.store import archive
from scenekeeper.store.errors import Unavailable
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.characters import create
from tests.support.files import another_server, attachment, download, loaded, rows, saved


@pytest.fixture
async def backup(table):
    """An export with Mira and a scene. Osk has joined since."""
    await table.ana.play(lambda t: create(t, "Mira"))
    await table.gm.slash("scene start", goal="Wade the fen")
    file = await download(table.gm, "campaign export")
    await table.bo.play(lambda t: create(t, "Osk"))
    return file


async def names(table):
    return await table.gm.look(lambda t: [character.name for character in t.find(Character)])


async def test_a_backup_replaces_the_campaign_only_once_confirmed(table, backup):
    old_card = await table.card()
    preview = await table.gm.at(table.stage.backstage).slash("campaign import", file=backup)
    assert preview.refused("It replaces")
    assert "will move" not in preview.text
    assert b"Osk" in (await attachment(preview))[1]
    assert await names(table) == ["Mira", "Osk"]

    await table.restart()
    await table.gm.at(table.stage.backstage).click("Replace", preview)
    assert await names(table) == ["Mira"]
    assert len((await rows(table))["campaign"]) == 1
    assert "Wade the fen" in (await table.ana.slash("scene show")).public
    assert (await table.gm.click("GM", old_card)).refused("no longer played here")


@pytest.mark.parametrize(("command", "button"), [("import", "Replace"), ("delete", "Delete")])
async def test_nothing_is_lost_that_the_last_export_lacks(table, backup, command, button):
    preview = await table.gm.slash(f"campaign {command}", **({"file": backup} if command == "import" else {}))
    await table.cy.slash("character create", name="Pell")
    assert (await table.gm.click(button, preview)).refused("Someone has played since")
    assert await names(table) == ["Mira", "Osk", "Pell"]


async def test_a_second_click_does_not_delete_the_next_campaign(table, backup):
    asked = await table.gm.slash("campaign delete")
    await table.gm.click("Delete", asked)
    await table.ana.slash("character create", name="Pell")
    for label in ("Delete", "Cancel"):
        assert (await table.gm.click(label, asked)).refused("no longer played here")
    assert b"Osk" in (await attachment(asked))[1]
    assert await names(table) == ["Pell"]


async def test_a_cancelled_or_forgotten_import_leaves_nothing(table, backup):
    before = await rows(table)
    await table.gm.click("Cancel", await table.gm.slash("campaign import", file=backup))
    assert await rows(table) == before

    preview = await table.gm.slash("campaign import", file=backup)
    await table.ana.slash("character import", file=await download(table.ana, "character export"))
    await table.env.bot.retention.sweep(int(time.time()) + 3601)
    assert await rows(table) == before
    assert (await table.gm.click("Replace", preview)).refused("over an hour")


async def test_an_import_that_fails_half_way_is_never_played(table, backup, monkeypatch):
    before, write = await rows(table), archive.write_chunk

    def failing(connection, campaign, chunk):
        if chunk.table == "event":
            raise Unavailable
        write(connection, campaign, chunk)

    monkeypatch.setattr(archive, "write_chunk", failing)
    assert (await table.gm.slash("campaign import", file=backup)).refused("Nothing was saved")
    assert await names(table) == ["Mira", "Osk"]
    await table.env.bot.retention.sweep(int(time.time()) + 3601)
    assert await rows(table) == before


async def test_refusals_change_nothing(table, backup):
    before, document = await rows(table), loaded(backup)
    for command, options in [("import", {"file": backup}), ("delete", {}), ("reveal", {})]:
        assert (await table.ana.slash(f"campaign {command}", **options)).refused("Only a GM")
    for change, cause in [
        ({"system": "classic"}, "another game"),
        ({"format": 4}, "newer format"),
        ({"log": [*document["log"], {}]}, f"In log #{len(document['log']) + 1}"),
    ]:
        assert (await table.gm.slash("campaign import", file=saved(document | change))).refused(cause)
    gm, ana = await another_server(table)
    assert (await ana.slash("campaign import", file=backup)).refused("Only a GM")
    for command in ("export", "delete"):
        assert (await gm.slash(f"campaign {command}")).refused("Nothing has been played")
    assert await rows(table) == before


async def test_someone_who_is_no_longer_gm_cannot_confirm(table, backup):
    await table.gm.slash("campaign gm", member=table.ana)
    previews = {label: await table.ana.slash(f"campaign {label.lower()}") for label in ("Delete", "Reveal")}
    await table.gm.slash("campaign gm", member=table.ana, remove=True)
    for label, preview in previews.items():
        assert (await table.ana.click(label, preview)).refused("Only a GM")


async def test_a_seed_is_revealed_once_and_not_undone(table, backup):
    first, second = await table.gm.slash("campaign reveal"), await table.gm.slash("campaign reveal")
    await table.gm.click("Reveal", first)
    assert (await table.gm.click("Reveal", second)).refused("already been revealed")
    assert (await table.gm.slash("undo")).refused("cannot be undone")


async def test_a_player_s_copy_imports_with_a_warning(table, hero):
    gm, _ = await another_server(table)
    preview = await gm.slash("campaign import", file=await download(table.ana, "campaign export"))
    assert "a player's copy" in preview.text
    await gm.click("Import", preview)
    for label in ("Import", "Cancel"):
        assert (await gm.click(label, preview)).refused("has been used")
    assert hero in (await gm.slash("party")).text


async def test_a_long_log_is_gzipped_and_comes_back_whole(table, backup, monkeypatch):
    document, count = loaded(backup), 2500
    last = document["log"][-1]
    for number in range(last["number"] + 1, count + 1):
        events = [
            event | {"body": event["body"] | {"ref": [number, 0], "goal": "Mud " * 50}} for event in last["events"]
        ]
        document["log"].append(last | {"number": number, "interaction": str(number), "events": events})
    document["last_action"] = document["seeds"][-1]["last_action"] = count
    file = "long.json.gz", gzip.compress(json.dumps(document).encode())
    await table.gm.click("Replace", await table.gm.slash("campaign import", file=file))
    again = await download(table.gm, "campaign export")
    assert again[0].endswith(".json.gz")
    assert loaded(again) == document

    monkeypatch.setattr(discord.Interaction, "filesize_limit", property(lambda _: 1000, lambda *_: None))
    assert (await table.gm.slash("campaign export")).refused("Discord takes")
    asked = await table.gm.slash("campaign delete")
    assert "There is no last export" in asked.text
    await table.gm.click("Delete", asked)
    assert await rows(table) == {}
