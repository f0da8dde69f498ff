import re

import pytest

from scenekeeper.ui.blocks import Card
from scenekeeper.ui.fitting import fit
from scenekeeper.ui.markdown import bold, small
from scenekeeper.ui.prose import prose, quoted


@pytest.mark.parametrize(
    "text",
    [
        "*She nods.* **No**, __not__ ~~that~~ _one_, ***ever***.\n\n||It is\na lie.||",
        "# Night\n- one\n  - two\n* three\n1. four\n> said\n> again",
        "```py\n-# a || b <@1> *\n``` and `a_b`",
        "https://example.com/a_b_c~d and [a map](https://example.com/a_b) <:big_grin:12> <t:1:R>",
        r"\*stars\* and 2 * 3",
    ],
)
def test_formatting_is_kept_as_it_was_typed(text):
    assert prose(text).rstrip("\n") == text


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("||open", r"\|\|open"),
        ("```\nopen", "\\`\\`\\`\nopen"),
        ("**open ~~ __ `", r"\*\*open \~\~ \_\_ \`"),
        ("ends with \\", "ends with \\\\"),
        ("> **one\ntwo**", "> \\*\\*one\ntwo\\*\\*"),
        (">>> all\nthe rest", "> all\n> the rest"),
        ("-# thrown at the table\n> -# too\n- -# too", "-\u200b# thrown at the table\n> -\u200b# too\n- -\u200b# too"),
        ("<@1> <@&2> @everyone", "\\<@1> \\<@&2> @\u200beveryone"),
        ("https://example.com/||a", "https://example.com/%7C%7Ca"),
    ],
)
def test_what_would_reach_or_imitate_the_card_is_shown_as_text(typed, sent):
    assert prose(typed).rstrip("\n") == sent


def test_every_line_of_prose_beside_a_result_is_in_its_quotation():
    assert quoted("Ha.\n\n**Mira** rolls: **20**") == "> Ha.\n> \n> **Mira** rolls: **20**\n"


def test_a_quotation_is_not_nested_since_discord_would_show_its_marks():
    assert quoted("It reads:\n> Go *up*.\n> Now.") == "> It reads:\n> Go *up*.\n> Now.\n"


@pytest.mark.parametrize("text", ["a\n> b", "a\n>b", "a\n> b\n>", ">>> a\nb"])
def test_a_last_quotation_is_set_apart_from_the_cards_next_line(text):
    assert prose(text).endswith("\n")


@pytest.mark.parametrize("draw", [prose, quoted])
@pytest.mark.parametrize("unit", ["zz zz. ", "zz\n\n", "語", "z*"])
def test_the_longest_spoiler_survives_a_cards_fitting(draw, unit):
    text = f"||{(unit * 4000)[:3995]}z||"
    shown = [block for page in fit(Card(bold("Mira"), draw(text), small("Pool 9"))) for block in page]
    assert (shown[0], shown[-1]) == ("**Mira**", "-# Pool 9")
    assert all(re.fullmatch(r"(> )?\|\|[^|]+\|\|\n?", block) for block in shown[1:-1])
    assert re.findall("[z語]", "".join(shown)) == re.findall("[z語]", text)
