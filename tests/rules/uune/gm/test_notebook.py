"""The GM's look-ups, notebook and city worksheet."""

import pytest

from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.uune.gm import city_steps, lookups, notebook
from scenekeeper_rules.uune.gm.city import City
from scenekeeper_rules.uune.gm.findings import share
from scenekeeper_rules.uune.gm.ideas import roll_idea


def fill(gm, key, attempt=None, **given):
    answers = Answers({question: [text] for question, text in given.items()})
    return (attempt or gm)(city_steps.fill_in, gm.view.first(City).id, key, answers, dice=None)


@pytest.fixture
def city(gm):
    gm(city_steps.found_city, "Varn")
    fill(
        gm,
        "character",
        rules="Wet: always\nOld: very\nLoud: so",
        economy="Eels, salt, tolls",
        districts="Docks\nHill\nFen",
    )
    return lambda: gm.view.first(City)


def test_a_result_is_private_until_it_is_shared(gm, mira):
    gm(lookups.price, 4, 5)
    assert "Price" not in mira.knows
    assert "Only a GM" in mira.refused(share, gm.events[0].ref)
    gm(share, gm.events[0].ref)
    assert "Price 1,000 · Value: Valuable · Rarity: Rare" in mira.knows


@pytest.mark.parametrize(
    ("topic", "dice", "told"),
    [
        ("npc", "14 100", "A stranger · Mannerism: Bold · Interest: Yoga"),
        (
            "villain",
            "5 2 1",
            "Motive: Selfish: pleasure, survival or desire · Origin: Evil by nature · Method: Brute force",
        ),
        (
            "quest",
            "7 2 2 3 4",
            "Protect a person · Asked by: A collector · Subject: A person · Task: Protect · Where: ",
        ),
    ],
)
def test_ideas(gm, topic, dice, told):
    assert told in gm(roll_idea, topic, dice=dice)


def test_a_kept_npc_is_found_by_name_or_by_any_word_and_its_notes_stay_secret(gm, mira):
    gm(roll_idea, "npc", "Old Tom", dice="14 100")
    gm(notebook.keep, gm.events[0].ref, notes="Owes the duke")
    gm(notebook.write_theme, "Drowned Streets", "Half is under water")
    for words in ("tom", "yoga", "the duke"):
        assert [page.name for page in notebook.notebook(gm.view, words=words)] == ["Old Tom"]
    assert [page.name for page in notebook.notebook(gm.view, "theme")] == ["Drowned Streets"]
    assert (mira.view.find(notebook.Kept), "Tom" in mira.knows) == ([], False)
    gm(notebook.share_kept, notebook.recall(gm.view, notebook.Kept, "old tom").id)
    (tom,) = mira.view.find(Page)
    assert (tom.kind, [trait.text for trait in tom.traits], tom.secret) == ("person", ["Bold", "Yoga"], "")


def test_a_name_is_kept_once_for_each_kind_of_page(gm):
    gm(notebook.write_theme, "Varn", "A theme")
    gm(city_steps.found_city, "Varn")
    assert "already written" in gm.refused(city_steps.found_city, "varn")
    assert [notebook.page_named(gm.view, "varn", topic).kind for topic in ("theme", "city")] == ["note", "place"]
    assert notebook.page_named(gm.view, "varn", "npc") is None


def test_a_worksheet_is_done_when_it_has_all_that_the_book_asks(gm, mira, city):
    fill(gm, "offices", cityhall="Hill", postoffice="Docks", courthouse="Hill")
    fill(gm, "streets", transport="Trams: good\nFerry (Horrid)\nFoot - poor", crimes="Eel fights: all bet\nGin: hush")
    sites = dict.fromkeys(("lodging", "neighborhood", "store", "placeoflearning", "religiousbuilding"), "Nook: damp")
    for place, district in enumerate(("Docks", "Hill", "Fen")):
        assert not all(step.done for step in city_steps.every_step(city()))
        fill(gm, f"rules{place}", name=district, rules="One: a\nTwo: b")
        fill(gm, f"places{place}", **sites)
    assert all(step.done for step in city_steps.every_step(city()))
    people = [place.person for place in (*city().offices, *city().crimes, *city().districts[0].places)]
    assert [(len(person.name.split()), len(set(person.traits))) for person in people] == [(2, 2)] * 10
    gm(notebook.share_kept, city().id)
    for told in (gm.events[0].encode(), mira.view.first(City).encode()):
        assert ("Ferry" in told, "Eel fights" in told) == (True, False)


def test_a_rolled_person_is_reworded_or_removed(gm, city):
    fill(gm, "places0", lodging="The Eel", store="Nets", neighborhood="The Stews")
    fill(gm, "streets", crimes="Gin: hush")
    before = city()
    for step in (step for step in city_steps.every_step(before) if step.title == "People"):
        fill(gm, step.key, people=step.questions[0].default)
    assert city().known() == before.known()
    fill(gm, "people0", people="LODGING : Old Tom (deaf， kind).\nStore: Nan")
    fill(gm, "people", people="gin: Fen Jack (sly)")
    assert [str(place) for place in (*city().districts[0].places, *city().crimes)] == [
        "The Eel · Old Tom (deaf, kind)",
        "The Stews",
        "Nets · Nan",
        "Gin: hush · Fen Jack (sly)",
    ]
    assert "Did you mean Store" in fill(gm, "people0", gm.refused, people="Stor: Nan")


def test_rewording_keeps_a_places_person_and_offices_follow_a_renamed_district(gm, city):
    fill(gm, "offices", cityhall="Docks")
    fill(gm, "places0", lodging="The Eel")
    keeper = city().districts[0].places[0].person
    fill(gm, "places0", lodging="The Fat Eel: never shuts")
    fill(gm, "rules0", name="Quays")
    assert (city().districts[0].places[0].person, city().offices[0].name) == (keeper, "Quays")


def test_a_worksheet_refuses_what_it_cannot_read_or_would_lose(gm, city):
    fill(gm, "places0", lodging="The Eel")
    assert "exceptional, good, poor or horrid" in fill(gm, "streets", gm.refused, transport="Trams")
    assert "would lose the places in Docks" in fill(gm, "character", gm.refused, districts="Hill")
    assert "already has a district" in fill(gm, "rules0", gm.refused, name="hill")
    assert "from 0 to 10" in fill(gm, "character", gm.refused, districts=",".join("abcdefghijk"))
