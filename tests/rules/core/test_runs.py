import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from scenekeeper_rules.core.dice import Die
from scenekeeper_rules.core.events import Noted

RUNS = st.tuples(st.sampled_from([6, 20]), st.sampled_from("ab"), st.booleans(), st.integers(0, 30), st.integers(1, 25))


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(RUNS, max_size=4))
def test_any_dice_come_back_as_they_were_stored(runs):
    dice = [Die(sides, 1 + n % sides, why, at + n, thrown) for sides, why, thrown, at, k in runs for n in range(k)]
    event = Noted(text="", dice=tuple(dice))
    assert Noted.model_validate_json(event.encode()) == event


def test_a_long_run_takes_two_bytes_a_die():
    event = Noted(text="", dice=tuple(Die(6, 1 + n % 6, "the roll", n) for n in range(10_000)))
    assert len(event.encode()) < 20_200


@pytest.mark.parametrize(
    "damage", [{"faces": 3}, {"faces": ["x"]}, {"faces": [1, "x"]}, {"index": None}, {"sides": []}]
)
def test_a_damaged_run_is_invalid(damage):
    run = {"sides": 6, "faces": [1, 2], "why": "", "index": 0, "thrown": False} | damage
    with pytest.raises(ValidationError):
        Noted.model_validate_json(json.dumps({"text": "", "dice": [run]}))
