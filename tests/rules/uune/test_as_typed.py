"""Names and choices as people type them, and what they are told about them."""

import pytest

from scenekeeper_rules.core.moves import sheets
from scenekeeper_rules.uune.characters.sheet import type_key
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


@pytest.mark.parametrize(
    ("typed", "amount", "label", "difficulty"),
    [
        ("3 thugs", None, "3 × thugs", 30),
        ("3 thugs 15", None, "3 × thugs", 45),
        ("Ogre +25", None, "Ogre", 25),
        ("Guard 2", None, "Guard 2", 10),
        ("Unit 731", 20, "Unit 731", 20),
    ],
)
def test_an_added_enemy_is_read_as_on_the_worksheet(gm, typed, amount, label, difficulty):
    gm.start(kind="fight")
    gm(add, "enemy", typed, amount)
    assert (gm.scene.enemies[0].label, gm.scene.goals[0].difficulty) == (label, difficulty)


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
