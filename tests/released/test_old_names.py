"""Code that was written for 0.1.0 still runs, and is told where its names have gone."""

import warnings

import pytest

from scenekeeper.client import build_bot
from scenekeeper.settings import Config
from scenekeeper.ui.control import ControlPacker
from scenekeeper_rules import Game, TextField
from tests.support.fresh import result_of


def run(line, **names):
    """The names that the second line of a caller's file leaves, and its warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        exec(compile(f"\n{line}", "caller.py", "exec"), names)
    return names, [warning for warning in caught if warning.category is DeprecationWarning]


@pytest.mark.parametrize(
    ("line", "thing", "advice"),
    [
        ("from scenekeeper_rules.core.game import Game as it", Game, "scenekeeper_rules.core.table.Game"),
        ("import scenekeeper_rules.core.game as old; it = old.Game", Game, "scenekeeper_rules.core.table.Game"),
        ("from scenekeeper_rules.core import game; it = game.Game", Game, "scenekeeper_rules.core.table.Game"),
        ("from scenekeeper_rules.core.questions import Write as it", TextField, "TextField"),
        ("from scenekeeper.cards.control import Packer as it", ControlPacker, "scenekeeper.ui.control.ControlPacker"),
    ],
)
def test_an_old_name_warns_at_the_callers_line(line, thing, advice):
    names, caught = run(line)
    assert names["it"] is thing
    assert {(warning.filename, warning.lineno) for warning in caught} == {("caller.py", 2)}
    assert all(str(warning.message).endswith(advice) for warning in caught)


@pytest.mark.parametrize(
    ("module", "expected"),
    [
        ("scenekeeper_rules.core.game", {"Game", "EntryKind", "SheetView"}),
        ("scenekeeper.cards.control", {"Control", "Packer", "Packed", "Resuming"}),
        ("scenekeeper_rules.core.questions", {"Answers", "Option", "Write", "Pick", "Step"}),
        ("scenekeeper_rules.classic.tasks", {"resolve"}),
    ],
)
def test_a_star_import_brings_the_old_names(module, expected):
    names, caught = run(f"from {module} import *")
    assert expected <= set(names)
    assert {(warning.filename, warning.lineno) for warning in caught} == {("caller.py", 2)}


def test_a_renamed_attribute_is_read_and_written_under_its_old_name():
    bot = build_bot(Config.model_construct())
    retention = bot.retention
    names, caught = run("it = bot.caretaker; bot.caretaker = 7", bot=bot)
    assert (names["it"], bot.retention) == (retention, 7)
    assert [(warning.filename, warning.lineno) for warning in caught] == [("caller.py", 2)] * 2


@pytest.mark.parametrize(
    "line", ["from scenekeeper_rules.core.game import Nothing", "import scenekeeper.cards.nothing"]
)
def test_a_name_that_never_was_is_still_missing(line):
    with pytest.raises(ImportError):
        run(line)


OLD_GAME = """
    import asyncio
    import simcord
    from scenekeeper.cards.blocks import Button, Card
    from scenekeeper.cards.control import Control
    from scenekeeper.cards.game import GameCards
    from scenekeeper.cards.scene import scene_heading, table_row
    from scenekeeper.client import create_bot
    from scenekeeper.demos.stage import Stage
    from scenekeeper.games import GAMES, Plugin
    from scenekeeper.respond.commands import group, slash
    from scenekeeper.respond.options import CharacterOption
    from scenekeeper.respond.router import on
    from scenekeeper.settings import Config
    from scenekeeper_rules.core.moves.characters import create
    from tests.support.lantern import rules
    from tests.support.messages import Reply

    class Dare(Control):
        CODE = "lantern.dare"

    class Cards(GameCards):
        def scene(self, table, scene):
            return Card(scene_heading(scene), table_row(Button("Dare", Dare())))

    group("lantern", "Play Lantern")

    @slash("lantern dare", "Try something", game="lantern", job="roll", rolls=True)
    async def dare(ctx, character: CharacterOption = None):
        await ctx.play(lambda table: rules.dare(table, character))

    @on(Dare)
    async def dare_by_button(ctx, control):
        await ctx.play(lambda table: rules.dare(table, None))

    games = (*GAMES, Plugin(rules.Lantern(), Cards(), demo=""))
    bot = create_bot(Config.model_construct(database_url=URL, card_pause=0), games)
    assert bot.tree.get_command("lantern") and bot.tree.get_command("ubs")

    async def play():
        async with simcord.run(bot, settle_timeout=60) as env:
            stage = Stage(env, bot.services)
            await stage.open_campaign("lantern")
            ana = stage.players[0]
            await stage.play(ana, lambda table: create(table, "Mira"))
            card = Reply(await stage.gm.slash(stage.channel, "scene start", goal="Down the well")).message
            replies = await ana.slash(stage.channel, "lantern dare"), await ana.click(card.handle, label="Dare")
            return [Reply(reply).public for reply in replies]

    result = asyncio.run(play())
"""


def test_a_game_with_no_cog_plays(database_url):
    by_command, by_button = result_of(OLD_GAME.replace("URL", repr(database_url)))
    assert "Mira dares" in by_command
    assert "Mira dares" in by_button
