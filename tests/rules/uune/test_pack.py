"""The example pack's features work like the built-in ones."""

from fractions import Fraction
from pathlib import Path

import pytest

from scenekeeper_rules.core.catalogue import Pack, shelve
from scenekeeper_rules.core.reference import look_up
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.kinds import PACK
from scenekeeper_rules.files.packs import add_pack, read_pack
from scenekeeper_rules.files.reading import parse
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.resources.forecast import forecast
from scenekeeper_rules.uune.resources.hand import Hand
from scenekeeper_rules.uune.resources.naming import listed_resources

EXAMPLE = Path(__file__).parents[3] / "examples" / "packs" / "uune.toml"


@pytest.fixture(autouse=True)
def _pack(gm):
    gm(add_pack, read_pack(parse(EXAMPLE.read_bytes(), PACK), GAME, EXAMPLE.name))


def test_the_builder_and_the_rules_know_it(mira):
    assert "Storm Fury" in {feature.name for feature in GAME.offered(mira.view, mira.hero, "feature")}
    assert look_up(mira.view, "sea legs")[0].definition.category == "Salt Coast"


def test_it_works_in_rolls_and_odds_and_outlives_its_pack(gm, mira, bram):
    mira.take("Sea Legs")
    bram.carry("Gaff", "hook")
    bram.take("Signature Tool", "hook")
    bram.take("Signature Tool", "hook")
    gm(lambda table: table.delete(table.first(Pack)))
    gm.start(4, tags="sea")
    hand = Hand.of(mira.view, mira.hero)
    assert forecast(hand, listed_resources(hand, "Sight")).chances()[-1] == Fraction(3, 4)
    assert [mira.roll("Sight", "1 4"), bram.roll("Gaff", "5 1", "item"), bram.roll("Gaff", "2", "item")] == [4, 6, 2]
    gm.end()
    gm.start(20, "trek")
    assert mira.roll("Sight", "1 4") == 1


def test_a_stamina_cost_switches_its_effects_on(gm, mira):
    mira.take("Storm Fury")
    gm.start(30)
    assert "cannot be used in this scene" in mira.cannot_use("Storm Fury")
    gm.end()
    gm.start(30, "fight")
    assert mira.roll("Sight", "1") == 1
    mira.use("Storm Fury")
    assert (mira.roll("Voice", "1 4"), mira.pool, mira.hero.stamina) == (4, 8, 3)
    assert "already used" in mira.cannot_use("Storm Fury")


def test_a_counter_fills_to_its_limit_and_pays_for_rolls(gm, mira):
    mira.take("Beachcomber")
    for _ in range(4):
        gm.start()
        gm.end()
    gm.start()
    assert mira.roll("Beachcomber", "2", "feature") == 2
    assert "2 finds left" in mira.sheet


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ({"kind": "advantage", "when": {"item": "$choice"}}, "needs a question"),
        ({"kind": "gain", "counter": "rage", "on": ["critical"]}, "no counter called rage"),
        ({"kind": "advantage", "when": {"used": True}}, "stamina-cost"),
        ({"kind": "advantage", "from-level": 2}, "levels is 1"),
        ({"kind": "explode"}, "explode"),
    ],
)
def test_a_feature_that_could_never_fire_is_refused(effect, words):
    with pytest.raises(Refusal, match=words):
        shelve([{"feature": [{"name": "Odd", "effects": [effect]}]}], GAME.kinds)
