"""The features that touch no roll."""

import pytest

from scenekeeper_rules.core.moves import answers, campaigns, characters, sheets
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.uune.characters.sheet import Hero
from scenekeeper_rules.uune.features.built_in.insight import answer_in_words
from scenekeeper_rules.uune.features.built_in.telepathy import reply
from scenekeeper_rules.uune.resources.risk import risk
from scenekeeper_rules.uune.resting.sleep import sleep
from scenekeeper_rules.uune.resting.time import pass_days

USES = {
    "Medic": {"target": "Bram"},
    "Flawless Navigator": {"choice": "The mill"},
    "Bound Item/Companion": {},
    "Transform": {},
    "Telepathy": {"target": "Bram", "choice": "Run"},
    "Intuitive": {"dice": "4"},
    "Keen Ear": {"dice": "4"},
    "Revenant": {"dice": "1 2 3 4"},
    "Play Dead": {"dice": "2"},
    "Black Market": {"choice": "Poison"},
    "Companion": {},
    "Patron Magic": {"choice": "convert"},
    "Component Magic": {"choice": "gather", "dice": "3 4"},
}


@pytest.mark.parametrize("feature", USES)
def test_a_feature_that_the_character_lacks_is_refused(mira, bram, feature):
    assert f"Mira does not have {feature}" in mira.cannot_use(feature, **USES[feature])


@pytest.mark.parametrize("feature", [name for name in USES if name not in ("Telepathy", "Black Market", "Companion")])
def test_undo_takes_a_use_back_exactly(gm, mira, bram, campaign, feature):
    bram.set(wounds=1)
    mira.take(feature, "Wolf", dice=None)
    before = dict(campaign.state)
    mira.use(feature, **USES[feature])
    assert campaign.state != before
    gm(undo)
    assert campaign.state == before


@pytest.mark.parametrize("feature", ["Intuitive", "Keen Ear"])
def test_on_heads_the_gm_answers_in_private(gm, mira, bram, feature):
    mira.take(feature)
    mira.use(feature, choice="The duke", dice="4")
    (asked,) = gm.view.find(Prompt)
    assert asked.waiting_on == (1,)
    assert "Only a GM" in mira.refused(answer_in_words, asked.id, "Yes")
    gm(answer_in_words, asked.id, "He is afraid")
    assert "He is afraid" in mira.knows
    assert "He is afraid" not in bram.knows
    assert "already been answered" in gm.refused(answers.answer, asked.id, "spoken")


@pytest.mark.parametrize("feature", ["Intuitive", "Keen Ear"])
def test_on_tails_the_gm_is_not_asked(gm, mira, feature):
    mira.take(feature)
    mira.use(feature, dice="3")
    mira.use(feature, mode="disadvantage", dice="6 1")
    assert gm.view.find(Prompt) == []


def test_intuitive_has_ready_answers(gm, mira, bram):
    mira.take("Intuitive")
    mira.use("Intuitive", dice="6")
    gm.answer("uneasy")
    assert ("You feel uneasy" in mira.knows, "You feel uneasy" in bram.knows) == (True, False)


def test_a_medic_heals_a_patient_once_until_they_benefit_from_sleep(gm, mira, bram):
    mira.take("Medic")
    bram.set(wounds=5)
    mira.use("Medic", target="bram")
    gm(pass_days, 1)
    bram(sleep, None, 6, dice="1")
    assert "must benefit from sleep" in mira.cannot_use("Medic", target="Bram")
    bram(sleep, None, 8)
    mira.use("Medic", target="Bram")
    assert bram.hero.wounds == 2


def test_each_medic_has_their_own_turn_with_each_patient(mira, bram, cleo):
    for user in (mira, bram, cleo):
        user.take("Medic")
        user.set(wounds=2)
    mira.use("Medic", target="Bram")
    mira.use("Medic", target="Cleo")
    cleo.use("Medic", target="Bram")
    assert [user.hero.wounds for user in (mira, bram, cleo)] == [2, 0, 1]


def test_an_upgraded_medic_heals_three_times_a_day(gm, mira, bram):
    mira.take("Medic")
    mira.take("Medic")
    bram.set(wounds=5)
    for _ in range(3):
        mira.use("Medic", target="Bram")
    assert "3 times today" in mira.cannot_use("Medic", target="Bram")
    gm(pass_days, 1)
    mira.use("Medic", target="Bram")
    assert bram.hero.wounds == 1


def test_a_medic_needs_another_who_is_wounded(mira, bram):
    mira.take("Medic")
    mira.set(wounds=1)
    assert "heals someone else" in mira.cannot_use("Medic", target="Mira")
    assert "no wounds" in mira.cannot_use("Medic", target="Bram")
    assert "Nobody else is wounded" in mira.cannot_use("Medic")


def test_a_companion_has_a_sheet_whose_chapter_is_the_features_level(mira, bram):
    mira.take("Companion", "Rex")
    rex = mira.view.first(Hero, name="Rex")
    assert (rex.role, rex.parent, rex.owner, rex.chapter, len(rex.all("faculty"))) == (
        "companion",
        mira.hero.id,
        2,
        1,
        5,
    )
    mira.take("Companion")
    assert "Companion (Rex) 2: chapter 2" in mira.sheet
    assert "not your character" in bram.refused(sheets.add_entry, "Rex", "faculty", "Bite")
    mira(sheets.remove_entry, None, "feature", "Companion")
    assert mira.view.first(Hero, name="Rex").chapter == 1
    mira(sheets.remove_entry, None, "feature", "Companion")
    assert mira.view.first(Hero, name="Rex") is None


def test_a_companion_has_no_bonds_or_companion_and_its_karma_is_its_owners(mira):
    mira.take("Companion", "Rex")
    assert "no bonds" in mira.refused(sheets.add_entry, "Rex", "bond", "Bones")
    assert "of their own" in mira.refused(sheets.add_entry, "Rex", "feature", "Companion", "Flea")
    mira(risk, "Rex", dice="5")
    assert (mira.hero.karma, mira.view.first(Hero, name="Rex").karma) == (1, 0)


def test_a_lost_companion_can_be_replaced_but_never_doubled(mira):
    mira.take("Companion")
    mira.use("Companion", choice="Second")
    assert [hero.name for hero in mira.view.find(Hero)] == ["Mira", "Mira's companion"]
    mira(characters.retire, "Mira's companion")
    assert "Fang is Mira's companion" in mira.use("Companion", choice="Fang")


def test_a_navigator_holds_as_many_places_as_their_level(mira):
    mira.take("Flawless Navigator")
    mira.use("Flawless Navigator", choice="The mill")
    assert "forgetting The mill" in mira.use("Flawless Navigator", target="The ford")
    mira.take("Flawless Navigator")
    mira.use("Flawless Navigator", choice="The cave")
    assert "knows the way to The ford and The cave" in mira.sheet
    assert "can hold 2 places" in mira.cannot_use("Flawless Navigator", choice="The inn")
    assert "already knows" in mira.cannot_use("Flawless Navigator", choice="the CAVE")
    mira.use("Flawless Navigator", choice="The inn", target="the ford")
    mira.use("Flawless Navigator", choice="forget", target="The cave")
    assert mira.hero.places == ("The inn",)


@pytest.mark.parametrize(
    ("feature", "cost", "state"), [("Bound Item/Companion", 1, "summoned"), ("Transform", 2, "shifted")]
)
def test_stamina_switches_it_on_and_it_ends_free(mira, feature, cost, state):
    mira.take(feature, "Wolf")
    mira.set(stamina=cost)
    mira.use(feature)
    assert (mira.hero.stamina, f"(Wolf): {state}" in mira.sheet) == (0, True)
    assert f"already {state}" in mira.cannot_use(feature, choice="summon" if cost == 1 else "shift")
    mira.use(feature)
    assert state not in mira.sheet
    mira.set(stamina=cost - 1)
    assert f"costs {cost} stamina" in mira.cannot_use(feature)


@pytest.mark.parametrize(
    ("feature", "dice", "state"),
    [("Revenant", "1 2 3 6", "dead for 12 hours"), ("Play Dead", "4", "limp for 4 minutes")],
)
def test_lying_still_for_a_rolled_time(gm, mira, feature, dice, state):
    mira.take(feature)
    assert "is not" in mira.cannot_use(feature, choice="rise")
    mira.use(feature, dice=dice)
    assert state in mira.sheet
    assert "already" in mira.cannot_use(feature, choice="fall", dice=dice)
    assert "gets up" in mira.use(feature)
    mira.use(feature, dice=dice)
    assert "gets up" in gm(pass_days, 1)
    assert state not in mira.sheet
    assert "gets up" not in gm(pass_days, 1)


def test_momentum_pays_for_a_shift_like_stamina(mira):
    mira.take("Transform", "Wolf")
    mira.set(momentum=1)
    assert "costs 2 momentum" in mira.cannot_use("Transform", choice="momentum")
    mira.set(momentum=3)
    mira.use("Transform", choice="momentum")
    assert (mira.hero.momentum, mira.hero.stamina, "shifted" in mira.sheet) == (1, 5, True)


def test_telepathy_reaches_its_hearer_and_the_gm_alone(gm, mira, bram, cleo):
    mira.take("Telepathy")
    mira.use("Telepathy", target="Bram", choice="Duck now")
    heard = mira.events[0].ref
    assert ["Duck now" in user.knows for user in (mira, bram, gm, cleo)] == [True, True, True, False]
    assert "for someone else" in cleo.refused(reply, heard, "What?")
    assert "not your character" in mira.refused(reply, heard, "I agree")
    bram(reply, heard, "Ducking")
    assert ("from Bram to Mira: “Ducking”" in mira.knows, "Ducking" in cleo.knows) == (True, False)


def test_the_gm_hears_and_answers_for_an_npc_but_a_slip_is_not_one(gm, mira, bram):
    mira.take("Telepathy")
    assert "Did you mean Bram" in mira.cannot_use("Telepathy", target="Bramm", choice="Hello")
    mira.use("Telepathy", target="The guard", choice="Sleep")
    assert "Only a GM" in mira.refused(reply, mira.events[0].ref, "Yes")
    gm(reply, mira.events[0].ref, "Who is there?")
    assert "from The guard to Mira" in mira.knows


def test_telepathy_holds_no_link_then_one_then_many(mira, bram, cleo):
    mira.set(xp=40)
    mira.take("Telepathy")
    assert "takes an upgrade" in mira.cannot_use("Telepathy", choice="link", target="Bram")
    mira.take("Telepathy")
    mira.use("Telepathy", choice="link", target="Bram")
    mira.use("Telepathy", choice="link", target="Cleo")
    assert mira.hero.links == ("Cleo",)
    assert "(linked)" in mira.use("Telepathy", target="Cleo", choice="Hello")
    assert "(in sight)" in mira.use("Telepathy", target="Bram", choice="Hello")
    mira.take("Telepathy")
    mira.use("Telepathy", choice="link", target="Bram")
    assert "linked to Cleo and Bram" in mira.sheet
    mira.use("Telepathy", choice="unlink", target="Cleo")
    assert mira.hero.links == ("Bram",)


@pytest.mark.parametrize(
    ("start", "deed", "favor"),
    [(0, "small act", 1), (1, "Convert +5", 6), (1, "item", 11), (12, "−10", 2), (4, "violate", 0), (30, "reset", 0)],
)
def test_deeds_move_a_patrons_favor(mira, start, deed, favor):
    mira.take("Patron Magic", "Grace")
    mira.set(favor=start)
    assert f"Favor (Grace) {start} → {favor}" in mira.use("Patron Magic", choice=deed)
    assert mira.hero.favor == favor


def test_without_self_edit_favor_is_the_gms_to_award(gm, mira):
    mira.take("Patron Magic")
    gm(campaigns.change_setting, "self-edit", "off")
    assert "Only a GM" in mira.cannot_use("Patron Magic", choice="convert")


def test_a_patron_is_described_in_one_note(mira):
    mira.take("Patron Magic")
    mira.use("Patron Magic", choice="patron", target="The Moon")
    mira.use("Patron Magic", choice="patron", target="The Tide")
    assert [note.detail for note in mira.hero.all("note")] == ["The Tide"]


def test_component_magic_starts_with_two_components_and_gathers_more(mira):
    mira.take("Medic")
    assert mira.hero.all("component") == []
    mira.take("Component Magic", dice="3 4  2 5 1 2")
    mira.use("Component Magic", choice="gather", target="metal", dice="3")
    assert [entry.name for entry in mira.hero.all("component")] == ["Gem Orb", "Fresh Plant Seed", "Metal Fork"]
    assert "spoils in 2 days" in mira.sheet
