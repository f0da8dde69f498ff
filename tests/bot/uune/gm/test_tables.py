"""/gm and the tables behind it."""

import pytest

COMMANDS = {
    "tables": {},
    "price": {"value": 1, "rarity": 1},
    "shop": {},
    "difficulty": {},
    "npc": {},
    "quest": {},
    "villain": {},
    "travel": {},
    "component": {},
    "city": {"name": "Varn"},
    "theme": {"title": "Wet"},
    "kept": {},
    "time": {"days": 1},
    "call": {"check": "luck"},
}


async def test_a_player_gets_none_of_it(table):
    for command, options in COMMANDS.items():
        assert (await table.ana.slash(f"gm {command}", **options)).refused("Only a GM"), command


@pytest.mark.parametrize("system", ["lantern"])
async def test_another_games_gm_is_told_so(table):
    for command, options in COMMANDS.items():
        assert (await table.gm.slash(f"gm {command}", **options)).refused("This campaign plays Lantern"), command


async def test_a_price_is_private_until_shared_even_after_a_restart(table):
    priced = await table.gm.slash("gm price", value=2, rarity=3)
    assert (priced.ephemeral, "Price 25" in priced.text) == (True, True)
    assert "Price" not in table.ana.screen
    await table.restart()
    await table.gm.click("Share")
    assert "Price 25" in table.ana.screen
    assert table.ana.messages[-1].buttons == []
    assert priced.buttons == ["Shop", "Craft it"]
    assert (await table.gm.slash("gm price", value=7, rarity=1)).refused("from 1 to 6")


async def test_a_price_leads_to_a_crafting_scene(table):
    await table.gm.slash("gm tables")
    await table.gm.submit(await table.gm.click("Price"), value="2 Cheap", rarity="3 Common")
    await table.gm.submit(await table.gm.click("Craft it"), goal="Forge a dagger")
    assert "Pool 0 / 25" in (await table.card()).text


async def test_a_difficulty_by_options_goes_into_the_open_scene(table):
    await table.gm.slash("scene start", goal="Light the beacon", difficulty=5)
    assert await table.gm.suggest("gm difficulty", "complexity", "hin") == ["Hindered"]
    worked = await table.gm.slash("gm difficulty", complexity="hindered", area="Medium", abnormality="Implausible")
    assert "Hindered 10 + Medium 4 + Implausible 10 = 24" in worked.private
    await table.gm.click("Use in the open scene")
    assert "Pool 0 / 24" in (await table.card()).text


async def test_a_difficulty_by_form(table):
    await table.gm.slash("gm difficulty")
    form = await table.gm.click("Persuasion")
    worked = await table.gm.submit(form, believability="Outlandish", standing="Hostile", wanted="Neutral")
    assert "Difficulty 30" in worked.private
    form = await table.gm.slash("gm difficulty", kind="fight")
    assert "thugs (3 × 10) 30" in (await table.gm.submit(form, enemies="3 thugs 10")).private


async def test_travel_events_are_played_as_cut_aways_of_a_trek(table):
    await table.gm.slash("scene start", goal="Cross the pass", kind="trek", difficulty=40)
    await table.gm.slash("gm travel")
    table.rig("1 6")
    events = await table.gm.select("How far", "Far")
    assert "Event 1: Combat\nEvent 2: Roleplay" in events.private
    started = await table.gm.submit(await table.gm.click("Play event 1"), goal="Wolves")
    assert "Wolves" in started.public
    await table.gm.submit(await table.gm.click("Continue"), enemies="2 wolves 10")
    assert "Play event 2" in events.buttons
    assert "Pool 0 / 20" in (await table.card()).text
    assert (await table.gm.slash("gm travel", distance="very far")).private.count("Event") == 3


async def test_a_component_is_rolled_and_handed_over(party):
    await party.gm.slash("gm tables")
    form = await party.gm.click("Component")
    party.rig("3 3 3 1 4")
    assert "Spoils after: 4 days" in (await party.gm.submit(form, type="Beast", source="Wolf")).private
    given = await party.gm.submit(await party.gm.click("Give it to…"), character="Mira")
    assert "Mira gains Fresh Wolf Rib" in given.public
    party.rig("4")
    direct = await party.gm.slash("gm component", type="gem", source="Ruby", character="Bram")
    assert "Bram gains Ruby Orb" in direct.public


async def test_the_tables_take_dice_thrown_at_the_table(table):
    await table.gm.slash("campaign set", setting="table-dice", value="on")
    assert "Mannerism: Zany" in (await table.gm.slash("gm npc", dice="100 1")).private
    assert "Task: Destroy" in (await table.gm.slash("gm quest", dice="1 1 3 1 1")).private
    assert "Origin: Evil by nurture" in (await table.gm.slash("gm villain", dice="1 3 1")).private


async def test_a_called_check_is_answered_by_its_player(party):
    called = await party.gm.slash("gm call", check="risk", character="Mira", reason="the rope")
    assert called.pings == {party.ana.id}
    assert (await party.bo.click("Mira: roll risk")).refused("not your character")
    party.rig("2")
    assert "Tails" in (await party.ana.click("Mira: roll risk")).public


async def test_rules_show_house_rules_in_place_and_forgive_a_slip(table):
    await table.gm.slash("campaign set", setting="crit-chain", value="off")
    assert "crit-chain is off" in (await table.ana.slash("rules", topic="how do crits work")).text
    assert "Pool of 20: 5 stamina" in (await table.ana.slash("rules", topic="downtme")).text
    assert "Gigantic (32)" in (await table.ana.slash("rules", topic="area")).text
