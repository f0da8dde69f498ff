import time

import pytest

from scenekeeper.play.files.sweeping import GRACE, sweep
from tests.support.files import download, dump, loaded, rows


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
