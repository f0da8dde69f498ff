import re
from pathlib import Path

import pytest

from scenekeeper.respond.commands import COMMANDS, GROUPS
from tools.release import names
from tools.release.bot import loaded_bot

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NOT_COMMANDS = {"metrics", "health", "data", "var", "ping"}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return page.read_text(encoding="utf-8")


def test_the_library_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", read(ROOT / "docs/api.md"), re.DOTALL)
    exec(example, {})
    assert "Pool 13 / 30" in capsys.readouterr().out


def test_the_api_page_lists_exactly_what_is_public():
    sections = re.findall(r"^##+ `([\w.]+)`\n(.*?)(?=^##|\Z)", read(ROOT / "docs/api.md"), re.DOTALL | re.MULTILINE)
    listed = {
        module: sorted(re.findall(r"`(\w+)`", "".join(re.findall(r"^\|([^|]*)", text, re.MULTILINE))))
        for module, text in sections
    }
    assert listed == dict(names.public_names())


def test_a_release_records_only_what_is_public():
    recorded = {key.partition(":")[0] + ":" + key.partition(":")[2].partition(".")[0] for key in names.record()}
    assert recorded == {f"{module}:{name}" for module, public in names.public_names() for name in ("", *public)}


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", read(page), flags=re.DOTALL)
    targets = re.findall(r'\]\((?!https?:)([^)#]+)|src="([^"]+)"', prose)
    assert [target for target in map("".join, targets) if not (page.parent / target).exists()] == []


@each_page
def test_the_commands_named_exist(page):
    loaded_bot()
    named = re.findall(r"`/([a-z]+)(?: ([a-z-]+)(?![:\w]))?", read(page))
    paths = {f"{top} {sub}" if top in GROUPS and sub else top for top, sub in named}
    assert paths - {*COMMANDS, *GROUPS, "ember try", *NOT_COMMANDS} == set()


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read(PAGES[0])] == []
