import ast
from pathlib import Path

import discord
import pytest
from discord.ext import commands

import scenekeeper
from scenekeeper import cogs
from tests.support.fresh import modules_of, result_of
from tools.release.bot import loaded_bot

FOLDERS = sorted(file.parent.name for file in Path(cogs.__file__).parent.glob("*/__init__.py"))
DECLARING = {"slash", "on", "on_form", "shows"}


@pytest.fixture(scope="module")
def bot():
    return loaded_bot()


def test_it_is_a_bot_with_no_prefix_commands_and_no_privileged_intent(bot):
    assert isinstance(bot, commands.Bot)
    assert (bot.commands, tuple(bot.command_prefix)) == (set(), ())
    assert bot.intents == discord.Intents(guilds=True)


def test_each_folder_is_a_loaded_extension_with_one_cog(bot):
    assert sorted(bot.extensions) == [f"scenekeeper.cogs.{folder}" for folder in FOLDERS]
    homes = {name: type(cog).__module__ for name, cog in bot.cogs.items()}
    assert homes == {folder: f"scenekeeper.cogs.{folder}.cog" for folder in FOLDERS}


def declares(file):
    calls = (node.func for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call))
    return any(isinstance(called, ast.Name) and called.id in DECLARING for called in calls)


def test_each_module_that_declares_something_is_listed_by_its_folders_cog(bot):
    listed = [(name, module.__name__) for name, cog in bot.cogs.items() for module in cog.modules]
    declaring = {(name.split(".")[2], name) for name, file in modules_of(cogs).items() if declares(file)}
    assert len(declaring) > len(FOLDERS)
    assert declaring - set(listed) == set()
    assert len({module for _, module in listed}) == len(listed)


def offered(bot):
    listeners = {event for event, listening in bot.extra_events.items() if listening}
    return {command.qualified_name for command in bot.tree.walk_commands()}, set(bot.services.handlers), listeners


async def test_each_extension_unloads_and_loads_again(scene):
    bot = scene.env.bot
    before = offered(bot)
    for name in list(bot.extensions):
        await bot.unload_extension(name)
        assert offered(bot) != before, name
        await bot.load_extension(name)
        assert offered(bot) == before, name

    await bot.unload_extension("scenekeeper.cogs.ubs")
    assert "ubs" not in offered(bot)[0]
    await bot.unload_extension("tests.support.lantern")
    assert "lantern dare" not in offered(bot)[0]
    assert (await scene.ana.click("Dare")).refused("switched off")
    await bot.load_extension("tests.support.lantern")
    await bot.reload_extension("tests.support.lantern")
    scene.rig("5")
    assert "Success" in (await scene.ana.click("Dare")).public


def test_no_card_imports_discord():
    cards = [name for name in modules_of(scenekeeper) if {"cards", "ui"} & set(name.split("."))]
    assert "scenekeeper.cogs.uune.cards.game" in cards
    script = f"""
        import importlib, sys
        result = [name for name in {cards} if importlib.import_module(name) and "discord" in sys.modules][:1]
    """
    assert result_of(script) == []
