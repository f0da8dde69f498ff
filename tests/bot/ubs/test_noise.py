"""How much a fight says in public, and what its recap keeps."""

import pytest

from tests.support.noise import Counted, assert_no_odds, public, setting


async def a_fight(table):
    """A check, two hits on a guard and the jailer, a miss, and the jailer's attack on Jack, who places a wound."""
    gm, ana, bo, counted = table.gm, table.ana, table.bo, Counted(table)
    table.rig("3")
    await counted.after(ana.slash("ubs check", stat="wits"))
    for seat, stat, foe, faces in ((ana, "swift", "Guard 1", "11 2"), (bo, "brute", "Ogre Jailer", "9 2")):
        table.rig(faces)
        won = await counted.after(seat.slash("ubs versus", stat=stat, opponent=foe, attack=True))
        await counted.after(seat.click(f"Hit {foe}", won))
    table.rig("19 2")
    await counted.after(ana.slash("ubs versus", stat="swift", opponent="Guard 2", attack=True))
    table.rig("14")
    await counted.after(
        gm.slash("ubs versus", character="Ogre Jailer", stat="brute", opponent="Jack Quickfoot", attack=True)
    )
    table.rig("3")
    lost = await counted.after(ana.slash("ubs join", stat="swift"))
    await counted.after(ana.click("Hit Jack Quickfoot", lost))
    await counted.after(ana.click("Brute 6"))
    await counted.after(gm.slash("scene end", outcome="success"))
    return counted


@pytest.mark.parametrize(("chatter", "sent", "standing"), [("full", 7, 6), ("quiet", 3, 2)])
async def test_a_check_and_four_attacks(dungeon, chatter, sent, standing):
    await setting(dungeon, "chatter", chatter)
    card = await dungeon.card()
    counted = await a_fight(dungeon)
    assert (counted.sent, len(counted.standing)) == (sent, standing)
    *replies, attack, _ = counted.standing
    assert all(len(message.buttons) <= 3 for message in (*replies, attack))
    if chatter == "full":
        assert attack.text.startswith("Ogre Jailer attacks Jack Quickfoot: Success")
        assert attack.text.endswith("Brute is wounded: disadvantage until healed (1 of 5 wounds).")
        assert attack.buttons == ["Attack", "Check", "Show scene"]
    else:
        assert "🎲" not in attack.text
        assert attack.buttons == []
        assert all(words in card.text for words in ("attack on Guard 1 lands", "Jack Quickfoot's Brute is wounded"))


async def test_the_recap_of_a_fight_tells_the_hits_the_wounds_and_who_fell(dungeon):
    await a_fight(dungeon)
    recap = (await dungeon.ana.slash("recap")).text
    assert recap.split("dungeon\n", 1)[1].splitlines() == [
        "- Jack Quickfoot's attack on Guard 1 lands.",
        "- Guard 1 is out.",
        "- Brunhild's attack on Ogre Jailer lands.",
        "- Ogre Jailer's attack on Jack Quickfoot lands.",
        "- Jack Quickfoot's Brute is wounded: disadvantage until healed (1 of 5 wounds).",
        "- Success: Escape from the Baron's dungeon",
    ]


async def test_undoing_a_hit_offers_it_again(dungeon):
    dungeon.rig("11 2")
    won = await dungeon.ana.slash("ubs versus", stat="swift", opponent="Guard 1", attack=True)
    before = won.text, won.buttons
    await dungeon.ana.click("Hit Guard 1", won)
    assert "Hit Guard 1" not in won.buttons
    await dungeon.gm.slash("undo")
    assert (won.text, won.buttons) == before


async def test_many_losers_are_a_list_and_not_a_button_each(dungeon):
    await dungeon.gm.slash("ubs npc", name="Rat", count=4)
    dungeon.rig("11 2 3 4 5")
    won = await dungeon.ana.slash("ubs versus", stat="swift", opponent="Rat 1, Rat 2, Rat 3, Rat 4", attack=True)
    assert len(won.buttons) <= 3
    await dungeon.ana.select("Hit", "Rat 3", on=won)
    assert "Rat 3 is hit" in won.text


async def test_a_call_on_the_party_fills_in_and_its_ping_goes_once_all_have_rolled(dungeon):
    count = len(public(dungeon))
    called = await dungeon.gm.slash("ubs call", stat="wits")
    for seat in (dungeon.ana, dungeon.bo, dungeon.cy):
        assert len(public(dungeon)) == count + 2
        await seat.click("Roll", called)
    assert (called.text.count("rolls Wits"), len(public(dungeon))) == (3, count + 1)


@pytest.mark.parametrize("odds", ["on", "off"])
async def test_with_odds_off_no_public_message_shows_them(dungeon, odds):
    await setting(dungeon, "odds", odds)
    called = await dungeon.gm.slash("ubs call", stat="wits")
    await dungeon.ana.click("Roll", called)
    assert called.text.count("%") == (3 if odds == "on" else 0)
    if odds == "off":
        await dungeon.gm.slash("ubs call", stat="wyrd", character="Ossian")
        assert (await dungeon.ana.slash("ubs odds", stat="wits", public=True)).refused("odds setting is off")
        assert_no_odds(dungeon)


async def test_the_card_keeps_to_six_buttons_and_more_has_the_rest(dungeon):
    assert (await dungeon.card()).buttons == ["Check", "Attack", "Contest", "Say", "More", "GM"]
    await dungeon.gm.slash("ubs hit", character="Brunhild")
    await dungeon.ana.slash("ubs versus", stat="swift", opponent="Brunhild")
    card = await dungeon.card()
    assert card.buttons == ["Join", "Check", "Attack", "Contest", "More", "GM"]
    more = await dungeon.cy.click("More", card)
    assert more.ephemeral
    assert more.buttons == ["Attack", "Contest", "Heal", "Say", "Sheet", "Party"]
    assert "Ossian" in (await dungeon.cy.click("Sheet", more)).private
