"""Loot, gifts, notes, money and timed entries, in every game."""

import json

import pytest

from scenekeeper.ui.markdown import unbroken
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves import characters
from scenekeeper_rules.files.characters import read_character, write_character

ALL = pytest.mark.parametrize("system", ["uune", "classic", "ubs", "redage"])


@pytest.fixture
async def pair(table):
    await table.ana.play(lambda t: characters.create(t, "Mira"))
    await table.bo.play(lambda t: characters.create(t, "Bram"))
    await table.gm.slash("scene start", goal="The vault")
    return table


async def sheet(table, name):
    return await table.gm.look(lambda t: t.first(Character, name=name))


async def loot(table, **answers):
    panel = await table.gm.click("GM", await table.card())
    return await table.gm.submit(await table.gm.click("Loot", panel), **answers)


@ALL
async def test_loot_can_be_given_on_and_undone(pair, system):
    money = {} if system == "classic" else {"money": 30}
    await loot(pair, characters=["Mira"], things="Silver key (bent), Lamp", **money)
    assert "Mira gets Silver key (bent)" in pair.bo.screen
    await pair.ana.slash("give", to="Bram", item="silver key", **({"money": 12} if money else {}))
    mira, bram = await sheet(pair, "Mira"), await sheet(pair, "Bram")
    assert (mira.entries[-1].label, bram.entries[-1].label) == ("Lamp", "Silver key (bent)")
    assert not money or (mira.money, bram.money) == (18, 12)
    await pair.gm.slash("undo")
    await pair.gm.slash("undo")
    assert "Lamp" not in [entry.name for entry in (await sheet(pair, "Mira")).entries]


@pytest.mark.parametrize("system", ["redage"])
async def test_loot_says_what_it_took_each_thing_for(pair):
    await loot(pair, things="Torch x3\nGlaive (forceful, d8)\nHorn (3 charges)\nitem: Sword (rusted)")
    got = [(entry.kind, entry.name, entry.level) for entry in (await sheet(pair, "Bram")).entries]
    assert got == [("item", "Torch", 3), ("weapon", "Glaive", 1), ("relic", "Horn", 1), ("item", "Sword", 1)]
    assert "Torch ×3, Glaive (forceful, d8) [weapon], Horn (3 charges) [relic] and Sword (rusted)" in pair.bo.screen


@pytest.mark.parametrize("system", ["classic"])
async def test_loot_that_no_hand_is_free_for_is_stowed(pair):
    await loot(pair, characters=["Mira"], things="Awl, Bell, Cup, Dice, Egg, Flute")
    assert [entry.name for entry in (await sheet(pair, "Mira")).all("stowed")] == ["Flute"]
    assert "Flute [stowed]" in pair.ana.screen


@pytest.mark.parametrize("system", ["ubs", "redage"])
async def test_the_sheet_its_printed_page_and_its_file_carry_belongings(pair, system):
    for kind, name, detail in [("item", "Rope", ""), ("item", "rope", ""), ("note", "Debt", "Ten to the ferryman")]:
        await pair.ana.slash("character add", kind=kind, name=name, **({"detail": detail} if detail else {}))
    await pair.ana.slash("character set", field="money", value="+1,200")
    assert (await pair.ana.slash("character set", field="money", value="-1201")).refused("less than 0")
    if system == "redage":
        await pair.ana.slash("character set", field="xp", value="75")
    shown = (await pair.ana.slash("sheet")).text
    assert all(part in shown for part in ("Rope ×2", "Debt: Ten to the ferryman", "Money 1,200"))
    assert ("XP 75" in shown) == (system == "redage")

    mira = await sheet(pair, "Mira")
    game, data = await pair.ana.look(lambda t: (t.game, write_character(t, mira)))
    document = json.loads(data)
    read = read_character(document, game).character
    assert (read.entries, read.money, getattr(read, "xp", 75)) == (mira.entries, 1200, 75)
    older = {field: value for field, value in document.items() if field not in ("money", "xp")}
    assert read_character(older, game).character.money == 0


@ALL
async def test_rounds_by_command_and_by_button(pair, system):
    kind = {"classic": "condition", "redage": "impairment"}.get(system, "note")
    added = await pair.ana.slash("character add", kind=kind, name="Blinded", rounds=2)
    assert added.refused("has no rounds") if kind == "note" else "Blinded (2 rounds left)" in added.public
    form = await pair.ana.click("Add", await pair.ana.click("Edit", await pair.ana.slash("sheet")))
    assert (len(form.form["lasts"]["options"]) == 1) == (kind == "note")
    await pair.ana.submit(form, kind=kind, name="Soaked", lasts="The scene")
    assert "Soaked (until the scene ends)" in (await pair.ana.slash("sheet")).text
    await pair.gm.slash("scene end", outcome="abandon")
    assert "Mira's Soaked ends." in pair.bo.screen
    assert not (await sheet(pair, "Mira")).all(kind)


@pytest.mark.parametrize(
    ("line", "joined"),
    [
        ("-# Guard 1 / 1 · Grit 3 / 3 · Life 10 / 10", "-# Guard~1~/~1 · Grit~3~/~3 · Life~10~/~10"),
        ("**Extra hits** 1 / 2 · **Parry** +6", "**Extra~hits**~1~/~2 · **Parry**~+6"),
        ("**Mira** · **Time 11** · **Buffer 7**", "**Mira** · **Time~11** · **Buffer~7**"),
        ("**Stamina** Mira 5 · Bram 4", "**Stamina** Mira~5 · Bram~4"),
        ("The alarm stands at 2 / 6 now.", "The alarm stands at~2~/~6 now."),
        ("It takes 6: Grit 1 → 0, Life 10 → 5.", "It takes 6: Grit~1~→~0, Life~10~→~5."),
        ("It takes 1: Armor guard 4 → 3.", "It takes 1: Armor~guard~4~→~3."),
        ("against Thug 2's Defense 3: 2 + 1", "against Thug~2's Defense~3: 2 + 1"),
        ("Ogre · 2 extra hits · Blinded (1 round left)", "Ogre · 2~extra hits · Blinded (1~round left)"),
        ("She rolls 3 dice and leaves.", "She rolls 3 dice and leaves."),
    ],
)
def test_a_label_stays_with_its_number(line, joined):
    assert unbroken(line).replace("\xa0", "~") == joined


@pytest.mark.parametrize("system", ["redage"])
async def test_a_scene_card_is_sent_so(pair):
    assert "Life\xa010\xa0/\xa010" in (await pair.card()).as_sent
