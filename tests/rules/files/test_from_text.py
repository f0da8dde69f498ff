"""A character as text: as people and books write one, and as /sheet shows one."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenekeeper_rules.classic.game import GAME as CLASSIC
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.characters import read_character, write_character
from scenekeeper_rules.files.from_text.reading import SheetsCopy, read_text
from scenekeeper_rules.files.importing import import_character, plan_import
from scenekeeper_rules.files.kinds import CHARACTER
from scenekeeper_rules.files.reading import parse
from scenekeeper_rules.files.reports import understood_character
from scenekeeper_rules.redage.game import GAME as REDAGE
from scenekeeper_rules.ubs.game import GAME as UBS
from scenekeeper_rules.uune.game import GAME as UUNE
from tests.support.user import User

JACK = """Jack Quickfoot
Brute 6, Swift 12, Wits 10, Heart 11, Wyrd 8
Skills: Archery, Herbalism, Sleight of Hand and Acrobatics.
Talents: “I have a pet squirrel” and “I am a member of the Green Cloaks”
Faults: Shy (disadvantage), Arachnophobia (roll under), Wanted (roll under)
"""
JACKS = {
    "a line for each list": JACK,
    "markdown": """# Jack Quickfoot

## Stats
| Brute | Swift | Wits | Heart | Wyrd |
|---|---|---|---|---|
| 6 | 12 | 10 | 11 | 8 |

## Skills
- *Archery*
- Herbalism
- Sleight of Hand
- Acrobatics

**Talents:**
1. I have a pet squirrel
2. I am a member of the Green Cloaks

__Faults__
* Shy: disadvantage
* Arachnophobia - roll under Heart
* Wanted (Roll-under WYRD)
""",
    "from a phone": """name: Jack Quickfoot
brute:6 swift:12
wits - 10
HEART = 11
8 wyrd
skills
archery
herbalism
sleight of hand
acrobatics
talents: I have a pet squirrel, I am a member of the Green Cloaks
flaws: shy; arachnophobia; wanted
""",
    "one paragraph": (
        "Jack Quickfoot\n12 in Swift and 11 in Heart, 6 in Brute, 8 in Wyrd and 10 in Wits. Skills: Archery, "
        "Herbalism, Sleight of Hand, and Acrobatics. Talents: I have a pet squirrel; I am a member of the Green "
        "Cloaks. Faults: Shy, Arachnophobia, Wanted."
    ),
    "two spaces for a stop": (
        "Jack Quickfoot. Brute 6. Swift 12. Wits 10. Heart 11. Wyrd 8. Skills: archery, herbalism, sleight of hand & "
        "acrobatics. Talents: I have a pet squirrel; I am a member of the Green Cloaks. "
        "Faults: shy, arachnophobia, wanted."
    ),
    "emoji and no colons": """My name is Jack Quickfoot
💪 Brute 6 🏃 Swift—12
Wits 10 ❤️ Heart 11 ✨ Wyrd 8
skills archery, herbalism, sleight of hand, acrobatics
⭐ Talents—I have a pet squirrel; I am a member of the Green Cloaks
My faults: shy, arachnophobia, wanted
""",
    "a spreadsheet": """Name\tJack Quickfoot
Game\tUBS
Brute\t6
Swift,12
Wits;10
Heart\t11
Wyrd\t8
Skills,"Archery, Herbalism, Sleight of Hand, Acrobatics"
Talents\tI have a pet squirrel\tI am a member of the Green Cloaks
Faults\tShy\tArachnophobia\tWanted
""",
}


def read(game, text, name=""):
    reading = read_text(SheetsCopy(game), text, name)
    return reading.tree.character, [each.tell() for each in reading.unread]


def labels(sheet, kind):
    return [entry.label for entry in sheet.all(kind)]


def paste(table, text):
    tree = read_text(SheetsCopy.of(table), text).tree
    import_character(table, tree, plan_import(table, tree).revision)


@pytest.mark.parametrize("written", JACKS)
def test_jack_quickfoot_is_one_paste(written):
    assert read(UBS, JACKS[written])[1] == []
    ana = User(MemoryCampaign(UBS, gms=(1,)), 2, "Ana")
    ana(paste, JACKS[written])
    jack = ana.view.first(Character, name="Jack Quickfoot")
    assert jack.scores == {"brute": 6, "swift": 12, "wits": 10, "heart": 11, "wyrd": 8}
    assert labels(jack, "skill") == ["Archery", "Herbalism", "Sleight of Hand", "Acrobatics"]
    assert labels(jack, "talent") == ["I have a pet squirrel", "I am a member of the Green Cloaks"]
    assert labels(jack, "fault") == [
        "Shy (disadvantage)",
        "Arachnophobia (roll-under heart)",
        "Wanted (roll-under wyrd)",
    ]
    assert all(step.done for step in UBS.steps(ana.view, jack) if step.key != "origin")


@pytest.mark.parametrize(
    "saved",
    [
        JACK.encode("utf-16"),
        JACK.encode("utf-32-be"),
        JACK.replace("\n", "\r\n").encode("utf-8-sig"),
        f"```\n{JACK}```".encode(),
    ],
    ids=["utf-16", "utf-32", "notepad", "code fence"],
)
def test_an_uploaded_text_reads_however_it_was_saved(saved):
    assert understood_character(saved, UBS) == understood_character(JACK.encode(), UBS)


def test_a_books_prose_gives_the_same_sheet_and_says_what_it_took():
    jack, unread = read(
        UBS,
        "Here is how I made my character, Jack Quickfoot:\n\n"
        "He is quick, so he gets a 12 in Swift and an 11 in Heart. His Brute is 6. Last come Wyrd (which takes the 8) "
        "and Wits (10).\n\n"
        "For skills, I think Jack knows Archery, Herbalism, Sleight of Hand and Acrobatics.\n\n"
        "Two talents will do: “I have a pet squirrel” and “I am a member of the Green Cloaks”, who fight the Baron.\n\n"
        "Now for faults. He is “Shy (disadvantage)”, has “Arachnophobia (roll under)” and is “Wanted (roll under)”.",
    )
    assert jack == read(UBS, JACK)[0]
    assert len(unread) == 5
    assert unread[1].endswith("Only this was read: Swift 12; Heart 11; Brute 6; Wyrd 8; Wits 10.")


@pytest.mark.parametrize(
    ("game", "text", "values", "entry"),
    [
        (UUNE, "Wren is a ferryman with 40 XP. Her faculties are Climbing and Lying.", {"xp": 40}, "Lying"),
        (CLASSIC, "Wren, a level 3 thief, has the skills Lockpicking and Lying.", {"level": 3}, "Lying"),
        (REDAGE, "Wren is a raider with Str 2, Dex 1 and 30 gold. Her weapons are Sword and Bow.", {"str": 2}, "Bow"),
    ],
)
def test_a_sentence_about_a_character_is_not_taken_for_its_name(game, text, values, entry):
    wren, _ = read(game, text)
    assert (wren.name, wren.model_dump(include=set(values))) == ("Wren", values)
    assert entry in [each.name for each in wren.entries]


def test_a_story_beside_a_sheet_changes_nothing():
    story = "He once lost 40 gold to men whose skills were Lying and Cheating."
    assert read(UBS, JACK + story) == (read(UBS, JACK)[0], [f"Line 6: “{story}”"])


def test_each_games_example_is_understood(game):
    sheet, unread = read(game, game.text.example)
    assert (sheet.name, unread) == (game.text.example.partition("\n")[0], [])


def test_a_uune_character():
    wren, unread = read(
        UUNE,
        "Wren (she/her)\nChapter 2, 1,200 gold\nSkills: Climbing, lying\nBonds:\n- My sister, Ash\n"
        "Features: Honed: Sight; Momentum 2\nItems: Dagger (knife, weapon), Rope, 50 ft\nLoot\n12 Arrow\n"
        "Note: Debt: 5 to the ferryman, due at dawn",
    )
    assert unread == []
    assert (wren.name, wren.pronouns, wren.xp, wren.money, wren.has_starting_money) == (
        "Wren",
        "she/her",
        40,
        1200,
        True,
    )
    assert labels(wren, "faculty") == ["Physicality", "Voice", "Sight", "Hearing", "Savor", "Climbing", "lying"]
    assert [(e.kind, e.name, e.detail, e.level) for e in wren.entries if e.kind != "faculty"] == [
        ("bond", "My sister, Ash", "", 1),
        ("feature", "Honed", "Sight", 1),
        ("feature", "Momentum", "", 2),
        ("item", "Dagger", "knife, weapon", 1),
        ("item", "Rope, 50 ft", "", 1),
        ("loot", "Arrow", "", 12),
        ("note", "Debt", "5 to the ferryman, due at dawn", 1),
    ]


def test_a_classic_character():
    mira, unread = read(
        CLASSIC,
        "Mira, level 3\nStamina 4/5, Defence 7\nSkills: Lockpicking (2), Lying: 1\n"
        "Gear: Flare, uses 3, Buckler (defense +1)",
    )
    assert unread == []
    assert (mira.name, mira.level, mira.stamina, mira.defense_bonus) == ("Mira", 3, 4, 7 - 4 - 1)
    assert [entry.label for entry in mira.entries] == [
        "Lockpicking 2",
        "Lying",
        "Flare (uses 3)",
        "Buckler (defense +1)",
    ]


def test_a_red_age_character():
    vesh, unread = read(
        REDAGE,
        "Vesh\nSTR DEX CON INT WIS CHA\n+2 +1 +2 0 0 0\nPrimary: Strength, Con\nSecondary: Dex, Wis and Cha\n"
        "Spells: Spark (power 1)\nEdges: Astral Conduit\nWeapons: Sword, Glaive, forceful, d10\n"
        "Equipment: Armour 2, a shield, 3 Torch, Tent (2 slots), 50 ft rope\nMoney: 30",
    )
    assert unread == []
    assert (vesh.str, vesh.dex, vesh.con, vesh.armor, vesh.shield, vesh.money) == (2, 1, 2, 2, 1, 30)
    assert (vesh.primaries, vesh.secondaries, vesh.started) == (("str", "con"), ("dex", "wis", "cha"), True)
    assert [entry.as_stack for entry in vesh.all("item")] == ["Torch ×3", "Tent (2 slots)", "50 ft rope"]
    assert (vesh.entry("weapon", "Glaive").detail, labels(vesh, "spell")) == ("forceful, d10", ["Spark (power 1)"])
    assert vesh.armor_guard == 2


@pytest.mark.parametrize(
    "written",
    [
        "Jack - Swift 12, Brute 8",
        "Jack\nStats: Swift 12 / Brute 8",
        "Jack\nSwift (12)\nBrute.....8",
        "Jack | Swift 12 | Brute 8",
        "Jack (Swift 12, Brute 8)",
        "Jack:\nSwift 12. Brute 8.",
        "Jack, he/him\nSwift 12 Brute 8",
    ],
)
def test_numbers_as_sheets_lay_them_out(written):
    jack, unread = read(UBS, written)
    assert (jack.name, jack.swift, jack.brute, unread) == ("Jack", 12, 8, [])


def test_a_column_that_the_game_lacks_is_listed_and_the_rest_are_read():
    vesh, unread = read(REDAGE, "Vesh\nStr | Dex | Luck\n2 | 1 | 3")
    assert (vesh.str, vesh.dex, unread) == (2, 1, ["Line 3: “Luck 3”"])


def test_an_npcs_sheet_reads_back_with_its_secrets_hidden():
    guard, unread = read(
        REDAGE, "### Guard 2\nNPC · ranged · armored\nDC 12 (hidden) · Health 3 / 6 (hidden) · Damage d6"
    )
    assert (guard.name, guard.role, guard.attack, guard.armored, unread) == ("Guard 2", "npc", "ranged", True, [])
    assert (guard.dc, guard.health, guard.full_health, guard.secret_fields) == (12, 3, 6, ("health", "dc"))


def test_a_level_past_the_last_is_left_out():
    wren, unread = read(UUNE, "Wren\nFeatures: Momentum 9")
    assert (labels(wren, "feature"), len(unread)) == ([], 1)


def test_stats_that_are_left_out_take_the_spare_numbers():
    assert read(UBS, "Jack\nSwift 12")[0].scores == {"brute": 6, "swift": 12, "wits": 10, "heart": 11, "wyrd": 8}


def test_all_that_is_not_understood_is_listed_with_its_line():
    jack, unread = read(
        UBS,
        "Jack\nAge: 23\nSwift 12 (nimble), Luck 3\nBrute 6.5\nSkills\nArchery\nArchery\n\nHe grew up in the woods.\n"
        "Faults: Clumsy\nWounds 3\n## Backstory\nHerbalism",
    )
    assert (jack.swift, [entry.name for entry in jack.entries]) == (12, ["Archery"])
    assert unread == [
        "Line 2: “Age: 23”",
        "Line 3: “(nimble)”",
        "Line 3: “Luck 3”",
        "Line 4: “Brute 6.5” The brute must be a whole number, such as 3, not “6.5”.",
        "Line 7: “Archery” It is listed twice.",
        "Line 9: “He grew up in the woods.”",
        "Line 10: “Clumsy” Say how the fault Clumsy works: disadvantage, roll-under heart (or another stat), or both.",
        "Line 11: “Wounds 3” On this sheet, Wounds comes to 0 / 5.",
        "Line 12: “Backstory”",
        "Line 13: “Herbalism”",
    ]


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (UBS, "Jack\nSwift 12\nSwift: 11", "Line 3 says “Swift: 11”, but line 2 says “Swift 12”"),
        (UBS, "Name: Jack\nSwift 12\nName: Jill", "Line 3 .* one character at a time"),
        (UBS, "Jack\nBrute Swift Wits\n6 12", "Line 3 has 2 values under the 3 labels of line 2"),
        (UBS, "Jack\nGame: Red Age\nSwift 12", "Line 2 .* the game here is UBS"),
        (UBS, "Jack\nTalents: Big, strong", "Line 2 could be one talent or several"),
        (UBS, "Swift 12", "has no name"),
        (
            UBS,
            "Dear\ndiary",
            "Nothing in “Dear diary” reads as a character of UBS",
        ),
        (UBS, "Jack\n" + "Swift 12\n" * 1000, "at most 1,000 lines"),
        (UBS, "Jack\nSkills: " + "a, " * 301, "301 entries, and a sheet holds 300"),
        (UUNE, "Wren\nXP 50\nChapter 3", "In line 3: 50 XP makes chapter 2, not 3"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else value.key,
)
def test_what_is_ambiguous_or_no_character_is_refused_with_its_line(game, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(game, text)


def test_a_player_is_held_to_the_allowances():
    ana = User(MemoryCampaign(UBS, gms=(1,)), 2, "Ana")
    assert "the stats 6, 8, 10, 11, 18" in ana.refused(paste, JACK.replace("Swift 12", "Swift 18"))


def test_a_text_changes_what_it_gives_of_a_character_and_keeps_the_rest():
    ana = User(MemoryCampaign(UUNE, gms=(1,)), 2, "Ana")
    ana(paste, "Wren\nXP 40\nMoney 9\nFeatures: Companion (Pip)\nItems: Rope, Lamp")
    ana(lambda table: table.put(table.first(Character, name="Pip").but(stamina=2)))
    ana(paste, "wren\nMoney 4\nItems: Rope, Chalk\nFeatures: Companion (Pip) 2")
    wren, pip = ana.view.find(Character)
    assert (wren.name, wren.xp, wren.money, labels(wren, "item")) == ("Wren", 40, 4, ["Rope", "Chalk"])
    assert (pip.parent, pip.owner, pip.stamina, pip.chapter) == (wren.id, 2, 2, 2)


def _pieces(game):
    words = [*game.fields, *game.optional_fields, *game.text.numbers, *game.text.texts, *game.text.synonyms]
    words += [name for kind in game.entry_kinds for name in (kind.name, f"\n{kind.name}s:", f"\n{kind.name}s\n")]
    words += [each.name for kind in game.entry_kinds for each in list(game.built_in.get(kind.name, {}).values())[:6]]
    marks = [*"\n\n\n,,;:()|·•-#*“”/×\t", " and ", "NPC", "@Ana", "he/him", "2 rounds", "balanced +1, d6", "İ", "٣"]
    return st.sampled_from(words) | st.sampled_from(marks) | st.integers(-2, 120).map(str) | st.text(max_size=3)


def test_any_text_gives_a_sheet_that_exports_or_a_refusal(game):
    table = SheetsCopy(game).table()

    @settings(max_examples=120, derandomize=True, deadline=None, database=None)
    @given(st.lists(_pieces(game), min_size=4, max_size=30).map(" ".join))
    def check(text):
        sheet = None
        with suppress(Refusal):
            sheet = read_text(SheetsCopy(game), f"{game.text.example}\n{text}").tree.character
        if sheet:
            again = read_character(parse(write_character(table, sheet), CHARACTER), game).character
            assert again.entries == sheet.entries

    check()
