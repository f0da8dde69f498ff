import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from scenekeeper_rules.core.numbers import percent
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.notation.odds.exact import odds
from scenekeeper_rules.notation.odds.summary import question, summarise
from tests.rules.notation.support import brute_force


def odds_of(text):
    return odds(question(text))[0]


def chances(found):
    return {total: Fraction(weight, found.ways) for total, weight in zip(found.totals, found.weights, strict=True)}


def summary(text, at_least=None):
    return summarise(odds(question(text)), at_least)


def figures(text, at_least=None):
    return dict(summary(text, at_least).sides[0].figures)


@pytest.mark.parametrize(
    ("text", "sides", "total"),
    [
        ("4d6kh3", [6] * 4, lambda *d: sum(d) - min(d)),
        ("3d6dh1dl1", [6] * 3, lambda *d: sorted(d)[1]),
        ("1d20+5 dis", [20] * 2, lambda a, b: min(a, b) + 5),
        ("(1d6-4)/1d3*2", [6, 3], lambda a, b: (a - 4) // b * 2),
        ("3d10>=7f1", [10] * 3, lambda *d: sum(n >= 7 for n in d) - d.count(1)),
        ("4d6kh2>=5", [6] * 4, lambda *d: min(sum(n >= 5 for n in d), 2)),
        ("1d6ro<3", [6] * 2, lambda a, b: b if a < 3 else a),
        ("2d6rr1", [5] * 2, lambda a, b: a + b + 2),
        ("2d6mi2ma5", [6] * 2, lambda *d: sum(min(max(n, 2), 5) for n in d)),
        ("2d8kh1ro<3", [8] * 3, lambda a, b, c: c if max(a, b) < 3 else max(a, b)),
        ("4dF", [3] * 4, lambda *d: sum(d) - 8),
    ],
)
def test_odds_equal_a_count_of_every_throw(text, sides, total):
    throws = Counter(total(*faces) for faces in product(*(range(1, n + 1) for n in sides)))
    assert chances(odds_of(text)) == {value: Fraction(ways, throws.total()) for value, ways in throws.items()}


@pytest.mark.parametrize("text", ["2d6!", "3d6kh2!", "3d6!kh2", "2d6!ro1", "2d6e6>=5f1", "2d6ro1!mi2", "2d6!dl1"])
def test_explosions_agree_with_brute_force_as_far_as_it_reaches(text):
    found = odds_of(text)
    floor, unreached = brute_force(found.expression, most_rolls=3000)
    assert unreached < 0.02
    assert all(chances(found)[total] >= chance - Fraction(1, 10**6) for total, chance in floor.items())


def test_the_figures_of_two_dice():
    assert figures("2d6", 8) == {"At least 8": "41.67%", "Mean": "7.00", "Range": "2 to 12"}
    assert figures("2d6", 2)["At least 2"] == "100.00%"
    assert figures("2d6", 13)["At least 13"] == "0.00%"
    assert figures("1d4-5")["Mean"] == "-2.50"


def test_a_target_has_a_chance_of_success():
    assert figures("1d20+5>=15")["Success"] == "55.00%"
    assert figures("1d20>=11 adv")["Success"] == "75.00%"


def test_an_explosion_says_where_it_is_cut_off():
    found = summary("1d6!", 1000)
    assert dict(found.sides[0].figures) == {
        "At least 1000": "under 0.01%",
        "Mean": "4.20",
        "Range": "1 to 60 at the cut-off",
    }
    assert "after 9 extra dice" in found.notes[0]
    assert odds_of("1d6!").at_least(13) == Fraction(1, 36)


def test_a_doubt_is_never_rounded_away():
    shown = [percent(Fraction(n, 10**6), 2, padded=True) for n in (1, 100, 31_250, 500_000, 999_999)]
    assert shown == ["under 0.01%", "0.01%", "3.13%", "50.00%", "over 99.99%"]


@pytest.mark.parametrize("typed", ["2d6 vs 1d12", "2D6 VS. D12", "2d6vs1d12", "`2d6 versus 1d12` # which vs 2?"])
def test_two_rolls_are_compared(typed):
    # A d12 is below a total of n with chance (n - 1) / 12, and the mean of 2d6 is 7.
    assert summary(typed).contest == (("2d6 is higher", "50.00%"), ("Tie", "8.33%"), ("1d12 is higher", "41.67%"))


@pytest.mark.parametrize(("text", "at_least"), [("10d100", 517), ("3d6*10", 95), ("d%*3", 50), ("d1000>333", None)])
def test_no_bar_mixes_wanted_totals_with_others(text, at_least):
    found = odds_of(text)
    bars = summarise([found], at_least).bars
    bright = sum(chance for start, chance in zip(bars.starts, bars.chances[0], strict=True) if bars.wanted.holds(start))
    assert len(bars.starts) <= 51
    assert bright == pytest.approx(float(found.success or found.at_least(at_least)), abs=0.001)


@pytest.mark.parametrize(
    "text", ["1000d1000", "d1000000", "500d6!", "100d100kh50", "20d20!dl3", "d1000*d1000*d1000", "250d6 vs 250d6+250d6"]
)
def test_what_is_too_large_is_refused_by_the_question_alone(text):
    with pytest.raises(Refusal, match="too large"):
        question(text)


def test_the_examples_in_that_refusal_are_within_the_limit():
    assert all(question(text) for text in ("100d6", "20d100", "20d20kh5"))


def test_judging_the_cost_does_not_even_import_icepool():
    script = "import sys, scenekeeper_rules.notation.odds.summary as s; s.question('4d6!kh3'); print(*sys.modules)"
    assert (
        "icepool" not in subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.decode()
    )


@pytest.mark.parametrize(("text", "cause"), [("6/(1d2-1)", "divide by zero"), ("d4 vs d6 vs d8", "two rolls")])
def test_odds_that_do_not_exist_are_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        odds_of(text)
