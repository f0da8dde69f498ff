async def test_an_attack_takes_two_taps_and_a_double_click_rolls_once(fight, sheet):
    panel = await fight.ana.click("Attack", on=await fight.card())
    twin = await fight.ana.click("Attack", on=await fight.card())
    fight.rig("9 2")
    assert "Sword at Raider 1: 12, Success" in (await fight.ana.click("Raider 1 (6 / 6) · 60%", on=panel)).public
    assert (await fight.ana.click("Raider 1 (6 / 6) · 60%", on=twin)).refused("out of date")
    assert (await sheet("Raider 1")).health == 3
    assert "Kara · acted" in (await fight.card()).text


async def test_another_weapon_against_a_dc_is_remembered(fight):
    await fight.ana.click("Attack")
    await fight.ana.select("Weapon", "Hatchet, thrown +2")
    form = await fight.ana.click("Against a DC")
    fight.rig("5")
    assert "Hatchet thrown attack: 9, Failure" in (await fight.ana.submit(form, dc=10, modifier="+2")).public
    assert "Raider 1 (6 / 6) · 55%" in (await fight.ana.click("Attack")).buttons


async def test_the_reroll_button_appears_only_while_one_is_left_and_outlives_a_restart(fight, sheet):
    fight.rig("1")
    miss = await fight.ana.slash("redage attack", weapon="Sword", target="Malison")
    assert "notches the Sword (1 of 3)" in miss.public
    await fight.restart()
    assert (await fight.bo.click("Reroll (Red-Handed)")).refused("not your character")
    fight.rig("2")
    again = await fight.ana.click("Reroll (Red-Handed)")
    assert "rerolled with Red-Handed" in again.public
    assert (await sheet("Malison")).health == 7
    fight.rig("2")
    await fight.ana.slash("redage attack", weapon="Sword", target="Malison")
    assert not [label for message in fight.ana.messages for label in message.buttons if "Reroll" in label]


async def test_a_check_with_a_skill_and_a_craft(fight):
    await fight.cy.click("Check", await fight.cy.click("More"))
    await fight.cy.select("DC", "DC 12")
    await fight.cy.select("Skill", "Shadow +5")
    fight.rig("4")
    assert "Dex check: 11, Failure" in (await fight.cy.click("Dex +7 · 80%")).public
    fight.rig("5")
    assert "12, Success" in (await fight.cy.click("Reroll (Expertise)")).public
    await fight.bo.click("More")
    await fight.bo.click("Check")
    fight.rig("8")
    assert "Alchemy: 16, Success" in (await fight.bo.select("craft", "Alchemy")).public


async def test_defending_unasked_and_the_price_of_a_dodge(fight):
    await fight.cy.click("Defend", await fight.cy.click("More"))
    panel = await fight.cy.select("DC", "DC 10")
    assert not [label for label in panel.buttons if label.startswith(("Parry missile", "Counterspell"))]
    fight.rig("8")
    assert "Success" in (await fight.cy.click("Dodge +2 · 65%")).public
    assert "Vesh · dodged" in (await fight.card()).text
    assert (await fight.cy.click("Attack")).refused("dodged in melee")


async def test_the_defend_panel_brings_back_a_waiting_attack(fight):
    await fight.gm.slash("redage call", target="Ossin", source="Malison")
    panel = await fight.bo.click("Defend", on=await fight.card())
    fight.rig("11")
    assert (
        "Counterspell against Malison's spell: 14, Success"
        in (await fight.bo.click("Counterspell +3 · 50%", on=panel)).private
    )


async def test_casting_pushing_and_naming_the_impairment(fight, sheet):
    await fight.bo.click("Cast")
    await fight.bo.select("Power", "Power 6")
    await fight.bo.select("Overcast", "Overcast 1")
    panel = await fight.bo.select("Extra stress", "Extra stress 1")
    assert "5 base dice and 3 stress dice" in panel.private
    assert "Mana 5 → 0 · Stress 0 → 3" in panel.private
    fight.rig("2 2 2 2 2 3 3 3")
    assert "52% backlash" in (await fight.bo.click("Cast the spell")).public
    fight.rig("6 2 2 2 2 3 3 3 1 4")
    assert "an impairment" in (await fight.bo.click("Push")).public
    assert (await fight.ana.click("Name impairment")).refused("not your character")
    await fight.gm.submit(await fight.gm.click("Name impairment"), name="Tremors", detail="-2 casting")
    assert "Ossin · acted · Tremors" in (await fight.card()).text
    assert "3 base dice" in (await fight.bo.click("Cast", await fight.bo.click("More"))).private
    await fight.bo.submit(await fight.bo.click("Damage"), target="Malison", amount=7)
    assert (await sheet("Malison")).health == 1


async def test_second_sight_and_a_non_casters_refusal(fight):
    assert (await fight.ana.click("Cast")).refused("Astral Conduit")
    await fight.bo.click("Cast")
    fight.rig("2 2 2 2 2 6")
    seen = await fight.bo.select("Second Sight", "Depth 1")
    assert "Second Sight at depth 1: 1 six, Success" in seen.public
    assert "Damage" not in seen.messages[-1].buttons


async def test_relics(fight):
    await fight.bo.click("More")
    await fight.bo.click("Relics")
    assert "2 of 3 charges" in (await fight.bo.click("Use")).public
    assert "at the Salt Well" in (await fight.bo.click("Recharge")).public
    assert "Use" not in (await fight.bo.click("Let it lapse")).buttons
    assert "3 of 3 charges, attuned" in (await fight.bo.click("Attune")).public


async def test_upkeep_from_the_sheet(fight, sheet):
    await fight.gm.slash("scene end")
    await fight.ana.slash("character set", field="armor-notches", value="2")
    await fight.ana.slash("sheet")
    await fight.ana.submit(await fight.ana.click("Damage"), amount=9)
    await fight.ana.submit(await fight.ana.click("Heal"), amount=2)
    assert ((await sheet("Kara")).life, (await sheet("Kara")).grit) == (10, 1)
    await fight.ana.click("Repair")
    assert "Armor is repaired" in (await fight.ana.click("Repair")).public
    await fight.ana.click("Rest")
    assert "Armor guard 1 → 4" in (await fight.ana.click("Brief")).public
    await fight.ana.click("Level up")
    fight.rig("2 3")
    assert "Cha 0 → 1" in (await fight.ana.click("Roll level 2")).public
    assert "1 feat point left" in (await fight.ana.click("Spend feat points")).private


async def test_a_gm_chooses_whom_to_act_for(fight):
    await fight.gm.click("Attack", on=await fight.card())
    await fight.gm.select("Choose a character", "Vesh")
    fight.rig("20 6")
    assert "Vesh · Bow at Malison" in (await fight.gm.click("Malison (8 / 8) · 45%")).public


async def test_a_button_asks_for_table_dice(fight):
    await fight.gm.slash("campaign set", setting="table-dice", value="on")
    await fight.ana.click("Attack")
    assert (
        "Raider 1 is down"
        in (await fight.ana.submit(await fight.ana.click("Raider 1 (6 / 6) · 60%"), faces="15 8")).public
    )


async def test_what_the_gm_has_called_for_is_answered_from_the_panels(fight):
    await fight.gm.slash("redage ask", character="Vesh", stat="dex", dc=11)
    await fight.gm.slash("redage call", target="Vesh", source="Raider 1")
    menu = await fight.cy.click("More", on=await fight.card())
    assert {"Parry +2 · 55%", "With Shadow +7 · 85%"} <= set(menu.buttons)
    fight.rig("10")
    assert "Parry against Raider 1" in (await fight.cy.click("Parry +2 · 55%", on=menu)).private
    panel = await fight.cy.click("Check", on=await fight.card())
    fight.rig("9")
    assert "11 against DC 11" in (await fight.cy.click("Dex +2 · 60%", on=panel)).private
    assert "Waiting" not in (await fight.card()).text


async def test_a_spells_dice_are_rolled_once_for_all_its_targets(fight, sheet):
    fight.rig("6 2 2 2 2")
    await fight.bo.slash("redage cast")
    fight.rig("1 3")
    blast = await fight.bo.submit(await fight.bo.click("Damage"), target=["Raider 1", "Malison"], amount="2D6+1")
    assert "Damage 2d6+1: 1 + 3 +1 = 5" in blast.public
    assert [(await sheet(name)).health for name in ("Raider 1", "Raider 2", "Malison")] == [1, 6, 3]


async def test_healing_dice_can_be_thrown_at_the_table(fight, sheet):
    await fight.gm.slash("campaign set", setting="table-dice", value="on")
    await fight.bo.slash("redage damage", amount=8)
    await fight.bo.click("More", on=await fight.card())
    await fight.bo.submit(await fight.bo.click("Heal"), amount="d6")
    assert "Healing d6: 3" in (await fight.bo.submit(await fight.bo.click("Type the faces"), faces="3")).public
    assert (await sheet("Ossin")).life == 7


async def test_switching_a_written_bonus(fight):
    await fight.cy.click("More")
    assert "switches off Long Legs" in (await fight.cy.select("Switch a bonus", "Switch off Long Legs")).public
    shown = (await fight.cy.slash("sheet")).text
    assert ("Speed 30" in shown, "switched off" in shown) == (True, True)
    assert await fight.cy.suggest("redage switch", "name") == ["Long Legs"]
    await fight.cy.slash("redage switch", name="long legs")
    assert "Speed 40" in (await fight.cy.slash("sheet")).text


async def test_the_sheet_lists_mighty_hands_and_the_odds_name_no_impossible_face(fight):
    assert "Unarmed: forceful +3, d4+1" in (await fight.ana.slash("sheet")).text
    assert "Unarmed" not in (await fight.cy.slash("sheet")).text
    for dc, words in ((4, "cannot miss"), (5, "face of 2"), (23, "face of 20"), (24, "cannot reach")):
        assert words in (await fight.ana.slash("redage odds", stat="str", dc=dc)).text


async def test_the_recap_keeps_what_a_long_roll_did(fight):
    await fight.gm.slash("redage call", target="Kara", source="Raider 1", damage="2d20")
    fight.rig("1 20 20")
    await fight.ana.slash("redage defend", defense="parry")
    assert "Kara is brought to Life 0 by Raider 1" in (await fight.ana.slash("recap")).text


async def test_a_healer_heals_a_friend_from_the_roll_but_no_npc(fight, sheet):
    await fight.gm.slash("redage damage", amount=12, target="Kara")
    fight.rig("2")
    assert "Heal" not in (await fight.bo.slash("redage craft", craft="Healing")).buttons
    fight.rig("13")
    roll = await fight.bo.slash("redage craft", craft="Healing")
    assert roll.buttons[:2] == ["Heal", "Check"]
    healed = await fight.bo.submit(await fight.bo.click("Heal", on=roll), target="Kara", amount=2)
    assert "Ossin heals Kara: Life 7 → 9." in healed.public
    assert (await fight.bo.slash("redage heal", amount=1, target="Malison")).refused("Only a GM")
    await fight.cy.slash("character retire", character="Vesh")
    assert (await fight.cy.slash("redage heal", amount=1, target="Kara")).refused("You need a character")


async def test_a_called_check_offers_only_the_skills_of_its_stat(fight):
    called = await fight.gm.slash("redage ask", stat="str", character="Kara")
    assert called.buttons == ["Str +3 · 40%", "With Mighty +8 · 65%"]


async def test_an_attackers_damage_is_not_the_defenders_luck(fight):
    await fight.gm.slash("redage call", target="Kara", source="Raider 1")
    fight.rig("2 6")
    await fight.ana.slash("redage defend", defense="parry")
    recap = (await fight.ana.click("Luck", await fight.ana.slash("recap"))).text
    assert "1d20 made 2 against 10.5" in recap
    assert "1d6" not in recap
