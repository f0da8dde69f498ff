"""What is typed is used, refused, or said to be only words."""

import pytest

from scenekeeper_rules.core.moves import scenes, sheets, undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.ubs.characters.describe import condition
from scenekeeper_rules.ubs.wounds import harm, healing
from tests.rules.ubs.support import ANA, BO, GM


def faults(ubs, name):
    return [entry.label for entry in ubs.sheet(name).all("fault")]


def test_a_picked_fault_and_a_written_one_are_both_taken(ubs):
    told = ubs.step(BO, "fault1", listed="Shy", name="Seasick", kind="roll-under brute")
    assert told == "Mira gains the faults Shy (disadvantage) and Seasick (roll-under brute)."
    assert faults(ubs, "Mira") == ["Shy (disadvantage)", "Seasick (roll-under brute)"]
    with pytest.raises(Refusal, match="Wanted and Vain, and Mira has room for only one"):
        ubs.step(BO, "fault3", listed="Wanted", name="Vain", kind="disadvantage")


def test_a_pick_replaces_the_fault_that_the_form_shows_again(ubs):
    told = ubs.step(ANA, "fault2", listed="Poor Eyesight", name="Arachnophobia", kind="roll-under heart")
    assert told == "Jack gains the fault Poor Eyesight (disadvantage), in place of Arachnophobia."
    ubs.step(BO, "fault1", listed="Shy", kind="roll-under wits")
    assert faults(ubs, "Mira") == ["Shy (roll-under wits)"]


@pytest.mark.parametrize(
    ("answers", "refusal"),
    [
        ({"faith": "Savalianists", "local": "The River"}, "one faith, and you gave Savalianists and The River"),
        ({"species": "Merrow", "detail": "Bear"}, "Merrow asks nothing"),
        ({"detail": "Bear"}, "no species"),
    ],
)
def test_an_origin_drops_no_answer(ubs, answers, refusal):
    with pytest.raises(Refusal, match=refusal):
        ubs.step(BO, "origin", **answers)


def test_the_answers_that_an_origin_form_shows_again_give_way(ubs):
    ubs.step(BO, "origin", species="Ogre", detail="Bear", local="The River")
    told = ubs.step(BO, "origin", species="Merrow", detail="Bear", faith="Savalianists", local="The River")
    assert told == "Mira is of the species Merrow, and keeps the faith Savalianists."


@pytest.mark.parametrize(
    ("kind", "name", "detail", "unread"),
    [
        ("talent", "Thick hide", "+2 extra hits", "+2 extra hits"),
        ("item", "Mail", "old, 1 extra hit", "1 extra hit"),
        ("note", "Poisoned", "disadvantage on Swift", "disadvantage on Swift"),
        ("item", "Rope", "50 feet, 3-ply", None),
    ],
)
def test_words_that_look_like_a_rule_are_said_not_to_be_applied(ubs, kind, name, detail, unread):
    told = ubs.add(BO, kind, name, detail)
    assert f"does not apply “{unread}”" in told if unread else "does not apply" not in told
    assert ubs.sheet("Mira").extra_hits == 0


def test_healing_a_named_stat_heals_nothing_else(ubs):
    ubs.set(GM, "extra-hits", "1", "Mira")
    ubs.do(GM, harm.hit, "Mira")
    with pytest.raises(Refusal, match="Leave the stat out to heal an extra hit"):
        ubs.do(BO, healing.heal, None, "wits")
    with pytest.raises(Refusal, match="Keep one"):
        ubs.do(BO, healing.heal, None, "wits", fully=True)


def test_a_timed_fault_hinders_until_its_scene_ends_and_undo_brings_it_back(ubs):
    ubs.do(GM, scenes.start_scene, SceneRequest("The pit"))
    with pytest.raises(Refusal, match="has no rounds"):
        ubs.add(GM, "note", "Paralysed (2 rounds)", who="Mira")
    ubs.add(GM, "fault", "Poisoned", "disadvantage until the scene ends", who="Mira")
    assert condition(ubs.view(BO), ubs.sheet("Mira")) == "unwounded · Poisoned (until the scene ends)"
    assert "Failure" in ubs.check(BO, "wyrd", "3 15", fault="Poisoned")
    assert "Mira's Poisoned (disadvantage) ends." in ubs.do(GM, scenes.end_scene)
    assert faults(ubs, "Mira") == []
    ubs.do(GM, undo.undo)
    assert faults(ubs, "Mira") == ["Poisoned (disadvantage) (until the scene ends)"]


def test_with_self_edit_off_spent_extra_hits_are_not_had_again_by_retaking_their_talent(ubs):
    ubs.step(BO, "origin", species="Ogre", detail="Bear")
    ubs.setting("self-edit", "off")
    ubs.do(GM, harm.hit, "Mira")
    with pytest.raises(Refusal, match="Only a GM can take off Ogre"):
        ubs.do(BO, sheets.remove_entry, None, "species", "Ogre")
