"""What an import puts where, who may do it, and who can read the result."""

import time

import pytest

from scenekeeper.play.files.switching import RESTORE_DAYS
from scenekeeper.store.source import StoredSource
from scenekeeper.store.tables import campaigns
from scenekeeper_rules.core.scene import Scene
from tests.support.files import another_server, attachment, download, loaded, rows, saved
from tests.support.places import SHUT, delete, private_channel, thread_in
from tests.support.table import Seat


async def deleted(seat):
    """Deletes the campaign that is played here, and returns its last export."""
    asked = await seat.slash("campaign delete")
    assert "You can restore it" in asked.text
    assert (await seat.click("Delete", asked)).public
    return await attachment(asked)


async def state(seat):
    """The game, the GMs, and each open scene's channel."""
    return await seat.look(lambda t: (t.game.key, t.campaign.gms, {s.goal: s.channel for s in t.find(Scene)}))


async def readable(seat, *words):
    read = (await seat.slash("log")).text + (await download(seat, "campaign export"))[1].decode()
    return {word for word in words if word in read}


@pytest.fixture
async def side(table):
    """Ana, who lacks Manage Server, in a channel whose own Classic campaign she runs with the server's GM."""
    channel = table.guild.create_text_channel("side")
    await table.gm.at(channel).slash("campaign create", system="classic", name="Side")
    await table.gm.at(channel).slash("campaign gm", member=table.ana)
    await table.ana.at(channel).slash("scene start", goal="Pick the lock")
    return table.ana.at(channel)


async def test_whoever_deleted_the_server_s_campaign_restores_it_as_it_was(table):
    thread = await thread_in(table, table.channel)
    await table.gm.slash("campaign gm", member=table.ana)
    for place in (table.channel, table.stage.backstage, thread):
        await table.ana.at(place).slash("scene start", goal=f"In {place.name}")
    await table.env.bot.get_channel(thread.id).edit(archived=True)
    await table.env.settle()
    before = await state(table.gm)
    file = await deleted(table.ana)
    # A roll makes a default campaign, which has no GM.
    await table.bo.slash("r", expression="d20")
    assert (await table.bo.slash("campaign import", file=file)).refused("Only a GM")
    await table.ana.click("Replace", await table.ana.slash("campaign import", file=file))
    assert await state(table.gm) == before
    assert (len(before[1]), len(set(before[2].values()))) == (2, 3)
    assert "deletion" not in await rows(table)


async def test_a_channel_s_campaign_of_another_game_comes_back_to_that_channel_alone(table, side):
    before, servers = await state(side), await state(table.gm)
    file = await deleted(side)
    for seat in (table.gm.at(side.channel), side):
        preview = await seat.slash("campaign import", file=file)
        assert "This channel alone" in preview.text
        assert preview.buttons == ["Import", "Cancel"]
    await side.click("Import", preview)
    assert (await state(side), await state(table.gm)) == (before, servers)


async def test_the_channel_is_offered_before_the_server(table):
    await table.gm.slash("scene start", goal="The server's own")
    there = table.gm.at(table.stage.backstage)
    preview = await there.slash("campaign import", file=await download(table.gm, "campaign export"))
    assert preview.buttons == ["Import here", "Replace", "Cancel"]
    assert preview.text.index("This channel alone") < preview.text.index("The whole server. It replaces")
    assert "Bring here" in (await there.click("Import here", preview)).buttons
    assert {row.place_id for row in (await rows(table))["binding"]} == {table.guild.id, there.channel.id}


async def test_the_right_to_restore_lapses_and_replaces_nobody_else_s_campaign(table, side):
    file = await deleted(side)
    await table.gm.slash("scene start", goal="The server's own")
    assert (await table.ana.slash("campaign import", file=file)).refused("Only a GM")
    await table.env.bot.retention.sweep(int(time.time()) + RESTORE_DAYS * 24 * 3600 + 1)
    assert "deletion" not in await rows(table)
    assert (await side.slash("campaign import", file=file)).refused("Only a GM")


async def test_a_file_s_gms_and_channels_count_only_in_its_own_server(table):
    await table.gm.slash("campaign gm", member=table.ana)
    await table.gm.slash("scene start", goal="Wade")
    file = await download(table.gm, "campaign export")
    gm, _ = await another_server(table)
    await gm.click("Import", await gm.slash("campaign import", file=file))
    assert loaded(await download(gm, "campaign export"))["gms"] == [str(gm.id)]
    # Claiming to be this server's file does not make another server's channel this one's.
    edited = saved(loaded(file) | {"server": str(gm.member.guild.id)})
    await gm.click("Replace", await gm.slash("campaign import", file=edited))
    assert str(table.channel.id).encode() not in (await download(gm, "campaign export"))[1]


@pytest.mark.parametrize("from_private", [False, True], ids=["from an open channel", "from a private one"])
@pytest.mark.parametrize("where", ["here", "here, with the channels gone", "elsewhere"])
async def test_private_play_stays_private_and_open_play_readable(table, where, from_private):
    plaza, den = table.guild.create_text_channel("plaza"), await private_channel(table, table.bo)
    await table.gm.at(plaza).slash("scene start", goal="Parade")
    await table.gm.at(den).slash("scene start", goal="Plot")
    await table.bo.at(den).slash("r", expression="d20")
    assert await readable(table.ana, "Parade", "Plot") == {"Parade"}
    assert str(den.id).encode() not in (await download(table.ana, "campaign export"))[1]
    file = await deleted(table.gm)

    gm, ana, bo = table.gm, table.ana, table.bo
    if where == "elsewhere":
        gm, ana = await another_server(table)
        bo = Seat(table, gm.member.guild.add_member(table.bo.member.user), gm.channel)
    elif where != "here":
        await delete(table, plaza)
        await delete(table, den)
    server = gm.member.guild
    if from_private:
        gm = gm.at(server.create_text_channel("study", overwrites={server.default_role: SHUT}))
    await gm.click("Import", await gm.slash("campaign import", file=file))
    assert await readable(ana, "Parade", "Plot") == {"Parade"}
    assert await readable(bo, "Parade", "Plot") == {"Parade", "Plot"}
    assert "Plot" not in ana.screen
    waiting = (await gm.slash("campaign list")).buttons.count("Bring here")
    assert waiting == (0 if where == "here" else 1 + from_private)


async def test_a_channel_that_was_shut_after_play_stays_shut_elsewhere(table):
    await table.gm.at(table.stage.backstage).slash("note", text="Plot")
    channel = table.env.bot.get_channel(table.stage.backstage.id)
    await channel.set_permissions(channel.guild.default_role, overwrite=SHUT)
    await table.env.settle()
    gm, ana = await another_server(table)
    await gm.click("Import", await gm.slash("campaign import", file=await download(table.gm, "campaign export")))
    assert (await readable(ana, "Plot"), await readable(gm, "Plot")) == (set(), {"Plot"})


async def test_a_file_of_the_first_format_opens_whole_from_a_private_channel(table):
    await table.gm.slash("note", text="Parade")
    document = loaded(await download(table.gm, "campaign export"))
    old = {key: value for key, value in document.items() if key not in ("places", "server", "gms")} | {"format": 1}
    gm, ana = await another_server(table)
    gm = gm.at(gm.member.guild.create_text_channel("study", overwrites={gm.member.guild.default_role: SHUT}))
    await gm.click("Import", await gm.slash("campaign import", file=saved(old)))
    assert await readable(ana, "Parade") == {"Parade"}


@pytest.mark.parametrize(("command", "button"), [("import", "Replace"), ("delete", "Delete")])
async def test_a_preview_outlasts_a_recap(table, command, button):
    await table.gm.slash("scene start", goal="Wade")
    options = {"file": await download(table.gm, "campaign export")} if command == "import" else {}
    preview, before = await table.gm.slash(f"campaign {command}", **options), len((await rows(table))["action"])
    await table.ana.slash("recap")
    assert len((await rows(table))["action"]) == before + 1
    assert (await table.gm.click(button, preview)).public


@pytest.mark.parametrize("system", [None])
async def test_a_last_export_is_whole_for_someone_who_is_no_gm(table):
    await table.ana.slash("macro save", name="Hidden", expression="d20")
    document = loaded(await attachment(await table.gm.slash("campaign delete")))
    assert (document["secrets"], "hidden" in str(document["entities"]).lower()) == (True, True)


async def test_no_counter_decides_how_much_is_read(table, monkeypatch):
    document, read, events = loaded(await download(table.gm, "campaign export")), [], StoredSource.events
    monkeypatch.setattr(StoredSource, "events", lambda *given: read.append(given) or events(*given))

    def counting_to(last):
        return saved(document | {"log": [], "last_action": last, "seeds": [{"last_action": last, "hash": "0" * 64}]})

    assert (await table.gm.slash("campaign import", file=counting_to(10**9))).refused("last_action")
    assert (await table.gm.click("Import", await table.gm.slash("campaign import", file=counting_to(8 * 10**8)))).public
    assert (await table.gm.slash("campaign create", system="ubs", scope="server")).refused("already played")
    # The highest that is taken can be played on, exported and imported again.
    await table.ana.slash("character create", name="Mira")
    assert (
        "Replace" in (await table.gm.slash("campaign import", file=await download(table.gm, "campaign export"))).buttons
    )

    # 0.1.0 took higher, and such a campaign can still be deleted.
    await table.services.database.write(lambda c: c.execute(campaigns.update().values(action=10**9 + 1, next_id=1)))
    assert (await table.gm.slash("campaign create", system="ubs", scope="server")).refused("already played")
    assert (await table.gm.click("Delete", await table.gm.slash("campaign delete"))).public
    assert len(read) < 10
