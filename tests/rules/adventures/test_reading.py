"""Adventures as GMs write them."""

import codecs
import random
import re
from contextlib import suppress

import pytest

from scenekeeper_rules.adventures.report import understood
from scenekeeper_rules.core.audience import ONLOOKER
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.kinds import CAMPAIGN, CHARACTER, PACK
from scenekeeper_rules.files.reading import parse
from tests.support.adventures import GAMES, SAMPLE, Prep

CLEAN = """# Gull Point

- Game: uune

For one evening.

## Person: Oda

She keeps The lamp.

Secret: She put it out.

## Enemy: Wrecker

- Difficulty: 10
- Ability: Boathook: 1 wound

## Scene: Climb

- Kind: investigation
- Enemy: 2 × Wrecker
- Clue: The wick was cut
- Clue: A boat is gone
- Reveal: Oda

The stair winds up.

### Success

You see lanterns.

- Next: Climb
- Clock: Tide +2

## Table: Gulls

1. One
2. [[Gulls]]

## Clock: Tide

- Size: 4
"""
OBSIDIAN = """---
title: Gull Point
game: "Uune"
tags: [one-shot]
---
For one evening.

---
## **person:** Oda
She keeps [[Places/Lamp|The lamp]]. %% She put it out. %%
##ENEMY: Wrecker ##
* **Difficulty**: 10

**Abilities:**
* **Boathook:** 1 wound

### Scene 1 – Climb
kind:: Investigation
+ __Enemy:__ [[Wrecker]] x2
* Clues:
\t* The wick
\t  was **cut**
\t* A boat is gone
* **Reveal: [[#Person: Oda|the keeper]]**

The stair winds up.

#### On success:
You see lanterns.
1. NEXT：[[Climb]]
2. Clock : Tide + 2

***
Table: Gulls
------------
| d2 | Gulls |
|--|--|
| 1 | One |
| 2 | [[Gulls]] |
## Clock: Tide
Size: 4
"""


def read(text, system="uune"):
    return Prep(system).preview(text).adventure


def test_the_parts_hold_what_was_written():
    adventure = read(CLEAN)
    note, oda, wrecker, scene, gulls, tide = adventure.parts
    assert not adventure.notices
    assert (note.kind, note.name, note.text) == ("note", "Gull Point", "For one evening.")
    assert (oda.kind, oda.text, oda.secret) == ("person", "She keeps The lamp.", "She put it out.")
    assert wrecker.numbers == {"difficulty": "10"}
    assert [(each.name, each.effect) for each in wrecker.abilities] == [("Boathook", "1 wound")]
    assert (scene.text, scene.numbers, scene.reveals) == ("The stair winds up.", {"kind": "investigation"}, ("Oda",))
    assert [(each.name, each.count) for each in scene.enemies] == [("Wrecker", 2)]
    assert scene.clues == ("The wick was cut", "A boat is gone")
    assert (scene.success.text, scene.success.next, scene.success.ticks[0].by) == ("You see lanterns.", ("Climb",), 2)
    assert (gulls.rows, tide.size) == ({"1": "One", "2": "[[Gulls]]"}, 4)


@pytest.mark.parametrize(
    "data",
    [
        OBSIDIAN.encode(),
        codecs.BOM_UTF8 + OBSIDIAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "  \n").replace(": ", ":\xa0").encode(),
        f"```md\n{CLEAN}```".encode(),
    ],
    ids=["Obsidian", "Notepad", "UTF-16", "spaces", "from a chat"],
)
def test_a_file_from_any_editor_reads_like_a_clean_one(data):
    adventure = read(data)
    assert (adventure.parts, adventure.notices, adventure.faults) == (read(CLEAN).parts, [], [])


def test_a_scenes_ending_is_its_own_even_after_a_page_inside_it():
    adventure = read(
        "## Scene: Climb\n### Handout: Map\nAn X.\n### Success\nYou win.\n## Note: Tips\n### Success\nRare."
    )
    _, scene, handout, note = adventure.parts
    assert (scene.success.text, handout.text, note.text) == ("You win.", "An X.", "### Success\nRare.")
    assert [notice.line for notice in adventure.notices] == [2]


SECRETS = [
    *(f"{mark} hush" for mark in ("Secret:", "SECRET：", "**Secret:**", "*Secret*:", "- Secret:", "> **Secret**:")),
    *(f"{mark} hush" for mark in ("Secrets:", "Secert:", "Secret -", "Secret (if asked):", "🔒 Secret:", "1. secret:")),
    *(f"{mark} hush" for mark in ("GM:", "GM's notes:", "DM only:", "[GM]", "Hidden:", "Her secret:", "**Secret.**")),
    *(f"{mark}\nhush" for mark in ("### Secret", "**Secret**", "> [!secret]- Title", "### For the GM", "Secret")),
    r"\*\*Secret:\*\* hush",
    "\u200bSecret: hush",
    "    Secret: hush",
    "She smiles. Secret: hush",
    "She smiles (secret: hush)",
    "She smiles\u2028Secret: hush",
    "| Secret | hush |",
    "<b>Secret:</b> hush",
    "%% hush %%",
    "<!--\n## Person: hush\nhush\n-->",
    "```\nSecret: hush\n```",
    "Secret: hush\n---\nhush",
    "Secret:\n\nOne.\n\n### More\n\nhush",
    "Secret: One.\n- Clue: hush\n- Item: hush\n- Trait: hush\nSuccess: hush",
    "Secret: One.\nClues:\n- hush",
    "- Trait: Tall. Secret: hush",
    "- Trait: Tall\n  Secret: hush",
    "- Secret trait: Greedy\nand hush",
    "- Trait: Tall\n  - hush",
    "## Secret\nhush",
]


@pytest.mark.parametrize("kind", ["Person", "Scene"])
@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_is_never_read_as_open_text(kind, secret):
    adventure = read(f"## {kind}: Oda\n\nShe keeps the lamp.\n\n{secret}\n")
    assert not adventure.faults
    assert next(part for part in adventure.parts if part.name == "Oda").text.startswith("She keeps the lamp.")
    assert "hush" in str(adventure.parts)
    assert "hush" not in str([page.redacted(ONLOOKER) for page in adventure.parts])


@pytest.mark.parametrize("prose", ["She keeps a\nsecret.", "Secretary: Good day.", "Hidden doors line the hall."])
def test_prose_that_only_mentions_a_secret_stays_open(prose):
    assert read(f"## Person: Oda\n{prose}").parts[0].text == prose


@pytest.mark.parametrize(
    ("line", "said", "is_kept"),
    [
        ("- Dificulty: 10", "Did you mean Difficulty", True),
        ("- Difficulty: ten", "must be a whole number", True),
        ("- DC: 12", "Uune has no “DC”", True),
        ("- Clue (hard): Wax", "“hard” is none", True),
        ("- Wound: 1", "belongs under Success or Failure", True),
        ("- Enemy: 99 × Wrecker", "from 1 to 50", True),
        ("- Enemy: Wreker", "No enemy is called “Wreker”. Did you mean Wrecker", False),
        ("- Reveal: The map", "No page is called “The map”", False),
        ("- Next: Swim", "No scene is called “Swim”", False),
        ("![[map.png]]", "A picture does not come", False),
    ],
)
def test_what_was_not_understood_is_named_with_its_line_and_never_read_aloud(line, said, is_kept):
    adventure = read(f"---\na: b\n---\n## Enemy: Wrecker\n## Scene: Climb\n{line}\n\nThe stair.")
    ((number, text),), scene = adventure.notices, adventure.parts[-1]
    assert (number, scene.text) == (6, "The stair.")
    assert said in text
    assert (line[2:] in scene.secret) == is_kept


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("## Person: Oda\n## Person: oda", 2, "on line 1 has the same name"),
        ("\n## Person:", 2, "The name is empty"),
        ("## Note: Long\n" + "word " * 900, 1, "limit is 4,000"),
        ("# T\n## Table: Sky\n\n1-2 Rain\n4 Fog", 2, "Line 5: no row has 3"),
        ("## Clock: Tide\n- Size: 0", 1, "from 1 to 100"),
        ("## Scene: Climb\n" + "- Clue: A\n" * 51, 1, "50"),
    ],
    ids=range(6),
)
def test_a_part_that_cannot_be_made_stops_the_import(text, line, said):
    campaign = Prep()
    ((number, fault),) = campaign.preview(text).adventure.faults
    assert number == line
    assert said in fault
    with pytest.raises(Refusal, match="Nothing was imported"):
        campaign.take(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Only some words.", "no headings"),
        (" \n", "empty"),
        ("- Game: ubs\n## Person: Oda", "is for “ubs”, and this campaign plays Uune"),
        ("## Person: Oda\n%% hush\n## Person: Bo", "Line 2 opens a comment"),
        ("## Person: Oda\n```\n## Person: Bo", "Line 2 opens a block"),
        ('system = "ubs"\n## Table: Sky\n[[rule]]\nname = "A"', "a pack file, not an adventure file"),
        ('{"system": "ubs", "log": []}', "a campaign file, not an adventure file"),
        ('{"results": []}', "a table file, not an adventure file"),
        ("PK\x03\x04", "Word"),
        pytest.param("## A\n" * 5401, "limit is 5,400", id="parts"),
        pytest.param("\n" * 200_001 + "## A", "limit is 200,000", id="lines"),
    ],
)
def test_a_file_that_is_no_adventure_for_this_game_is_refused(text, said):
    with pytest.raises(Refusal, match=said):
        read(text)


@pytest.mark.parametrize("kind", [CAMPAIGN, CHARACTER, PACK])
def test_an_adventure_sent_elsewhere_is_called_one(kind):
    with pytest.raises(Refusal, match=f"an adventure file, not a {kind.name} file. It goes to /prep"):
        parse(SAMPLE.read_bytes(), kind)


def test_check_reads_the_sample_in_every_game_with_nothing_to_point_out():
    lines = list(understood(SAMPLE.read_bytes(), list(GAMES.values()), SAMPLE.name))
    assert sum("with 5 scenes, 6 people, 1 place, 2 handouts, 2 enemies" in line for line in lines) == 4
    assert not [line for line in lines if line.startswith("Line")]
    with pytest.raises(Refusal, match="1 fault"):
        list(understood(b"## Person:", list(GAMES.values()), "a.md"))


def test_mangled_files_are_refused_or_read_and_keep_their_secrets():
    chance, was_read = random.Random(16), 0
    pieces = [
        *"\n\n\n#*_-:>`[]|\\(0 \t\0",
        "## ",
        "%%",
        "```",
        "---\n",
        "Secret: ",
        "- Clue: ",
        "### Failure\n",
        "<!--",
    ]
    for _ in range(400):
        text = chance.choice((CLEAN, OBSIDIAN))
        for _ in range(chance.randint(1, 8)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice((0, 0, 1, 20)) :]
        with suppress(Refusal):
            pages = [part for part in read(text).parts if hasattr(part, "secret")]
            was_read += 1
            if re.search(r"(?m)^Secret: She put it out", text):
                assert not any("put it out" in page.text for page in pages), text
    assert was_read > 100
