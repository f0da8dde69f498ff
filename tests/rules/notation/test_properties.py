import random
import re
from contextlib import suppress
from fractions import Fraction

from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

from scenekeeper_rules.core.dice import SeededDice
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.notation.odds.exact import odds
from scenekeeper_rules.notation.odds.planning import plan
from scenekeeper_rules.notation.parser import parse
from scenekeeper_rules.notation.reading import read, read_all
from scenekeeper_rules.notation.rolling import roll, roll_all
from scenekeeper_rules.notation.working import lines
from tests.rules.notation.support import brute_force, expressions, texts

QUICK = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
SCRAPS = [
    *"0123456789dDkhlpe!rofmiaxust%F+-*/()[]{}<>=@#,;.\t `−×２²ſİ🎲\n\0\ud800",
    "adv",
    "dis",
    "vs",
    "d20",
    "d6",
    "999999",
    *(" ie", " t3", "<<", " adv1", "cs>3", "!!", " best", "max(", "ceil(", ".5", "p ", "; d6", "/*", "*/", "d(", "!="),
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


def suggested(refusal):
    """Each roll that a refusal offers."""
    offers = re.findall(
        r"(?m)^Did you mean (.*)\?$|start it with #, as in (.*)$|^To roll (?!dice)(.*) in secret", str(refusal)
    )
    return [text for offer in offers for text in "".join(offer).split(" or ")]


def test_a_fuzz_finds_nothing_but_rolls_and_clean_refusals_whose_suggestions_roll():
    rolled, offers = 0, []
    for number, typed in enumerate(mangled(2500)):
        try:
            expressions = read_all(typed)
            lines(roll_all(expressions, SeededDice(b"fuzz", number)))
            plan(expressions)
        except Refusal as refusal:
            offers += suggested(str(refusal).encode().decode())
        else:
            rolled += 1
            assert [read(str(expression)) for expression in expressions] == expressions
    assert rolled > 200
    assert len(offers) > 150
    for offer in offers:
        expressions = read_all(offer)
        # A divisor may come up 0, so one throw is not enough to tell.
        assert any(rolls(expressions, nonce) for nonce in range(30)), offer


def rolls(expressions, nonce):
    with suppress(Refusal):
        return roll_all(expressions, SeededDice(b"offer", nonce))
