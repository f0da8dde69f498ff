import pytest

from scenekeeper.client import build_bot
from scenekeeper.games import BUILT_IN, chosen_keys, load_games
from scenekeeper.settings import Config
from scenekeeper_rules import Refusal
from tests.support.fresh import python, result_of

ALL = ["uune", "classic", "ubs", "redage"]


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("", ALL),
        (" , ", ALL),
        ("uune", ["uune"]),
        (" UBS , Uune ", ["ubs", "uune"]),
        ("ubs uune", ["ubs", "uune"]),
        ("Red Age; uune;", ["redage", "uune"]),
        ("red-age", ["redage"]),
        ("red_age", ["redage"]),
        ("Uune Classic", ["classic"]),
        ("uune, classic", ["uune", "classic"]),
        ('["ubs", "redage"]', ["ubs", "redage"]),
        ("ubs,UBS", ["ubs"]),
    ],
)
def test_the_setting_is_read_as_people_type_it(typed, keys):
    assert chosen_keys(typed) == keys


@pytest.mark.parametrize(("typed", "wrong"), [("chess", "chess"), ("uune, Blue Age", "Blue Age"), ("u", "u")])
def test_a_wrong_name_is_quoted_with_the_right_ones(typed, wrong):
    with pytest.raises(Refusal) as refusal:
        chosen_keys(typed)
    assert all(word in str(refusal.value) for word in ("GAMES", f"“{wrong}”", *ALL))


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_a_wrong_name_ends_the_command_with_one_sentence(command, tmp_path):
    # It can look up no host, should the name ever be let through.
    script = "import socket; socket.getaddrinfo = None; from scenekeeper.cli import main; main()"
    settings = {"GAMES": "uune,chess", "DISCORD_TOKEN": "a.b.c", "DATABASE_URL": f"sqlite:///{tmp_path / 'a.db'}"}
    done = python("-c", script, command, cwd=tmp_path, **settings)
    said = (done.stdout + done.stderr).splitlines()
    (sentence,) = (line for line in said if "chess" in line)
    assert (done.returncode, "GAMES" in sentence, ". " in sentence) == (1, True, False)
    assert said == [sentence] or command == "doctor"


def test_the_titles_of_games_that_are_not_loaded_are_their_own():
    assert {game.rules.key: game.rules.title for game in load_games(BUILT_IN)} == BUILT_IN


def test_the_first_is_a_new_servers():
    assert build_bot(Config.model_construct(games="ubs, uune")).services.house.default.key == "ubs"


@pytest.mark.parametrize("key", BUILT_IN)
def test_only_the_chosen_game_is_imported_and_registered(key):
    script = """
        import asyncio, sys
        from scenekeeper.api import Config, build_bot
        from scenekeeper.respond.commands import COMMANDS
        import scenekeeper.cli, scenekeeper.hosting.life

        bot = build_bot(Config(_env_file=None))
        asyncio.run(bot.load_features())
        paths = [command.qualified_name for command in bot.tree.walk_commands()]
        systems = bot.tree.get_command("campaign").get_command("create").get_parameter("system").choices
        result = {
            "imported": [name for name in sys.modules if name.startswith("scenekeeper")],
            "registered": [COMMANDS[path].game for path in paths if path in COMMANDS],
            "offered": [choice.value for choice in systems],
        }
    """
    found = result_of(script, GAMES=key)
    assert {part for name in found["imported"] for part in name.split(".")} & set(BUILT_IN) == {key}
    assert set(found["registered"]) == {None, key}
    assert found["offered"] == [key]
