"""How much a scene says in public."""

import pytest

from scenekeeper_rules.core.moves import campaigns

HINT = "+1 spends 1 stamina"


def public(table):
    return [message for message in table.cy.messages if not message.ephemeral]


async def setting(table, name, value):
    await table.gm.play(lambda t: campaigns.change_setting(t, name, value))


async def roll(table, seat, name, faces, kind="faculty", **options):
    table.rig(faces)
    return await seat.slash(f"roll {kind}", name=name, **options)


@pytest.mark.parametrize("by", ["commands", "picker"])
@pytest.mark.parametrize(("chatter", "messages"), [("full", 8), ("quiet", 2)])
async def test_five_rolls_a_plus_one_a_bond_and_the_end(party, chatter, messages, by):
    ana, bo = party.ana, party.bo
    await setting(party, "chatter", chatter)
    await party.gm.slash("scene start", goal="Get in", difficulty=20)
    card = await party.card()
    for seat, name in ((bo, "Sight"), (ana, "Sight"), (bo, "Voice"), (ana, "Voice"), (ana, "Hearing")):
        if by == "commands":
            last = await roll(party, seat, name, "4")
        else:
            party.rig("4")
            last = await seat.select("Pick resources", name, on=await seat.click("Roll", card))
        assert f"rolls {name}: 4" in last.text
    await ana.click("+1", last)
    await ana.slash("bond", name="Wren")
    assert "Success: Get in (Pool 21 / 20)" in (await party.gm.slash("scene end")).public
    assert len(public(party)) == messages
    assert "Mira: Hearing 5" in card.text
    assert all(len(message.buttons) <= 3 for message in public(party)[1:-1])


async def test_the_hint_is_given_once_a_player(scene):
    rolls = (scene.ana, "Sight"), (scene.ana, "Voice"), (scene.bo, "Sight"), (scene.bo, "Voice")
    assert [HINT in (await roll(scene, seat, name, "2")).public for seat, name in rolls] == [True, False, True, False]


async def test_spending_edits_the_roll_by_button_panel_or_command_and_undo_puts_it_back(scene):
    await setting(scene, "table-dice", "on")
    rolled = (await scene.ana.slash("roll faculty", name="Sight", dice="2", say="I *peer* in.")).message
    before = len(public(scene))
    await scene.ana.click("+1", rolled)
    assert rolled.text.startswith("> I *peer* in.\n\nMira rolls Sight: 3\n")
    assert "thrown at the table" in rolled.text
    await scene.ana.click("More", rolled)
    await scene.ana.submit(await scene.ana.click("Advantage"), faces="5")
    assert "Mira rolls Sight: 6\n" in rolled.text
    await scene.ana.slash("spend", on="plus-one")
    assert (rolled.text.count("Mira rolls"), "Pool 7 / 30" in rolled.text) == (1, True)
    assert len(public(scene)) == before
    await scene.gm.slash("undo")
    assert "Mira rolls Sight: 6\n" in rolled.text
    await scene.ana.click("+1", rolled)
    assert "Pool 7 / 30" in rolled.text


async def test_a_roll_that_earns_a_clue_and_a_chapter_still_has_three_buttons(party):
    await party.gm.slash("scene start", goal="Search", kind="investigation")
    await party.gm.slash("character set", field="xp", value="39", character="Mira")
    rolled = await roll(party, party.ana, "Sight", "6 4")
    assert ("chapter 2" in rolled.text, rolled.buttons) == (True, ["+1", "More", "GM: write a clue"])
    assert sorted((await party.ana.click("+1", rolled)).buttons) == ["+1", "GM: write a clue", "More"]


async def test_called_checks_fill_in_the_message_that_asked(scene):
    called = (await scene.gm.slash("gm call", check="luck")).message
    for seat, name, face in ((scene.ana, "Mira", "5"), (scene.bo, "Bram", "1")):
        scene.rig(face)
        await seat.click(f"{name}: roll luck", called)
    assert ("Mira's luck check: Heads" in called.text, "Bram's luck check: Tails" in called.text) == (True, True)
    assert public(scene)[-1].id == called.id


async def test_a_quiet_card_shows_the_gm_a_complication(scene):
    await setting(scene, "chatter", "quiet")
    assert (await roll(scene, scene.ana, "I am the cook", "3 1", "lie")).ephemeral
    card = (await scene.card()).text
    assert (card.count("I am the cook"), "a complication arises" in card) == (1, True)


@pytest.mark.parametrize("options", [{"difficulty": 30}, {"kind": "investigation"}])
async def test_with_odds_off_they_are_only_in_private(party, options):
    await setting(party, "odds", "off")
    await party.gm.slash("scene start", goal="Get in", **options)
    await roll(party, party.ana, "Sight", "2")
    assert " to go" in (await party.card()).text
    assert not any("odds" in message.text or "%" in message.text for message in public(party))
    assert "even odds" in (await party.gm.slash("odds")).private


async def test_words_from_the_picker_stand_above_the_roll(scene):
    picker = await scene.ana.click("Roll", await scene.card())
    await scene.ana.submit(await scene.ana.click("Say", picker), text="I *peer* in.")
    scene.rig("2")
    rolled = await scene.ana.select("Pick resources", "Sight", on=picker)
    assert rolled.public.startswith("> I *peer* in.\n\nMira rolls Sight: 2")
