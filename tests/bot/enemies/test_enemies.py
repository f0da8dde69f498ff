"""Enemy pages and abilities, through Discord."""

from importlib import import_module

import pytest

from scenekeeper.cogs.enemies.cards.controls import AddNpcs
from scenekeeper.ui.control import PackedControl
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.characters import create
from scenekeeper_rules.enemies.moves import bring_enemy, enemies_here
from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.enemies.writing import write_enemy
from scenekeeper_rules.uune.scenes.state import UuneScene

GAMES = ("uune", "classic", "ubs", "redage")


async def open_enemies(table):
    await table.gm.click("GM", on=await table.card())
    return await table.gm.click("Enemies")


async def here(table):
    return {foe.name: foe.count for foe in await table.gm.look(enemies_here)}


async def wounds(table):
    return {each.name: each.wounds for each in await table.gm.look(lambda seen: seen.find(Character))}


async def bring(table):
    await open_enemies(table)
    await table.gm.click("Bring in")
    return await table.gm.click("GM")


@pytest.mark.parametrize(
    ("system", "numbers", "stored", "ability", "harmed"),
    [
        ("uune", "20", {"difficulty": "20"}, "2 wounds", lambda sheet: sheet.wounds == 2),
        ("classic", "defence 3", {"defense": "3"}, "2 stamina", lambda sheet: sheet.stamina == 3),
        ("ubs", "Wounds: 5", {"wounds": "5"}, "1 wound to Wits", lambda sheet: sheet.injuries == ("wits",)),
        ("redage", "DC: 14", {"dc": "14"}, "900 damage", lambda sheet: sheet.life == 0),
    ],
)
async def test_an_enemy_is_written_brought_in_and_uses_its_ability(scene, numbers, stored, ability, harmed):
    gm, seen = scene.gm, scene.ana.screen
    await open_enemies(scene)
    page = await gm.submit(await gm.click("New enemy"), name="Brack", numbers=numbers, abilities=f"Hook: {ability}")
    assert "You pick the target" in page.private
    assert scene.ana.screen == seen
    assert (await gm.look(lambda table: table.first(EnemyPage))).numbers == stored

    assert "Brack" in (await gm.click("Bring in")).public
    assert "Hook" not in scene.ana.screen
    await gm.click("Hook")
    assert "Brack uses Hook on Osk" in (await gm.click("Osk")).public

    def hurt(table):
        return [name for name in ("Mira", "Osk") if harmed(table.first(Character, name=name))]

    assert await gm.look(hurt) == ["Osk"]
    await gm.click("Undo")
    assert await gm.look(hurt) == []


@pytest.mark.parametrize("system", GAMES)
async def test_several_come_by_one_press_or_by_number_and_a_double_click_brings_them_once(scene):
    gm = scene.gm
    await gm.play(lambda table: write_enemy(table, 0, "Wrecker", "", []))
    await open_enemies(scene)
    await gm.select("Open a page", "Wrecker")
    other = await gm.slash("page", name="Wrecker")
    await gm.click("× 3", on=await gm.slash("page", name="Wrecker"))
    assert sum((await here(scene)).values()) == 3
    assert "out of date" in (await gm.click("× 3", on=other)).private
    await gm.submit(await gm.click("More…"), count=7)
    assert sum((await here(scene)).values()) == 10


@pytest.mark.parametrize("system", GAMES)
async def test_the_page_command_opens_the_same_form(scene):
    form = await scene.gm.slash("page", name="Wrecker", kind="enemy")
    await scene.gm.submit(form, abilities="Net: 1 wound", secret="Paid by Oda")
    page = await scene.gm.look(lambda table: table.first(EnemyPage))
    assert (page.name, page.abilities[0].name, page.secret) == ("Wrecker", "Net", "Paid by Oda")


@pytest.mark.parametrize(
    ("system", "command", "options", "numbers"),
    [
        ("uune", "scene add", {"kind": "enemy", "amount": 15}, {"difficulty": "15"}),
        ("classic", "task npc", {"defense": 7, "count": 2}, {"defense": "7"}),
        ("ubs", "ubs npc", {"wounds": 3, "stat": 9, "wits": 14}, {"wounds": "3", "stat": "9 9 14 9 9"}),
        ("redage", "redage npc", {"dc": 12, "health": 9, "armored": True}, {"health": "9", "armored": "yes"}),
    ],
)
async def test_an_enemy_in_the_scene_is_kept_as_a_page_and_gains_its_abilities(scene, command, options, numbers):
    gm = scene.gm
    await gm.slash(command, name="Ghoul", **options)
    await open_enemies(scene)
    assert not (await gm.select("Keep as a page", "Ghoul")).public
    await gm.submit(await gm.click("Numbers and abilities"), abilities="Howl: The lamps gutter.")
    assert (await gm.look(lambda table: table.first(EnemyPage))).numbers.items() >= numbers.items()
    await gm.click("GM", on=await scene.card())
    assert "The lamps gutter." in (await gm.click("Howl")).public


async def test_a_long_list_is_paged_by_name_and_stays_on_its_page(brack):
    gm = brack.gm
    await gm.slash("scene add", kind="enemy", name="Gull")
    await gm.play(lambda table: [write_enemy(table, 0, f"Eel {letter}", "", []) for letter in "GFEDCBA"])
    assert len((await open_enemies(brack)).messages) == 1
    await gm.click("Next")
    assert "Eel G · 1 here" in (await gm.click("Bring in", nth=-1)).private


async def test_a_slip_in_the_form_is_named_and_the_rest_is_offered_again(scene):
    gm = scene.gm
    await open_enemies(scene)
    slip = await gm.submit(await gm.click("New enemy"), name="Eel", abilities="Bite: 50 wounds", text="Long.")
    assert slip.refused("“Bite” cannot be played")
    assert not await gm.look(lambda table: table.find(EnemyPage))
    await gm.submit(await gm.click("Try again"), abilities="Bite: 5 wounds")
    assert (await gm.look(lambda table: table.first(EnemyPage))).text == "Long."


async def test_a_form_that_was_open_while_the_page_changed_asks_before_it_writes_over_that(brack):
    gm = brack.gm
    first, second = [
        await gm.click("Numbers and abilities", on=await gm.slash("page", name="Captain Brack")) for _ in "12"
    ]
    await gm.submit(first, numbers="30")
    assert (await gm.submit(second, abilities="Kick")).refused("changed while your form was open")
    await gm.submit(await gm.click("Try again"))
    assert [each.name for each in (await gm.look(lambda table: table.first(EnemyPage))).abilities] == ["Kick"]


async def test_an_ability_on_everyone_or_on_several(brack):
    gm = brack.gm
    await brack.cy.play(lambda table: create(table, "Pell"))
    await bring(brack)
    await gm.click("Kick the lantern over")
    assert "on everyone" in (await gm.click("Everyone")).public
    (imposed,) = (await gm.look(lambda table: table.first(UuneScene))).imposed
    assert (imposed.character, imposed.resource, imposed.mode) == (None, "Sight", "disadvantage")
    await gm.click("Boathook")
    await gm.select("On several", "Mira", "Pell")
    assert await wounds(brack) == {"Mira": 1, "Osk": 0, "Pell": 1}


async def test_a_second_press_or_one_after_the_enemy_has_gone_changes_nothing(brack):
    gm = brack.gm
    await bring(brack)
    first, second, third = [await gm.click("Boathook", on=await gm.click("GM", on=await brack.card())) for _ in "123"]
    await gm.click("Mira", on=first)
    assert "out of date" in (await gm.click("Mira", on=second)).private
    await gm.slash("undo")
    await gm.slash("undo")
    assert "out of date" in (await gm.click("Mira", on=third)).private
    assert await wounds(brack) == {"Mira": 0, "Osk": 0}


@pytest.mark.parametrize("system", ["ubs"])
async def test_the_gm_picks_which_of_several_uses_it(scene):
    gm = scene.gm
    await gm.play(lambda table: write_enemy(table, 0, "Wolf", "Wounds 3", ["Bite: 1 wound"]))
    await gm.click("GM", on=await scene.card())
    await gm.submit(await gm.click("Add NPCs"), name="2 wolf")
    assert [foe.numbers["wounds"] for foe in await gm.look(enemies_here)] == ["3", "3"]
    await gm.click("Bite")
    await gm.select("Which one", "Wolf 2")
    assert "Wolf 2 uses Bite on Mira" in (await gm.click("Mira")).public


@pytest.mark.parametrize("system", [*GAMES, "lantern"])
async def test_a_full_page_fits_one_message_and_every_ability_can_be_reached(scene, system):
    gm = scene.gm
    abilities = [f"{'Roar' * 19}{number}: {'Loud. ' * 30}Number {number}" for number in range(20)]
    await gm.play(lambda table: write_enemy(table, 0, "W" * 76, "", abilities, "Tall. " * 600, "Sly. " * 700))
    assert len((await gm.slash("page", name="W" * 76)).messages) == 1
    await gm.click("Bring in")
    if system == "lantern":
        await gm.click("Enemies", on=await gm.slash("page", name="W" * 76))
    await gm.click("Abilities" if system == "lantern" else "More abilities")
    await gm.click("Next")
    await gm.click("Next")
    assert "Number 19" in (await gm.click("Use", nth=-1)).public


@pytest.mark.parametrize("system", GAMES)
async def test_the_gms_panel_stays_one_message_with_many_abilities_and_a_clock(table, system):
    await import_module(f"scenekeeper.cogs.{system}.demo").lay_table(table.stage)
    gm = table.gm
    await gm.play(lambda seen: bring_enemy(seen, write_enemy(seen, 0, "Eel", "", [f"Bite {n}" for n in range(9)])))
    await gm.slash("clock", name="Tide", size=6)
    panel = await gm.click("GM", on=await table.card())
    assert len(panel.messages) == 1
    assert "Eel uses Bite 0" in (await gm.click("Bite 0", on=panel)).public


async def test_a_player_finds_neither_numbers_nor_unused_abilities(brack):
    gm, ana = brack.gm, brack.ana
    await gm.slash("scene set", hidden=True)
    await gm.slash("page", name="Captain Brack", reveal=True)
    await bring(brack)
    assert "He spits" in (await gm.click("Curse")).public
    assert "Tall." in (await ana.slash("page", name="Captain Brack")).private
    await ana.slash("log")
    await ana.slash("recap")
    page = await ana.look(lambda table: table.first(EnemyPage))
    assert (page.numbers, page.abilities) == ({}, ())
    assert not any(secret in ana.screen for secret in ("7319", "7,319", "Boathook", "lantern", "Bring in"))


async def test_a_gm_who_has_stepped_down_can_use_none_of_it(brack):
    gm = brack.gm
    panel = await bring(brack)
    listing = await open_enemies(brack)
    await gm.play(lambda table: table.set_gms((brack.bo.id,)))
    for label, on in [("Boathook", panel), ("Curse", panel), ("Bring in", listing), ("New enemy", listing)]:
        assert (await gm.click(label, on=on)).refused("Only a GM")


async def test_preps_undo_and_the_tables_leave_each_other_alone(brack):
    gm = brack.gm
    await bring(brack)
    await gm.click("Enemies")
    await gm.click("Undo")
    assert not await gm.look(lambda table: table.find(EnemyPage))
    assert await here(brack) == {"Captain Brack": 1}
    assert "Boathook" not in (await gm.click("GM", on=await brack.card())).private
    await gm.click("Undo")
    assert await here(brack) == {}


@pytest.mark.parametrize("code", ["classic.npc", "redage.npc", "ubs.npcs"])
def test_each_games_posted_button_opens_the_shared_form(code):
    packed = PackedControl.read(f"1:{code}:7::[]")
    assert packed.unpack(packed.body) == AddNpcs()
