import re

from scenekeeper.cogs.help.topics import TITLES
from scenekeeper.respond.commands import COMMANDS
from tests.support.messages import Reply


async def test_help_fits_the_readers_role(party):
    for_player, for_gm = (await party.ana.slash("help")).private, (await party.gm.slash("help")).private
    assert "/lantern dare" in for_player
    assert "/lantern scare" not in for_player
    assert "/lantern scare" in for_gm


async def test_rules_are_found_by_a_slip_or_a_question_with_the_campaigns_setting_in_place(table):
    for typed in ("dares", "DARE", "darse", "how do dares work?", "must make"):
        assert "A d6 and a knack" in (await table.ana.slash("rules", topic=typed)).private, typed
    await table.gm.slash("campaign set", setting="table-dice", value="on")
    assert "table-dice is on" in (await table.ana.slash("rules", topic="dares", public=True)).public
    assert (await table.ana.slash("rules", topic="zeppelin")).refused("No rule of Lantern")
    assert await table.ana.suggest("rules", "topic", "walls") == ["knack: Climbing"]


async def test_the_rules_can_be_browsed_and_a_table_rolled_on(table):
    await table.gm.slash("help")
    await table.gm.click("Rules")
    await table.gm.select("Kind", "Table")
    assert "3: A sigh" in (await table.gm.select("topic", "Noises")).private
    table.rig("2")
    assert "Noises\nA scrape\nGM · d4 = 2" in (await table.gm.click("Roll")).private


async def test_every_topic_is_short_and_names_only_commands_that_exist(table):
    shown = await table.ana.slash("help")
    seen = set()
    for title in reversed(TITLES.values()):
        page = await table.ana.select("More help", title, on=shown)
        assert page.text.startswith(title)
        assert len(page.text) < 500
        seen |= set(re.findall(r"/[a-z]+(?: [a-z]+)?", page.text))
    assert {"/macro save", "/campaign export", "/privacy delete", "/log pages", "/r"} <= seen
    assert all(named[1:] in COMMANDS or named[1:].split()[0] in COMMANDS for named in seen)


async def test_help_and_its_topics_work_in_a_direct_message(table):
    user = table.env.create_user("Dee")
    shown = Reply(await user.slash("help"))
    assert "/r 2d6+1" in shown.text
    (menu,) = shown.message.parts(3)
    games = Reply(await user.select(shown.message.handle, ["games"], custom_id=menu["custom_id"]))
    assert "Red Age" in games.text
    assert not games.buttons
