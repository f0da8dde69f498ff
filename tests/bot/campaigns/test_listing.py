"""A campaign can always be found, moved, exported and deleted, whatever has become of its channel."""

import pytest

from scenekeeper.client import build_bot
from scenekeeper.settings import Config
from scenekeeper_rules.core.scene import Scene
from tests.support.files import attachment, loaded, rows
from tests.support.messages import assert_fits
from tests.support.places import delete, private_channel, thread_in


@pytest.fixture
def system():
    return None


async def fen(table, channel=None, system="ubs", name="Fen"):
    """A channel whose own campaign Ana runs, without Manage Server. Bo plays Osk, and a scene is open."""
    channel = channel or table.guild.create_text_channel("fen")
    owner = table.gm.at(channel)
    await owner.slash("campaign create", system=system, name=name)
    await owner.slash("campaign gm", member=table.ana)
    await owner.slash("campaign gm", member=table.gm, remove=True)
    await table.bo.at(channel).slash("character create", name="Osk")
    await table.ana.at(channel).slash("scene start", goal="Wade across")
    return channel


async def played_at(seat):
    """The name of the campaign in this seat's channel, and the goals of the scenes that are open there."""
    return await seat.look(lambda t: (t.campaign.name, [scene.goal for scene in t.find(Scene, channel=t.channel)]))


@pytest.mark.parametrize("system_played", ["uune", "classic", "ubs", "redage"])
async def test_a_campaign_whose_channel_is_gone_moves_here_with_its_scene(table, system_played):
    await delete(table, await fen(table, system=system_played))
    listed = await table.ana.slash("campaign list")
    assert listed.refused("Its channel is gone")
    assert "“Wade across” goes on in this channel" in (await table.ana.click("Move here", listed)).public
    assert await played_at(table.bo) == ("Fen", ["Wade across"])
    assert "Wade across" in (await table.card()).text
    assert (await table.ana.click("Move here", listed)).refused("already played")
    assert (await table.ana.slash("undo")).refused("cannot be undone")
    await table.ana.slash("scene end", outcome="abandon")
    assert await played_at(table.bo) == ("Fen", [])


async def test_manage_server_gets_its_secrets_only_by_becoming_its_gm_in_the_open(table):
    await delete(table, await fen(table))
    listed = await table.gm.slash("campaign list")
    for label in ("Export", "Delete"):
        assert (await table.gm.click(label, listed)).refused("Only a GM of that campaign")
    await table.gm.click("Move here", listed)
    assert (await table.gm.slash("campaign gm", member=table.gm)).public
    assert (
        b"Wade across" in (await attachment(await table.gm.click("Export", await table.gm.slash("campaign list"))))[1]
    )


async def test_it_is_exported_whole_and_deleted_from_afar_though_the_bot_saw_nothing(table):
    channel, seat = await fen(table), table.ana
    await table.ana.at(channel).slash("note", text="The butler", secret=True)
    await delete(table, channel)
    await table.restart()
    listed = await seat.click("Campaigns", await seat.slash("campaign info"))
    assert "Its channel is gone" in listed.text
    assert b"The butler" in (await attachment(await seat.click("Export", listed)))[1]
    await seat.click("Cancel", await seat.click("Delete", listed))
    asked = await seat.click("Delete", listed)
    assert b"The butler" in (await attachment(asked))[1]
    assert (await seat.click("Delete", asked)).refused("deleted the campaign")
    assert set(await rows(table)) == {"deletion"}
    assert (await seat.click("Export", listed)).refused("no longer played")


async def test_an_archived_thread_is_not_gone(table):
    thread = await thread_in(table, table.channel)
    await fen(table, thread)
    await table.env.bot.get_channel(thread.id).edit(archived=True)
    await table.env.settle()
    assert table.env.bot.get_channel(thread.id) is None
    assert f"Played in <#{thread.id}>" in (await table.ana.slash("campaign list")).text


async def test_a_player_knows_only_of_campaigns_where_they_can_look(table):
    private = await fen(table, await private_channel(table, table.ana, table.bo), name="Plot")
    await fen(table)

    async def known(seat):
        listed = await seat.slash("campaign list")
        return {name for name in ("Plot", "Fen") if name in listed.text}, bool(listed.buttons)

    for _ in ("while the channel stands", "once it is gone"):
        assert await known(table.cy) == ({"Fen"}, False)
        assert await known(table.bo) == ({"Plot", "Fen"}, False)
        assert await known(table.gm) == await known(table.ana) == ({"Plot", "Fen"}, True)
        assert await table.cy.suggest("campaign move", "name") == []
        assert "Plot" not in (await table.cy.slash("campaign move", name="Plo")).text
        if private:
            private = await delete(table, private)


async def test_a_former_gm_s_buttons_do_nothing(table):
    channel = await fen(table)
    listed = await table.ana.slash("campaign list")
    await table.ana.at(channel).slash("campaign gm", member=table.cy)
    await table.cy.at(channel).slash("campaign gm", member=table.ana, remove=True)
    for label in ("Move here", "Export", "Delete"):
        assert (await table.ana.click(label, listed)).refused("Only a GM of that campaign")


async def test_a_private_scene_comes_only_when_its_gm_brings_it(table):
    await fen(table, await private_channel(table, table.ana, table.bo))
    moved = await table.ana.slash("campaign move", name="fen")
    assert "Wade across" in moved.private
    assert "Wade across" not in table.cy.screen + (await table.cy.slash("log")).text
    assert "Bring here" not in (await table.bo.slash("campaign list")).buttons
    await table.ana.click("Bring here", await table.ana.slash("campaign list"))
    assert await played_at(table.cy) == ("Fen", ["Wade across"])
    assert (await table.ana.click("Bring here", moved)).refused("no longer waits")


async def test_a_scene_that_the_campaign_still_reaches_stays(table):
    channel = await fen(table)
    assert (await table.ana.slash("campaign move", name="Fen", scope="server")).public
    assert await played_at(table.bo) == ("Fen", [])
    assert await played_at(table.bo.at(channel)) == ("Fen", ["Wade across"])


async def test_moving_never_loses_or_takes_over_another_campaign(table):
    home, other = await fen(table), await fen(table, name="Moor")
    assert (await table.ana.at(other).slash("campaign move", name="Fen")).refused("“Moor” is already played")
    assert (await table.ana.at(other).slash("campaign move", name="Fen", scope="server")).refused("in front of")
    await table.cy.slash("scene start", goal="Cy's own")
    assert (await table.ana.slash("campaign move", name="Fen")).refused("Manage Server")
    assert (await table.gm.slash("campaign move", name="Fen", scope="server")).refused("already played")
    assert await played_at(table.bo.at(home)) == ("Fen", ["Wade across"])

    assert (await table.ana.at(table.stage.backstage).slash("campaign move", name="Fen")).public
    assert await played_at(table.bo.at(table.stage.backstage)) == ("Fen", ["Wade across"])
    assert (await played_at(table.bo))[1] == ["Cy's own"]
    assert len((await rows(table))["campaign"]) == 3


async def test_namesakes_are_told_apart_and_a_long_list_has_pages(table):
    channels = [table.guild.create_text_channel(f"room-{number}") for number in range(5)]
    for channel in channels:
        await table.gm.at(channel).slash("campaign create", system="ubs", name="W" * 80)
    listed = await table.gm.slash("campaign list")
    assert len(listed.messages) == 1
    assert_fits(listed.message)
    assert f"<#{channels[4].id}>" in (await table.gm.click("Next", listed)).text
    names = await table.gm.suggest("campaign move", "name")
    await table.gm.slash("campaign move", name=names[2])
    bound = {row.place_id for row in (await rows(table))["binding"]}
    assert bound == {channel.id for channel in (*channels, table.channel)} - {channels[2].id}


async def test_a_switched_off_game_s_campaign_is_listed_moved_exported_and_deleted(table):
    await fen(table)
    await table.env.restart_bot(build_bot(Config.model_construct(database_url=table.url, card_pause=0, games="uune")))
    table.stage.services = table.env.bot.services
    assert "played in this channel" in (await table.ana.slash("campaign move", name="Fen")).public
    assert await table.ana.suggest("campaign move", "name") == ["Fen"]
    listed = await table.ana.slash("campaign list")
    assert "played here" in listed.text
    assert "UBS is switched off" in listed.text
    assert loaded(await attachment(await table.ana.click("Export", listed)))["system"] == "ubs"
    assert (await table.ana.click("Delete", await table.ana.click("Delete", listed))).public
    assert "campaign" not in await rows(table)


async def test_a_moved_scene_s_recap_holds_what_was_played_before_the_move(table):
    channel = await fen(table)
    await table.ana.at(channel).slash("note", text="The mist rises")
    await delete(table, channel)
    await table.ana.slash("campaign move", name="Fen")
    await table.ana.slash("note", text="The far bank")
    told = (await table.bo.slash("recap", scene="Wade across")).text
    assert "The mist rises" in told
    assert "The far bank" in told
