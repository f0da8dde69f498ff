import pytest

from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.reference import topics
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.ubs.definitions import Species
from scenekeeper_rules.ubs.game import GAME
from scenekeeper_rules.ubs.lore import lore_named, lore_topics
from scenekeeper_rules.ubs.rolls.approach import Approach
from scenekeeper_rules.ubs.rolls.calls import face_fault
from scenekeeper_rules.ubs.rolls.prices import name_price
from scenekeeper_rules.ubs.wounds.harm import hit
from scenekeeper_rules.ubs.wounds.healing import heal
from tests.rules.ubs.support import ANA, BO, GM

PARTS = {
    "Ogre": ("Tough, Iron Stomach, Keen Nose, Animal Transformation", "Can't Resist a Good Meal, Big"),
    "Merrow": ("Born to the Water, Poisonous Bite, Merrow Oil", "Must Stay Wet, Flammable"),
    "Ashfolk": ("Living Furnace, Fire Immunity, Cold Immunity", "Elemental Biology, Weak to Water"),
    "Geist": ("Reject Physical Form, Undead Absorption, Truly Immortal", "Undead Weakness, Enemy of the Wheel"),
    "Sylvan": ("Mystic Pollen, Gliding, Photosynthesis", "Fae Taboo, Plant Body"),
}


@pytest.mark.parametrize("name", PARTS)
def test_every_part_of_a_species_is_there_and_its_fault_works_both_ways(ubs, name):
    gifts, banes = (parts.split(", ") for parts in PARTS[name])
    species = ubs.view(GM).catalogue.get(Species, name)
    assert ([gift.name for gift in species.gifts], [bane.name for bane in species.banes]) == (gifts, banes)
    ubs.add(BO, "species", name)
    for fault in (name, *banes):
        assert ubs.check(BO, "wits", "1 10", fault=fault).startswith("Failure")
        ubs.do(GM, face_fault, "Mira", fault, Approach("brute"))
        assert ubs.answer(BO, "Roll", "6").startswith(f"Failure: Mira suffers the fault {fault}")


def test_an_impulse_is_heart_and_the_rest_need_the_gms_stat(ubs):
    ubs.add(BO, "species", "Ogre", "Boar")
    assert "under Heart 11" in ubs.do(BO, face_fault, None, "can’t resist a good meal", Approach(""), dice="10")
    with pytest.raises(Refusal, match="GM chooses the stat for Big"):
        ubs.do(GM, face_fault, "Mira", "Big", Approach(""))


def test_an_ogre_is_out_on_the_seventh_hit(ubs):
    ubs.add(BO, "species", "Ogre")
    ubs.order("Mira", "wound my lowest stat")
    for _ in range(7):
        assert not ubs.sheet("Mira").out
        ubs.do(GM, hit, "Mira")
    assert ubs.sheet("Mira").out


def test_an_ogre_becomes_their_own_animal_only(ubs):
    ubs.add(BO, "species", "Ogre")
    ubs.set(BO, "form", "Wolf")
    assert ubs.sheet("Mira").entries[0].label == "Ogre (Wolf)"
    assert "leaves Wolf form" in ubs.set(BO, "form", "normal")
    assert "takes Wolf form" in ubs.set(BO, "form", "animal")
    assert "extra hit" in ubs.do(GM, hit, "Mira")
    with pytest.raises(Refusal, match="either normal or Wolf"):
        ubs.set(BO, "form", "incorporeal")


def test_a_dried_merrow_is_worse_at_brute_and_swift(ubs):
    ubs.add(BO, "species", "Merrow")
    assert ubs.check(BO, "swift", "7").startswith("Success")
    ubs.set(BO, "dried", "yes")
    for stat in ("brute", "swift"):
        assert ubs.check(BO, stat, "1 8").startswith("Failure")
    for stat in ("wits", "heart", "wyrd"):
        assert ubs.check(BO, stat, "9").startswith("Success")


def test_magic_does_not_heal_ashfolk(ubs):
    ubs.add(BO, "species", "Ashfolk")
    for who in ("Mira", "Jack"):
        ubs.do(GM, hit, who, "wits")
    with pytest.raises(Refusal, match="Magic cannot heal Mira"):
        ubs.do(GM, heal, "Mira", magical=True)
    assert ubs.do(GM, heal, "Mira") == "Mira is healed: Wits."
    assert ubs.do(GM, heal, "Jack", magical=True) == "Jack is healed by magic: Wits."


def test_an_incorporeal_geist_ignores_physical_hits_but_its_body_does_not(ubs):
    ubs.add(BO, "species", "Geist")
    ubs.set(BO, "form", "Smoke")
    assert "passes through" in ubs.do(GM, hit, "Mira", "brute")
    assert "passes through" in ubs.do(GM, undo)
    ubs.do(GM, hit, "Mira", "swift", physical=False)
    ubs.do(GM, hit, "Mira", "wits", body=True)
    ubs.set(BO, "form", "corporeal")
    ubs.do(GM, hit, "Mira", "heart")
    assert ubs.sheet("Mira").wounded == ("swift", "wits", "heart")


def test_a_geist_holds_one_absorbed_power(ubs):
    ubs.add(BO, "species", "Geist")
    ubs.set(BO, "absorbed", "A banshee's scream")
    ubs.set(BO, "absorbed", "A ghoul's claws")
    assert dict(GAME.describe(ubs.view(BO), ubs.sheet("Mira")).sections)["Right now"] == ["Absorbed: A ghoul's claws"]


@pytest.mark.parametrize(("field", "value"), [("form", "incorporeal"), ("dried", "on"), ("absorbed", "A scream")])
def test_other_species_have_none_of_that(ubs, field, value):
    ubs.add(BO, "species", "Sylvan")
    with pytest.raises(Refusal, match=r"Mira (has no|is not)"):
        ubs.set(BO, field, value)


@pytest.mark.parametrize("magic", ["Astromancy", "Hedge Magic", "Necromancy"])
def test_the_magics_are_wyrd_skills(ubs, magic):
    ubs.add(BO, "skill", magic.lower())
    assert ubs.check(BO, "wyrd", "20 11", skill=magic).startswith("Success")
    assert bool(ubs.prompts) is (magic == "Necromancy")
    with pytest.raises(Refusal, match="is a Wyrd skill"):
        ubs.check(BO, "wits", "1 1", skill=magic)


def test_necromancy_logs_its_price_however_it_is_given(ubs):
    ubs.add(BO, "skill", "Necromancy")
    assert ubs.check(BO, "wyrd", "1 1", skill="Necromancy", price="a hen").endswith("Mira's Necromancy: a hen")
    ubs.check(BO, "wyrd", "20 20", skill="Necromancy")
    assert ubs.answer(BO, "An animal's blood") == "The price of Mira's Necromancy: An animal's blood"
    ubs.versus(BO, "wyrd", "Jack", "3 4", skill="Necromancy")
    assert ["price" in prompt.question for prompt in ubs.prompts] == [False]
    ubs.join(ANA, "heart", "9")
    assert ubs.do(BO, name_price, ubs.prompts[0].id, "a year of mine").endswith("a year of mine")
    assert not ubs.prompts


def test_a_faith_is_a_major_one_or_a_local_one(ubs):
    assert "to Mericite Church" in ubs.set(BO, "faith", "merecite")
    assert "to The Eel" in ubs.set(BO, "faith", "The Eel")
    with pytest.raises(Refusal, match="Did you mean Savalianists"):
        ubs.set(BO, "faith", "Savalanists")


def test_the_lore_covers_the_setting(ubs):
    categories = [topic.category for topic in lore_topics(ubs.view(ANA))]
    assert [categories.count(kind) for kind in ("Species", "Magic", "Faith")] == [5, 3, 6]
    for typed, word in (("rings", "Midlands"), ("edgeworld", "Lunite"), ("TECHNOLOGY", "steam"), ("ogres", "Big")):
        topic = lore_named(ubs.view(ANA), typed)
        assert word in " ".join([topic.summary, *topic.details()])


def test_without_dolonwood_there_is_none_of_it(ubs):
    ubs.setting("dolonwood", "off")
    view = ubs.view(BO)
    assert "origin" not in [step.key for step in GAME.steps(view, ubs.sheet("Mira"))]
    assert "Necromancy" not in [skill.name for skill in GAME.offered(view, ubs.sheet("Mira"), "skill")]
    assert not {"Ogre", "Necromancy"} & {topic.definition.name for topic in topics(view)}
    with pytest.raises(Refusal, match="dolonwood is off"):
        ubs.add(BO, "species", "Ogre")
    with pytest.raises(Refusal, match="dolonwood off"):
        lore_named(view, "Ogre")
    ubs.add(BO, "skill", "Necromancy")
    ubs.check(BO, "wits", "1 1", skill="Necromancy")
    assert not ubs.prompts


def test_a_new_species_leaves_the_old_ones_state_behind(ubs):
    ubs.add(BO, "species", "Geist")
    ubs.set(BO, "form", "incorporeal")
    ubs.set(BO, "absorbed", "A scream")
    ubs.step(BO, "origin", species="Sylvan")
    assert (ubs.sheet("Mira").form, ubs.sheet("Mira").absorbed) == ("", "")
