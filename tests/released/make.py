"""Writes this release's exports and database, which every later release must open: `python -m tests.released.make`.

Run it once, just before a release. The folders of earlier releases are never written again.
"""

import asyncio
import gzip
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from scenekeeper import __version__
from tests.support.files import SYSTEMS, download, example_pack, play_a_while, share_workers
from tests.support.table import Table, open_table

HERE = Path(__file__).parent


async def files_of(table, system):
    share_workers(table)
    await table.stage.open_campaign(system)
    await play_a_while(table, system)
    await table.gm.click("Reveal", await table.gm.slash("campaign reveal"))
    await table.ana.slash("character set", field="pronouns", value="she/her")
    return {
        f"{system}-character.json": (await download(table.ana, "character export"))[1],
        f"{system}-campaign.json": (await download(table.gm, "campaign export"))[1],
        f"{system}-pack.toml": example_pack(system)[1],
    }


async def make(scratch):
    files, database, copy = {}, scratch / "played.db", scratch / "copy.db"
    async with open_table(f"sqlite:///{database}") as first:
        for system in SYSTEMS:
            files |= await files_of(Table(first.env, first.url), system)
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("VACUUM INTO ?", [str(copy)])
    return files | {"database.sqlite.gz": gzip.compress(copy.read_bytes(), mtime=0)}


def main():
    folder = HERE / __version__
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in asyncio.run(make(Path(scratch))).items():
            (folder / name).write_bytes(data)
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
