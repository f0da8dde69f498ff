"""Sheets that change in play, and what is taken back after something was built on it."""

import pytest

from scenekeeper_rules.core.moves import giving, sheets
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.uune.characters.karma import act_on_bond
from scenekeeper_rules.uune.characters.sheet import BASE_FACULTIES
from scenekeeper_rules.uune.characters.stamina import spend
from scenekeeper_rules.uune.resources.hand import Hand
from scenekeeper_rules.uune.scenes.striking import strike

OWN = ["Climbing", "Lore", "Grit", "Guile"]


def fill_in(table, kind, lines):
    sheets.take_step(table, None, kind, Answers({kind: ["\n".join(lines)]}))


def write(user, kind, *lines):
    return user(fill_in, kind, lines)


def names(user, kind):
    return [entry.label for entry in user.hero.all(kind)]


def items(user):
    return [resource.name for resource in Hand.of(user.view, user.hero).unused() if resource.source == "item"]


def test_a_renamed_faculty_is_still_used_and_the_table_is_told(gm, mira):
    write(mira, "faculty", *BASE_FACULTIES, "Climbing", "Lore")
    assert not mira.events[0].matters()
    gm.start(30)
    mira.roll("Climbing", "4")
    assert "gives up the faculty Climbing for Scaling" in write(mira, "faculty", *BASE_FACULTIES, "Scaling", "Lore")
    assert mira.events[0].matters()
    assert "already rolled" in mira.cannot_roll("Scaling")
    write(mira, "faculty", *BASE_FACULTIES, "Scaling", "History")
    assert mira.roll("History", "2") == 2
    gm(strike, "1")
    assert (mira.roll("Scaling", "3"), mira.hero.xp) == (3, 2)


def test_removing_a_faculty_and_adding_another_is_a_rename_too(gm, mira):
    gm.start(30)
    mira.roll("Sight", "4")
    mira(sheets.remove_entry, None, "faculty", "Sight")
    mira.carry("Eyes", kind="faculty")
    mira.carry("Lore", kind="faculty")
    assert "already rolled" in mira.cannot_roll("Eyes")
    assert mira.roll("Lore", "2") == 2
    gm.end()
    gm.start(30)
    assert mira.roll("Eyes", "2") == 2


def test_a_reworded_bond_has_still_paid(gm, mira):
    write(mira, "bond", "Wren")
    gm.start(30)
    mira(act_on_bond, None, "Wren")
    mira.roll("", "3", source="karma")
    write(mira, "bond", "My sister Wren")
    assert "once a scene" in mira.refused(act_on_bond, None, "My sister Wren")


def test_an_item_swapped_for_a_used_one_is_used(gm, mira):
    write(mira, "item", "Flute")
    gm.start(kind="downtime")
    mira.roll("Flute", "3", source="item")
    write(mira, "item", "Lute")
    assert items(mira) == []


def test_a_new_chapters_picks_are_news(mira):
    mira.take("Dodger")
    assert not mira.events[0].matters()
    mira.set(xp=40)
    mira.take("Medic")
    assert mira.events[0].matters()
    write(mira, "bond", "The guild")
    assert mira.events[0].matters()


@pytest.mark.parametrize(
    ("typed", "has"),
    [
        (OWN, [*BASE_FACULTIES, *OWN]),
        (["Voice", "Sight", *OWN], ["Voice", "Sight", *OWN]),
        ([*OWN, "Wings", "Tail", "Gills", "Fur", "Horns"], [*OWN, "Wings", "Tail", "Gills", "Fur", "Horns"]),
    ],
)
def test_base_faculties_stay_unless_removed_on_purpose(mira, typed, has):
    write(mira, "faculty", *typed)
    assert names(mira, "faculty") == has


def test_typing_over_a_full_list_keeps_what_it_can_or_asks(mira):
    assert "List those that stay" in mira.refused(fill_in, "faculty", [*OWN, "Wings"])
    write(mira, "faculty", *OWN)
    write(mira, "faculty", "Climbing", "Lore", "Grit", "Charm")
    mira.set(xp=40)
    write(mira, "faculty", "Riding")
    assert names(mira, "faculty") == [*BASE_FACULTIES, "Climbing", "Lore", "Grit", "Charm", "Riding"]


@pytest.mark.parametrize("typed", ["dagger", "Dagger (weapon, knife)"])
def test_loot_that_is_swapped_in_is_listed_once_with_its_types(mira, typed):
    mira.carry("Dagger", "knife, weapon", kind="loot")
    write(mira, "item", typed)
    [dagger] = mira.hero.all("item", "loot")
    assert (dagger.kind, sorted(dagger.detail.split(", "))) == ("item", ["knife", "weapon"])


def test_a_gift_takes_nothing_from_the_loot_of_whoever_gets_it(mira, bram):
    mira.carry("Rope", kind="loot")
    bram.carry("Rope")
    bram(giving.give, None, "Mira", "Rope")
    assert (names(mira, "item"), names(mira, "loot")) == (["Rope"], ["Rope"])


def test_a_second_dagger_of_other_types_is_offered_with_them(gm, mira):
    mira.carry("Dagger", "knife")
    mira.carry("Dagger", "knife, silver", kind="loot")
    mira.take("Honed", "silver")
    gm.start(30)
    assert items(mira) == ["Dagger", "Dagger (silver)"]
    assert mira.roll("Dagger (knife, silver)", "1 5", source="item") == 5
    assert items(mira) == ["Dagger"]
    assert mira.roll("dagger", "1", source="item") == 1


def test_a_strike_repays_whoever_spent_on_the_roll(gm, mira, bram):
    bram.take("Teamwork")
    gm.start(30)
    mira.roll("Sight", "2")
    bram(spend, None, "plus-one", None, 2, target="Mira")
    mira(spend, None, "advantage", dice="4")
    assert "Bram gets back 2 stamina" in gm(strike, "1")
    assert (mira.hero.stamina, bram.hero.stamina, mira.pool) == (5, 5, 0)


def test_a_strike_that_takes_back_a_chapter_says_what_was_picked_for_it(gm, mira):
    mira.set(xp=39)
    gm.start(30)
    mira.roll("Sight", "2")
    for feature in ("Dodger", "Medic", "Teamwork"):
        mira.take(feature)
    assert "back in chapter 1, and keeps their 3 features" in gm(strike, "1")


def test_taking_component_magic_again_rolls_no_more_components(mira):
    mira.take("Component Magic", dice="3 2 4 4")
    mira(sheets.remove_entry, None, "feature", "Component Magic")
    mira.take("Component Magic")
    assert len(names(mira, "component")) == 2
