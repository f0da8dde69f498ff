import pytest

from scenekeeper_rules.core.dice import SeededDice, ThrownDice
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.notation.reading import read
from scenekeeper_rules.notation.rolling import roll
from tests.rules.notation.support import rolled


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1D12+3", "9", 12),
        ("2d8 - 3", "4 5", 6),
        ("2d8 -3", "4 5", 6),
        ("2d8- 3", "4 5", 6),
        ("1d8−2", "5", 3),
        ("1d8+2 goblin3", "4", 6),
        ("1d4 + -2", "1", -1),
        ("1d6+2*5", "3", 13),
        ("4d6k3", "1 3 5 6", 14),
        ("4d6d1", "1 3 5 6", 14),
        ("4d6kh3", "1 3 5 6", 14),
        ("3d6kh2!", "6 5 1 4", 15),
        ("d%", "100", 100),
        ("d%", "1", 1),
        ("1d6*2*3", "2", 12),
        ("(1d6+2)*5", "3", 25),
        ("10-1d4-2", "3", 5),
        ("1d6/2", "5", 2),
        ("-1d6/2", "5", -3),
        ("1d6/2*2", "5", 4),
        ("4dF", "1 2 3 3", 1),
        ("2d{0,0,1,2}", "2 4", 2),
        ("1d{-5, 10}", "1", -5),
        ("0d6+1", "", 1),
        ("(1+2)d6", "1 2 3", 6),
        ("4d6kl1", "4 3 5 6", 3),
        ("4d6dh1", "1 3 5 6", 9),
        ("4d6ph2", "1 3 5 6", 4),
        ("4d6pl2", "1 3 5 6", 11),
        ("2d20kh", "3 17", 17),
        ("2d6kh3", "2 3", 5),
        ("5d6dh1dl1", "1 2 3 4 6", 9),
        ("3d6!kh2", "6 5 1 4", 11),
        ("2d6!", "6 6 6 1 2", 21),
        ("1d6!>=5", "5 6 4", 15),
        ("1d6e1", "1 6", 7),
        ("1d6!-1", "3", 2),
        ("2d6ro1", "1 4 1", 5),
        ("2d6ro<3", "2 3 5", 8),
        ("1d6rr1", "1 1 1 4", 4),
        ("1d6rr1rr2", "2 1 2 3", 3),
        ("1d6ro1ro2", "1 2", 2),
        ("3d6mi2", "1 2 5", 9),
        ("3d6ma5", "6 2 5", 12),
        ("2d6mi3ro<3", "1 2", 6),
        ("2d6ro<3mi3", "1 2 6 1", 9),
        ("6d10>=7", "7 10 1 6 8 2", 3),
        ("6d10>=7f1", "7 10 1 6 1 1", -1),
        ("3d10>7f<3", "7 8 2", 0),
        ("2d10e10>=8", "10 3 9", 2),
        ("3d6=6+1", "6 6 1", 3),
        ("1+(3d6>4)", "5 6 4", 3),
        ("2d10>=7+2d6>=5", "7 1 5 6", 3),
        ("1d20+5 adv", "4 16", 21),
        ("1d20dis+5", "4 16", 9),
        ("1d20ro1+1d4 adv", "1 3 9 2", 11),
        ("2d6[fire]+1d4[ice]", "1 2 3", 6),
    ],
)
def test_totals(text, faces, total):
    result = rolled(text, faces)
    assert (result.total, result.success) == (total, None)


@pytest.mark.parametrize(
    ("text", "faces", "total", "success"),
    [
        ("1d20+5>=15", "10", 15, True),
        ("1d20+5>=15", "9", 14, False),
        ("1d20+5>15", "10", 15, False),
        ("5+1d20>=15", "10", 15, True),
        ("1d20+1d4>=15[AC]", "12 3", 15, True),
        ("1d20>=15", "17", 17, True),
        ("2d20kh1>=15", "16 17", 17, True),
        ("d%<=45", "46", 46, False),
        ("2d6>=7", "3 4", 7, True),
        ("3d6<=10", "3 4 4", 11, False),
        ("(2d6)>=6", "3 3", 6, True),
        ("(4d10>=7)>=2", "7 8 1 1", 2, True),
        ("1d20 >= (10+2)", "11", 11, False),
        ("1d20+5>=15 adv", "2 10", 15, True),
    ],
)
def test_a_target_judges_the_total(text, faces, total, success):
    result = rolled(text, faces)
    assert (result.total, result.success) == (total, success)


def test_each_repeat_has_its_own_dice():
    assert [result.total for result in roll(read("3x 2d6kh1"), ThrownDice.parse("1 2 4 3 5 6"))] == [2, 4, 6]


def test_a_percentile_die_has_no_zero():
    with pytest.raises(Refusal, match=r"d100.*cannot show 0"):
        rolled("d%", "0")


def test_a_divisor_that_comes_up_zero_is_refused():
    assert rolled("6/(1d2-1)", "2").total == 6
    with pytest.raises(Refusal, match="divides by zero"):
        rolled("6/(1d2-1)", "1")


def test_an_endless_run_of_luck_stops_at_the_limit():
    with pytest.raises(Refusal, match="10,000 dice"):
        roll(read("1d6!"), ThrownDice([6] * 10_001))


def test_a_total_stays_within_what_json_readers_hold():
    with pytest.raises(Refusal, match="1,000,000,000,000,000"):
        rolled("1d6*1000000000*1000000000", "1")


# The 99.9th percentile of chi-squared with one degree of freedom fewer than the die has faces.
@pytest.mark.parametrize(
    ("die", "shares", "critical"),
    [
        ("d6", dict.fromkeys(range(1, 7), 1 / 6), 20.52),
        ("d20", dict.fromkeys(range(1, 21), 1 / 20), 43.82),
        ("d%", dict.fromkeys(range(1, 101), 1 / 100), 148.23),
        ("dF", dict.fromkeys((-1, 0, 1), 1 / 3), 13.82),
        ("d{0,0,1,2}", {0: 1 / 2, 1: 1 / 4, 2: 1 / 4}, 13.82),
    ],
)
def test_the_dice_pass_a_chi_squared_check(die, shares, critical):
    results = roll(read(f"10x 1000{die}"), SeededDice(b"chi-squared", 1))
    values = [face.value for result in results for face in result.terms[0].faces]
    assert set(values) == set(shares)
    assert sum((values.count(v) - 10_000 * share) ** 2 / (10_000 * share) for v, share in shares.items()) < critical
