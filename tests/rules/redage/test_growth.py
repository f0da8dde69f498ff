import random

import pytest

from scenekeeper_rules.core.dice import SeededDice
from scenekeeper_rules.core.moves import sheets
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.characters import growth
from scenekeeper_rules.redage.combat.weapons import weapons
from scenekeeper_rules.redage.game import GAME
from tests.rules.redage.play import ANA, Play


def step(play, key, dice="", **answers):
    given = {name: value if isinstance(value, list) else [value] for name, value in answers.items()}
    return play.do(sheets.take_step, None, key, Answers(given), dice=dice)


def started(play, dice="1 1 2"):
    play.hero()
    return step(play, "stats", dice, primaries=["con", "str"], secondaries=["dex", "wis", "cha"])


def test_two_points_go_to_primaries_and_one_to_a_secondary_in_the_open(play):
    rolled = started(play, "1 2 3")
    assert list(play.sheet().scores.values()) == [1, 0, 1, 0, 0, 1]
    assert [die.sides for die in rolled.dice] == [2, 2, 3]
    assert "Cha 0 → 1 (d3 for Dex, Wis, Cha: 3)" in rolled.tell()
    with pytest.raises(Refusal, match="no longer applies"):
        step(play, "stats", primaries=["int", "str"], secondaries=["dex", "wis", "cha"])


def test_a_stat_cannot_be_both_primary_and_secondary(play):
    play.hero()
    with pytest.raises(Refusal, match="Str cannot be both"):
        step(play, "stats", primaries=["con", "str"], secondaries=["str", "wis", "cha"])


def test_free_points_stop_at_3_and_cannot_be_saved(play):
    started(play)
    with pytest.raises(Refusal, match="cap of 3 for level 1"):
        step(play, "points", point1="str", point2="str")
    with pytest.raises(Refusal, match="cannot be saved"):
        play.do(growth.level_up, None)
    step(play, "points", point1="int", point2="int")
    assert list(play.sheet().scores.values()) == [2, 0, 0, 2, 1, 0]


def test_the_builder_ends_with_every_step_done(play):
    started(play)
    step(play, "points", point1="str", point2="con")
    for entry in ("edge Red-Handed", "edge Hard To Kill", "skill Hale", "feat Skilled: Deserts", "weapon Axe"):
        play.add(entry)
    step(
        play, "gear", armor="4 1", weapons="Pike (forceful, d8)", items="Rope\r\nTent: 2 slots", domains="Orcish, Ships"
    )
    assert all(step.done for step in GAME.steps(play.view(ANA), play.sheet()))
    assert (play.figures().slots, play.layers(), play.figures().speed) == (10, (4, 2, 3, 10), 30)


def test_a_level_raises_three_different_stats_and_the_pools(play):
    started(play)
    step(play, "points", point1="str", point2="dex")
    play.set(grit=0)
    assert "Guard 1 → 2, Grit 1 → 3" in play.do(growth.level_up, None, dice="2 1").tell()
    assert play.choices() == ["str", "wis", "int", "cha"]
    with pytest.raises(Refusal, match="already risen this level"):
        play.do(growth.place, None, ["con"])
    play.answer("str")
    assert (play.sheet().level, list(play.sheet().scores.values())) == (2, [4, 2, 1, 0, 1, 0])
    assert play.layers() == (0, 2, 2, 10)
    with pytest.raises(Refusal, match="no stat point"):
        play.do(growth.place, None, ["int"])


def test_placing_the_point_in_the_builder_withdraws_the_question(play):
    play.hero(str=3, dex=2)
    play.do(growth.level_up, None, dice="1 1")
    step(play, "points", point1="cha")
    assert not play.prompts


def test_a_typed_in_sheet_favors_its_highest_stats_and_a_capped_stat_is_passed_over(play):
    play.hero(level=9, wis=10, cha=9, str=3, con=2, int=1)
    rolled = play.do(growth.level_up, None, dice="3")
    assert [(gain.stat, gain.score) for gain in rolled.gains] == [("cha", 10), ("int", 2)]
    assert play.choices() == ["str", "con", "dex"]


def test_a_typed_in_sheet_is_not_given_starting_points_again(play):
    play.hero(str=3, dex=2)
    step(play, "stats", primaries=["str", "dex"], secondaries=["con", "wis", "cha"])
    assert (sum(play.sheet().scores.values()), growth.points_waiting(play.sheet())) == (5, 0)


def test_a_standing_order_places_the_point(play):
    play.hero(str=3, dex=2)
    play.do(lambda table: table.put(play.sheet().but(orders=("raise highest",))))
    play.do(growth.level_up, None, dice="2 1")
    assert (play.sheet().str, play.prompts) == (4, [])


def test_with_self_edit_off_the_gm_gives_levels(play):
    play.hero()
    play.house(self_edit="off")
    with pytest.raises(Refusal, match="Only a GM"):
        play.do(growth.level_up, None)


@pytest.mark.parametrize("seed", range(25))
def test_no_character_breaks_a_cap_on_the_way_to_level_10(seed):
    """The player tries any stat, and half the time the highest. It is left to the rules to refuse."""
    play, chance = Play(), random.Random(seed)
    play.hero("weapon Sword")
    stats = chance.sample(list(play.sheet().scores), 6)

    def place_points():
        while growth.points_waiting(play.sheet()):
            scores = play.sheet().scores
            try:
                play.do(growth.place, None, [chance.choice([max(scores, key=scores.get), chance.choice(stats)])])
            except Refusal:
                continue

    play.do(growth.favour, None, stats[:2], stats[2:5], dice=SeededDice(b"start", seed))
    place_points()
    assert sum(play.sheet().scores.values()) == 5
    assert max(play.sheet().scores.values()) <= 3
    for level in range(2, 11):
        before = play.sheet().scores
        play.do(growth.level_up, None, dice=SeededDice(b"level %d" % level, seed))
        place_points()
        gains = {stat: score - before[stat] for stat, score in play.sheet().scores.items()}
        assert set(gains.values()) <= {0, 1}
        assert max(play.sheet().scores.values()) <= 10
        for group in (stats[:2], stats[2:5]):
            assert any(gains[stat] for stat in group) or all(before[stat] == 10 for stat in group)
        assert sum(gains.values()) == 3 - all(before[stat] == 10 for stat in stats[:2])
        assert weapons(play.figures())[0].bonus().value <= max(3, level)


def test_a_random_point_passes_over_a_stat_at_its_levels_cap(play):
    play.hero(str=5, dex=3)
    assert play.do(growth.level_up, None, dice="1").gains[0].stat == "dex"


def test_only_a_gm_changes_the_primaries_once_they_are_rolled(play):
    play.hero()
    play.do(growth.favour, None, ["str", "dex"], ["con", "int", "wis"], dice="1 2 3")
    swapped = (["con", "int"], ["str", "dex", "wis"])
    with pytest.raises(Refusal, match="Only a GM"):
        play.do(growth.favour, None, *swapped)
    play.gm(growth.favour, "Kara", *swapped)
    assert (play.sheet().primaries, sum(play.sheet().scores.values())) == (("con", "int"), 3)


@pytest.mark.parametrize(("by_hand", "dice", "free"), [(0, "1 2 1", 2), (1, "1 2 1", 1), (3, "2 1", 0)])
def test_a_stat_set_by_hand_leaves_the_rest_of_the_five_points(play, by_hand, dice, free):
    play.hero(cha=by_hand)
    play.do(growth.favour, None, ["str", "dex"], ["con", "int", "wis"], dice=dice)
    assert (sum(play.sheet().scores.values()), play.sheet().starting_points) == (5 - free, free)
