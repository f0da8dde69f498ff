"""The example pack's definitions work like the built-in ones."""

from fractions import Fraction

import pytest

from scenekeeper_rules.core.catalogue import Pack
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.kinds import PACK
from scenekeeper_rules.files.packs import add_pack, read_pack
from scenekeeper_rules.files.reading import parse
from scenekeeper_rules.ubs.game import GAME
from scenekeeper_rules.ubs.lore import lore_named
from scenekeeper_rules.ubs.rolls.approach import Approach, attempt_of
from scenekeeper_rules.ubs.rolls.calls import face_fault
from scenekeeper_rules.ubs.rolls.odds import check_chance
from tests.rules.ubs.support import BO, EXAMPLE, GM


@pytest.fixture
def marsh(ubs):
    ubs.do(GM, add_pack, read_pack(parse(EXAMPLE.read_bytes(), PACK), GAME, EXAMPLE.name))
    ubs.step(BO, "origin", species="Mudback", faith="The Drowned Choir")
    ubs.step(BO, "abilities", split="4 skills and 2 talents", skills=["Tide Calling"], talents=["Eelskin Coat"])
    ubs.step(BO, "fault1", listed="Marsh Fever")
    return ubs


def test_the_builder_and_the_lore_offer_it_even_without_dolonwood(marsh):
    marsh.setting("dolonwood", "off")
    steps = GAME.steps(marsh.view(GM), marsh.sheet("Tam"))
    offered = {option.value for step in steps for q in step.questions for option in getattr(q, "options", ())}
    assert {"Mudback", "The Drowned Choir", "Punting", "Tide Calling", "Eelskin Coat", "Marsh Fever"} <= offered
    assert "Ogre" not in offered
    assert "reed" in lore_named(marsh.view(BO), "the salt marshes").summary


def test_it_works_in_rolls_and_odds_and_outlives_its_pack(marsh):
    marsh.play(GM, lambda table: table.delete(table.first(Pack)))
    marsh.step(BO, "origin", species="Mudback")
    assert marsh.sheet("Mira").extra_hits == 2
    marsh.set(BO, "dried", "on")
    assert check_chance(attempt_of(marsh.view(BO), marsh.sheet("Mira"), Approach("swift"))) == Fraction(7, 20) ** 2
    assert "Brute 6" in marsh.do(BO, face_fault, None, "Marsh Fever", Approach(""), dice="5")
    assert "Heart 11" in marsh.do(BO, face_fault, None, "Grudge-Keeper", Approach(""), dice="5")
    marsh.check(BO, "wyrd", "1 2", skill="Tide Calling")
    assert marsh.answer(BO, "A pearl") == "The price of Mira's Tide Calling: A pearl"
    with pytest.raises(Refusal, match="Wyrd skill"):
        marsh.check(BO, "wits", "1 2", skill="Tide Calling")
