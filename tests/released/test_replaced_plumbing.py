"""The stand-ins for the parsers and decoders of 0.1.0 do what those did."""

import json

import pytest

from scenekeeper_rules._released.notation import DRIVER, Driver, Token
from scenekeeper_rules._released.reading_files import as_utf8, split_object
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.notation.builder import Builder
from scenekeeper_rules.notation.slips import Unreadable
from scenekeeper_rules.notation.terms import Pool
from scenekeeper_rules.notation.tree import Chain, Expression


def test_the_notations_driver_gives_a_tree_and_where_the_comment_starts():
    assert DRIVER.parse("2d6+3 # axe") == (Expression(Chain(Pool(2, range(1, 7)), (("+", 3),))), 6)


def test_a_driver_runs_any_grammar_and_places_a_fault():
    class Adder:
        def start(self, parts):
            return sum(map(int, parts)), [(part.type, part.start_pos) for part in parts]

    driver = Driver(grammar='start: N ("+" N)*\nN: /[0-9]+/', builder=Adder())
    assert driver.parse(text="1 + 20") == (21, [("N", 0), ("N", 4)])
    for text, place in (("1 + ?", 4), ("1 + + 2", 4), ("1 +", 3)):
        with pytest.raises(Unreadable) as raised:
            driver.parse(text)
        assert raised.value.place == place


def test_the_builder_takes_a_token_made_by_hand():
    token = Token("3d8")
    token.type, token.start_pos = "DICE", 0
    assert Builder().pool([token]) == Pool(3, range(1, 9))


def test_as_utf8_gives_plain_utf8_or_refuses():
    assert as_utf8(data="Zoë\r\nb\rc".encode("utf-16")) == "Zoë\nb\nc".encode()
    assert as_utf8(b"\xef\xbb\xbf\xef\xbb\xbfa\r\r\nb\x1a") == b"a\nb"
    with pytest.raises(Refusal, match="That is a PDF"):
        as_utf8(b"%PDF-1.4")


def test_split_object_leaves_a_lists_items_as_they_were_written():
    data = ' {"é": {"a": [1]}, "log": [ {"b":  "é,"}, [], 2 ], "none": [], "é": 3}\n'.encode()
    items = ['{"b":  "é,"}'.encode(), b"[]", b"2"]
    assert split_object(data=data) == [("é", {"a": [1]}), ("log", items), ("none", []), ("é", 3)]


@pytest.mark.parametrize(("text", "place"), [('{"é": [1 2]}', 9), (" [1]", 1)])
def test_split_object_places_a_fault(text, place):
    with pytest.raises(json.JSONDecodeError) as raised:
        split_object(text.encode())
    assert raised.value.pos == place
