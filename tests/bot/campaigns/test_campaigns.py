import pytest
from simcord.enums import ChannelType

from scenekeeper.games import load_games
from tests.support.places import thread_in


@pytest.fixture
def system():
    return None


async def test_a_new_server_plays_the_default_game_and_its_first_scene_makes_a_gm(table):
    info = (await table.bo.slash("campaign info")).private
    assert load_games()[0].rules.title in info
    assert "nobody yet" in info
    started = await table.ana.slash("scene start", goal="Begin")
    assert "Ana is now a GM" in started.public
    assert "/campaign gm" in started.public
    assert (await table.bo.slash("scene end")).refused("Only a GM")


async def test_manage_server_changes_the_gms_but_is_not_one(table):
    await table.ana.slash("scene start", goal="Begin")
    await table.ana.slash("note", text="The butler", secret=True)
    assert "butler" not in (await table.gm.slash("log")).text
    assert (await table.bo.slash("campaign gm", member=table.bo)).refused("Only a GM")
    assert (await table.gm.slash("campaign gm", member=table.ana, remove=True)).refused("only GM")
    await table.gm.slash("campaign gm", member=table.bo)
    await table.bo.slash("campaign gm", member=table.ana, remove=True)
    assert (await table.ana.slash("scene end")).refused("Only a GM")
    assert "butler" in (await table.bo.slash("log")).text


async def test_the_nearest_campaign_wins(table):
    category = table.guild.create_category("Games")
    inner, sibling = (table.guild.create_text_channel(name, category=category) for name in ("inner", "sibling"))
    await table.gm.at(sibling).slash("campaign create", system="lantern", name="Wide", scope="category")
    await table.gm.at(inner).slash("campaign create", system="lantern", name="Narrow")
    assert "Narrow\nPlays Lantern in this channel" in (await table.ana.at(inner).slash("campaign info")).text
    assert "Wide\nPlays Lantern in this category" in (await table.ana.at(sibling).slash("campaign info")).text
    assert "in this server" in (await table.ana.slash("campaign info")).text
    assert (await table.gm.slash("campaign create", system="lantern", scope="category")).refused("not in a category")


async def test_a_forum_post_inherits_from_its_category(table):
    category = table.guild.create_category("Games")
    lobby = table.guild.create_text_channel("lobby", category=category)
    await table.gm.at(lobby).slash("campaign create", system="lantern", name="Wide", scope="category")
    forum = table.env.backend.create_channel(table.guild.id, "posts", type=ChannelType.FORUM, parent_id=category.id)
    post = await thread_in(table, table.guild.channels[forum.name])
    assert "Wide" in (await table.ana.at(post).slash("campaign info")).text


async def test_creating_needs_standing_and_never_replaces_a_played_campaign(table):
    assert (await table.ana.slash("campaign create", system="lantern")).refused("Manage Server")
    await table.gm.slash("campaign create", system="lantern", name="First")
    await table.ana.slash("character create", name="Mira")
    assert (await table.gm.slash("campaign create", system="lantern")).refused("“First” is already played")


async def test_a_channels_gm_cannot_take_over_the_servers_campaign(table):
    await table.bo.at(table.stage.backstage).slash("scene start", goal="Bo's")
    await table.gm.slash("campaign create", system="lantern")
    await table.gm.slash("campaign gm", member=table.ana)
    assert (await table.ana.slash("campaign create", system="lantern", scope="server")).refused("other GMs")


async def test_a_button_of_a_covered_campaign_says_so(table):
    await table.gm.slash("campaign create", system="lantern", scope="server")
    await table.ana.slash("character create", name="Mira")
    card = await table.gm.slash("scene start", goal="Old")
    await table.gm.slash("campaign create", system="lantern")
    assert (await table.ana.click("Dare", card)).refused("no longer played here")


async def test_another_games_command_names_this_games(table):
    assert (await table.ana.slash("lantern dare")).refused(f"plays {load_games()[0].rules.title}")
    await table.gm.slash("campaign create", system="lantern")
    assert (await table.ana.slash("roll luck")).refused("Use /lantern dare")
    assert (await table.gm.slash("karma")).refused("plays Lantern")
    assert (await table.ana.slash("sleep", hours=8)).refused("plays Lantern")


async def test_guilds_share_nothing(table):
    await table.ana.slash("character create", name="Mira")
    other = table.env.create_guild("Other")
    there = type(table.ana)(table, other.add_member(table.ana.member.user), other.create_text_channel("there"))
    assert (await there.slash("sheet", character="Mira")).refused("no character called")
    assert await there.suggest("sheet", "character") == []
    assert "Mira" not in (await there.slash("log")).text


async def test_info_lists_each_setting_with_its_value_and_meaning(table):
    await table.gm.slash("campaign create", system="lantern")
    await table.gm.slash("campaign set", setting="table_dice", value="yes")
    assert "table-dice: on\nPlayers may throw" in (await table.ana.slash("campaign info")).text
    assert (await table.gm.slash("campaign set", setting="table-dise", value="on")).refused("Did you mean table-dice")
    assert (await table.ana.slash("campaign set", setting="table-dice", value="off")).refused("Only a GM")
