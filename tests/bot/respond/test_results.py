"""A change to a result edits its message. Red Age's reroll stands for all such changes."""

import pytest

from scenekeeper.cogs.redage.demo import lay_table
from scenekeeper.respond.result_posts import ResultPosts
from scenekeeper.store import posts
from scenekeeper.store.posts import Post
from scenekeeper_rules.core import limits
from tests.support.messages import assert_fits
from tests.support.noise import public, setting

REROLL, MISS, HIT = "Reroll (Red-Handed)", "5, Failure", "21, Success"


@pytest.fixture
def system():
    return "redage"


@pytest.fixture
async def fight(table):
    await lay_table(table.stage)
    return table


async def miss(table, **options):
    table.rig("2")
    reply = await table.ana.slash("redage attack", weapon="Sword", target="Raider 1", **options)
    assert MISS in reply.text
    return reply.messages[-1]


async def reroll(table, on=None):
    table.rig("18 2")
    return await (table.ana.click(REROLL, on) if on else table.ana.slash("redage reroll"))


async def forbid(table, **permissions):
    channel = table.env.bot.get_channel(table.channel.id)
    await channel.set_permissions(channel.guild.me, **permissions)


@pytest.mark.parametrize("by_button", [True, False])
async def test_it_is_edited_after_a_restart_under_its_prose_and_undo_puts_it_back(fight, by_button):
    rolled = await miss(fight, say="For the *dead* god!")
    first, count = (rolled.text, rolled.buttons), len(public(fight))
    await fight.restart()
    await forbid(fight, read_message_history=False)
    reply = await reroll(fight, rolled if by_button else None)
    assert rolled.text.startswith(f"> For the *dead* god!\n\nKara · Sword at Raider 1: {HIT}")
    assert (MISS in rolled.text, REROLL in rolled.buttons, len(public(fight))) == (False, False, count)
    assert (HIT in reply.private) != by_button
    await fight.gm.slash("undo")
    assert (rolled.text, rolled.buttons) == first
    await fight.gm.slash("undo")
    assert rolled.text.startswith("~~Kara, Sword at Raider 1: Failure.")
    assert ("dead" in rolled.text, rolled.buttons) == (False, [])


async def test_a_deleted_message_is_posted_anew_whole_and_is_then_the_one_to_edit(fight):
    rolled = await miss(fight, say="Again!")
    await fight.env.bot.get_channel(fight.channel.id).get_partial_message(rolled.id).delete()
    await reroll(fight)
    anew = public(fight)[-1]
    assert anew.text.startswith(f"> Again!\n\nKara · Sword at Raider 1: {HIT}")
    await fight.gm.slash("undo")
    assert MISS in anew.text


async def test_a_message_that_discord_will_not_edit_is_posted_anew(fight):
    rolled = await miss(fight)
    fight.env.inject_error("PATCH", f"/channels/*/messages/{rolled.id}", status=400, code=50083, message="Archived")
    await reroll(fight)
    assert MISS in rolled.text
    assert HIT in public(fight)[-1].text


async def test_where_the_bot_may_not_edit_a_command_posts_and_a_button_still_edits(fight):
    rolled = await miss(fight)
    await forbid(fight, send_messages=False)
    assert HIT in (await reroll(fight)).public
    assert MISS in rolled.text
    await fight.gm.slash("undo")
    await reroll(fight, rolled)
    assert HIT in rolled.text


async def test_prose_that_took_a_message_of_its_own_is_left_and_the_roll_is_edited(fight):
    rolled = await miss(fight, say=("word " * limits.PROSE)[: limits.PROSE - 1])
    count = len(public(fight))
    await reroll(fight)
    assert (HIT in rolled.text, len(public(fight))) == (True, count)
    assert_fits(*public(fight))


async def test_a_change_that_its_message_has_no_room_for_is_a_new_one(fight):
    rolled = await miss(fight, say="word " * 700)
    fight.rig("18 2")
    assert HIT in (await fight.ana.slash("redage reroll", say="more " * 700)).public
    assert rolled.text.count(" word") == 700


async def test_an_edit_keeps_hidden_health_hidden_though_a_gm_made_it(fight):
    await fight.gm.slash("redage npc", name="Lurker", health=77, hidden=True)
    fight.rig("2")
    rolled = await fight.ana.slash("redage attack", weapon="Sword", target="Lurker")
    fight.rig("18 2")
    await fight.gm.click(REROLL, rolled.messages[-1])
    assert "Lurker takes 3 damage" in rolled.public
    assert "77" not in rolled.public


async def test_a_hint_is_given_once_a_player_even_across_a_restart(fight):
    async def is_hinted(target):
        await fight.gm.slash("redage round")
        return "a dodge costs" in (await fight.gm.slash("redage call", target=target, source="Raider 1")).public

    assert [await is_hinted(target) for target in ("Kara", "Kara", "Vesh")] == [True, False, True]
    await fight.restart()
    assert [await is_hinted(target) for target in ("Kara", "Ossin")] == [False, True]


async def test_a_quiet_roll_goes_to_its_roller_and_the_card_and_its_prose_to_the_channel(fight):
    await setting(fight, "chatter", "quiet")
    count = len(public(fight))
    fight.rig("2")
    reply = await fight.ana.slash("redage attack", weapon="Sword", target="Raider 1", say="Yield!")
    assert (MISS in reply.private, reply.public) == (True, "Kara\n> Yield!\n")
    assert "Sword at Raider 1: Failure" in (await fight.card()).text
    own = reply.message
    await reroll(fight, own)
    card = (await fight.card()).text
    assert (HIT in own.text, "Red-Handed: Success" in card, "Raider 1: Failure" in card) == (True, True, False)
    assert [message.text for message in public(fight)[count:]] == ["Kara\n> Yield!\n"]
    await fight.gm.slash("undo")
    assert "Raider 1: Failure" in (await fight.card()).text


@pytest.mark.parametrize("why", ["no scene", "no permission", "a free roll"])
async def test_a_quiet_roll_that_no_card_could_show_is_posted(fight, why):
    await setting(fight, "chatter", "quiet")
    if why == "no scene":
        await fight.gm.slash("scene end")
    elif why == "no permission":
        await forbid(fight, send_messages=False)
    rolling = (
        fight.ana.slash("r", expression="d20") if why == "a free roll" else fight.ana.slash("redage check", stat="str")
    )
    assert "d20" in (await rolling).public


async def test_a_quiet_scenes_end_does_not_bring_out_its_dice(fight):
    await setting(fight, "chatter", "quiet")
    called = await fight.gm.slash("redage call", target="Everyone", source="Raider 1")
    fight.rig("1 1")
    await fight.ana.click("Parry +6 · 75%", called)
    await fight.gm.slash("scene end")
    assert (called.text.count("Lapsed"), "Answered" in called.text, "d20" in called.text) == (2, False, False)
    assert called.text.startswith("Kara, Parry against Raider 1's melee attack: Failure.")


async def test_the_messages_of_many_rolls_are_one_write_and_a_deleted_campaigns_are_passed_over(fight, monkeypatch):
    database, campaign = fight.services.database, await fight.gm.look(lambda table: table.campaign.id)
    writes, write = [], database.run_briefly
    monkeypatch.setattr(database, "run_briefly", lambda work: writes.append(work) or write(work))
    results, keys = ResultPosts(database, pause=3600), [posts.action_key(action) for action in range(501, 521)]
    for key in keys:
        results.note(campaign, [Post(key, 1, -key)])
    results.note(campaign + 1, [Post(-2, 1, 2)])
    assert not writes
    await results.close()
    assert len(writes) == 1
    assert len(await database.read(lambda connection: posts.showing(connection, campaign, keys))) == 20


async def test_old_messages_are_forgotten_but_for_the_questions_that_wait_and_the_card(fight):
    rolled = await miss(fight)
    called = await fight.gm.slash("redage call", target="Vesh", source="Raider 1")
    campaign = await fight.gm.look(lambda table: table.campaign.id)
    await fight.services.scene_cards.results.write(campaign, [Post(posts.action_key(2 * posts.REMEMBERED), 1, 1)])
    assert HIT in (await reroll(fight)).public
    assert MISS in rolled.text
    await fight.cy.slash("redage defend", defense="parry")
    assert "Answered: Parry" in called.text
    assert await fight.card()
