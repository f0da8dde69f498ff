"""Pasting a character, and reading back what /sheet shows."""

import pytest

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.files.characters import LOCAL
from scenekeeper_rules.files.from_text.reading import SheetsCopy, read_text
from tests.support.files import attachment, download, rows

# Each game's fields, and its entries as a kind, a name, a detail, how many times it is taken and its counters.
PLAYED = {
    "uune": (
        {"xp": 130, "stamina": 3, "wounds": 1, "karma": 1, "money": 1200, "momentum": 2, "has_starting_money": True},
        [
            ("faculty", "Climbing", "", 1, {}),
            ("feature", "Momentum", "", 2, {}),
            ("feature", "Transform", "a grey wolf", 1, {"on": 1}),
            ("feature", "Director", "", 1, {"plan": 2}),
            ("feature", "Chaos Magic", "storms 3", 1, {}),
            ("bond", "My sister, Ash", "", 1, {}),
            ("item", "Dagger", "knife, weapon", 1, {}),
            ("item", "Rope, 50 ft", "", 1, {}),
            ("loot", "Arrow", "ammunition", 12, {}),
            ("component", "Dried moss", "", 2, {"days": 3}),
            ("note", "Debt", "Money: 5, to [the] ferryman", 1, {}),
        ],
    ),
    "classic": (
        {"level": 5, "stamina": 4, "defense_bonus": -1},
        [
            ("condition", "Battered", "", 2, {}),
            ("condition", "Stunned", "3", 1, {}),
            ("condition", "Seasick", "2 rounds", 1, {}),
            ("skill", "Lockpicking", "", 2, {}),
            ("skill", "Lying", "", 1, {}),
            ("aspect", "Cat's eyes", "", 1, {}),
            ("item", "Flare", "uses 3", 1, {}),
            ("item", "Buckler", "defense +1", 1, {}),
            ("stowed", "Bandages", "uses 2, in backpack", 1, {}),
        ],
    ),
    "ubs": (
        {"swift": 12, "wyrd": 8, "injuries": ("swift",), "faith": "The Old Well", "form": "boar", "money": 7}
        | {"extra_hits": 0, "settled": ("stats", "origin")},
        [
            ("species", "Ogre", "boar", 1, {}),
            ("skill", "Archery", "", 1, {}),
            ("skill", "Hide and Seek", "", 1, {}),
            ("talent", "I am big, strong and slow", "", 1, {}),
            ("fault", "Seasick", "both, brute", 1, {}),
            ("item", "Torch", "pitch", 3, {}),
            ("note", "Owes Bo", "", 1, {}),
        ],
    ),
    "redage": (
        {"level": 4, "str": 3, "dex": 2, "int": 1, "primaries": ("str", "dex"), "secondaries": ("con", "int", "wis")}
        | {"started": True, "armor": 3, "magic_armor": 1, "armor_notches": 1, "shield": 1, "shield_notches": 1}
        | {"panoply": 1, "life": 2, "stress": 1, "money": 30, "xp": 2000},
        [
            ("impairment", "Sprain", "-1 attack", 1, {}),
            ("weapon", "Glaive", "forceful, d10, +1 attack, quality 5", 1, {"notches": 2}),
            ("weapon", "Knife", "finesse, thrown, d4", 1, {}),
            ("edge", "Astral Conduit", "", 1, {}),
            ("spell", "Spark", "power 2, 2d6 damage", 1, {}),
            ("skill", "Guile", "", 1, {}),
            ("feat", "Fury", "+2 damage", 1, {"off": 1}),
            ("domain", "Old Imperial", "", 1, {}),
            ("relic", "Idol", "3 charges", 1, {"spent": 1, "attuned": 0}),
            ("bond", "River oath", "2 charges", 1, {}),
            ("item", "Torch", "", 3, {}),
            ("note", "Debt", "5 to the ferryman", 1, {}),
        ],
    ),
}


def play(table, system):
    fields, entries = PLAYED[system]
    made = characters.create(table, "Mira the Bold")
    for kind, name, detail, times, counters in entries:
        for _ in range(times):
            sheets.add_entry(table, made.id, kind, name, detail)
        sheet = table.get(Character, made.id)
        table.put(sheet.replacing(sheet.entry(kind, name), sheet.entry(kind, name).counting(**counters)))
    table.put(table.game.fitted(table, table.get(Character, made.id).but(pronouns="she/her", **fields)))


def stored(sheet):
    entries = sorted((entry.model_dump() for entry in sheet.entries), key=lambda entry: entry["kind"])
    return sheet.model_dump(exclude={*LOCAL, "entries"}) | dict(enumerate(entries))


@pytest.mark.parametrize("system", PLAYED)
async def test_what_sheet_shows_reads_back(table, system):
    await table.gm.play(lambda t: play(t, system))
    shown = (await table.gm.slash("sheet")).message
    sheet, here = await table.gm.look(lambda t: (t.first(Character), SheetsCopy.of(t)))
    elsewhere = SheetsCopy(here.game, [entity for entity in here.entities if entity.id != sheet.id])
    for copy in (elsewhere, here):
        for text in (shown.as_sent, shown.text):
            reading = read_text(copy, text)
            assert reading.unread == []
            assert stored(reading.tree.character) == stored(sheet)


async def test_a_paste_is_previewed_mended_and_imported(table):
    before = await rows(table)
    form = await table.ana.click("Paste one", await table.ana.slash("sheet"))
    refused = await table.ana.submit(form, text="Jack\nSwift 12\nSwift 11")
    assert refused.refused("Line 3 says “Swift 11”, but line 2 says “Swift 12”")
    assert (await rows(table)).get("entity") == before.get("entity")
    form = await table.ana.click("Try again", refused)
    preview = await table.ana.submit(form, text="Jack\nSwift 12\nSkils: Archery @everyone\nTalents: I'm tough")
    assert preview.ephemeral
    assert "Import Jack?" in preview.text
    assert "Brute 6 · Swift 12 · Wits 10 · Heart 11 · Wyrd 8" in preview.text
    assert "Not understood, and left out\nLine 3: “Skils: Archery @everyone”" in preview.text
    form = await table.ana.click("Edit text", preview)
    preview = await table.ana.submit(
        form, text=form.form["text"]["value"].replace("Skils: Archery @everyone", "Skills: Archery")
    )
    assert "Every line was understood." in preview.text
    assert "Jack joins the story" in (await table.ana.click("Import", preview)).public
    assert "Archery" in (await table.ana.slash("sheet")).text
    form = await table.bo.slash("character import", name="Jill")
    assert "Import Jill?" in (await table.bo.submit(form, text="Jack\nSwift 12")).text
    form = await table.bo.slash("character import")
    assert (await table.bo.submit(form, text="Jack\nSwift 12")).refused("someone else's character")


async def test_an_upload_lists_all_that_it_could_not_read(table):
    text = "Jack\nSwift 12\n" + "".join(f"He walked for mile number {number}.\n" for number in range(200))
    preview = await table.ana.slash("character import", file=("jack.txt", text.encode("utf-16")))
    listing = (await attachment(preview))[1].decode().splitlines()
    assert (len(listing), listing[-1]) == (200, "Line 202: “He walked for mile number 199.”")
    assert preview.buttons == ["Import", "Cancel"]


async def test_a_file_of_another_kind_is_called_what_it_is(table):
    await table.ana.slash("character create", name="Mira")
    export = await download(table.ana, "privacy export")
    for command in ("character import", "campaign pack", "campaign import"):
        assert (await table.gm.slash(command, file=export)).refused("a person's data from /privacy export")
    foundry = "t.json", b'{"name": "Fog", "formula": "1d2", "results": [{"text": "Fog", "range": [1, 2]}]}'
    for command in ("character import", "campaign pack"):
        assert (await table.gm.slash(command, file=foundry)).refused("It goes to /table")
