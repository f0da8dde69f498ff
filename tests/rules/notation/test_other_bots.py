"""Rolls as the users of other bots write them."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import ceil

import pytest

from scenekeeper_rules.core.dice import ThrownDice
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.notation.hints import caution
from scenekeeper_rules.notation.odds.exact import odds
from scenekeeper_rules.notation.odds.summary import question
from scenekeeper_rules.notation.reading import read, read_all
from scenekeeper_rules.notation.rolling import roll_all
from tests.rules.notation.support import rolled


def refusal(text):
    with pytest.raises(Refusal) as raised:
        read_all(text)
    return str(raised.value)


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("4d6 best 3", "1 3 5 6", 14),
        ("2d20 highest", "4 17", 17),
        ("4d6 worst 2 + 1", "1 3 5 6", 5),
        ("2d20 lowest # sneak", "4 17", 4),
        ("-d20", "7", -7),
        ("+d20", "7", 7),
        ("{1d8,1d6}kh1", "3 5", 5),
        ("(1d8,1d6)kh1", "3 5", 5),
        ("max(1d8,1d6)", "3 5", 5),
        ("min(1d8, 1d6, 4)", "7 5", 4),
        ("{2d6+1, 1d12, 1d4}dl1", "1 2 9 3", 13),
        ("{1d8, 1d6, 1d4}>=4f1", "8 4 1", 1),
        ("(1, 2, 3, 4, 5)k>3", "", 9),
        ("{2d8+1d6}kh2", "2 7 5", 12),
        ("{2d8+1d6+3}kh2", "2 7 5", 15),
        ("{2d6*2d4}dl1", "3 5 1 2", 16),
        ("{2d6-1d8}kl2", "6 2 3", -1),
        ("(2d8+1d6) best 2", "2 7 5", 12),
        ("1d6! best 1", "6 2", 6),
        ("2*1d6^2+1", "3", 19),
        ("-1d4^2", "3", -9),
        ("2^1d6", "5", 32),
        ("floor(40*2^-1d4)", "3", 5),
        ("floor((1d6/2)^2)", "5", 6),
        ("ceil(1d6/2)", "3", 2),
        ("ceil(1d6//2)", "3", 1),
        ("floor(1d6/2*2)", "3", 3),
        ("ceil(1d6/2)+1d6/2", "3 3", 3),
        ("ceil(max(1d6/4, 1d6/2))", "5 1", 2),
        ("round(1d6/2)", "5", 3),
        ("round(-1d6/2)", "5", -3),
        ("round(1d6/3)", "4", 1),
        ("floor(1d6/(1/2))", "4", 8),
        ("(ceil(5/2))d4", "1 2 3", 6),
        ("abs(1d4-3)", "1", 2),
        ("d100%10", "47", 7),
        ("5d10km3", "1 4 6 7 10", 17),
        ("4d10km1", "1 4 6 7", 4),
        ("4d6p<3", "1 2 3 6", 9),
        ("4d6k=1k=6", "1 2 3 6", 7),
        ("3d6<>1", "1 2 3", 2),
        ("1d6!p", "6 6 3", 13),
        ("2d6eo6", "6 1 6", 13),
        ("3d6ra6", "6 6 1 6", 19),
        ("3d6u", "2 2 5 2 5 1", 8),
        ("2d6uo", "2 2 2", 4),
    ],
)
def test_it_rolls(typed, faces, total):
    assert rolled(typed, faces).total == total


def test_the_dice_of_a_dropped_member_are_marked():
    terms = rolled("1d4 + max(2d6, 1d8+1d10, 3) + 1d4", "1 2 3 4 5 1").terms
    assert [[face.kept for face in term.faces] for term in terms] == [[True], [False, False], [True], [True], [True]]


@pytest.mark.parametrize(
    ("typed", "sides", "total_of"),
    [
        ("max(1d8,1d6)", (8, 6), max),
        ("min(1d8,1d6,1d4)", (8, 6, 4), min),
        ("{d8,d6,d4}kh2", (8, 6, 4), lambda *faces: sum(faces) - min(faces)),
        ("{d8,d6,d4}km1", (8, 6, 4), lambda *faces: sorted(faces)[1]),
        ("{d8,2d4}>=5f<3", (8, 4, 4), lambda a, b, c: sum((n >= 5) - (n < 3) for n in (a, b + c))),
        ("5d4km3", (4,) * 5, lambda *faces: sum(sorted(faces)[1:4])),
        ("{2d4+d6+1}kh2", (4, 4, 6), lambda *faces: sum(faces) - min(faces) + 1),
        ("{d4+d4+d6+d6+d8+d10}kh2", (4, 4, 6, 6, 8, 10), lambda *faces: sum(sorted(faces)[-2:])),
        ("{2d4*d6}dl1", (4, 4, 6), lambda a, b, c: max(a, b) * c if min(a, b) <= c else 0),
        ("ceil(9*d4^(d3-2))", (4, 3), lambda a, b: ceil(9 * Fraction(a) ** (b - 2))),
        ("(d4-3)^d3", (4, 3), lambda a, b: (a - 3) ** b),
        ("ceil(d6/d4)", (6, 4), lambda a, b: ceil(a / b)),
        ("round(max(d6/4,d4/2)*3)", (6, 4), lambda a, b: int(max(a / 4, b / 2) * 3 + 0.5)),
        ("abs(d6-d8)%3", (6, 8), lambda a, b: abs(a - b) % 3),
        ("3d6k>4", (6,) * 3, lambda *faces: sum(face for face in faces if face > 4)),
        ("2d4ra1", (4,) * 3, lambda a, b, c: a + b + c * (1 in (a, b))),
        ("d4eo4", (4, 4), lambda a, b: a + b * (a == 4)),
        ("3d6u", (6,) * 3, lambda *faces: sum(faces) if len(set(faces)) == 3 else None),
    ],
)
def test_its_odds_are_those_of_every_way_that_the_dice_can_fall(typed, sides, total_of):
    ways = Counter(total_of(*faces) for faces in product(*(range(1, n + 1) for n in sides)))
    del ways[None]
    (found,) = odds([read(typed)])
    chances = {total: Fraction(weight, found.ways) for total, weight in zip(found.totals, found.weights, strict=True)}
    assert (chances, found.cutoff) == ({total: Fraction(n, ways.total()) for total, n in ways.items()}, None)


@pytest.mark.parametrize(
    "typed", ["{d1000,d1000,d1000}km1", "ceil(d1000/d1000)", "10d100u", "max(1000d6,1)", "{9d20+9d12}dl1"]
)
def test_odds_that_would_take_too_long_are_refused_at_once(typed):
    with pytest.raises(Refusal, match="too large"):
        question(typed)


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        ("1d20 adv1", "2d20kh1"),
        ("3d6 dis1", "4d6kl3"),
        ("4d6 ie", "4d6!"),
        ("4d6 k3 ie5 + 2 Fire", "4d6!>=5k3 + 2 Fire"),
        ("10d6 << 3", "10d6<=3"),
        ("5d6! >> 4", "5d6e6>=4"),
        ("5d10 f2 t8 ie10", "5d10e10>=8f<=2"),
        ("2+5d10 tl3", "2+(5d10<=3)"),
        ("4d6 r2", "4d6ro<=2 or 4d6rr2"),
        ("4d6 ir2", "4d6rr<=2"),
        ("4d6 irg5", "4d6rr>=5"),
        ("2d8r!=3", "2d8ro<>3 or 2d8rr<>3"),
        ("4d6rol1", "(4d6dl1+1d6)"),
        ("4d6p1", "4d6p=1"),
        ("(d4,d6,3)k2", "(d4,d6,3)kh2 or (d4,d6,3)k=2"),
        ("3d8min2max7", "3d8mi2ma7"),
        ("1d20cs>18cf<2+3", "1d20+3"),
        ("2dF.1", "2d{-1,0,0,0,0,1}"),
        ("2d(2*4)", "2d8"),
        ("2d6*1.5 Fire", "floor(2d6*(3/2)) Fire"),
        ("2d6 // Fire", "2d6 # Fire"),
        ("2d6 /* Fire */ + 1", "2d6 [fire] + 1"),
        ("2d20+5 highest", "2d20 highest+5"),
        ("5d10 d3", "5d10dl3 or 5d10 + d3"),
        ("2d6**2", "2d6^2 or 2d6*2"),
        ("pow(1d6, 2)", "((1d6)^(2))"),
        ("1d8+1d6 highest", "{1d8+1d6} highest"),
        ("5d4u+1 # Runes", "(4d4u + 1d4) + 1 # Runes"),
        ("3d10k1d1", "3d10kh1"),
        ("ul 4d6", "4d6"),
        ("max(4d6)", "4d6kh1"),
        ("1d20+5, 2d6", "1d20+5; 2d6 or 1d20+5+ 2d6"),
        ("4d6 keep the best 3", "4d6 kh 3"),
        ("2d20 highest Stealth", "2d20 kh Stealth"),
    ],
)
def test_it_is_refused_with_the_spelling_to_use(typed, spelling):
    assert f"Did you mean {spelling}?" in refusal(typed)
    assert all(map(read_all, spelling.split(" or ")))


@pytest.mark.parametrize(
    "typed",
    ["4d6 fire kh3", "4d6 fire ie6", "2d6*2 kh", "4d6 stats drop lowest", "3d6 i", "3d6 i2", "4d6 u", "6d10 b",
     "6d10 t7ds10", "4d10 t8 f1 c", "2d6+1d8 << 3", "5d10!!kh3", "1d20 max(1,2)", "(2d6*1,5)",
     "max(2d6*1,000, 5)"],
)  # fmt: skip
def test_what_has_no_sure_meaning_is_refused_with_no_guess(typed):
    assert "Did you mean" not in refusal(typed)


@pytest.mark.parametrize(
    "typed", ["4cod", "sw8", "wng 4d6", "dh 4d10", "ore#10d10", "B4", "3 wfrp45", "8d6l", "2d6daro", "3d6 hsk", "ed12"]
)
def test_another_bots_shorthand_for_a_game_gets_a_plain_refusal(typed):
    said = refusal(typed)
    assert "shorthand for a game" in said
    assert not re.search("Did you mean|comment", said)


@pytest.mark.parametrize("typed", ["p 2d6", "s p 2d6", "s#2d6", "/gr 2d6"])
def test_a_private_roll_is_never_mended_into_a_public_one(typed):
    assert refusal(typed).splitlines()[1:] == ["To roll 2d6 in secret, set the secret option of /r to gm or blind."]


@pytest.mark.parametrize(
    ("typed", "note"),
    [("-d20", "d20 dis"), ("+D20+5", "d20 adv"), ("+d6", "2d6kh1"), ("d20", None), ("-1d20", None), ("1-d20", None)],
)
def test_a_sign_before_a_die_is_told_how_to_ask_for_a_mode(typed, note):
    assert (caution(typed) and caution(typed).partition("write ")[2]) == note


@pytest.mark.parametrize(
    "comment",
    [", to hit (with luck, I hope)", "; to hit", "; ping @bob", " km", " best friend", " worst case", " round 2",
     " floor trap", " max damage", " I attack", " uppercut", " # one; 2d6", " p", " eon", " rage"],
)  # fmt: skip
def test_a_comment_that_resembles_new_notation_is_still_a_comment(comment):
    (expression,) = read_all(f"1d20+1d4{comment}")
    assert (expression.formula, expression.comment) == ("1d20 + 1d4", comment.lstrip(",;# "))


@pytest.mark.parametrize(
    ("dice", "comment"),
    [
        ("2d6", "best friend"),
        ("3d6!", "Worst. Day. Ever."),
        ("2d6 + 1", "take the high ground"),
        ("2d6", "round(s) of ale"),
        ("2d6", "top floor"),
        ("1d20", "best 2 out of 3"),
        ("1d20 + 5", "highest"),
        ("1d20 + 5", "aim at the lowest 2 guards"),
        ("1d20", "top 3"),
        ("4d6kh3", "best"),
        ("6", "best"),
        ("7 < 3", "orc2"),
    ],
)
def test_words_that_choose_no_dice_are_a_comment(dice, comment):
    expression = read(f"{dice} {comment}")
    assert (expression.formula, expression.comment) == (dice, comment)


@pytest.mark.parametrize(
    "typed",
    ["4d6 best three", "2d6 best of two", "3d6 highest Skirmish", "2d20 best Stealth", "2d20 take the high roll",
     "4d6 top 3", "4d6+1 best 3", "4d6 stats best 3", "2d6+1 best", "3d6 take middle", "2d6 worst for luck"],
)  # fmt: skip
def test_words_that_may_choose_dice_are_no_comment(typed):
    assert "▶" in refusal(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("9^999999999", "passes the limit"),
        ("floor(4^(1/2))", "must be whole"),
        ("0^-1", "divides by zero"),
        ("2^3^2", "needs brackets"),
        ("{4d6+2}kh3", "nothing to choose from"),
        ("{4d6!+1d8}kh3", "nothing to choose from"),
        ("{2d6+1d8}dl3", "drops all"),
    ],
)
def test_a_power_or_a_choice_that_cannot_be_rolled_says_why(typed, cause):
    with pytest.raises(Refusal, match=cause):
        rolled(typed)


def test_a_negative_number_from_a_sheet_is_raised_whole():
    expression = read("@str^2", lambda name: -3)
    assert (expression.formula, roll_all([expression], ThrownDice([]))[0].total) == ("(-3[str]) ^ 2", 9)


def test_a_message_holds_several_rolls():
    assert [result.total for result in roll_all(read_all("1d20+5; 2d6"), ThrownDice([9, 3, 4]))] == [14, 7]
    rolls = read_all("d20>=9 to hit; twice；2x d6[a;b] fire; adv+1 # x; d4")
    assert list(map(str, rolls)) == ["1d20 >= 9 # to hit; twice", "2x 1d6[a;b] # fire", "2d20kh1 + 1 # x; d4"]
    assert list(map(str, read_all("d20; 2d6", mode="advantage"))) == ["2d20kh1", "2d6"]
    assert [found.mean for found in odds(question("1d20+5; 2d6"))] == [Fraction(31, 2), 7]


@pytest.mark.parametrize(
    ("at_the_limit", "past_it", "named"),
    [
        ("10x d6; 10x d6", "10x d6; 11x d6", "20 rolls"),
        (";".join(["d6"] * 20), ";".join(["d6"] * 21), "20 rolls"),
        ("5x 1000d6; 5x 1000d6", "5x 1000d6; 5x 1000d6; d6", "10,000 dice"),
    ],
)
def test_several_rolls_share_the_limits_of_one(at_the_limit, past_it, named):
    read_all(at_the_limit)
    assert named in refusal(past_it)
