"""Several NPCs attacking in one go."""

import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.ubs.characters.npcs import add_npcs
from scenekeeper_rules.ubs.characters.stats import STATS
from scenekeeper_rules.ubs.contests import committing
from scenekeeper_rules.ubs.contests.volleys import attackers, cancel_volley, own_attack, usual_targets, volley
from scenekeeper_rules.ubs.rolls.approach import Approach
from scenekeeper_rules.ubs.wounds import harm
from tests.rules.ubs.support import ANA, BO, CY, GM


@pytest.fixture
def fight(ubs):
    ubs.do(GM, add_npcs, "Rat", 1, 4)
    return ubs


def attack(ubs, dice, *targets, **options):
    aimed = {ubs.sheet(f"Rat {n}").id: ubs.sheet(name).id for n, name in enumerate(targets, start=1)}
    return ubs.do(GM, volley, aimed, dice=dice, **options)


def defend(ubs, actor, stat, dice):
    return ubs.do(actor, committing.join, 0, None, Approach(stat), dice=dice)


def usual(ubs):
    return [ubs.sheet(target).name for target in usual_targets(ubs.view(GM)).values()]


def test_they_spread_out_and_then_keep_their_targets(fight):
    assert usual(fight) == ["Jack", "Mira", "Tam", "Jack"]
    attack(fight, "1 1", "Tam", "Tam")
    assert [npc.name for npc in attackers(fight.view(GM))] == ["Rat 3", "Rat 4"]
    defend(fight, CY, "wyrd", "5 5")
    assert usual(fight) == ["Tam", "Tam", "Jack", "Mira"]


def test_one_pick_meets_each_attack_with_its_own_die_and_the_wins_are_hits(fight):
    attack(fight, "9 9 9 9", "Jack", "Mira", "Jack", "Jack")
    told = defend(fight, ANA, "swift", "8 11 12")
    outcomes = ["Rat 1's attack on Jack lands", "Rat 3's attack on Jack misses", "Rat 4's attack on Jack lands"]
    assert all(outcome in told for outcome in outcomes)
    assert [prompt.question for prompt in fight.prompts] == [
        "Rat 2 attacks Mira.",
        "Which of Jack's stats is wounded? 2 wounds to place.",
    ]


def test_nobody_else_can_join_such_an_attack(fight):
    attack(fight, "9", "Jack")
    with pytest.raises(Refusal, match="Rat 1 attacks Jack, and nobody else"):
        defend(fight, BO, "swift", "3")


def test_a_standing_order_answers_every_attack(fight):
    fight.order("Jack", "always dodge")
    assert attack(fight, "9 9 11 10", "Jack", "Jack").count("misses") == 2
    assert not fight.prompts


def test_blows_past_the_fifth_wound_do_nothing(fight):
    for stat in ("brute", "wits", "heart", "wyrd"):
        fight.do(GM, harm.hit, "Jack", stat)
    attack(fight, "9 9", "Jack", "Jack")
    assert defend(fight, ANA, "swift", "1 1").count("is out of the scene") == 1
    assert not fight.prompts


def test_an_attack_lapses_with_its_npc(fight):
    attack(fight, "9 9", "Jack", "Jack")
    fight.do(GM, harm.hit, "Rat 1")
    assert "Rat 1" not in defend(fight, ANA, "swift", "1")


@pytest.mark.parametrize(("stat", "rolled"), [(None, "Swift 14"), ("brute", "Brute 10")])
def test_each_rolls_its_best_stat_unless_the_gm_names_one(fight, stat, rolled):
    fight.set(GM, "swift", "14", "Rat 1")
    attack(fight, "9", "Jack", stat=stat)
    assert f"Rat 1 rolled 9, under {rolled}" in defend(fight, ANA, "swift", "1")


def test_the_fallen_neither_attack_nor_are_aimed_at(fight):
    attack(fight, "1", "Jack")
    defend(fight, ANA, "swift", "5")
    fight.do(GM, harm.hit, "Rat 2")
    for stat in STATS:
        fight.do(GM, harm.hit, "Jack", stat)
    assert usual(fight) == ["Mira", "Tam", "Mira"]


def test_only_a_gm_makes_them_and_with_someone_to_attack(fight):
    with pytest.raises(Refusal, match="Only a GM"):
        fight.do(ANA, volley, {fight.sheet("Rat 1").id: fight.sheet("Mira").id}, dice="9")
    with pytest.raises(Refusal, match="from 1 to 8"):
        attack(fight, "")


def test_defend_and_cancel_keep_to_their_own_attacks(fight):
    attack(fight, "9", "Jack")
    fight.do(GM, volley, {fight.sheet("Rat 2").id: fight.sheet("Mira").id}, dice="9")
    first, _ = committing.waiting_here(fight.view(GM))
    assert own_attack(fight.view(ANA), first.volley).id == first.id
    with pytest.raises(Refusal, match="None of these"):
        own_attack(fight.view(BO), first.volley)
    fight.do(GM, cancel_volley, first.volley)
    assert [prompt.question for prompt in fight.prompts] == ["Rat 2 attacks Mira."]
    with pytest.raises(Refusal, match="are over"):
        fight.do(GM, cancel_volley, first.volley)
