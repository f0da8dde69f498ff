"""Gear and written bonuses, as people type them."""

import pytest

from scenekeeper_rules.core.moves import sheets
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.characters import switches
from tests.rules.redage.play import BO


def outfit(play, **answers):
    play.do(sheets.take_step, None, "gear", Answers({key: [text] for key, text in answers.items()}))
    return [(entry.name, entry.detail, entry.level) for entry in play.sheet().entries]


@pytest.mark.parametrize(
    "line", ["Glaive: forceful, d10", "Glaive (forceful, d10)", "Glaive, forceful, d10", "Glaive – forceful, d10"]
)
def test_a_weapons_line(play, line):
    play.hero()
    assert outfit(play, weapons=line) == [("Glaive", "forceful, d10", 1)]


@pytest.mark.parametrize(
    ("line", "entries", "slots"),
    [
        ("Rope, Chalk", [("Rope", "", 1), ("Chalk", "", 1)], 2),
        ("3 Torch", [("Torch", "", 3)], 3),
        ("2x Tent, 2 slots", [("Tent", "2 slots", 2)], 4),
        ("Tent 2 slots", [("Tent", "2 slots", 1)], 2),
        ("Tent: 2", [("Tent", "2 slots", 1)], 2),
        ("Arrows (bundle of 20)", [("Arrows", "bundle of 20", 1)], 1),
        ("Ring: 0 slots", [("Ring", "0 slots", 1)], 0),
    ],
)
def test_an_items_line(play, line, entries, slots):
    play.hero()
    assert (outfit(play, items=line), play.figures().slots) == (entries, slots)


def test_a_bad_line_is_named_and_nothing_is_kept(play):
    play.hero()
    with pytest.raises(Refusal, match="In the line “Glaive”"):
        outfit(play, weapons="Sword\nGlaive", items="Rope")
    assert play.sheet().entries == ()


@pytest.mark.parametrize("detail", ["1.5 slots", "1,5 slots", "1/2 slot", "½ slot", "-2 slots", "half a slot"])
def test_slots_are_whole(play, detail):
    play.hero()
    with pytest.raises(Refusal, match="whole numbers"):
        play.add(f"item Pole: {detail}")


def test_a_number_before_the_slots_is_no_fraction(play):
    assert play.hero("weapon Pike: forceful,d10,2 slots", "relic Idol: 5 charges, 3 slots").slots == 5


@pytest.mark.parametrize(("name", "kind"), [("mighty", "skill"), ("red handed", "edge")])
def test_a_skill_or_edge_is_not_taken_for_a_feat_that_does_nothing(play, name, kind):
    play.hero()
    with pytest.raises(Refusal, match=f"with the kind {kind}"):
        play.add(f"feat {name}")


def test_a_written_bonus_is_switched_off_and_on_by_its_player(play):
    play.hero("feat Battle Rage: +2 damage, +3 grit while raging", "feat Gnosis: +2 on lore", "weapon Axe")
    play.hero(name="Ossin", by=BO)
    seen = []
    for _ in range(2):
        play.do(switches.switch, None, "battle rage")
        seen.append((play.attack("Axe", "20 1").dealt.total, play.sheet().grit))
    assert seen == [(1, 1), (3, 4)]
    for who, name, by, why in (("Kara", "Battle Rage", BO, "not your"), ("Ossin", "Gnosis", BO, "no edge, feat")):
        with pytest.raises(Refusal, match=why):
            play.do(switches.switch, who, name, by=by)
    assert [entry.name for entry in switches.switchable(play.sheet())] == ["Battle Rage"]


def test_a_bonus_to_mana_is_nothing_to_one_who_cannot_cast(play):
    assert play.hero("feat Gnosis: +2 mana").maxima["mana"] == 0


def test_notches_leave_with_the_gear_that_had_them(play):
    play.hero(armor=2, armor_notches=2, shield=1, shield_notches=3)
    play.set(armor=0, shield=0)
    play.set(armor=2, shield=1)
    assert (play.figures().armor, play.figures().has_shield) == (2, True)
