"""The manual's examples are real files."""

import re
from pathlib import Path

from scenekeeper_rules.classic.game import GAME as CLASSIC
from scenekeeper_rules.files.reports import understood, understood_character
from scenekeeper_rules.ubs.game import GAME as UBS
from scenekeeper_rules.uune.game import GAME as UUNE

DOCS = Path(__file__).parents[3] / "docs"


def examples(page, language=r"\w+"):
    return "".join(
        re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    ).encode()


def test_the_character_file():
    assert "  item: Oil flask (uses 2)" in understood(examples("files.md", "json"), [CLASSIC], "mira.json")


def test_the_character_as_text():
    lines = understood_character(examples("files.md", "text"), UBS)
    assert (lines[1], lines[-1]) == ("player Jack Quickfoot", "  fault: Wanted (roll-under wyrd)")


def test_the_pack():
    heading = understood(examples("homebrew.md"), [UUNE], "coast.toml")[0]
    assert heading == "A pack for Uune: The Salt Coast, with 1 rule, 2 tables and 1 feature."
