import pytest

from scenekeeper_rules.core.catalogue import Catalogue, Pack
from scenekeeper_rules.core.definitions import RollTable, RuleNote
from scenekeeper_rules.core.dice import ThrownDice
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.gm.tables import difficulty, prices, scales, worksheets
from scenekeeper_rules.uune.gm.tables.components import roll_component
from scenekeeper_rules.uune.gm.tables.difficulty import Enemy
from scenekeeper_rules.uune.gm.tables.travel import roll_events

BOOK = Catalogue(GAME.kinds, GAME.built_in, list)
PRICES = [
    [1, 5, 10, 25, 50, 100],
    [5, 10, 25, 50, 100, 500],
    [10, 25, 50, 100, 500, 1000],
    [25, 50, 100, 500, 1000, 10000],
    [50, 100, 500, 1000, 10000, 50000],
    [100, 500, 1000, 10000, 50000, 100000],
]


def test_prices_are_the_books_grid():
    assert [[prices.price(value, rarity) for rarity in range(1, 7)] for value in range(1, 7)] == PRICES


def test_the_rule_note_shows_the_same_grid():
    rows = [line.split(": ")[1].replace(",", "").split(" · ") for line in BOOK.get(RuleNote, "Prices").lines[1:]]
    assert [[int(cell) for cell in row] for row in rows] == PRICES


@pytest.mark.parametrize(("value", "rarity", "fault"), [(0, 3, "value"), (7, 1, "value"), (2, 7, "rarity")])
def test_a_price_off_the_grid_is_refused(value, rarity, fault):
    with pytest.raises(Refusal, match=f"{fault} must be from 1 to 6"):
        prices.price(value, rarity)


@pytest.mark.parametrize(
    ("faces", "stocked"), [([4], True), ([3], False), ([1, 4], True), ([4, 1], True), ([3, 3], False)]
)
def test_a_store_has_an_item_on_its_rarity_or_more(faces, stocked):
    assert prices.in_stock(ThrownDice(faces), 4, specialty=len(faces) == 2) == (stocked, tuple(faces))


@pytest.mark.parametrize(
    ("scale", "values"),
    [
        (scales.COMPLEXITY, {"Straightforward": 0, "Hindered": 10, "Elaborate": 20}),
        (scales.AREA, {"Tiny": 0, "Small": 2, "Medium": 4, "Large": 8, "Huge": 16, "Gigantic": 32}),
        (scales.ABNORMALITY, {"Everyday": 0, "Implausible": 10, "Miraculous": 20, "Absurd": 30, "Maddening": 40}),
        (scales.BELIEVABILITY, {"Likely": 10, "Implausible": 15, "Outlandish": 20, "Absurd": 25, "Unimaginable": 30}),
        (scales.TREK, {"Close": 20, "Far": 40, "Very Far": 60}),
        (scales.TRAVEL_EVENTS, {"Close": 1, "Far": 2, "Very Far": 3}),
        (scales.COLLECTION, {"Pile": 2, "Heap": 4, "Horde": 8}),
    ],
)
def test_scales_hold_the_books_numbers(scale, values):
    assert {tier.name: tier.value for tier in BOOK.get(scales.Scale, scale).tiers} == values


@pytest.mark.parametrize(
    ("kind", "given", "total"),
    [
        ("standard", {"complexity": "hindered", "area": "MEDIUM", "abnormality": "Implausible"}, 24),
        ("standard", {"area": "Huge"}, 16),
        ("fight", {"enemies": "3 thugs 10"}, 30),
        ("fight", {"enemies": "3 thugs 10\r\nOgre 25", "extra": "5"}, 60),
        ("persuasion", {"believability": "Outlandish", "standing": "Hostile", "wanted": "Neutral"}, 30),
        ("persuasion", {"believability": "Likely", "standing": "Helpful", "wanted": "Hostile", "crowd": "Large"}, 38),
        ("persuasion", {"believability": "Absurd", "standing": "Sour", "wanted": "Sour"}, 25),
        ("trek", {"distance": "very-far"}, 60),
        ("crafting", {"value": "2", "rarity": "3"}, 25),
    ],
)
def test_a_worksheet_gives_the_difficulty(kind, given, total):
    assert set(given) <= {question.key for question in worksheets.questions(BOOK, kind)}
    assert worksheets.worked_out(BOOK, kind, Answers({key: [text] for key, text in given.items()})).total == total


def test_a_difficulty_shows_its_working():
    worked = difficulty.built(BOOK, "Hindered", "Medium", "Implausible")
    assert worked.working == "Hindered 10 + Medium 4 + Implausible 10 = 24"


def test_a_slip_in_a_tier_is_not_guessed():
    with pytest.raises(Refusal, match="Did you mean Hindered"):
        difficulty.built(BOOK, "hinderd", None, None)


@pytest.mark.parametrize(
    "typed", ["3 thugs 10", "3x thugs: 10", "thugs x3 +10", "3 thugs at 10 each.", "3 × thugs (10)", "３ thugs １０"]
)
def test_enemies_as_people_type_them(typed):
    assert difficulty.parse_enemies(typed) == [Enemy(name="thugs", difficulty=10, count=3)]


def test_an_enemys_name_may_begin_with_x():
    assert difficulty.parse_enemies("2 xorns 15") == [Enemy(name="xorns", difficulty=15, count=2)]


@pytest.mark.parametrize("typed", ["", "10", "3 10", "2 thugs x3 10", "0 thugs 10", "Ogre 9999999", "Ogre -5"])
def test_an_unclear_enemy_is_refused(typed):
    with pytest.raises(Refusal):
        difficulty.parse_enemies(typed)


@pytest.mark.parametrize(
    ("kind", "source", "faces", "name", "days"),
    [
        ("beast", "Wolf", [3, 3, 3, 3], "Pickled Wolf Rib", 0),
        ("beast", "", [3, 4, 2, 1, 5], "Fresh Beast Heart", 5),
        ("beast", "Owl", [5, 6, 1, 4], "Fermented Owl Skull", 0),
        ("beast", "Owl", [6, 6, 1, 5], "Tincture of Owl Brain", 0),
        ("Plant", "Oak, red", [3, 2], "Powdered Oak red Bark", 0),
        ("gem", "Ruby", [4], "Ruby Orb", 0),
        (None, "", [4, 1], "Metal Ore", 0),
    ],
)
def test_components(kind, source, faces, name, days):
    dice = ThrownDice(faces)
    component = roll_component(BOOK, dice, kind, source)
    dice.finish()
    assert (component.name, component.days) == (name, days)


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        ("Mannerism", {1: "Aggressive", 2: "Aggressive", 3: "Aloof", 50: "Fake", 51: "Foolish", 100: "Zany"}),
        ("Interest", {1: "Antiquing", 40: "Hiking / Running", 69: "Playing an Instrument", 99: "Yoga"}),
    ],
)
def test_npc_tables(table, rows):
    assert {total: BOOK.get(RollTable, table).at(total) for total in rows} == rows


def test_travel_has_an_event_for_each_step_of_distance():
    assert roll_events(BOOK, ThrownDice([2, 3, 6]), "very far") == ["Combat", "Exploration", "Roleplay"]
    assert roll_events(BOOK, ThrownDice([5]), "very far", 1) == ["Roleplay"]


def test_a_pack_can_replace_a_scale():
    pack = Pack(contents={"scale": [{"name": "Trek Distance", "tiers": [{"name": "Orbit", "value": 90}]}]})
    assert difficulty.trek(Catalogue(GAME.kinds, GAME.built_in, lambda: [pack]), "orbit").total == 90
