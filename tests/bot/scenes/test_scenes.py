import discord


async def test_starting_a_scene_answers_with_its_card(party):
    reply = await party.gm.slash("scene start", goal="Down the well")
    assert [message.id for message in reply.messages] == [(await party.card()).id]
    assert "Down the well" in reply.public


async def test_a_roll_is_public_and_reaches_the_card(scene):
    scene.rig("5")
    reply = await scene.ana.click("Dare")
    assert reply.public == "Mira dares: 5, Success"
    assert "Mira: oil 1" in (await scene.card()).text


async def test_a_player_cannot_start_or_end_a_scene_or_open_the_gms_controls(scene):
    assert (await scene.ana.slash("scene start", goal="Mine")).refused("Only a GM")
    assert (await scene.ana.slash("scene end")).refused("Only a GM")
    assert (await scene.ana.click("GM")).refused("Only a GM")


async def test_a_second_scene_in_the_channel_is_refused(scene):
    assert (await scene.gm.slash("scene start", goal="Another")).refused("still open")


async def test_showing_the_scene_moves_the_card_and_retires_the_old_one(scene):
    old = await scene.card()
    reply = await scene.ana.slash("scene show")
    assert (await scene.card()).id == reply.message.id != old.id
    assert old.buttons == []
    await scene.ana.click("Dare")
    assert "Mira: oil 1" in reply.text


async def test_a_replys_show_scene_button_moves_the_card_too(scene):
    await scene.ana.slash("lantern dare")
    reply = await scene.bo.click("Show scene")
    assert (await scene.card()).id == reply.message.id


async def test_an_ended_scene_keeps_its_card_without_buttons(scene):
    card = await scene.card()
    assert "Failure: Down the well" in (await scene.gm.slash("scene end", outcome="failure")).public
    assert "Ended in failure" in card.text
    assert card.buttons == []
    assert (await scene.ana.slash("scene show")).refused("No scene is open")


async def test_a_gm_ends_one_scene_and_starts_the_next_by_buttons(scene):
    await scene.gm.click("GM")
    await scene.gm.click("End scene")
    ended = await scene.gm.click("Success")
    assert "Success: Down the well" in ended.public
    assert ended.messages[-1].buttons == ["New scene", "Recap", "More"]
    assert "Mira" in (await scene.ana.click("Sheet", await scene.ana.click("More"))).private
    await scene.gm.submit(await scene.gm.click("New scene"), goal="Back up")
    assert "Back up" in (await scene.card()).text


async def test_a_deleted_card_is_posted_again_by_the_next_roll(scene):
    await scene.gm.member.delete((await scene.card()).handle)
    await scene.ana.slash("lantern dare")
    assert "Mira: oil 1" in (await scene.card()).text


async def test_buttons_work_after_a_restart(scene):
    await scene.restart()
    await scene.ana.click("Dare")
    assert "Mira: oil 1" in (await scene.card()).text


async def test_without_view_channel_a_roll_counts_and_a_note_names_the_permission(scene):
    channel = scene.env.bot.get_channel(scene.channel.id)
    await channel.set_permissions(channel.guild.me, view_channel=False)
    reply = await scene.ana.click("Dare")
    assert "Mira dares" in reply.public
    assert "View Channel" in reply.private


async def test_a_failed_reply_still_reaches_the_table(scene):
    scene.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await scene.ana.member.slash(scene.channel, "lantern dare")
    assert "Mira dares" in scene.bo.screen


async def test_a_goal_stays_text_and_pings_nobody(party):
    goal = f"@everyone **run** <@{party.bo.id}> [a](https://example.com) _x_"
    reply = await party.gm.slash("scene start", goal=goal)
    assert goal in reply.public
    assert reply.pings == set()


async def test_a_thread_inherits_the_campaign_and_holds_its_own_scene(scene):
    made = await scene.env.bot.get_channel(scene.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    thread = next(handle for handle in scene.channel.threads if handle.id == made.id)
    await scene.gm.at(thread).slash("scene start", goal="Meanwhile")
    assert "Mira dares" in (await scene.ana.at(thread).slash("lantern dare")).public
    assert "Meanwhile" in (await scene.card(thread)).text


async def test_a_direct_message_is_told_that_a_games_roll_needs_a_server(table):
    result = await table.gm.member.user.slash("roll luck")
    assert "needs a server" in str(result.response.components)


async def test_a_scene_ends_with_no_verdict_unless_someone_gives_one(scene):
    card = await scene.card()
    await scene.gm.click("GM")
    await scene.gm.click("End scene")
    assert (await scene.gm.click("No verdict")).public == "Ended: Down the well"
    assert card.text.splitlines()[:2] == ["Down the well", "Ended"]
    recap = (await scene.ana.slash("recap")).text
    assert "Ended: Down the well" in recap
    assert "Success:" not in recap
