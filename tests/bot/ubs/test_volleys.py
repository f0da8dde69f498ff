"""Several NPCs' attacks, from the GM's panel to the wounds."""

from tests.support.messages import assert_fits
from tests.support.noise import public, setting


async def aiming(table):
    return await table.gm.click("NPCs attack", await table.gm.click("GM", await table.card()))


async def test_three_attacks_are_one_message_that_fills_in(dungeon):
    gm, ana, bo, count = dungeon.gm, dungeon.ana, dungeon.bo, len(public(dungeon))
    stale = await aiming(dungeon)
    await aiming(dungeon)
    await gm.select("All of these", "Jack Quickfoot")
    await gm.select("Ogre Jailer", "Ogre Jailer → Brunhild")
    dungeon.rig("14 9 9")
    await gm.click("Roll 3 attacks")
    assert (await gm.click("Roll 3 attacks", stale)).refused("No NPC here is free")
    attacks = next(message for message in public(dungeon) if "Cancel" in message.buttons)
    assert "3 attacks\nwaiting on Brunhild and Jack Quickfoot" in (await dungeon.card()).text
    assert (await dungeon.cy.click("Defend", attacks)).refused("None of these attacks")

    picker = await ana.click("Defend", attacks)
    assert "Guard 1 and Guard 2 attack Jack Quickfoot" in picker.text
    wins = sum(
        (a < 12, a if a < 12 else -a, 12) > (b < 10, b if b < 10 else -b, 10)
        for a in range(1, 21)
        for b in range(1, 21)
    )
    dungeon.rig("3 11")
    await ana.click(f"Swift 12 · {(wins / 400) ** 2:.1%}")
    await ana.click("Brute 6", attacks)
    assert [m.text for m in gm.messages if m.is_ping] == [f"<@{bo.id}> Ogre Jailer attacks Brunhild."]
    await bo.click("Defend", await dungeon.card())
    dungeon.rig("2")
    await bo.click(next(label for label in bo.messages[-1].buttons if label.startswith("Brute")))
    for told in ("Guard 1 attacks Jack Quickfoot: Hit", "Guard 2 attacks Jack Quickfoot: Miss", "1 extra hit left"):
        assert told in attacks.text
    assert "Defend" not in attacks.buttons
    assert len(public(dungeon)) == count + 1


async def test_a_timed_fault_is_chosen_until_it_is_put_aside(dungeon):
    ana, detail = dungeon.ana, "disadvantage until the scene ends"
    await dungeon.gm.slash("character add", kind="fault", name="Poisoned", detail=detail, character="Jack Quickfoot")
    # Under 6 is 5 in 20, and twice running 1 in 16.
    assert "Brute 6 · 6.3%" in (await ana.click("Check", await dungeon.card())).buttons
    await ana.select("Skill or fault", "No skill or fault")
    dungeon.rig("5")
    assert "Success" in (await ana.click("Brute 6 · 25%")).public


async def test_a_horde_attacks_a_page_at_a_time_and_can_be_called_off(dungeon):
    gm = dungeon.gm
    await gm.slash("ubs npc", name="Rat", count=20, swift=14)
    card = await aiming(dungeon)
    assert len(card.messages) == 1
    assert_fits(card.message)
    await gm.select("Stat", "All with Wits")
    await gm.click("Next")
    await gm.select("Rat 6", "Rat 6 → Ossian")
    assert (await gm.click("Roll 9 attacks")).refused("from 1 to 8")
    await gm.select("Rat 6", "Rat 6 holds back")
    await gm.click("Roll 8 attacks")
    assert "Rat 2 (Wits 10)" in (await dungeon.bo.click("Defend")).text
    assert (await dungeon.bo.click("Cancel")).refused("Only a GM")
    await gm.click("Cancel")
    assert not any("Defend" in message.buttons for message in public(dungeon))


async def test_in_a_quiet_channel_the_wound_still_waits_in_public_and_undo_asks_again(dungeon):
    await setting(dungeon, "chatter", "quiet")
    await aiming(dungeon)
    await dungeon.gm.select("All of these", "Ossian")
    dungeon.rig("9 9 9")
    await dungeon.gm.click("Roll 3 attacks")
    dungeon.rig("1 1 10")
    assert "Guard 2 attacks Ossian: Miss" in (await dungeon.cy.slash("ubs join", stat="wyrd")).private
    assert "2 wounds to place" in dungeon.bo.screen
    await dungeon.gm.slash("undo")
    assert any({"Defend", "Cancel"} <= set(message.buttons) for message in public(dungeon))
    assert not any("Wyrd 12" in message.buttons for message in public(dungeon))
