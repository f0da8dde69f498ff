"""The manual's examples are real files."""

import re
from pathlib import Path

from scenekeeper_rules.classic.game import GAME as CLASSIC
from scenekeeper_rules.files.reports import understood
from scenekeeper_rules.uune.game import GAME as UUNE

DOCS = Path(__file__).parents[3] / "docs"


def examples(page):
    return "".join(re.findall(r"```\w+\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)).encode()


def test_the_character_file():
    assert "  item: Oil flask (uses 2)" in understood(examples("files.md"), [CLASSIC], "mira.json")


def test_the_pack():
    heading = understood(examples("homebrew.md"), [UUNE], "coast.toml")[0]
    assert heading == "A pack for Uune: The Salt Coast, with 1 rule, 2 tables and 1 feature."
