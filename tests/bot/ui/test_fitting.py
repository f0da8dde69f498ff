import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenekeeper.cogs.characters.cards.sheet import OpenParty, OpenSheet
from scenekeeper.cogs.rules.cards import OpenRule
from scenekeeper.respond.components import messages
from scenekeeper.ui.blocks import Button, Card, Divider, Lines, Row, Section
from scenekeeper.ui.control import ControlPacker, PackedControl, stash_key
from scenekeeper.ui.fitting import fit
from scenekeeper.ui.markdown import bar, bold, escape
from scenekeeper_rules.core.entity import Stamp
from scenekeeper_rules.core.refusal import OutOfDate
from tests.support.messages import plain, walk

BUTTON = Button("x" * 200, OpenParty())
texts = st.builds(
    lambda unit, times: unit * times, st.sampled_from(["a", "*", "🎲", "語", "ab\n"]), st.integers(1, 3000)
)
blocks = st.one_of(
    texts,
    st.just(Divider()),
    st.builds(Lines, st.lists(texts, max_size=5)),
    st.builds(lambda count: Row(*[BUTTON] * count), st.integers(0, 30)),
    st.builds(Section, texts, st.just(BUTTON)),
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(blocks, min_size=1, max_size=10))
async def test_any_card_is_sent_within_discords_limits(given_blocks):
    for message in messages(Card("top", given_blocks), ControlPacker(1)):
        parts = list(walk(message.view.to_components()))
        ids = [part["custom_id"] for part in parts if "custom_id" in part]
        assert len(parts) <= 40
        assert sum(len(part.get("content", "").encode("utf-16-le")) // 2 for part in parts) <= 4000
        assert sum(len(part["content"].encode()) + 12 for part in parts if "content" in part) <= 10_170
        assert all(len(part.get("label", "")) <= 80 for part in parts)
        assert len(set(ids)) == len(ids)
        assert all(len(custom_id) <= 100 for custom_id in ids)


@pytest.mark.parametrize(
    "prose", ["語" * 3900, "語*" * 4000, "a word " * 1200, "🎲" * 2500, "a" + "\\" * 4000], ids=len
)
@pytest.mark.parametrize("block", [str, lambda text: Section(text, BUTTON)])
def test_long_prose_goes_on_in_further_messages_and_loses_nothing(prose, block):
    pages = fit(Card(block(prose)))
    texts = [part.text if isinstance(part, Section) else part for page in pages for part in page]
    assert len(pages) > 1
    assert "".join(map(plain, texts)).replace("\u200b", "") == prose


def test_a_list_too_long_only_in_bytes_is_shortened_only_on_a_card_that_must_be_single():
    card = Card(Lines(["語" * 99] * 38))
    assert [sum(text.count("語") for text in page) for page in fit(card)] == [28 * 99, 10 * 99]
    assert len(fit(card, single=True)) == 1


async def test_detail_gives_way_and_the_total_does_not():
    (message,) = messages(
        Card(Lines([f"roll {n}" for n in range(2000)], keep="last"), bold("Total 7")), ControlPacker(1)
    )
    text = message.view.to_components()[0]["components"][0]["content"]
    assert text.startswith("-# Shortened")
    assert text.endswith("roll 1999\n**Total\N{NO-BREAK SPACE}7**")


@settings(derandomize=True)
@given(st.text("ab \n\\*_~`|[]()<>@#-+.1:/"))
def test_escaped_text_reads_as_it_was_typed(text):
    assert plain(escape(text)) == text


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("[a](b) **x** [c](d)", r"\[a\](b) \*\*x\*\* \[c\](d)"),
        ("<#1> <t:1>", r"\<#1> \<t:1>"),
        ("a\n  # b\n> c\n-# d\n1. e", "a\n  \\# b\n\\> c\n\\-# d\n1\\. e"),
        ("https://x.y", r"https\://x.y"),
        ("Pool 9 / 30, self-edit, -1", "Pool 9 / 30, self-edit, -1"),
    ],
)
def test_only_what_discord_would_act_on_is_escaped(typed, sent):
    assert escape(typed) == sent


@pytest.mark.parametrize(("value", "filled"), [(-3, 0), (0, 0), (1, 1), (50, 6), (99, 11), (100, 12), (500, 12)])
def test_a_bar_is_full_or_empty_only_when_its_value_is(value, filled):
    assert bar(value, 100) == "▰" * filled + "▱" * (12 - filled)


@pytest.mark.parametrize("control", [OpenSheet(character=4, guard=Stamp(4, 9)), OpenRule(topic='a:"b",' * 40)])
def test_a_control_comes_back_as_it_was_packed(control):
    packer = ControlPacker(7)
    packed = PackedControl.read(packer.pack(control))
    assert (packed.campaign, packed.unpack(packer.stash.get(stash_key(packed.body), packed.body))) == (7, control)


def test_a_button_posted_before_a_field_was_added_gets_its_default():
    assert PackedControl.read("1:sheet:7::[4]").unpack("[4]") == OpenSheet(character=4, page=0)


@pytest.mark.parametrize("custom_id", ["", "2:sheet:7::[]", "1:nothing:7::[]", "1:sheet:x::[]", '1:sheet:7::["x"]'])
def test_an_unknown_button_is_out_of_date(custom_id):
    with pytest.raises(OutOfDate):
        PackedControl.read(custom_id).unpack(None)
