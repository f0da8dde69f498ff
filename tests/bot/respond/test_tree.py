import re

import pytest
from discord import AppCommandType

from scenekeeper.respond.registering import register_if_changed
from scenekeeper.ui.control import Control
from tools.reference import PAGE, reference
from tools.release.bot import is_ours, loaded_bot


@pytest.fixture
def bot():
    return loaded_bot()


def size(payload):
    own = sum(len(str(payload.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(size(inner) for key in ("options", "choices") for inner in payload.get(key, ()))


def check(payload, depth=0):
    name, options, choices = payload["name"], payload.get("options", []), payload.get("choices", [])
    assert re.fullmatch(r"[a-z0-9-]{1,32}", name)
    assert 1 < len(payload["description"]) <= 100, name
    assert len(options) <= 25, name
    assert len(choices) <= 25, name
    assert len({option["name"] for option in options}) == len(options), name
    assert not (choices and payload.get("autocomplete")), name
    assert all(0 < len(str(choice[key])) <= 100 for choice in choices for key in ("name", "value")), name
    required = [option.get("required", False) for option in options]
    assert required == sorted(required, reverse=True), name
    assert depth <= 3
    for option in options:
        check(option, depth + 1)


async def test_the_command_tree_is_within_discords_limits(bot):
    payloads = [command.to_dict(bot.tree) for command in bot.tree.get_commands(type=AppCommandType.chat_input)]
    assert 0 < len(payloads) <= 100
    for payload in payloads:
        check(payload)
        assert size(payload) <= 8000, payload["name"]


def test_no_description_is_cut_short_by_the_library(bot):
    commands = list(bot.tree.walk_commands())
    described = [*commands, *(parameter for command in commands for parameter in getattr(command, "parameters", ()))]
    assert [item.name for item in described if item.description.endswith(("…", "[...]"))] == []


def test_every_control_has_a_handler(bot):
    assert set(filter(is_ours, Control._by_code.values())) == set(bot.services.handlers)


def test_the_bot_asks_for_no_privileged_intent(bot):
    assert [name for name, wanted in bot.intents if wanted] == ["guilds"]


def test_the_command_reference_is_current(bot):
    assert PAGE.read_text(encoding="utf-8") == reference(bot.tree), "run: python -m tools.reference"


async def test_commands_are_registered_only_when_they_have_changed(table):
    tree = table.env.bot.tree
    assert not await register_if_changed(tree)
    tree.get_command("undo").description = "Something else"
    assert await register_if_changed(tree)
    assert not await register_if_changed(tree)
