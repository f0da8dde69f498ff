"""A prepared scene's forms, as people fill them in."""

import pytest

from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.prep.editing import as_typed, edit, fingerprint
from scenekeeper_rules.prep.writing import read_appearance, read_tick


def form(gm, part, **typed):
    page = gm.prepared()
    answers = Answers({key: [text] for key, text in (as_typed(gm.view, page, part) | typed).items()})
    return edit, page.id, part, answers, fingerprint(gm.view, page, part)


@pytest.mark.parametrize("typed", ["2 × Wrecker", "2x Wrecker", "2 X Wrecker", "2 Wrecker", "Wrecker x2", "Wrecker ×2"])
def test_a_count_of_enemies(typed):
    assert read_appearance(typed).label == "2 × Wrecker"


@pytest.mark.parametrize("name", ["Lynx 2", "Xorn", "Guard 2", "3 Eyes", "Unit x4"])
@pytest.mark.parametrize("count", [1, 3])
def test_an_enemys_label_reads_back(name, count):
    enemy = read_appearance("Wrecker").but(name=name, count=count)
    assert read_appearance(enemy.label) == enemy


@pytest.mark.parametrize(
    ("typed", "clock", "by"),
    [("Tide +2", "Tide", 2), ("Tide+2", "Tide", 2), ("Tide – 1", "Tide", -1), ("Tide", "Tide", 1), ("K-9", "K-9", 1)],
)
def test_a_clocks_move(typed, clock, by):
    assert (read_tick(typed).clock, read_tick(typed).by) == (clock, by)


def test_lists_take_bullets_plurals_and_lines_with_no_kind(gm):
    gm.write(EnemyPage(name="Wrecker"), EnemyPage(name="3 Eyes"))
    gm.prepare()
    gm(
        *form(
            gm, "contents", enemies="- 2 wreckers\n\n3 eyes", stock="Fog\nITEM: Rope\nSign: keep out", clues="1. A boat"
        )
    )
    page = gm.prepared()
    assert [(enemy.count, enemy.name) for enemy in page.enemies] == [(2, "Wrecker"), (1, "3 Eyes")]
    stock = [(piece.kind, piece.text) for piece in page.stock]
    assert stock == [("environment", "Fog"), ("item", "Rope"), ("environment", "Sign: keep out")]
    assert page.clues == ("A boat",)
    assert "Did you mean environment" in gm.refused(*form(gm, "contents", stock="Enviroment: Fog"))


def test_wounds_and_clocks_share_a_field(gm):
    gm.prepare()
    gm(*form(gm, "failure", costs="Wound: 2\na wound\nClock: Tide +2\nWounded pride"))
    failure = gm.prepared().failure
    assert (failure.wounds, [tick.label for tick in failure.ticks]) == (3, ["Tide +2", "Wounded pride +1"])


@pytest.mark.parametrize("part", ["words", "numbers", "contents", "success", "failure"])
def test_a_form_sent_back_as_it_opened_changes_nothing_even_where_a_list_is_too_long_for_it(gm, part):
    long = [f"{number} {'x' * 200}" for number in range(30)]
    sequel = {"text": "A\n\nB", "wounds": 2, "ticks": [{"clock": "Room 1", "by": -1}], "reveals": long, "next": ["On"]}
    page = gm.prepare(
        text="*Dark.*",
        numbers={"kind": "fight", "difficulty": "12 each", "hidden": "yes"},
        enemies=[{"name": "Guard 2"}],
        stock=[{"kind": "item", "text": "Rope: 10 feet"}],
        clues=long,
        success=sequel,
    )
    gm(*form(gm, part))
    assert gm.prepared().but(revision=0) == page.but(revision=0)


def test_a_form_is_refused_only_if_its_own_part_has_changed_since(gm):
    gm.prepare()
    stale, other = form(gm, "words", text="Mine"), form(gm, "success", text="They run.")
    gm(*form(gm, "words", text="Theirs"))
    assert "while your form was open" in gm.refused(*stale)
    gm(*other)
    assert (gm.prepared().text, gm.prepared().success.text) == ("Theirs", "They run.")
