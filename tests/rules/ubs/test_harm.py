import random

import pytest

from scenekeeper_rules.core.moves import scenes
from scenekeeper_rules.core.moves.npcs import npcs_here
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.ubs.characters.npcs import add_npcs, clear_fallen
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.game import GAME
from scenekeeper_rules.ubs.rolls.approach import Approach
from scenekeeper_rules.ubs.rolls.calls import call_check, face_fault
from scenekeeper_rules.ubs.wounds.harm import hit
from scenekeeper_rules.ubs.wounds.healing import heal
from tests.rules.ubs.support import ANA, BO, GM


def knock_out(ubs):
    for stat in ("wyrd", "brute", "swift", "wits", "heart"):
        assert not ubs.sheet("Jack").out
        told = ubs.do(GM, hit, "Jack", stat)
    return told


def test_the_player_chooses_the_wounded_stat(ubs):
    ubs.do(GM, hit, "Jack")
    with pytest.raises(Refusal, match="not your character"):
        ubs.answer(BO, "Swift")
    assert ubs.answer(ANA, "Brute") == "Jack's Brute is wounded: disadvantage until healed (1 of 5 wounds)."
    ubs.do(GM, hit, "Jack")
    assert [choice.label for choice in ubs.prompts[0].choices] == ["Swift", "Wits", "Heart", "Wyrd"]


def test_a_stat_is_wounded_once(ubs):
    ubs.do(ANA, hit, None, "Brute")
    with pytest.raises(Refusal, match=r"already wounded\. Choose Swift, Wits, Heart or Wyrd"):
        ubs.do(ANA, hit, None, "brute")


def test_an_extra_hit_goes_first_whatever_the_stat(ubs):
    ubs.do(ANA, hit, None, "brute")
    ubs.set(GM, "extra-hits", "1", who="Jack")
    ubs.do(ANA, hit, None, "brute")
    assert (ubs.sheet("Jack").extra_hits, ubs.sheet("Jack").wounded) == (0, ("brute",))


def test_hits_that_come_faster_than_answers_all_count(ubs):
    for _ in range(3):
        ubs.do(GM, hit, "Jack")
    assert [prompt.owed for prompt in ubs.prompts] == [3]
    ubs.answer(ANA, "Wits")
    ubs.do(GM, hit, "Jack", "heart")
    assert [(prompt.owed, len(prompt.choices)) for prompt in ubs.prompts] == [(2, 3)]
    with pytest.raises(Refusal, match="wound to place first"):
        ubs.do(ANA, heal, None)
    ubs.do(GM, hit, "Jack")
    assert ubs.sheet("Jack").out
    assert not ubs.prompts


def test_five_wounds_put_a_character_out_until_healed(ubs):
    assert "Jack is out of the scene" in knock_out(ubs)
    assert GAME.derived(ubs.view(GM), ubs.sheet("Jack")) == {
        "wounded": ["brute", "swift", "wits", "heart", "wyrd"],
        "out": True,
    }
    for deed in (
        lambda: ubs.check(ANA, "swift", "1 1"),
        lambda: ubs.versus(ANA, "swift", "ogre", "1 1 1", score=15),
        lambda: ubs.versus(BO, "swift", "Jack", "1"),
        lambda: ubs.do(GM, face_fault, "Jack", "Wanted", Approach("")),
        lambda: ubs.do(GM, hit, "Jack"),
    ):
        with pytest.raises(Refusal, match=r"Jack is (already )?out"):
            deed()
    assert "Jack" not in ubs.do(GM, call_check, [], Approach("wits"))
    assert ubs.do(ANA, heal, None, "swift") == "Jack is healed: Swift. Jack is back in the scene."
    assert ubs.check(ANA, "swift", "11").startswith("Success")


def test_healing_mends_the_latest_wound_then_extra_hits_then_nothing(ubs):
    ubs.set(GM, "extra-hits", "1", who="Jack")
    for stat in (None, "brute", "wits"):
        ubs.do(ANA, hit, None, stat)
    with pytest.raises(Refusal, match="Swift is not wounded"):
        ubs.do(ANA, heal, None, "swift")
    assert [ubs.do(ANA, heal, None) for _ in range(3)] == [
        f"Jack is healed: {what}." for what in ("Wits", "Brute", "1 extra hit")
    ]
    with pytest.raises(Refusal, match="nothing to heal"):
        ubs.do(ANA, heal, None)


def test_full_healing_and_losing_armor(ubs):
    knock_out(ubs)
    ubs.set(GM, "max-extra-hits", "2", who="Jack")
    ubs.do(GM, heal, "Jack", fully=True)
    assert (ubs.sheet("Jack").wounded, ubs.sheet("Jack").extra_hits) == ((), 2)
    ubs.set(GM, "max-extra-hits", "0", who="Jack")
    assert ubs.sheet("Jack").extra_hits == 0


@pytest.mark.parametrize(("order", "stats"), [("lowest", ("brute", "wyrd")), ("highest", ("swift", "heart"))])
def test_a_standing_order_places_wounds(ubs, order, stats):
    ubs.order("Jack", f"wound my {order} stat")
    ubs.do(GM, hit, "Jack")
    ubs.do(GM, hit, "Jack")
    assert ubs.sheet("Jack").injuries == stats


def test_undoing_the_choice_asks_again(ubs):
    ubs.do(GM, hit, "Jack")
    ubs.answer(ANA, "Swift")
    ubs.do(ANA, undo)
    ubs.answer(ANA, "Brute")
    assert ubs.sheet("Jack").wounded == ("brute",)


@pytest.mark.parametrize(("name", "wounds"), [("Mook", 1), ("Ogre", 3), ("Stark", 5)])
def test_an_npc_takes_its_wounds_and_never_weakens(ubs, name, wounds):
    ubs.do(GM, add_npcs, name, wounds, score=15)
    for _ in range(wounds):
        assert ubs.check(GM, "brute", "14", who=name).startswith("Success")
        told = ubs.do(GM, hit, name, "brute")
    assert told.endswith("and is out.")
    ubs.do(GM, heal, name)
    assert (ubs.sheet(name).npc_wounds, ubs.sheet(name).out) == (wounds - 1, False)


def test_npcs_come_several_at_a_time_and_leave_with_the_scene_unless_recurring(ubs):
    ubs.do(GM, scenes.start_scene, SceneRequest("Ambush"))
    told = ubs.do(GM, add_npcs, "Bandit", count=3)
    assert told == "Bandit 1, Bandit 2 and Bandit 3 enter, good for 1 wound each."
    ubs.do(GM, add_npcs, "Stark", 5, recurring=True)
    ubs.do(GM, hit, "Bandit 2")
    ubs.do(GM, clear_fallen)
    assert [npc.name for npc in npcs_here(ubs.view(ANA), Sheet)] == ["Bandit 1", "Bandit 3", "Stark"]
    ubs.do(GM, scenes.end_scene)
    assert [npc.name for npc in npcs_here(ubs.view(ANA), Sheet)] == ["Stark"]


@pytest.mark.parametrize(
    ("actor", "options", "cause"),
    [
        (ANA, {}, "Only a GM"),
        (GM, {"wounds": 2}, "1, 3 or 5"),
        (GM, {"count": 51}, "from 1 to 50"),
        (GM, {"scores": {"wits": 31}}, "Wits stat must be from 1 to 30"),
    ],
)
def test_an_impossible_npc_is_refused(ubs, actor, options, cause):
    with pytest.raises(Refusal, match=cause):
        ubs.do(actor, add_npcs, "Bandit", **options)


@pytest.mark.parametrize("seed", range(5))
def test_no_hit_is_lost_or_doubled_in_any_order_of_hits_answers_and_healing(ubs, seed):
    chooser, taken = random.Random(seed), 0
    ubs.add(BO, "species", "Ogre")
    for _ in range(60):
        deed = chooser.choice(("hit", "hit", "mend"))
        if deed == "hit" and taken < 7:
            ubs.do(GM, hit, "Mira", chooser.choice((None, None, *ubs.sheet("Mira").unwounded)))
            taken += 1
        elif ubs.prompts:
            ubs.answer(BO, chooser.choice(ubs.prompts[0].choices).label)
        elif taken:
            ubs.do(BO, heal, None)
            taken -= 1
        mira = ubs.sheet("Mira")
        assert 2 - mira.extra_hits + len(mira.wounded) + sum(prompt.owed for prompt in ubs.prompts) == taken
        assert mira.out is (taken == 7)
