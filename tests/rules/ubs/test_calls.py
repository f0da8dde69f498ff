"""A call from the GM is settled however the player comes to roll."""

import pytest

from scenekeeper_rules.core.moves import characters
from scenekeeper_rules.core.party import names_in
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.ubs.characters.stats import STATS
from scenekeeper_rules.ubs.rolls import calls
from scenekeeper_rules.ubs.rolls.approach import Approach
from scenekeeper_rules.ubs.wounds import harm
from tests.rules.ubs.support import ANA, BO, GM, Ubs


@pytest.fixture
def cliff():
    game = Ubs()
    game.do(GM, calls.call_check, ["Jack"], Approach("swift", modifier=-3), "the cliff")
    return game


@pytest.mark.parametrize("modifier", [0, -3])
def test_a_typed_check_answers_the_call_with_the_gms_modifier(cliff, modifier):
    told = cliff.do(ANA, calls.roll_check, None, Approach("Swift", "acrobatics", modifier=modifier), dice="9 10")
    assert told.startswith("Failure: Jack rolls Swift (the cliff). Rolled 9, not under Swift 12 −3 modifier = 9")
    assert not cliff.prompts


@pytest.mark.parametrize(
    ("actor", "approach"), [(ANA, Approach("wits")), (ANA, Approach("swift", modifier=2)), (BO, Approach("swift"))]
)
def test_any_other_check_leaves_the_call_waiting(cliff, actor, approach):
    assert "cliff" not in cliff.do(actor, calls.roll_check, None, approach, dice="5")
    assert len(cliff.prompts) == 1


@pytest.mark.parametrize(("called", "typed"), [("disadvantage", "advantage"), ("advantage", "disadvantage")])
def test_disadvantage_holds_whoever_declared_it(called, typed):
    game = Ubs()
    game.do(GM, calls.call_check, ["Jack"], Approach("swift", mode=called))
    assert game.do(ANA, calls.roll_check, None, Approach("swift", mode=typed), dice="1 20").startswith("Failure")


def test_a_typed_fault_answers_the_call_under_the_gms_stat():
    game = Ubs()
    game.do(GM, calls.face_fault, "Jack", "Wanted", Approach("wits"))
    assert "9, under Wits 10" in game.do(ANA, calls.face_fault, None, "wanted", Approach(""), dice="9")
    assert not game.prompts


def test_nobody_waits_for_a_character_who_goes_out(cliff):
    cliff.versus(BO, "wits", "Jack", "5")
    for stat in STATS:
        assert len(cliff.prompts) == 2
        cliff.do(ANA, harm.hit, None, stat)
    assert not cliff.prompts


def test_only_a_gm_withdraws_a_call(cliff):
    with pytest.raises(Refusal, match="Only a GM"):
        cliff.do(ANA, calls.withdraw_calls)


def test_a_list_of_names_keeps_the_commas_within_a_name():
    game = Ubs()
    game.do(BO, characters.create, "Tam, the Bold")
    assert names_in(game.view(GM), "tam,the bold, Troll; TAM") == ["Tam, the Bold", "Troll", "Tam"]
