"""Random tables as books, spreadsheets and Foundry write them."""

import json
import random
from contextlib import suppress

import pytest

from scenekeeper_rules.core.definitions import RollTable
from scenekeeper_rules.core.dice import SeededDice, ThrownDice
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.kinds import PACK
from scenekeeper_rules.files.packs import read_pack
from scenekeeper_rules.files.reading import parse
from scenekeeper_rules.files.texts import read_table_file
from scenekeeper_rules.tables.reading import read_table, read_typed
from scenekeeper_rules.tables.rolling import Draw
from scenekeeper_rules.tables.writing import written
from scenekeeper_rules.ubs.game import GAME as UBS

WEATHER = [(1, 1, "Rain, then hail"), (2, 2, "Fog"), (3, 3, "2 suns")]
D66 = "\n".join(f"{tens}{units} Row {tens}{units}" for tens in range(1, 7) for units in range(1, 7))
AS_WRITTEN = {
    "plain.txt": "Rain, then hail\nFog\n2 suns\n",
    "titled.txt": "Weather\nRain, then hail\nFog\n2 suns",
    "apart.txt": "What the sky does\n\nRain, then hail\nFog\n2 suns",
    "dots.txt": "The sky (d3)\n1. Rain, then hail\n2. Fog\n3. 2 suns",
    "brackets.txt": "1) Rain, then hail\r\n2) Fog\r\n3) 2 suns",
    "spaces.txt": "d3 Sky\n1 Rain, then hail\n2 Fog\n3 2 suns",
    "wrapped.txt": "1. Rain,\nthen hail\n2. Fog\n3. 2 suns",
    "lazy.md": "1. Rain, then hail\n1. Fog\n1. 2 suns",
    "bullets.md": "# Sky\n* Rain, then hail\n* Fog\n* 2 suns",
    "bold.md": "- **1.** Rain, then hail\n- **2**: Fog\n- **3** — 2 suns",
    "table.md": "Sky\n\n| d3 | Result |\n|:-:|---|\n| 1 | Rain, then hail |\n| 2 | Fog |\n| 3 | 2 suns |",
    "halves.md": "| d3 | Sky | d3 | Sky |\n|---|---|---|---|\n| 1 | Rain, then hail | 3 | 2 suns |\n| 2 | Fog | | |",
    "column.md": "| Sky |\n|---|\n| Rain, then hail |\n| Fog |\n| 2 suns |",
    "commas.csv": '\ufeffRoll,Result\n1,"Rain, then hail"\n2,Fog\n3,2 suns\n,\n',
    "last.csv": 'The sky\n\nResult,Roll\n"Rain, then hail",１\nFog,2.0\n2 suns,3',
    "unquoted.csv": "1,Rain, then hail\n2,Fog\n3,2 suns",
    "semicolons.csv": "sep=;\n1;Rain, then hail\n2;Fog\n3;2 suns",
    "tabs.txt": "d3\tSky\n1\tRain, then hail\n2\tFog\n3\t2 suns",
    "column.csv": 'Result\n"Rain, then hail"\nFog\n2 suns',
}


def foundry(formula, *results):
    return json.dumps({"name": "Sky", "formula": formula, "results": results}).encode()


def drawn(text, faces, **others):
    tables = [read_table(name, rows).table for name, rows in {"First": text, **others}.items()]
    dice = ThrownDice.parse(faces)
    draw = Draw(tables[0], dice, tables)
    dice.finish()
    return draw


@pytest.mark.parametrize("filename", AS_WRITTEN)
def test_each_way_of_writing_a_table_gives_a_row_a_face(filename):
    table = read_table_file("Weather", AS_WRITTEN[filename].encode(), filename).table
    assert (table.die, table.spans) == ("d3", WEATHER)


@pytest.mark.parametrize("typed", ["Rain, then hail; Fog; 2 suns;", "1. Rain, then hail 2. Fog 3. 2 suns"])
def test_rows_typed_on_one_line(typed):
    assert read_typed("Weather", typed).table.spans == WEATHER


@pytest.mark.parametrize(
    "rows",
    [["1,000 coins", "2,000 coins"], ["3 wolves", "2 bears", "A hare"], ["1d4 gulls", "Fog"], ["12:30 bell", "x"]],
)
def test_a_number_that_starts_a_result_is_not_a_rows(rows):
    assert list(read_table("Finds", "\n".join(rows)).table.rows.values()) == rows


def test_a_foundry_table_goes_by_its_rows_and_says_so():
    results = [
        {"range": [1, 2], "text": "<p>Rain &amp; [[/r 1d4]] frogs</p>"},
        {"range": [3, 3], "name": "Fog", "description": "<p>Thick</p>"},
        {"range": [4, 4], "text": "Winds", "documentCollection": "RollTable"},
    ]
    reading = read_table_file("Sky", foundry("1d20", *results), "sky.json")
    assert reading.table.spans == [(1, 2, "Rain & [[1d4]] frogs"), (3, 3, "Fog: Thick"), (4, 4, "[[Winds]]")]
    assert reading.table.die == "d4"
    assert "1d20" in reading.notes[0]
    assert Draw(reading.table, ThrownDice([2, 3])).text == "Rain & 3 frogs"
    assert not read_table_file("Sky", foundry("1d4", *results), "sky.json").notes


@pytest.mark.parametrize(
    ("text", "faces", "result"),
    [
        ("d100\n01-50 Low\n51–00 High", "100", "High"),
        ("d%\n01-50 Low\n51–00 High", "50", "Low"),
        ("01-99 Low\n00 High", "100", "High"),
        (f"d66\n{D66}", "3 5", "Row 35"),
        (D66, "6 1", "Row 61"),
        ("d66\n11-36 Low\n41-66 High", "4 1", "High"),
        ("d66\n1-36 Low\n37-66 High", "37", "High"),
        ("1d6+2\n3-7 Low\n8 High", "6", "High"),
        ("1d8+1d12\n2-19 Low\n20 High", "8 12", "High"),
        ("Die: 2d6kh1\n1-5 Low\n6 High", "6 1", "High"),
        ("Die: 1d4-2\n- -1: Low\n- 0-2: High", "1", "Low"),
        ("2d6\n2-9 Low\n10+ High", "6 6", "High"),
        ("2-6 Low\n7-12 High", "3 4", "High"),
        ("2d6 wolves\nFog", "1 3 4", "7 wolves"),
        ("1d6 × 10 coins, and a `1d8` axe\nFog", "1 3", "30 coins, and a `1d8` axe"),
    ],
)
def test_a_roll_finds_its_row(text, faces, result):
    assert drawn(text, faces).text == result


def test_a_foundry_table_can_be_pasted_but_only_whole():
    pasted = foundry("1d2", {"range": [1, 2], "text": "Rain; hail"}).decode()
    assert read_typed("Sky", pasted).table.spans == [(1, 2, "Rain; hail")]
    with pytest.raises(Refusal, match="not whole JSON"):
        read_typed("Sky", pasted[:-3])


def test_a_row_calls_other_tables_to_a_stated_depth():
    draw = drawn("[[loot]] in [[Nowhere]]\nFog", "1 2 3", Loot="Rags\n1d4 gems")
    assert draw.text == "3 gems in Nowhere"
    assert [(throw.table, throw.total) for throw in draw.throws] == [("First", 1), ("Loot", 2), ("", 3)]
    endless = drawn("On [[First]]\nFog", "1 1 1 1 1 1")
    assert (endless.text, endless.cut_short) == ("On " * 6 + "First", True)
    assert len(drawn("[[First]]" * 100, "1 " * 51).throws) == 51


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1-2 Rain\n4-6 Fog", "Line 2: no row has 3, between the rows 1–2 and 4–6"),
        ("Sky\n1-3 Rain\n3-6 Fog", "Line 3: the rows 1–3 and 3–6 overlap"),
        ("1. Rain\n2. Fog\n2. Sun", "Line 3: the rows 2 and 2 overlap"),
        ("d8\n1-3 Rain\n4-6 Fog", "Line 3: the rows end at 6, but d8 goes to 8"),
        ("1,Rain\n02-Mar,Fog\n4,Sun", "Line 2: the row should start with a number"),
        ("Roll,Result\nn/a,Rain\n2,Fog\n3,Sun", "Line 2: the row should start with a number"),
        ("d6\nRain\nFog", "d6 has 6 totals, but the table has 2 rows"),
        ("Die: 1d6!\n1-6: Rain", "no highest total"),
        ("Die: soon\n1-6: Rain", "not a die"),
        ("1. Rain\n2.\n3. Fog", "Line 2: The row is empty"),
        pytest.param("Rain\n" * 1001, "limit is 1,000", id="1,001 rows"),
    ],
)
def test_a_bad_table_is_refused_naming_its_line(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_table("Sky", text)


@pytest.mark.parametrize(
    ("fields", "faces"),
    [
        ('die = "d%"\nrows = {"01-50" = "Low", "51–00" = "High"}', "100"),
        ('die = "d66"\nrows = {11-26 = "Low", 31-66 = "High"}', "3 1"),
        ('die = "1d2+2"\nrows = ["Low", "High"]', "2"),
        ('rows = {1-3 = "Low", 4 = "High"}', "4"),
        ('rows = """\n| 2d4 | Sky |\n|--|--|\n| 2-7 | Low |\n| 8 | High |\n"""', "4 4"),
    ],
)
def test_a_pack_has_the_same_reader(fields, faces):
    pack = read_pack(parse(f'system = "ubs"\n[[table]]\nname = "Sky"\n{fields}'.encode(), PACK), UBS, "sky.toml")
    assert Draw(RollTable(**pack.contents["table"][0]), ThrownDice.parse(faces)).text == "High"


def test_a_file_of_another_kind_is_called_what_it_is():
    with pytest.raises(Refusal, match="a table file, not a pack file"):
        parse(foundry("1d1", {"range": [1, 1], "text": "Rain"}), PACK)
    with pytest.raises(Refusal, match="a pack file, not a table file"):
        read_table_file("Sky", b'system = "ubs"\n[[rule]]\nname = "A"', "sky.txt")
    with pytest.raises(Refusal, match="an adventure file, not a table file"):
        read_table_file("Sky", b"## Scene: Go\nText", "sky.md")


def test_mangled_tables_are_refused_or_else_roll_and_read_back():
    chance, read = random.Random(20), 0
    samples = [*AS_WRITTEN.items(), ("a.json", foundry("1d2", {"range": [1, 2], "text": "<b>Rain</b>"}).decode())]
    pieces = [*'\n\n|,;\t"-–.:*#0019 +[]{}<\0', "d6", "00", "1d4", "[[Sky]]", "Die: ", "About: ", "---"]
    for seed in range(1500):
        filename, text = chance.choice(samples)
        for _ in range(chance.randint(1, 5)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice((0, 0, 1, 9)) :]
        table = None
        with suppress(Refusal):
            table = read_table_file("Sky", text.encode(), filename).table
        if table:
            read += 1
            Draw(table, SeededDice(b"", seed), [table])
            assert read_table("Sky", written(table)).table.model_dump() == table.model_dump(), text
    assert 500 < read < 1500
