"""Names and choices as people type them, and what they are told about them."""

import pytest

from scenekeeper_rules.core.moves import sheets
from scenekeeper_rules.uune.characters.sheet import type_key
from scenekeeper_rules.uune.resources.moves import roll_named
from scenekeeper_rules.uune.scenes.editing import add_goal, set_scene
from scenekeeper_rules.uune.scenes.state import Shared
from scenekeeper_rules.uune.scenes.stocking import add

PLURALS = "wolf wolves, knife knives, staff staves, harpy harpies, zombie zombies, witch witches, axe axes, "
PLURALS += "glass glasses, horse horses, glove gloves, ratman ratmen, scythe scythes, hero heroes, sword swords"


def test_a_type_is_the_same_in_the_plural_and_no_other():
    pairs = [pair.split() for pair in PLURALS.split(", ")]
    assert [one for one, many in pairs if type_key(one) != type_key(many)] == []
    assert len({type_key(word) for word in ("cap", "cape", "pin", "pine", "s", "")}) == 6


@pytest.mark.parametrize(("enemy", "dice", "value"), [("3 wolves", "1 4", 4), ("3 wolfhounds", "1", 1)])
def test_a_hunter_knows_their_quarry_among_the_enemies(gm, mira, enemy, dice, value):
    mira.take("Hunter", "Wolf")
    gm.start(kind="fight")
    gm(add, "enemy", enemy)
    assert mira.roll("Sight", dice) == value
    mira.take("Ambush")
    mira.use("Ambush")
    assert mira.roll("Sight", dice) == value


def test_a_collections_name_can_say_its_size(gm):
    gm.start(10)
    for name, amount in (("Heap of junk", None), ("Shed", None), ("Another heap", 8)):
        gm(add, "collection", name, amount)
    assert [shared.uses for shared in gm.view.find(Shared)] == [4, 2, 8]


def test_a_choice_that_fits_nothing_says_so_until_it_does(mira):
    assert "did you mean Sight?" in mira.take("Honed", "Sigth")
    assert "fits nothing" in mira.take("Swift", "swords")
    mira.carry("Sabre", "sword, weapon")
    assert "Swift (swords) |" in mira.sheet
    assert "Honed (Sigth): fits nothing" in mira.sheet


def test_a_feature_can_be_taken_by_its_other_name(mira):
    mira.take("Momentum")
    assert "Momentum to level 2" in mira.take("keep moving")


def test_a_change_is_told_before_what_follows_from_it(mira):
    assert mira.take("Component Magic", dice="3 2 4 4").startswith("Mira gains the feature Component Magic. Comp")
    assert [[die.face for die in event.dice] for event in mira.events] == [[], [3, 2], [4, 4]]
    assert [event.ref.position for event in mira.events] == [0, 1, 2]
    mira.take("Companion", "Rook")
    assert mira(sheets.remove_entry, None, "feature", "Companion").startswith("Mira loses")
    assert mira(sheets.set_field, None, "xp", "40").startswith("Mira changes Mira's XP")


def test_use_says_which_options_it_had_no_use_for(mira):
    mira.take("Transform", "Wolf")
    assert "options target and mode" in mira.use("Transform", target="Bram", mode="advantage")


def test_a_slip_for_one_ability_never_runs_another(mira):
    mira.take("Transform", "Wolf")
    mira.use("Transform")
    assert "Did you mean shift" in mira.cannot_use("Transform", choice="shfit")


def test_a_spell_is_told_with_its_target(gm, mira):
    mira.take("Chaos Magic", "3 storms of 5 winds")
    assert "lucky number 5" in mira.sheet
    gm.start(30)
    assert "casts a gale on the ogre" in mira.use("Chaos Magic", choice="a gale", target="the ogre")
    assert "option risk-mode" in mira(roll_named, None, "feature", "Chaos Magic", risk="advantage", dice="2")


def test_two_choices_in_one_feature_are_flagged(mira):
    assert "read as one choice" in mira.take("Hunter", "wolves, bears")


def test_what_is_added_says_how_many_rolls_it_is(gm):
    gm.start(kind="investigation")
    assert "3 torches (1 resource)" in gm(add, "item", "3 torches")
    assert "Dart (weapon; 3 resources)" in gm(add, "item", "Dart (weapon) x3")
    assert "option amount" in gm(add, "clue", "The butler lied", 20)


def test_characters_given_with_a_goal_are_that_goals(gm, mira, bram):
    gm.start(30)
    gm(add_goal, "Hold the door", 10, "Mira")
    assert "“Hold the door” is now for Bram" in gm(set_scene, characters="Bram", which="#2", for_goal=True)
    mira.roll("Sight", "2")
    bram.roll("Sight", "3")
    assert [goal.pool for goal in gm.scene.goals] == [2, 3]
    gm(set_scene, characters="everyone", which="#1", for_goal=True)
    assert gm.scene.goal_of(bram.hero.id) == 0
