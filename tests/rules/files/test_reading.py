import codecs
import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files import reading
from scenekeeper_rules.files.kinds import CAMPAIGN, CHARACTER, PACK
from scenekeeper_rules.files.reading import parse, parse_item

MEANT = {"name": "Zoë Ж 🎲", "level": 2}
JSON = '{\n  "name": "Zoë Ж 🎲",\n  "level": 2\n}\n'
TOML = 'name = "Zoë Ж 🎲"\nlevel = 2\n'
SAVED = {
    "plain": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-32 without a mark": lambda text: text.encode("utf-32-le"),
    "big-endian utf-32 without a mark": lambda text: text.encode("utf-32-be"),
    "two marks": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "crlf twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "end-of-file mark": lambda text: text.encode() + b"\x1a",
    "from a chat": lambda text: (
        f"```text\n{text.replace('  ', chr(0xA0) * 2).replace(' =', chr(0xA0) + '=')}```\n".encode()
    ),
    "gzip": lambda text: gzip.compress(text.encode("utf-8-sig")),
}
VALUES = st.recursive(
    st.none() | st.integers(1 - 2**63, 2**63 - 1) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(save):
    assert parse(save(JSON), CHARACTER) == parse(save(JSON), CAMPAIGN) == parse(save(TOML), PACK) == MEANT


@pytest.mark.parametrize("kind", [CHARACTER, CAMPAIGN], ids=lambda kind: kind.name)
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"%PDF-1.4", "That is a PDF"),
        ('{\n"name": "Zoë"}'.encode("cp1252"), "Line 2 is not UTF-8"),
        (b"{" + b"\r\n" * 20_000 + b'"Zo\xeb": 1}', "Line 20,001 is not UTF-8"),
        (b"\x89PNG\r\n", "Line 1 is not UTF-8 text. Save the file as plain text"),
        (JSON.encode("utf-16")[:-1], "Line 4 is not UTF-16"),
        (b"{\\rtf1", "That is rich text"),
        (b'{"a": 1,\n}', "takes no comma"),
        (b'{"a": [1,\n]}', "takes no comma"),
        (b'{\n// mine\n"a": 1}', "Line 2, column 1 is not valid JSON: JSON has no comments"),
        ("{\n“a”: 1}".encode(), "Line 2, column 1 is not valid JSON: text needs plain double quotes"),
        (b'{"a": [1, 2', "ends too soon"),
        (b'{"a": 1} {}', "Extra data"),
        (b'{"a": 1, "a": 2}', "“a” is given twice"),
        (b'[{"a": 1}]', "not a list"),
        (b'{"a": ' + b"9" * 5000 + b"}", "thousands of digits"),
        (b'{"a":' * 33 + b"1" + b"}" * 33, "limit of 32 levels"),
        (b'{"a":' + b"[" * 100_000, "limit of 32 levels"),
        (gzip.compress(JSON.encode())[:-12], "damaged or cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_json_file_is_refused_with_its_cause(data, cause, kind):
    with pytest.raises(Refusal, match=cause):
        parse(data, kind)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 1\nname = “Owls”", "Line 2 is not valid TOML: text needs plain double quotes"),
        ("name = Owls", "Line 1 is not valid TOML: text needs double quotes"),
        ("house = True", "in lower case"),
        ("a = 1\na = 2\n", "Line 2 is not valid TOML: this key was already given"),
        ("[rule]\n[rule]\n", "double brackets"),
        ("a." * 50_000 + "a = 1", "limit of 32 levels"),
        ("a = {" + "a." * 50_000 + "a = 1}", "limit of 32 levels"),
        ("a = " + "[" * 50_000, "limit of 32 levels"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_toml_file_is_refused_with_its_line(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse(text.encode(), PACK)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_size_limit_holds_once_unpacked(pack):
    assert parse(pack(b"a = 1".ljust(PACK.most)), PACK) == {"a": 1}
    with pytest.raises(Refusal, match=r"the limit is 0\.5 MB"):
        parse(pack(b"a = 1".ljust(PACK.most + 1)), PACK)


def test_too_many_values_are_refused_before_parsing(monkeypatch):
    monkeypatch.setattr(reading, "VALUES", 10)
    with pytest.raises(Refusal, match="limit of 10 values"):
        parse(b'{"log": [' + b"[]," * 10, CAMPAIGN)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.dictionaries(st.text(max_size=3), VALUES, max_size=3), max_size=3), st.sampled_from([None, 2]))
def test_a_list_read_an_item_at_a_time_is_the_same_list(items, indent):
    data = json.dumps({"log": items, "name": "é"}, indent=indent, ensure_ascii=False).encode()
    document = parse(data, CAMPAIGN)
    assert [parse_item(item) for item in document["log"]] == items
    assert document["name"] == "é"


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        ('{"a": {"b": 1, "b": 2}}', "In log #2: “b” is given twice"),
        ('{"é": "NaN", "a": NaN}', "Line 3, column 19 is not valid JSON: JSON has no NaN"),
        ('{"a": -Infinity}', "Line 3, column 7 is not valid JSON: JSON has no NaN or Infinity"),
        ('{"🎲": 1 "b": 2}', "Line 3, column 9 is not valid JSON: Expecting ','"),
        ('{"a": 1e999}', "Line 3 holds a number that is too large: 1e999"),
        ('{"a": 9223372036854775807, "b": 9223372036854775808}', "Line 3 .* too large: 9223372036854775808"),
        ('{"a":' * 33 + "1" + "}" * 33, "limit of 32 levels"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_in_a_long_list_is_refused_with_its_place(item, cause):
    data = f'{{"log": [\n{{}},\n{item}]}}'.encode()
    with pytest.raises(Refusal, match=cause):
        list(map(parse_item, parse(data, CAMPAIGN)["log"]))


def test_a_campaigns_numbers_stay_exact():
    document = parse(b'{"format": 1.0, "log": [{"id": 9223372036854775807, "share": 0.1}]}', CAMPAIGN)
    assert type(document["format"]) is float
    assert parse_item(document["log"][0]) == {"id": 2**63 - 1, "share": 0.1}


def test_half_a_character_is_dropped_and_spoils_no_other():
    data = rb'{"log": [], "name": "\ud83d\u0041 \uDFB2b \ud83c\udfb2 \\ud83d"}'
    assert parse(data, CAMPAIGN)["name"] == r"A b 🎲 \ud83d"


@pytest.mark.parametrize("key", ["log", "LOG"])
def test_a_campaign_keeps_its_no_break_spaces(key):
    assert parse(f'{{"{key}": [], "name": "Le\xa0Fen"}}'.encode(), CAMPAIGN)["name"] == "Le\xa0Fen"
