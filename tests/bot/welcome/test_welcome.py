import re

import discord
import pytest

from scenekeeper.store import campaigns
from tests.support.messages import assert_fits


def hash_in(shown):
    (found,) = re.findall(r"[0-9a-f]{64}", shown.text)
    return found


async def played(seat):
    return await seat.look(lambda table: (table.game.key, table.campaign.gms))


async def all_campaigns(table):
    return await table.services.database.read(lambda connection: campaigns.in_guild(connection, table.guild.id))


async def forbid(table, channel, **permissions):
    guild = table.env.bot.get_guild(table.guild.id)
    await guild.get_channel(channel.id).set_permissions(guild.me, overwrite=discord.PermissionOverwrite(**permissions))
    await table.env.settle()


async def test_it_offers_each_game_and_pings_nobody(welcome):
    assert welcome.buttons == [
        "Play an adventure",
        "Uune",
        "Uune Classic",
        "UBS",
        "Red Age",
        "Lantern",
        "New character",
        "Become GM",
        "Help",
    ]
    assert not welcome.pings
    assert_fits(welcome)


@pytest.mark.parametrize("lacking", ["view_channel", "send_messages"])
async def test_it_goes_to_the_first_channel_that_the_bot_may_write_in(table, join, lacking):
    await forbid(table, table.channel, **{lacking: False})
    await join()
    assert (len(table.gm.messages), len(table.gm.at(table.stage.backstage).messages)) == (0, 1)


async def test_with_no_channel_to_write_in_nothing_is_kept_and_help_offers_the_same(table, join):
    for channel in (table.channel, table.stage.backstage):
        await forbid(table, channel, send_messages=False)
    await join()
    assert not table.gm.messages
    assert not await all_campaigns(table)
    await table.gm.click("UBS", await table.gm.slash("help"))
    assert await played(table.ana) == ("ubs", (table.gm.id,))


async def test_its_buttons_and_its_hash_outlast_a_change_of_mind(table, welcome):
    for game in ("Uune", "UBS", "Red Age"):
        assert f"playing {game}" in (await table.gm.click(game, welcome)).public
    assert (await table.gm.click("Red Age", welcome)).refused("already plays")
    made = await table.ana.submit(await table.ana.click("New character", welcome), name="Mira")
    assert "Mira" in made.public
    assert "/redage check" in (await table.ana.click("Help", welcome)).private
    assert "New scene" in (await table.gm.click("Become GM", welcome)).buttons
    assert hash_in(await table.ana.slash("campaign info")) == hash_in(welcome)
    assert [bound.system for bound in await all_campaigns(table)] == ["redage"]


async def test_a_player_cannot_take_the_server_from_its_owner(table, welcome):
    assert (await table.ana.click("UBS", welcome)).refused("Manage Server")
    await table.ana.click("Become GM", welcome)
    assert (await table.ana.click("UBS", welcome)).refused("Manage Server")
    assert (await table.gm.click("Uune", welcome)).buttons == ["Become GM"]
    await table.gm.click("Red Age", welcome)
    assert (await table.ana.click("Become GM", welcome)).refused("has a GM now")
    assert await played(table.ana) == ("redage", (table.gm.id,))


async def test_a_channels_gm_picks_only_that_channels_game(table, welcome):
    await table.gm.slash("campaign create", system="lantern")
    assert (await table.ana.click("UBS", welcome)).refused("Only a GM")
    await table.gm.slash("campaign gm", member=table.ana)
    await table.ana.click("UBS", welcome)
    assert [(await played(seat))[0] for seat in (table.ana, table.ana.at(table.stage.backstage))] == ["ubs", "uune"]


async def test_a_switch_asks_first_acts_once_and_keeps_the_old_campaign(table, welcome):
    await table.ana.slash("character create", name="Mira")
    offer, late = [await table.gm.click(game, welcome) for game in ("UBS", "Red Age")]
    assert offer.ephemeral
    assert await played(table.ana) == ("uune", ())
    switched = await table.gm.click("Switch to UBS", offer)
    assert (await table.gm.click("Switch to Red Age", late)).refused("nothing was switched")
    assert await played(table.ana) == ("ubs", (table.gm.id,))
    assert hash_in(switched) == hash_in(welcome)

    await table.env.bot.retention.sweep(2**40)
    gm, ana = table.gm.at(table.stage.backstage), table.ana.at(table.stage.backstage)
    listed = await gm.slash("campaign list")
    assert "set aside" in listed.private
    assert (await gm.click("Export", listed, nth=1)).message.attachments
    await gm.click("Move here", listed)
    assert "Mira" in (await ana.slash("sheet")).text
    assert hash_in(await ana.slash("campaign info")) != hash_in(welcome)


async def test_a_seed_that_has_been_rolled_from_stays_with_its_campaign(table, welcome):
    await table.ana.slash("r", expression="d20")
    await table.gm.slash("campaign create", system="ubs", name="Dolonwood", scope="server")
    switched = await table.gm.click("Switch to UBS")
    assert "Dolonwood" in switched.public
    assert hash_in(switched) == hash_in(await table.ana.slash("campaign info")) != hash_in(welcome)
    gm = table.gm.at(table.stage.backstage)
    await gm.slash("campaign move", name="Uune")
    assert hash_in(await gm.slash("campaign info")) == hash_in(welcome)


async def test_one_users_deletion_leaves_the_rest_of_a_campaign_that_is_set_aside(table, welcome):
    await table.ana.slash("character create", name="Mira")
    await table.bo.slash("character create", name="Tam")
    await table.gm.click("Switch to UBS", await table.gm.click("UBS", welcome))
    await table.ana.click("Delete my data", await table.ana.slash("privacy delete"))
    gm = table.gm.at(table.stage.backstage)
    await gm.slash("campaign move", name="Uune")
    party = (await gm.slash("party")).text
    assert ("Tam" in party, "Mira" in party) == (True, False)


async def test_a_campaign_that_is_set_aside_can_be_deleted(table, welcome):
    await table.ana.slash("character create", name="Mira")
    await table.gm.click("Switch to UBS", await table.gm.click("UBS", welcome))
    asked = await table.gm.click("Delete", await table.gm.slash("campaign list"), nth=1)
    await table.gm.click(asked.buttons[0], asked)
    assert [bound.system for bound in await all_campaigns(table)] == ["ubs"]


async def test_a_server_that_invites_the_bot_back_keeps_its_campaign(table, join):
    created = await table.gm.slash("campaign create", system="ubs", scope="server")
    await table.ana.slash("character create", name="Mira")
    await join()
    back = table.ana.messages[-1]
    assert "plays UBS" in back.text
    assert hash_in(back) == hash_in(created)
    assert (await table.gm.click("Uune", back)).buttons == ["Switch to Uune"]
    assert "UBS" in (await table.ana.click("Campaigns", back)).private


@pytest.mark.parametrize(
    ("command", "options"),
    [("scene start", {"goal": "Mine"}), ("scene end", {}), ("undo", {}), ("character retire", {"character": "Mira"})],
)
async def test_a_gms_deed_offers_the_job_to_the_owner_alone(table, command, options):
    await table.ana.slash("character create", name="Mira")
    await table.ana.slash("scene start", goal="For fun")
    assert (await table.bo.slash(command, **options)).buttons == []
    became = await table.gm.click("Become GM", await table.gm.slash(command, **options))
    assert "is now a GM" in became.public
    assert await played(table.bo) == ("uune", (table.ana.id, table.gm.id))


async def test_a_form_that_only_a_gm_may_send_can_be_sent_again_as_one(table, welcome):
    await table.ana.click("Become GM", welcome)
    await table.ana.slash("campaign gm", member=table.gm)
    form = await table.gm.click("New scene", await table.gm.slash("help"))
    await table.ana.slash("campaign gm", member=table.gm, remove=True)
    assert (await table.gm.submit(form, goal="Begin")).buttons == ["Become GM", "Try again"]
