from tests.support.speech import in_public

ADD = "Add to the story"


async def test_a_message_is_added_once_under_its_authors_character(party):
    ana, gm = party.ana, party.gm
    message = await ana.member.send(party.channel, f"*Mira waves* at <@{party.bo.id}>.")
    assert (await party.bo.menu(ADD, message)).refused("Only a GM")
    assert (await gm.menu(ADD, message)).buttons == ["Remove"]
    again = await ana.menu(ADD, message)
    assert again.buttons == ["Edit", "Remove"]
    assert (await party.bo.slash("log")).text.count("Mira (Ana): Mira waves at @Bo.") == 1
    await ana.click("Remove", again)
    assert "waves" not in (await party.bo.slash("log")).text
    assert [shown.id for shown in in_public(ana)] == [message.id]


async def test_a_message_can_be_added_again_once_that_is_undone(party):
    gm = party.gm
    message = await gm.member.send(party.channel, "Rain.")
    await gm.menu(ADD, message)
    await gm.slash("undo")
    await gm.menu(ADD, message)
    assert (await party.bo.slash("log")).text.count("Narrator (GM): Rain.") == 1


async def test_the_bots_own_cards_are_not_added(party):
    assert (await party.gm.menu(ADD, (await party.gm.slash("party", public=True)).message)).refused("person's own")


async def test_a_members_menu_opens_their_sheet_in_private(party):
    shown = await party.bo.menu("Sheet", party.ana)
    assert shown.ephemeral
    assert shown.text.startswith("Mira")
    assert "Edit" not in shown.buttons
    assert (await party.bo.menu("Sheet", party.cy)).refused("Cy has no active character")
    assert "New character" in (await party.cy.menu("Sheet", party.cy)).buttons
