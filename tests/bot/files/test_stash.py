from sqlalchemy import select

from scenekeeper.store.tables import stashes


async def test_what_a_campaigns_buttons_carry_goes_with_it_and_no_others(table):
    other = table.gm.at(table.guild.create_text_channel("other"))
    await other.slash("campaign create", system="lantern")
    await table.gm.slash("r", expression="d6 " + "doomed " * 20)
    kept = await other.slash("r", expression="d6 " + "spared " * 20)
    await table.gm.click("Delete", await table.gm.slash("campaign delete"))
    (body,) = await table.services.database.read(lambda connection: connection.scalars(select(stashes.c.body)).all())
    assert "spared" in body
    assert "spared" in (await other.click("Roll again", kept)).public
