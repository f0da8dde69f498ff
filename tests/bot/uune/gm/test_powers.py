"""The features that touch no roll, by the sheet's buttons and forms."""

import pytest


async def take(seat, feature, **detail):
    await seat.slash("character add", kind="feature", name=feature, **detail)
    return await seat.slash("sheet")


async def test_keen_ear_is_answered_in_words_that_only_its_player_reads(party):
    await take(party.ana, "Keen Ear")
    form = await party.ana.click("Eavesdrop")
    party.rig("5")
    assert (await party.ana.submit(form, choice="The guards")).pings == {party.gm.id}
    assert (await party.ana.click("Write an answer")).refused("Only a GM")
    answered = await party.gm.submit(await party.gm.click("Write an answer"), text="One is lying")
    assert answered.pings == {party.ana.id}
    assert "One is lying" in (await party.ana.click("Read")).private
    assert (await party.bo.click("Read")).refused("for someone else")
    assert "lying" not in party.bo.screen + (await party.bo.slash("log")).text


async def test_intuitive_has_one_tap_answers(party):
    await take(party.ana, "Intuitive")
    party.rig("6")
    await party.ana.slash("use", feature="Intuitive")
    await party.gm.click("Uneasy")
    assert "You feel uneasy" in (await party.ana.click("Read")).private


async def test_a_telepathic_conversation(party):
    await take(party.ana, "Telepathy")
    sent = await party.ana.submit(await party.ana.click("Send a thought"), target="Bram", choice="Duck now")
    assert sent.pings == {party.bo.id}
    assert "Duck now" in (await party.bo.click("Read")).private
    await party.bo.submit(await party.bo.click("Reply as Bram"), text="Ducking")
    assert "Ducking" in (await party.gm.click("Read")).private
    typed = await party.ana.slash("use", feature="Telepathy", target="Bram", choice="Duck again")
    assert typed.message.ephemeral
    assert "Duck" not in party.cy.screen


async def test_a_medic_picks_a_patient(party):
    await party.bo.slash("character set", field="wounds", value="1")
    await take(party.ana, "Medic")
    assert "leaving 0 wounds" in (await party.ana.submit(await party.ana.click("Patch up"), target="Bram")).public


async def test_a_companion_opens_its_own_sheet(party):
    await party.ana.slash("character add", kind="feature", name="Companion", detail="Rex")
    sheet = await party.ana.click("Their sheet")
    assert ("Mira's companion" in sheet.private, "Build" in sheet.buttons) == (True, True)


@pytest.mark.parametrize(
    ("feature", "start", "end"),
    [
        ("Transform", "Shift (2 stamina)", "Unshift"),
        ("Bound Item/Companion", "Summon (1 stamina)", "Dismiss"),
        ("Revenant", "Die", "Reanimate"),
        ("Play Dead", "Play dead", "Recover"),
    ],
)
async def test_a_button_turns_into_its_opposite(party, feature, start, end):
    assert end not in (await take(party.ana, feature, detail="Wolf")).buttons
    assert feature in (await party.ana.click(start)).public
    assert start not in (await party.ana.slash("sheet")).buttons
    await party.ana.click(end)
    assert start in (await party.ana.slash("sheet")).buttons


async def test_a_navigator_and_a_gatherer_fill_in_forms(party):
    await take(party.ana, "Flawless Navigator")
    await party.ana.submit(await party.ana.click("Memorize a place"), choice="The mill")
    assert "knows the way to The mill" in (await take(party.ana, "Component Magic")).text
    form = await party.ana.click("Gather a component")
    party.rig("4")
    assert "Silver Orb" in (await party.ana.submit(form, choice="Metal", target="Silver")).public


async def test_a_deed_for_a_patron(party):
    await take(party.ana, "Patron Magic")
    assert "Favor 0 → 5" in (await party.ana.select("Use a feature", "Convert +5")).public
