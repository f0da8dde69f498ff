import pytest

from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.notation.moves import reveal

TELLING = ("765432", "poison", "d999999", "whispers")


async def roll(table, seat, secret):
    table.rig("765432")
    return await seat.slash("r", expression="d999999 poison", secret=secret, say="She whispers")


async def all_that_is_seen_by(seat):
    await seat.slash("log")
    await seat.slash("recap")
    return seat.screen + "".join(str(message.handle.components) for message in seat.messages).replace(r"\xa0", " ")


async def test_a_secret_roll_reaches_its_roller_and_the_gm_alone(table):
    await table.gm.slash("scene start", goal="Supper")
    reply = await roll(table, table.ana, "gm")
    assert reply.message.ephemeral
    assert "Total 765432" in reply.private
    assert (await table.bo.click("Read")).refused("someone else")
    seen = await all_that_is_seen_by(table.bo)
    assert "A secret from Ana" in seen
    assert not [word for word in TELLING if word in seen]
    assert "Total 765432" in (await table.gm.click("Read")).private


async def test_a_blind_roll_is_hidden_from_its_roller_too(table):
    reply = await roll(table, table.ana, "blind")
    action = await table.gm.look(lambda t: t.campaign.action)
    assert reply.message.ephemeral
    assert "only the GMs see it" in reply.private
    await table.ana.click("Read")
    await all_that_is_seen_by(table.ana)
    assert not [word for word in TELLING if word in table.ana.screen]
    with pytest.raises(Refusal, match="someone else"):
        await table.ana.play(lambda t: reveal(t, EventRef(action, 0)))
    assert "Total 765432" in (await table.gm.click("Reveal", await table.gm.click("Read"))).public


async def test_reveal_tells_the_table_once_and_counts_no_die_twice(table):
    secret = await roll(table, table.gm, "gm")
    assert secret.ephemeral
    await table.restart()
    shown = await table.gm.click("Reveal")
    assert all(word in shown.public for word in (*TELLING, "Revealed by GM"))
    assert "Reveal" not in secret.buttons
    assert not any(event.dice for event in await table.gm.look(lambda t: t.source.events(t.campaign.action)))


async def test_rolling_a_secret_again_stays_secret(table):
    secret = await roll(table, table.ana, "gm")
    table.rig("4321")
    again = await table.ana.click("Roll again", secret)
    assert "Total 4321" in again.private
    assert "4321" not in table.bo.screen


@pytest.mark.parametrize("system", [None])
async def test_a_secret_needs_a_gm_to_tell(table):
    assert (await table.ana.slash("r", expression="d6", secret="blind")).refused("no GM")


async def test_a_roll_is_revealed_once_however_many_hold_its_button(table):
    secret = await roll(table, table.ana, "gm")
    read = await table.gm.click("Read")
    assert "765432" in (await table.ana.click("Reveal", secret)).public
    assert (await table.gm.click("Reveal", read)).refused("already been revealed")
