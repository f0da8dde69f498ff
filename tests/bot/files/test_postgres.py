import re
import time

import pytest

from scenekeeper.play.files.sweeping import GRACE, sweep
from tests.support.files import attachment, download, dump, loaded, rows
from tests.support.places import private_channel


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


async def test_privacy_delete_takes_visits_and_the_right_to_restore_on_postgresql(table):
    room = await private_channel(table, table.ana, table.bo)
    for seat in (table.ana, table.bo):
        await seat.at(room).slash("r", expression="d6")
    await table.ana.at(room).slash("note", text="Zqwhisper")
    for seat in (table.ana, table.cy):
        elsewhere = seat.at(await private_channel(table, seat, name=f"other-{seat.id}"))
        await table.gm.at(elsewhere.channel).slash("campaign create", system="ubs", scope="channel")
        await table.gm.at(elsewhere.channel).slash("campaign gm", member=seat)
        await elsewhere.click("Delete", await elsewhere.slash("campaign delete"))

    async def users():
        kept = await rows(table)
        visits = {(row.user_id, row.open) for row in kept["visit"] if row.channel == room.id}
        return visits, {row.user_id for row in kept["deletion"]}

    assert await users() == ({(table.ana.id, False), (table.bo.id, False)}, {table.ana.id, table.cy.id})
    await table.ana.click("Delete my data", await table.ana.slash("privacy delete"))
    assert await users() == ({(0, False), (table.bo.id, False)}, {table.cy.id})
    left = await dump(table)
    assert str(table.ana.id) not in left
    assert "Zqwhisper" not in left

    # The second visit is merged into the first, and the place stays private.
    await table.bo.click("Delete my data", await table.bo.slash("privacy delete"))
    assert await users() == ({(0, False)}, {table.cy.id})
