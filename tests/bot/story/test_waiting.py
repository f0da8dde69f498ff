from tests.support.places import private_channel


async def test_waiting_links_each_question_and_pings_only_those_asked(party):
    assert "nobody" in (await party.cy.slash("waiting")).text
    asked = await party.gm.slash("lantern scare", character="Mira")
    await party.gm.slash("lantern scare", character="Osk", secret=True)
    listing = await party.cy.slash("waiting")
    assert f"/{party.guild.id}/{party.channel.id}/{asked.message.id})" in listing.text
    assert "Osk" not in listing.text
    assert "Answer" not in listing.buttons
    assert (await party.cy.click("Ping them")).pings == {party.ana.id}
    assert "Osk" not in (await party.gm.slash("waiting", ping=True)).public


async def test_a_player_answers_from_the_list(party):
    await party.gm.slash("lantern scare", character="Mira")
    listing = await party.ana.slash("waiting")
    assert [button["label"] for button in listing.message.parts(2) if button["style"] == 1] == ["Answer"]
    await party.ana.click("Answer")
    assert "chooses to flee" in (await party.ana.click("Flee", listing)).public
    assert listing.buttons == []


async def test_a_gm_answers_for_everyone_who_is_late(party):
    for name in ("Mira", "Osk"):
        await party.gm.slash("lantern scare", character=name)
    await party.gm.slash("waiting")
    assert (await party.gm.click("Answer for them")).public.count("chooses to flee") == 2


async def test_a_standing_order_answers_at_once_until_it_is_taken_back(party):
    await party.ana.slash("sheet")
    await party.ana.click("Edit")
    await party.ana.click("Standing orders")
    await party.ana.select("standing orders", "always flee")
    obeyed = await party.gm.slash("lantern scare", character="Mira")
    assert "Mira chooses to flee" in obeyed.public
    assert obeyed.pings == set()
    assert "no standing orders" in (await party.ana.slash("character orders", order="Always-Flee")).private
    assert "Stand" in (await party.gm.slash("lantern scare", character="Mira")).buttons
    assert (await party.bo.slash("character orders", character="Mira")).refused("not your character")


async def test_a_gm_hands_a_character_over_with_what_waits_on_them(scene):
    await scene.gm.slash("lantern scare", character="Mira", secret=True)
    assert (await scene.ana.slash("character hand", character="Mira", member=scene.cy)).refused("Only a GM")
    await scene.gm.slash("character hand", character="Mira", member=scene.cy)
    assert "Mira dares" in (await scene.cy.slash("lantern dare")).public
    assert "Something moves" in (await scene.cy.slash("waiting")).text
    assert "nobody" in (await scene.ana.slash("waiting")).text
    assert (await scene.ana.slash("lantern dare", character="Mira")).refused("not your character")


async def test_questions_of_a_private_channel_are_listed_and_pinged_only_for_those_who_can_look_there(party):
    private = await private_channel(party, party.ana)
    await party.gm.at(private).slash("lantern scare", character="Mira")
    await party.gm.slash("lantern scare", character="Osk")
    assert "Mira" in (await party.ana.slash("waiting")).text
    assert "Mira" not in (await party.bo.slash("waiting")).text
    ping = await party.gm.click("Ping them", await party.gm.slash("waiting"))
    assert ping.pings == {party.bo.id}
    assert "Mira" not in ping.public
    assert "Ping them" not in ping.buttons
    assert (await party.gm.at(private).slash("waiting", ping=True)).pings == {party.ana.id, party.bo.id}
