"""The example pack's definitions work like the built-in ones."""

from fractions import Fraction
from pathlib import Path

import pytest

from scenekeeper_rules.core.catalogue import Pack
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.kinds import PACK
from scenekeeper_rules.files.packs import add_pack, read_pack
from scenekeeper_rules.files.reading import parse
from scenekeeper_rules.redage.combat import attacks
from scenekeeper_rules.redage.definitions import Edge
from scenekeeper_rules.redage.game import GAME
from scenekeeper_rules.redage.magic import sorcery
from scenekeeper_rules.redage.rolls import answering, checks
from tests.rules.redage.play import ANA, GM

EXAMPLE = Path(__file__).parents[3] / "examples/packs/redage.toml"


def read(text):
    return read_pack(parse(text, PACK), GAME, EXAMPLE.name)


@pytest.fixture
def wastes(play):
    play.gm(add_pack, read(EXAMPLE.read_bytes()))
    return play


def test_a_packs_feat_is_offered_once_its_prerequisite_is_met_and_changes_the_odds(wastes):
    def offered():
        return [feat.name for feat in GAME.offered(wastes.view(ANA), wastes.sheet(), "feat")]

    wastes.hero(int=1)
    assert "Overcharged Coils" not in offered()
    wastes.add("edge Astral Conduit")
    assert "Overcharged Coils" in offered()
    wastes.add("feat overcharged coils")
    assert sorcery.spell(wastes.figures()).pool.chances().success == Fraction(11, 36)
    assert wastes.do(sorcery.cast, None, dice="2 6").success


def test_a_packs_entries_play_and_outlive_the_pack(wastes):
    entries = ("edge Abhuman", "edge Veteran's Edge", "mutation Glass Hide", "skill Dune Runner", "weapon Shard Glaive")
    wastes.hero(*entries, level=2)
    assert wastes.do(checks.craft, None, "salvage", dice="16").success
    assert "Each level: +1 grit." in wastes.view(GM).catalogue.get(Edge, "veterans edge").details()
    wastes.gm(lambda table: table.delete(table.first(Pack)))
    assert (wastes.figures().maxima["grit"], wastes.figures().speed, wastes.figures().slots) == (4, 25, 2)
    defenses = [wastes.do(answering.defend, None, defense, dice="10") for defense in ("parry", "ranged", "con")]
    assert [(roll.total, roll.reroll) for roll in defenses] == [(n, "Veteran's Edge") for n in (11, 12, 15)]
    assert wastes.do(attacks.attack, None, "Shard Glaive", dice="20 10").dealt.total == 10


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[[weapon]]\nname = "X"\ndetail = "heavy"', "weapon property"),
        ('[[feat]]\nname = "X"\nbonuses = {luck = 1}', "luck"),
    ],
)
def test_a_definition_that_cannot_be_played_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(f'format = 1\nsystem = "redage"\n{text}'.encode())
