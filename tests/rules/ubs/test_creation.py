import pytest

from scenekeeper_rules.core.moves.sheets import remove_entry
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.ubs.game import GAME
from tests.rules.ubs.support import ANA, BO, GM


def steps(ubs, name):
    return {step.key: step for step in GAME.steps(ubs.view(GM), ubs.sheet(name))}


def test_the_builder_makes_jack_quickfoot(ubs):
    ubs.step(ANA, "origin")
    view = GAME.describe(ubs.view(ANA), ubs.sheet("Jack"))
    assert view.stats[0] == [("Brute", "6"), ("Swift", "12"), ("Wits", "10"), ("Heart", "11"), ("Wyrd", "8")]
    assert dict(view.sections) == {
        "Right now": [],
        "Skills": ["Archery", "Herbalism", "Sleight of Hand", "Acrobatics"],
        "Talents": ["I have a pet squirrel", "I am a member of the Green Cloaks"],
        "Faults": ["Shy (disadvantage)", "Arachnophobia (roll-under heart)", "Wanted (roll-under wyrd)"],
        "Items": [],
        "Notes": [],
    }
    assert all(step.done for step in steps(ubs, "Jack").values())
    assert not any(step.done for step in steps(ubs, "Mira").values())


def test_stats_start_in_the_books_order_and_a_player_who_sets_one_swaps_two(ubs):
    assert list(ubs.sheet("Mira").scores.values()) == [6, 8, 10, 11, 12]
    assert "Wyrd is now 6" in ubs.set(BO, "brute", "12")
    assert list(ubs.sheet("Mira").scores.values()) == [12, 8, 10, 11, 6]


def test_an_illegal_spread_is_the_gms_alone(ubs):
    twelves = dict.fromkeys(("brute", "swift", "wits", "heart", "wyrd"), "12")
    with pytest.raises(Refusal, match="Use each of 6, 8, 10, 11 and 12 once"):
        ubs.step(BO, "stats", **twelves)
    with pytest.raises(Refusal, match="Only a GM can set 15"):
        ubs.set(BO, "brute", "15")
    ubs.step(GM, "stats", who="Mira", **twelves)
    ubs.set(GM, "brute", "15", who="Mira")
    assert list(ubs.sheet("Mira").scores.values()) == [15, 12, 12, 12, 12]


def test_with_self_edit_off_a_player_places_stats_once(ubs):
    ubs.setting("self-edit", "off")
    ubs.step(BO, "stats", brute="8", swift="6")
    with pytest.raises(Refusal, match="Only a GM"):
        ubs.step(BO, "stats", brute="6", swift="8")


@pytest.mark.parametrize(("skills", "talents"), [(4, 2), (2, 3)])
@pytest.mark.parametrize("extra", ["skill", "talent"])
def test_each_split_is_full_and_only_a_gm_adds_to_it(ubs, skills, talents, extra):
    for kind, number in (("skill", skills), ("talent", talents)):
        for place in range(number):
            assert not steps(ubs, "Mira")["abilities"].done
            ubs.add(BO, kind, f"{kind} {place}")
    assert steps(ubs, "Mira")["abilities"].done
    with pytest.raises(Refusal, match="4 skills with 2 talents, or 2 with 3"):
        ubs.add(BO, extra, "One more")
    ubs.add(GM, extra, "One more", who="Mira")
    assert len(ubs.sheet("Mira").entries) == skills + talents + 1


def test_the_builder_changes_from_one_split_to_the_other(ubs):
    answers = {"skills": ["Archery"], "own_skills": "Juggling", "own_talents": "Rich, and knows it\nTall\nLucky"}
    with pytest.raises(Refusal, match="You chose 4 skills and 2 talents"):
        ubs.step(ANA, "abilities", split="4 skills and 2 talents", **answers)
    told = ubs.step(ANA, "abilities", split="2 skills and 3 talents", **answers)
    assert told == (
        "Jack now has the skills Archery and Juggling, and the talents “Rich, and knows it”, “Tall” and “Lucky”."
    )


def test_three_faults(ubs):
    with pytest.raises(Refusal, match="already has three faults"):
        ubs.add(ANA, "fault", "Clumsy", "disadvantage")
    ubs.step(ANA, "fault2", name="Clumsy", kind="disadvantage, roll-under swift")
    assert [entry.name for entry in ubs.sheet("Jack").all("fault")] == ["Shy", "Clumsy", "Wanted"]
    ubs.step(ANA, "fault1")
    assert not steps(ubs, "Jack")["fault3"].done
    with pytest.raises(Refusal, match="already has the fault Wanted"):
        ubs.add(ANA, "fault", "wanted", "disadvantage")


@pytest.mark.parametrize(
    ("typed", "detail"),
    [
        ("Disadvantage", "disadvantage"),
        ("roll-under heart", "roll-under heart"),
        ("Roll Under (Wyrd)", "roll-under wyrd"),
        ("roll–under  WITS.", "roll-under wits"),
        ("brute", "roll-under brute"),
        ("disadvantage, roll-under heart", "disadvantage, roll-under heart"),
        ("roll-under swift and disadvantage", "disadvantage, roll-under swift"),
        ("Roll Under Heart/Disadvantage", "disadvantage, roll-under heart"),
        ("both heart", "disadvantage, roll-under heart"),
    ],
)
def test_a_faults_detail_as_people_type_it(ubs, typed, detail):
    ubs.add(BO, "fault", "Vain", typed)
    assert ubs.sheet("Mira").entries[0].detail == detail


@pytest.mark.parametrize("typed", [None, "roll-under", "both", "roll-under charm", "heart wits", "advantage"])
def test_a_fault_must_say_how_it_works(ubs, typed):
    with pytest.raises(Refusal, match=r"Say .* Vain"):
        ubs.add(BO, "fault", "Vain", typed)


def test_a_species_fills_a_talent_and_a_fault(ubs):
    with pytest.raises(Refusal, match="A species counts as one"):
        ubs.add(ANA, "species", "Sylvan")
    ubs.do(ANA, remove_entry, None, "talent", "I have a pet squirrel")
    with pytest.raises(Refusal, match="three faults"):
        ubs.add(ANA, "species", "Sylvan")
    ubs.do(ANA, remove_entry, None, "fault", "Shy")
    ubs.add(ANA, "species", "sylvan")
    assert list(steps(ubs, "Jack")) == ["stats", "origin", "abilities", "fault1", "fault2"]
    assert steps(ubs, "Jack")["abilities"].done


def test_the_builder_changes_species_and_faith(ubs):
    told = ubs.step(BO, "origin", species="Ogre", detail="Bear", faith="Savalianists")
    assert (told, ubs.sheet("Mira").extra_hits) == (
        "Mira is of the species Ogre (Bear), and keeps the faith Savalianists.",
        2,
    )
    told = ubs.step(BO, "origin", species="Merrow", detail="Bear", faith="Savalianists", local="The Eel")
    assert (told, ubs.sheet("Mira").extra_hits) == ("Mira is of the species Merrow, and keeps the faith The Eel.", 0)
    assert "Draconis Cult" in ubs.step(BO, "origin", species="Merrow", faith="Draconis Cult", local="The Eel")
    with pytest.raises(Refusal, match="already has a species"):
        ubs.add(BO, "species", "Geist")
