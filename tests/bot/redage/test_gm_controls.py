async def test_the_panel_steps_through_the_foes_attacks(fight):
    assert (await fight.ana.click("GM")).refused("Only a GM")
    twin = await fight.gm.click("GM")
    panel = await fight.gm.click("GM")
    called = await fight.gm.click("Kara", on=panel)
    assert "Kara, defend against Raider 1's melee attack\nDC 12, d6 damage" in called.public
    assert "Raider 2 attacks whom?" in called.private
    assert (await fight.gm.click("Kara", on=twin)).refused("out of date")
    assert (await fight.bo.click("Parry +6 · 75%")).refused("not your character")
    fight.rig("6")
    assert "Kara's shield ignores 1 shock" in (await fight.ana.click("Parry +6 · 75%")).public
    await fight.gm.select("Which foe", "Malison")
    assert (await fight.gm.click("Everyone")).pings == {fight.ana.id, fight.bo.id, fight.cy.id}


async def test_next_round_from_the_card_and_the_panel(fight):
    assert (await fight.ana.click("Next round")).refused("Only a GM")
    stale = await fight.gm.click("GM")
    assert "Round 2" in (await fight.gm.click("Next round", on=await fight.card())).public
    assert (await fight.gm.click("Next round", on=stale)).refused("out of date")
    assert "Round 3" in (await fight.gm.click("Next round", on=stale)).public
    assert "Round 3" in (await fight.card()).text


async def test_adding_changing_and_removing_npcs(fight, sheet):
    await fight.gm.click("GM")
    form = await fight.gm.click("Add NPCs")
    slip = await fight.gm.submit(form, name="2 Scarab", numbers="DC: 9\nHealth: 3\nAttack: swram")
    assert slip.refused("Did you mean swarm")
    slip = await fight.gm.submit(await fight.gm.click("Try again"), numbers="attack melee, attack swarm")
    assert slip.refused("given twice")
    await fight.gm.submit(await fight.gm.click("Try again"), numbers="dc9, 3 HP, Damage 1, attack Swarm, armored")
    assert "Health 3 / 3 · DC 9, 1 swarm, armored" in (await fight.card()).text
    await fight.gm.click("Edit NPCs")
    await fight.gm.select("Remove", "Scarab 1", "Raider 2")
    assert await sheet("Raider 2") is None
    await fight.gm.click("Edit NPCs")
    await fight.gm.select("Open a sheet", "Scarab 2")
    await fight.gm.click("Edit")
    form = await fight.gm.click("Set a field")
    assert [option["value"] for option in form.form["field"]["options"]] == [
        "dc",
        "health",
        "damage",
        "attack",
        "armored",
        "hidden-health",
        "hidden-dc",
    ]
    await fight.gm.submit(form, field="health", value="+4")
    assert "Health 7 / 7" in (await fight.card()).text


async def test_calling_a_save_a_surprise_spell_and_a_check(fight):
    await fight.gm.click("GM")
    form = await fight.gm.click("Call a defense")
    called = await fight.gm.submit(form, characters=["Kara", "Vesh"], attack="Hazard", save="Constitution", damage="3")
    assert {"Con save +6 · 55%", "Con save +1 · 30%"} <= set(called.buttons)
    form = await fight.gm.click("Call a defense")
    await fight.gm.submit(form, characters="Ossin", attack="Spell, by surprise", dc=11)
    assert called.messages[-1].buttons == ["Con save +6 · 55%", "Con save +1 · 30%", "Dodge +1 · 55%"]
    form = await fight.gm.click("Call a defense")
    assert (await fight.gm.submit(form, characters="Ossin", save="Wisdom")).refused("Only a spell or a hazard")
    form = await fight.gm.click("Call a check")
    assert (
        "Ossin, roll Wis against DC 9" in (await fight.gm.submit(form, characters="Ossin", stat="Wisdom", dc=9)).public
    )


async def test_damage_healing_and_the_partys_rest(fight, sheet):
    await fight.gm.click("GM")
    await fight.gm.submit(await fight.gm.click("Damage"), target="Raider 2", amount=6)
    assert "~~Raider 2~~ · down" in (await fight.card()).text
    await fight.gm.submit(await fight.gm.click("Heal"), target="Raider 2", amount=2)
    assert (await sheet("Raider 2")).health == 2
    await fight.gm.submit(await fight.gm.click("Damage"), target="Vesh", amount=2, kind="Swarm shock")
    await fight.gm.click("Rest the party")
    assert "Vesh takes a brief rest: Armor guard 0 → 2" in (await fight.gm.click("Brief")).public
