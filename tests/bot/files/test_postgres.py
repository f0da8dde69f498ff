import re
import time

import pytest

from scenekeeper.play.files.sweeping import GRACE, sweep
from tests.support.files import attachment, download, dump, loaded, rows


@pytest.fixture
def database_url(postgres_url):
    return postgres_url


async def test_files_seeds_and_erasure_on_postgresql(table, hero):
    await table.gm.click("Reveal", await table.gm.slash("campaign reveal"))
    file = await download(table.ana, "character export")
    assert (await table.ana.click("Replace", await table.ana.slash("character import", file=file))).public

    file = await download(table.gm, "campaign export")
    assert (await table.gm.click("Replace", await table.gm.slash("campaign import", file=file))).public
    assert loaded(await download(table.gm, "campaign export")) == loaded(file)

    assert hero.encode() in (await download(table.ana, "privacy export"))[1]
    await table.ana.click("Delete my data", await table.ana.slash("privacy delete"))
    assert str(table.ana.id) not in await dump(table)

    for wait in (1, 1 + GRACE):
        await sweep(table.services.database, set(), lambda _: True, int(time.time()) + wait)
    assert await rows(table) == {}


async def test_moving_restoring_and_ids_past_32_bits_on_postgresql(table):
    await table.gm.slash("campaign gm", member=table.ana)
    await table.ana.slash("character create", name="Mira")
    await table.ana.slash("recap")
    await table.ana.at(table.stage.backstage).slash("scene start", goal="Wade")
    assert "“Wade” goes on" in (await table.ana.slash("campaign move", name="UBS")).public
    asked = await table.ana.click("Delete", await table.ana.slash("campaign list"))
    await table.ana.click("Delete", asked)

    text = (await attachment(asked))[1].decode()
    edited, changes = re.subn(r'"(active|since)":[0-9]+', rf'"\1":{2**40}', text)
    assert changes == 2
    preview = await table.ana.slash("campaign import", file=("large.json", edited.encode()))
    assert (await table.ana.click("Import here", preview)).public
    assert "not in play" in (await table.ana.slash("party")).text
    for _ in range(2):
        assert "went wrong" not in (await table.ana.slash("recap")).text
