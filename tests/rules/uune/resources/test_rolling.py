"""One resource into a pool, by the book and its rulings."""

import pytest

from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import NearMiss
from scenekeeper_rules.uune.characters.karma import act_on_bond, grant_karma, take_karma
from scenekeeper_rules.uune.characters.stamina import spend
from scenekeeper_rules.uune.resources.moves import roll_many, roll_named
from scenekeeper_rules.uune.resources.risk import call_check, luck, risk
from scenekeeper_rules.uune.scenes.imposing import impose
from scenekeeper_rules.uune.scenes.stocking import add


@pytest.fixture(autouse=True)
def _scene(gm, mira, bram):
    mira.carry("Sabre", "sword, weapon")
    gm.start(30)


@pytest.mark.parametrize(
    ("feature", "wounds", "mode", "dice", "value"),
    [
        (None, 0, None, "4", 4),
        (None, 0, None, "6 6 2", 14),
        (None, 1, None, "6 3", 8),
        (None, 3, None, "2", 0),
        (None, 0, "advantage", "2 6 1", 7),
        (None, 0, "disadvantage", "6 2", 2),
        (("Honed", "sword"), 0, "disadvantage", "3", 3),
        (("Honed", "sword"), 0, "advantage", "3 4", 4),
        (("Good Luck",), 0, None, "1 1", 1),
        (("Good Luck",), 0, "advantage", "1 4 5", 5),
        (("Good Luck",), 0, None, "6 1 6 2", 14),
        (("Improved Critical", "sword"), 0, None, "5 5 2", 12),
    ],
)
def test_worked_rolls(mira, feature, wounds, mode, dice, value):
    if feature:
        mira.take(*feature)
    mira.set(wounds=wounds)
    assert mira.roll("Sabre", dice, "item", mode=mode) == value
    assert mira.hero.xp == 1


def test_the_working_is_shown_with_who_declared_the_mode(mira):
    mira.set(wounds=1)
    mira.roll("Sight", "6 3")
    assert mira.told == "Mira rolls Sight: 6 → +3, −1 wound = 8 (critical). Pool 8 / 30."
    mira.roll("Voice", "2 5", mode="advantage")
    assert "5 (not 2), −1 wound = 4 (advantage from Mira)" in mira.told


def test_without_chains_a_critical_adds_one_die(gm, mira):
    gm.rule("crit-chain", "off")
    assert mira.roll("Sight", "6 6") == 12


def test_own_resources_are_once_each_and_shared_ones_once_for_all(mira, bram):
    mira.roll("Sight", "2")
    assert mira.cannot_roll(" SIGHT ").startswith("Mira already rolled Sight in this scene. Unused: Physicality, Voice")
    assert bram.roll("Sight", "3") == 3
    mira.roll("The rota", "2", "information")
    assert "whole table shares" in bram.cannot_roll("the Rota", "information")
    assert "whole table shares" in bram.cannot_roll("the rota", "environment")


def test_a_near_miss_is_never_guessed(gm, mira):
    assert "Did you mean Sight?" in mira.cannot_roll("Sigt")
    gm(add, "environment", "Staircase")
    with pytest.raises(NearMiss, match="Staircase"):
        mira.roll("Staircas", "", "environment")
    assert mira.roll("Staircas", "4", "environment", new=True) == 4


def test_an_unnamed_item_takes_one_luck_check_a_name(mira, bram):
    assert mira.roll("Rope", "4 2", "item") == 2
    assert "already rolled Rope" in mira.cannot_roll("rope", "item")
    assert mira.roll("Chalk", "3", "item") == 0
    assert "one try a name" in mira.cannot_roll("chalk", "item")
    assert mira.hero.xp == 1
    bram.carry("Tool roll", "kit")
    assert bram.roll("Chalk", "1 5 3", "item") == 3


def test_a_collection_gives_its_size_to_the_whole_table(gm, mira, bram):
    assert "Pile (2)" in gm.refused(add, "collection", "Desk", 3)
    gm(add, "collection", "Desk", 2)
    assert mira.roll("Desk", "1", "item") + bram.roll("Desk", "2", "environment") == 3
    assert "already rolled" in mira.cannot_roll("Desk", "item")


def test_a_lie_is_a_resource_and_then_a_risk(mira, bram):
    assert mira.roll("I am the cook", "5 3", "lie") == 5
    assert "Tails" in mira.told
    assert mira.hero.karma == 1
    assert "already rolled" in bram.cannot_roll("i am the cook", "lie")
    mira.roll("The Duke sent me", "1 4", "lie")
    assert "Heads" in mira.told
    assert "is lost" in mira.told


def test_karma_is_spent_and_can_be_earned_again(gm, mira):
    assert "has no karma" in mira.cannot_roll("", "karma")
    mira.carry("Wren", kind="bond")
    mira.carry("Pride", kind="bond")
    mira(act_on_bond, None, "wren")
    assert "already holds" in mira.refused(act_on_bond, None, "Pride")
    assert "already holds" in mira.refused(spend, None, "buy-karma")
    assert mira.roll("A loose tile", "3", "karma") == 3
    assert "once a scene" in mira.refused(act_on_bond, None, "Wren")
    mira(act_on_bond, None, "Pride")
    assert mira.roll("", "2", "karma") == 2
    mira(spend, None, "buy-karma")
    assert (mira.hero.karma, mira.hero.stamina) == (1, 2)
    assert "Only a GM" in mira.refused(take_karma, "Mira")
    gm(take_karma, "Mira")
    assert "costs 3 stamina, and Mira has 2" in mira.refused(spend, None, "buy-karma")
    gm(grant_karma, "Mira")
    assert mira.hero.karma == 1


@pytest.mark.parametrize(
    ("mode", "dice", "side"),
    [(None, "4", "Heads"), (None, "3", "Tails"), ("advantage", "1 4", "Heads"), ("disadvantage", "6 3", "Tails")],
)
def test_checks_give_no_xp_and_only_a_risk_gives_karma(mira, mode, dice, side):
    assert side in mira(luck, None, mode, dice=dice)
    assert mira.hero.karma == 0
    assert side in mira(risk, None, mode, dice=dice)
    assert (mira.hero.karma, mira.hero.xp) == (1, 0)


def test_a_called_check_waits_for_each_of_the_party(gm, mira, bram):
    assert "Only a GM" in mira.refused(call_check, None, "risk")
    gm(call_check, None, "risk", "disadvantage", "the ledge")
    assert gm.choices == [["Mira: roll risk"], ["Bram: roll risk"]]
    assert "not your character" in mira.refused(lambda _: mira.answer("roll"))
    assert "Tails (5 and 2, disadvantage from the GM)" in bram.answer("roll", dice="5 2")
    assert (mira.hero.karma, bram.hero.karma) == (0, 1)


def test_plus_one_repeats_escapes_wounds_and_never_makes_a_critical(mira):
    mira.set(wounds=3)
    mira.roll("Sight", "2")
    mira.roll("Voice", "5")
    mira(spend, None, "plus-one")
    mira(spend, None, "plus-one", "sight", 2)
    assert (mira.pool, mira.hero.stamina) == (2 + 3, 2)
    assert "costs 3 stamina" in mira.refused(spend, None, "plus-one", None, 3)


@pytest.mark.parametrize(
    ("mode", "rolled", "then", "value"),
    [(None, "2", "6 3", 9), (None, "4", "1", 4), ("disadvantage", "5 2", "", 5), ("disadvantage", "6 2", "3", 9)],
)
def test_advantage_after_the_roll(mira, mode, rolled, then, value):
    mira.roll("Sight", rolled, mode=mode)
    mira(spend, None, "advantage", dice=then)
    assert (mira.pool, mira.hero.stamina, mira.hero.xp) == (value, 4, 1)
    assert "advantage already" in mira.refused(spend, None, "advantage")


@pytest.mark.parametrize(("mode", "rolled"), [("advantage", "1 2"), (None, "6 1"), ("disadvantage", "2 5")])
def test_advantage_that_cannot_help_costs_nothing(mira, mode, rolled):
    mira.roll("Sight", rolled, mode=mode)
    assert "cannot help" in mira.refused(spend, None, "advantage")
    assert mira.hero.stamina == 5


def test_many_stops_when_the_goal_is_met_and_is_one_action(gm, mira):
    told = mira(roll_many, None, "sight， Voice,lie: I live here, Sabre", dice="6 6 6 2 5 5 4")
    assert "Not needed: Sabre" in told
    assert (mira.pool, mira.hero.xp) == (30, 3)
    gm(undo)
    assert (mira.pool, mira.hero.xp, mira.hero.karma) == (0, 0, 0)


@pytest.mark.parametrize(
    ("names", "words"),
    [("Sight, Sight", "listed 2 times"), ("Sight, Sabr", "Did you mean Sabre"), (" , ", "Name from 1")],
)
def test_a_faulty_list_rolls_nothing(mira, names, words):
    assert words in mira.refused(roll_many, None, names, dice=None)


def test_the_gm_imposes_on_a_character_a_resource_or_both(gm, mira, bram):
    gm(impose, "sight", "blocked")
    gm(impose, "Mira", "disadvantage")
    gm(impose, "Mira: weapon", "advantage")
    assert "blocked Sight" in bram.cannot_roll("Sight")
    assert mira.roll("Voice", "5 2") == 2
    assert mira.roll("Sabre", "4", "item") == 4
    assert bram.roll("Voice", "3") == 3
    gm(impose, "Sight", "normal")
    assert bram.roll("Sight", "1") == 1
    assert "Nothing is imposed on Bram" in gm.refused(impose, "Bram", "normal")


def test_approval_holds_back_only_what_a_player_makes_up(gm, mira):
    gm.rule("approval", "on")
    gm(add, "information", "Rota")
    mira.carry("Wren", kind="bond")
    assert mira.roll("Rota", "2", "information") + mira.roll("Sight", "2") == 4
    assert mira.roll("A drain", "", "environment") == 0
    assert "already waiting" in mira.cannot_roll("a drain", "environment")
    assert "Only a GM" in mira.refused(lambda _: mira.answer("approve"))
    gm.answer("approve", dice="5")
    mira(act_on_bond, None, "Wren")
    gm.answer("deny")
    assert (mira.pool, mira.hero.karma) == (9, 0)
    mira(act_on_bond, None, "Wren")
    gm.answer("approve")
    assert mira.hero.karma == 1


def test_dice_thrown_before_an_approval_are_the_ones_that_count(gm, mira):
    gm.rule("approval", "on")
    assert mira.roll("I am the cook", "6 2 4", "lie") == 0
    assert "Heads" in gm.answer("approve")
    assert mira.pool == 8


def test_nobody_rolls_for_another_but_the_gm(gm, bram):
    assert "not your character" in bram.refused(roll_named, "Mira", "faculty", "Sight")
    assert "Pool 3" in gm(roll_named, "Mira", "faculty", "Sight", dice="3")
