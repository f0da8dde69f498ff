"""Each game's exports and example pack, and the database in which they were played."""

import asyncio
import tempfile
from pathlib import Path

from tests.support.adventures import SAMPLE
from tests.support.files import SYSTEMS, download, example_pack, play_a_while
from tests.support.pictures import picture
from tests.support.table import Table, open_table
from tools.release.formats import gzipped_database


async def prepare_and_speak(table):
    await table.gm.click("Import", await table.gm.slash("prep", file=("adventure.md", SAMPLE.read_bytes())))
    await table.gm.slash("session start", title="Harrow Ford")
    await table.gm.slash("page", name="The flood notice", picture=picture(), reveal=True)
    await table.gm.slash("clock", name="The river rises", by=1)
    await table.ana.slash("page", name="Debts", text="Thirty silver")
    await table.ana.slash("say", text="Wait for *me*.")


async def files_of(table, system):
    await table.stage.open_campaign(system)
    await play_a_while(table, system)
    await prepare_and_speak(table)
    await table.gm.click("Reveal", await table.gm.slash("campaign reveal"))
    await table.ana.slash("character set", field="pronouns", value="she/her")
    return {
        f"{system}-character.json": (await download(table.ana, "character export"))[1],
        f"{system}-campaign.json": (await download(table.gm, "campaign export"))[1],
        f"{system}-pack.toml": example_pack(system)[1],
    }


async def play(database):
    files = {}
    async with open_table(f"sqlite:///{database}") as first:
        for system in SYSTEMS:
            files |= await files_of(Table(first.env, first.url), system)
    return files


def record():
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch) / "played.db"
        return asyncio.run(play(database)) | {"database.sqlite.gz": gzipped_database(database)}
