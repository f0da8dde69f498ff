"""Who may heal, and the heal that a roll earns."""

import pytest

from scenekeeper_rules.core.moves import scenes
from scenekeeper_rules.core.refusal import OutOfDate, Refusal
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.ubs.characters.npcs import add_npcs
from scenekeeper_rules.ubs.wounds import harm, healing
from scenekeeper_rules.ubs.wounds.remedies import Remedy, use_remedy
from tests.rules.ubs.support import ANA, BO, CY, GM


@pytest.fixture
def hurt(ubs):
    ubs.do(GM, harm.hit, "Mira", "wits")
    return ubs


def remedies(ubs):
    return [remedy.id for remedy in ubs.view(GM).find(Remedy)]


def test_only_a_gm_heals_an_npc_or_anyone_while_self_edit_is_off(hurt):
    hurt.do(GM, add_npcs, "Ogre", 3)
    hurt.do(GM, harm.hit, "Ogre")
    with pytest.raises(Refusal, match="Only a GM can heal an NPC"):
        hurt.do(BO, healing.heal, "Ogre")
    hurt.setting("self-edit", "off")
    for player in (BO, ANA):
        with pytest.raises(Refusal, match="Only a GM can heal while self-edit is off"):
            hurt.do(player, healing.heal, "Mira")
    assert hurt.do(GM, healing.heal, "Mira") == "Mira is healed: Wits."


@pytest.mark.parametrize(
    ("skill", "dice", "earned"),
    [("Herbalism", "10 20", 1), ("Herbalism", "11 20", 0), ("Archery", "1 1", 0), ("First aid", "1 1", 1)],
)
def test_a_success_with_a_healing_skill_earns_a_heal(hurt, skill, dice, earned):
    hurt.add(GM, "skill", "First aid", who="Jack")
    hurt.check(ANA, "heart", dice, skill=skill)
    assert len(remedies(hurt)) == earned


def test_it_is_the_healers_to_use_and_works_once(hurt):
    hurt.do(GM, harm.hit, "Mira", "wyrd")
    hurt.check(ANA, "heart", "3 20", skill="Herbalism")
    (remedy,), mira = remedies(hurt), hurt.sheet("Mira").id
    with pytest.raises(Refusal, match="not your character"):
        hurt.do(CY, use_remedy, remedy, mira)
    assert hurt.do(ANA, use_remedy, remedy, mira, "wits") == "Jack heals Mira: Wits."
    with pytest.raises(OutOfDate):
        hurt.do(ANA, use_remedy, remedy, mira)


def test_it_does_not_outlast_the_scene_or_pile_up(hurt):
    hurt.do(GM, scenes.start_scene, SceneRequest("Camp"))
    for _ in range(2):
        hurt.check(ANA, "heart", "3 20", skill="Herbalism")
    assert len(remedies(hurt)) == 1
    hurt.do(GM, scenes.end_scene)
    assert not remedies(hurt)


@pytest.mark.parametrize("self_edit", ["on", "off"])
def test_a_roll_for_a_patient_heals_at_once_unless_that_is_the_gms_to_do(hurt, self_edit):
    hurt.setting("self-edit", self_edit)
    told = hurt.check(CY, "heart", "3", patient=hurt.sheet("Mira").id)
    assert told.startswith("Success: Tam rolls Heart (to heal Mira).")
    if self_edit == "off":
        assert hurt.sheet("Mira").injuries == ("wits",)
        told = hurt.do(GM, use_remedy, *remedies(hurt), hurt.sheet("Mira").id)
    assert told.endswith("Tam heals Mira: Wits.")


def test_necromancy_is_magic_which_cannot_heal_ashfolk(hurt):
    hurt.step(BO, "origin", species="Ashfolk")
    hurt.add(CY, "skill", "Necromancy")
    hurt.check(CY, "wyrd", "3 4", skill="Necromancy", price="A hen")
    with pytest.raises(Refusal, match="Magic cannot heal Mira"):
        hurt.do(CY, use_remedy, *remedies(hurt), hurt.sheet("Mira").id)
