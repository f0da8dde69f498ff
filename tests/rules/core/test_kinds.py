from collections import defaultdict
from importlib import import_module

import pytest

import scenekeeper_rules
from scenekeeper.games import BUILT_IN
from scenekeeper_rules.core.model import Stored
from scenekeeper_rules.core.refusal import Refusal
from tests.support.fresh import modules_of, result_of


@pytest.fixture(scope="module")
def tagged():
    """Every tagged class of the rules, by its game's key, or by None if it is shared."""
    for name in modules_of(scenekeeper_rules):
        import_module(name)
    found = defaultdict(set)
    for kind in Stored._by_tag.values():
        package, folder, *_ = [*kind.__module__.split("."), ""]
        if package == "scenekeeper_rules":
            found[folder if folder in BUILT_IN else None].add(kind)
    return found


@pytest.mark.parametrize("game", [None, *BUILT_IN])
def test_each_tagged_class_is_in_its_stored_module(tagged, game):
    stored = import_module(".".join(filter(None, ["scenekeeper_rules", game, "stored"])))
    assert set(stored.KINDS) == tagged[game]


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_games_tags_start_with_its_key(tagged, game):
    assert {kind.TAG.partition(".")[0] for kind in tagged[game]} == {game}


@pytest.mark.parametrize("game", [None, *BUILT_IN])
def test_each_tag_is_found_with_only_the_core_imported(tagged, game):
    classes = {kind.TAG: f"{kind.__module__}.{kind.__name__}" for kind in tagged[game]}
    script = f"""
        import sys
        from scenekeeper_rules.core.model import Stored

        kinds = [Stored.tagged(tag, 1) for tag in {list(classes)}]
        games = [key for key in {list(BUILT_IN)} if "scenekeeper_rules." + key in sys.modules]
        result = [[kind.__module__ + "." + kind.__name__ for kind in kinds], games]
    """
    assert result_of(script) == [list(classes.values()), [game] if game else []]


@pytest.mark.parametrize("tag", ["", ".", "..x", "ubs.nothing", "chess.pawn", "stored.x", "core.x", "a b.c", "é.x"])
def test_an_unknown_tag_is_refused(tag):
    with pytest.raises(Refusal, match="does not know"):
        Stored.tagged(tag, 1)
