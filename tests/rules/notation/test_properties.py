import random
from fractions import Fraction

from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

from scenekeeper_rules.core.dice import SeededDice
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.notation.odds.exact import odds
from scenekeeper_rules.notation.odds.planning import plan
from scenekeeper_rules.notation.parser import parse
from scenekeeper_rules.notation.reading import read
from scenekeeper_rules.notation.rolling import roll
from scenekeeper_rules.notation.working import lines
from tests.rules.notation.support import brute_force, expressions, texts

QUICK = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
SCRAPS = [
    *"0123456789dDkhlpe!rofmiax%F+-*/()[]{}<>=@#,. `−×２²ſİ🎲\n\0\ud800",
    "adv",
    "dis",
    "vs",
    "d20",
    "d6",
    "999999",
]


def cheap_odds(text):
    try:
        expression = read(text)
        if plan([expression])[0].cost > 40_000:
            reject()
        return expression, odds([expression])[0]
    except Refusal:
        reject()


@settings(QUICK, max_examples=200)
@given(texts())
def test_an_expression_prints_and_parses_back_to_itself(text):
    try:
        expression = parse(text)
    except Refusal as refusal:
        assert "cannot read" not in str(refusal)  # noqa: PT017
        reject()
    assert parse(str(expression)) == expression


@settings(QUICK, max_examples=100)
@given(texts(), st.integers(0, 2**32))
def test_every_roll_lies_in_the_support_of_its_odds(text, nonce):
    expression, found = cheap_odds(text)
    dice = SeededDice(b"support", nonce)
    assert {result.total for _ in range(15) for result in roll(expression, dice)} <= set(found.totals)


@settings(QUICK, max_examples=80)
@given(texts(small=True))
def test_small_odds_equal_brute_force(text):
    expression, found = cheap_odds(text)
    chances, unreached = brute_force(expression, most_rolls=700)
    computed = {total: Fraction(weight, found.ways) for total, weight in zip(found.totals, found.weights, strict=True)}
    if not unreached:
        assert computed == chances
    # Where rolling never ends, the runs that were tried are a floor under each chance.
    slack = Fraction(1, 10**6) if found.cutoff else 0
    assert all(computed.get(total, 0) >= chance - slack for total, chance in chances.items())


def mangled(many):
    """Expressions with a few slips, and plain noise."""
    rng = random.Random(4)
    for number in range(many):
        scraps = list(expressions(rng.choice)) if number % 3 else []
        for _ in range(rng.randint(1, 3 if scraps else 12)):
            place = rng.randint(0, len(scraps))
            scraps[place : place + rng.randint(0, 1)] = [rng.choice(SCRAPS)]
        yield "".join(scraps)


def test_a_fuzz_finds_nothing_but_rolls_and_clean_refusals():
    rolled = refused = 0
    for number, typed in enumerate(mangled(3000)):
        try:
            expression = read(typed)
            lines(roll(expression, SeededDice(b"fuzz", number)))
            plan([expression])
        except Refusal as refusal:
            refused += bool(str(refusal).encode())
        else:
            rolled += 1
            assert read(str(expression)) == expression
    assert rolled > 200
    assert rolled + refused == 3000
