import pytest

from scenekeeper_rules.classic.characters import growth, inventory
from scenekeeper_rules.classic.characters.sheet import defense
from scenekeeper_rules.classic.game import GAME
from scenekeeper_rules.core.moves import giving, sheets
from scenekeeper_rules.core.questions import Answers


def labels(seat, kind):
    return [entry.label for entry in seat.sheet().all(kind)]


def fill_hands(seat):
    for name in ("Knife", "Lamp", "Chalk", "Map", "Bell"):
        seat.add("item", name)


def step(seat, key, **answers):
    return seat(sheets.take_step, None, key, Answers({key.rstrip("_"): [text] for key, text in answers.items()}))


def test_a_new_character_can_play_at_once(mira):
    assert GAME.describe(mira.view, mira.sheet()).glance == "Level 1 · Stamina 5 / 5 · Defense 5"
    assert "more than 5" in mira.refused(sheets.set_field, None, "stamina", "6")


def test_each_level_is_spent_on_a_skill_or_an_aspect(gm, mira):
    mira.add("skill", "Locks")
    for kind in ("skill", "aspect"):
        assert "has spent 1 level" in mira.refused(sheets.add_entry, None, kind, "Locks")
    assert "Only a GM" in mira.refused(growth.level_up, "Mira")
    assert "level 2" in gm(growth.level_up, "Mira")
    mira.add("skill", "locks")
    gm(growth.level_up)
    mira.add("aspect", "Nimble")
    assert (labels(mira, "skill"), labels(mira, "aspect")) == (["Locks 2"], ["Nimble"])
    assert "has spent 3 levels" in mira.refused(sheets.add_entry, None, "skill", "Patter")
    assert "already has" in gm.refused(sheets.add_entry, "Mira", "aspect", "Nimble")
    gm.add("skill", "Patter", who="Mira")


def test_only_the_gm_gives_an_aspect_for_free(gm, mira):
    assert "Only a GM" in mira.refused(sheets.add_entry, None, "aspect", "Elf", "Free")
    gm.add("aspect", "Elf", "free", who="Mira")
    assert growth.unspent(mira.view, mira.sheet()) == 1


def test_a_sixth_item_must_be_stowed(mira):
    fill_hands(mira)
    assert "5 slots are full" in mira.refused(sheets.add_entry, None, "item", "Rope")
    mira.add("stowed", "Rope", "in sack")
    assert "5 slots are full" in mira.refused(inventory.fetch, None, "Rope")
    mira(inventory.stow, None, "lamp", "backpack")
    mira.start(1, "4")
    assert "Time 5" in mira(inventory.fetch, None, "rope")
    assert (labels(mira, "item")[-1], labels(mira, "stowed")) == ("Rope", ["Lamp (in backpack)"])


def test_a_bulky_item_fits_no_container(mira):
    mira.add("item", "Ladder", "Bulky")
    assert "too bulky" in mira.refused(inventory.stow, None, "Ladder")
    assert "too bulky" in mira.refused(sheets.add_entry, None, "stowed", "Anvil", "bulky")


def test_equipment_defends_only_at_hand(mira):
    mira.add("item", "Shield", "+2 defence")
    mira.set("stamina", 1)
    assert defense(mira.view, mira.sheet()) == 3
    mira(inventory.stow, None, "Shield")
    assert defense(mira.view, mira.sheet()) == 1
    mira.set("defense-bonus", "=-4")
    assert defense(mira.view, mira.sheet()) == 0


def test_adding_an_item_again_restocks_it_or_is_refused(mira):
    mira.add("item", "Flare", "uses 1")
    mira.add("item", "flare", "2 uses")
    mira.add("stowed", "Rope")
    assert labels(mira, "item") == ["Flare (uses 3)"]
    assert "already has Rope stowed" in mira.refused(sheets.add_entry, None, "item", "Rope")


@pytest.mark.parametrize("detail", ["uses -1", "uses 1.5", "uses 99999", "defense +1000"])
def test_absurd_details(mira, detail):
    assert "Flare: The" in mira.refused(sheets.add_entry, None, "item", "Flare", detail)


def test_a_gift_keeps_its_uses_and_finds_a_place(mira, bram):
    mira.add("stowed", "Flare", "uses 2, in sack")
    fill_hands(bram)
    mira(giving.give, None, "Bram", "Flare")
    assert (labels(mira, "stowed"), labels(bram, "stowed")) == ([], ["Flare (uses 2)"])
    bram(giving.give, None, "Mira", "Flare")
    assert labels(mira, "item") == ["Flare (uses 2)"]


def test_the_builder_goes_from_a_name_to_a_packed_character_and_on_to_the_next_level(gm, mira):
    def done():
        return [step.done for step in GAME.steps(mira.view, mira.sheet())]

    assert done() == [False] * 4
    step(mira, "skill", skill="Locks")
    step(mira, "item", item="Lockpicks, Flare (uses 3, red)\r\n Chalk ")
    step(mira, "stowed", stowed="Rope (in backpack)")
    assert labels(mira, "item") == ["Lockpicks", "Flare (uses 3, red)", "Chalk"]
    assert done() == [True] * 4
    gm(growth.level_up)
    assert done() == [False, False, True, True]
    assert "Name the skill" in mira.refused(sheets.take_step, None, "skill", Answers({}))
    step(mira, "skill", raise_="0")
    assert labels(mira, "skill") == ["Locks 2"]


@pytest.mark.usefixtures("_pack")
def test_a_packs_definitions_play_like_built_in_ones(gm, mira):
    assert [step.picks for step in GAME.steps(mira.view, mira.sheet())][:2] == ["skill", "aspect"]
    mira.add("aspect", "sixth sense")
    mira.add("aspect", "Guild Mark")
    step(mira, "item", offered="Padded Coat")
    mira.add("stowed", "smoke pellets", "in pocket")
    assert defense(mira.view, mira.sheet()) == 7
    assert labels(mira, "stowed") == ["Smoke Pellets (uses 3, in pocket)"]
    assert "too bulky" in mira.refused(sheets.add_entry, None, "stowed", "Folding Ladder")
    mira.add("condition", "Drugged")
    assert "Time 6 (difficulty 1 + 2 for Drugged" in mira.start(1, "1 2 3")
    assert "Drugged 1 → 0" in mira(GAME.sleep, None, 4, whole_party=False)
