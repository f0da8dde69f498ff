"""A whole fight by thumb, its turn order, its timed entries and its named spells."""

from tests.bot.redage.test_noise import ROUNDS
from tests.support.double_clicks import click_twice, twice
from tests.support.noise import Counted, public, setting

PARRIES = {"ana": "Parry +6", "bo": "Parry +1", "cy": "Parry +2"}


def starting(label, shown):
    return next(each for each in shown.buttons if each.startswith(label))


class Thumbs(Counted):
    """Counts each press of a button, and each form that is sent, along with the public messages."""

    taps = 0

    async def press(self, seat, label, on):
        self.taps += 1
        return await self.after(seat.click(starting(label, on), on))

    async def send(self, seat, form, **answers):
        self.taps += 1
        return await self.after(seat.submit(form, **answers))


async def test_three_rounds_from_new_scene_to_its_end_take_at_most_35_taps(fight):
    gm, ended = fight.gm, await fight.gm.slash("scene end")
    thumbs, menus = Thumbs(fight), {}
    await thumbs.send(gm, await thumbs.press(gm, "New scene", ended), goal="Hold the ford")
    panel = await thumbs.press(gm, "GM", await fight.card())
    form = await thumbs.press(gm, "Add NPCs", panel)
    await thumbs.send(gm, form, name="4 Wight", numbers="DC 12, Health 6")
    for number, (attacks, defenses) in enumerate(ROUNDS):
        if number:
            await thumbs.press(gm, "Next round", panel)
        for name, _, foe, faces in attacks:
            seat = getattr(fight, name)
            menus[name] = menus.get(name) or await thumbs.press(seat, "Attack", await fight.card())
            fight.rig(faces)
            assert f"at Wight {foe}" in (await thumbs.press(seat, f"Wight {foe}", menus[name])).public
        await thumbs.press(gm, "Attack as listed", panel)
        called = next(message for message in thumbs.standing[::-1] if not message.is_ping)
        for _, _, name, faces in defenses:
            fight.rig(faces)
            await thumbs.press(getattr(fight, name), PARRIES[name], called)
        assert called.text.count("Parry against Wight") == 3
        assert len((await fight.card()).buttons) <= 6
    await thumbs.press(gm, "End scene", panel)
    assert "Hold the ford" in (await thumbs.press(gm, "Success", panel)).public
    assert (thumbs.taps, thumbs.sent) == (33, 20)


async def test_the_card_has_only_buttons_that_can_do_something_now(fight):
    posted = await fight.card()
    assert posted.buttons == ["Attack", "Cast", "Next round", "Pass", "More", "GM"]
    fight.rig("6 2 2 2 2")
    await fight.bo.slash("redage cast")
    await fight.gm.slash("redage call", target="Kara", source="Raider 1")
    assert (await fight.card()).buttons == ["Defend", "Attack", "Next round", "Pass", "More", "GM"]
    assert {"Cast", "Check", "Say", "Sheet", "Party"} <= set((await fight.bo.click("More", posted)).buttons)
    assert "GM" in (await fight.gm.click("More", posted)).buttons
    for foe in ("Raider 1", "Raider 2", "Malison"):
        await fight.gm.slash("redage damage", amount=8, target=foe)
    assert (await fight.card()).buttons == ["Check", "Cast", "Say", "Sheet", "More", "GM"]


async def test_an_attack_is_made_again_in_one_tap_until_its_foe_falls(fight):
    fight.rig("2")
    await fight.cy.slash("redage attack", weapon="Bow", target="Raider 2")
    began = await fight.gm.slash("redage round")
    fight.rig("20 6")
    first, second = await twice(fight.cy, began, "Attack again")
    assert ("Raider 2 is down" in first.public, second.public) == (True, "")
    assert "Choose a foe" in second.private


async def test_initiative_on_the_card(fight):
    fight.rig("19 2 9 15 1")
    changed = await fight.gm.slash("campaign set", setting="turns", value="initiative")
    assert ("house rule" in changed.text, "Kara at 20 (19 +1)" in changed.text) == (True, True)
    card = await fight.card()
    assert "Turn: Kara\nKara → Raider 1 and Raider 2 → Vesh → Ossin → Malison" in card.text
    assert (card.text.count("to act"), "Cast" in card.buttons) == (1, False)
    assert (await fight.bo.click("Next turn", card)).refused("The turn is with Kara")
    assert (await click_twice(fight.ana, "Next turn")).refused("already over")
    assert "Kara passes.\nTurn: Raider 1 and Raider 2." in fight.ana.screen
    panel = await fight.gm.click("GM", await fight.card())
    attacked = await fight.gm.click("Attack as listed", panel)
    assert (attacked.public.count("defend against"), "Turn: Vesh" in attacked.public) == (2, True)
    assert "Turn: Ossin" in (await fight.gm.click("Next turn", panel)).public


async def test_sides_on_the_card(fight):
    await setting(fight, "turns", "sides")
    await fight.gm.click("Foes first", await fight.gm.click("GM", await fight.card()))
    assert "Turn: the foes" in (await fight.card()).text
    await fight.gm.click("Next turn", await fight.card())
    assert "Turn: the party (Kara, Ossin and Vesh)" in (await fight.card()).text
    assert "Round 2 begins" in (await fight.gm.click("Next turn", await fight.card())).public


async def test_an_impairment_shows_its_rounds_ends_says_so_and_comes_back_on_undo(fight):
    await fight.gm.slash("character add", character="Kara", kind="impairment", name="Paralysed (2 rounds)")
    assert "Paralysed (2 rounds left)" in (await fight.card()).text
    await fight.gm.click("Next round", await fight.card())
    assert "Paralysed (1 round left)" in (await fight.ana.slash("sheet")).text
    assert "Kara's Paralysed ends." in (await fight.gm.click("Next round", await fight.card())).public
    assert "Paralysed" not in (await fight.card()).text
    await fight.gm.slash("undo")
    assert "Paralysed (1 round left)" in (await fight.card()).text


async def test_a_spell_is_kept_on_the_sheet_and_cast_by_button(fight, sheet):
    panel = await fight.bo.click("Cast", await fight.card())
    added = await fight.bo.submit(await fight.bo.click("Add a spell", panel), name="Mend", detail="heals d8")
    assert "Mend is read as: power 1; d8 healing" in added.text
    assert "Mend (heals d8)" in (await fight.bo.slash("sheet")).text
    assert set(await fight.bo.suggest("redage cast", "spell")) == {"Mend", "Witchfire"}
    fight.rig("6 2 2 2 2")
    assert "Witchfire at power 2: 1 six" in (await fight.bo.click("Witchfire · power 2 · 60%", panel)).public
    form = await fight.bo.click("Damage")
    fight.rig("1 3")
    await fight.bo.submit(form, target="Malison", amount="2d6")
    assert ((await sheet("Ossin")).mana, (await sheet("Malison")).health) == (3, 4)
    assert public(fight)[-1].buttons == ["Attack", "More", "Show scene"]
    fight.rig("6 2 2 2 2")
    assert "Heal" in (await fight.bo.click("Mend · power 1 · 60%", panel)).messages[-1].buttons


async def test_attacks_in_one_message_have_one_hint_and_one_reroll_each(fight):
    called = await fight.gm.click("Attack as listed", await fight.gm.click("GM", await fight.card()))
    message = called.messages[-1]
    assert message.text.count("a dodge costs") == 1
    await fight.gm.slash("redage call", target="Kara", source="Raider 2")
    for _ in range(2):
        fight.rig("2 1")
        await fight.ana.click("Parry +6 · 75%", message)
    assert message.buttons.count("Reroll (Hard To Kill)") == 1


async def test_the_table_dice_form_says_how_many_of_each_die(fight):
    def hint(reply):
        return reply.result.modal["components"][0]["description"]

    await setting(fight, "table-dice", "on")
    attack = await fight.ana.click("Raider 1 (6 / 6) · 60%", await fight.ana.click("Attack", await fight.card()))
    assert hint(attack) == "Throw 1d20 for the attack, then 1d8 for damage if the d20 shows 9 or more."
    called = await fight.gm.slash("redage call", target="Kara", source="Raider 1", damage="3d4")
    parry = await fight.ana.click("Parry +6 · 75%", called)
    assert hint(parry) == "Throw 1d20 for the defense, then 3d4 for damage if the d20 shows 5 or less."
    await fight.bo.click("Cast", await fight.card())
    panel = await fight.bo.select("Extra stress", "Extra stress 2")
    casting = await fight.bo.click(starting("Witchfire", panel))
    assert hint(casting) == "Throw 5d6 base, then 2d6 stress, then 1d6 backlash if a stress die shows 1."
    cast = await fight.bo.submit(casting, faces="6 6 2 2 2 6 3")
    assert hint(await fight.bo.click("Push")).startswith("Throw 3d6 base, then 2d6 stress,")
    damage = await fight.bo.click("Damage", cast.messages[-1])
    assert damage.form["amount"]["value"] == "2d6"
    await fight.bo.submit(damage, target="Malison")
    assert hint(await fight.bo.click("Type the faces")) == "Throw 2d6 for damage."
