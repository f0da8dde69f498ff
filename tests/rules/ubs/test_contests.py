import pytest

from scenekeeper_rules.core.moves import characters, scenes
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.ubs.characters.npcs import add_npcs
from scenekeeper_rules.ubs.contests.blackjack import Contest
from scenekeeper_rules.ubs.contests.committing import cancel, reveal, versus
from scenekeeper_rules.ubs.contests.rivals import Opponents
from scenekeeper_rules.ubs.contests.showdown import land_hit
from scenekeeper_rules.ubs.rolls.approach import Approach
from scenekeeper_rules.ubs.wounds.harm import hit
from tests.rules.ubs.support import ANA, BO, CY, GM


@pytest.mark.parametrize(
    ("dice", "verdict"),
    [
        ("11 10", "Jack wins: 11 is the highest roll under its stat"),
        ("11 14", "ogre wins: 14 is the highest roll under its stat"),
        ("1 15", "Jack wins: 1 is the only roll under its stat"),
        ("12 1", "ogre wins: 1 is the only roll under its stat"),
        ("13 16", "Jack wins: everyone went bust, and 13 is the lowest roll"),
        ("20 15", "ogre wins: everyone went bust, and 15 is the lowest roll"),
        ("7 7", "ogre wins: Jack and ogre tie on 7, and 15 is the higher stat"),
        ("18 18", "ogre wins: Jack and ogre tie on 18, and 15 is the higher stat"),
        ("13 13", "ogre wins: 13 is the only roll under its stat"),
    ],
)
def test_jack_dodges_the_ogres_club(ubs, dice, verdict):
    assert ubs.versus(ANA, "swift", "ogre", dice, score=15).startswith(verdict)
    assert not ubs.prompts


@pytest.mark.parametrize(("keeps", "winner"), [("lowest", "ogre wins"), ("best", "Jack wins")])
def test_which_die_a_skill_keeps(ubs, keeps, winner):
    ubs.setting("blackjack-advantage", keeps)
    assert ubs.versus(ANA, "swift", "ogre", "2 11 9", score=15, skill="Acrobatics").startswith(winner)
    assert "Rolled 2," in ubs.check(ANA, "swift", "2 11", skill="Acrobatics")


def test_a_wound_in_a_contest_in_each_edition(ubs):
    ubs.do(ANA, hit, None, "swift")
    assert ubs.versus(ANA, "swift", "ogre", "11 12 3", score=15).startswith("ogre wins")
    ubs.setting("edition", "0.01")
    assert ubs.versus(ANA, "swift", "rat", "9 3", score=10).startswith("rat wins: 3 is the only")
    assert ubs.versus(ANA, "swift", "rat", "3 3", score=10).startswith("rat wins: Jack and rat tie")


def test_a_dead_heat_goes_to_the_gm(ubs):
    assert ubs.versus(ANA, "swift", "guard", "5 5", score=12).startswith("A dead heat")
    with pytest.raises(Refusal, match="Only a GM"):
        ubs.answer(ANA, "Jack")
    assert ubs.answer(GM, "guard").startswith("guard wins")
    assert ubs.contest.exposed == (ubs.sheet("Jack").id,)


def test_three_sides_show_their_dice_together(ubs):
    ubs.versus(ANA, "swift", "mira, TAM", "9")
    assert "wins" not in ubs.join(BO, "wyrd", "11")
    assert [prompt.waiting_on for prompt in ubs.prompts] == [(CY.user,)]
    told = ubs.join(CY, "heart", "17")
    assert told.startswith("Mira wins: 11 is the highest")
    assert all(f"{name} rolled {face}" in told for name, face in (("Jack", 9), ("Mira", 11), ("Tam", 17)))
    assert not ubs.prompts


def test_no_player_sees_a_pick_or_a_die_before_the_end(ubs):
    start = len(ubs.log)
    ubs.versus(ANA, "swift", "Mira, wolf", "17 19 13", score=14, skill="Archery")
    for player in (ANA, BO):
        seen = [event.seen_by(player) for event in ubs.log[start:]]
        assert not [die for event in seen if event for die in event.dice]
        assert [side.throw for side in ubs.view(player).get(Contest, ubs.contest.id).sides] == [None] * 3
    assert " ".join(event.tell() for event in seen) == (
        "Jack has rolled, unseen. wolf has rolled, unseen. Jack challenges Mira and wolf."
    )
    assert not any(secret in event.encode() for event in seen for secret in ("Archery", "swift"))


def test_someone_who_was_not_named_can_join_but_nobody_commits_twice(ubs):
    ubs.versus(ANA, "swift", "Mira", "9")
    assert "Tam is ready" in ubs.join(CY, "heart", "10")
    for player in (ANA, CY):
        with pytest.raises(Refusal, match="already committed"):
            ubs.join(player, "wits", "9")
    assert ubs.answer(BO, "Wits", "2").startswith("Tam wins")
    with pytest.raises(Refusal, match="contest is over"):
        ubs.join(BO, "wits", "9")


def test_a_challenge_to_all_comers_waits_for_its_challenger(ubs):
    ubs.versus(ANA, "swift", "Anyone", "9")
    with pytest.raises(Refusal, match="Only Jack has committed"):
        ubs.do(ANA, reveal, ubs.contest.id)
    assert "wins" not in ubs.join(BO, "wits", "3")
    with pytest.raises(Refusal, match="Only a GM"):
        ubs.do(BO, reveal, ubs.contest.id)
    assert ubs.do(ANA, reveal, ubs.contest.id).startswith("Jack wins")
    with pytest.raises(Refusal, match="GM"):
        ubs.do(ANA, undo)


def test_the_gm_rolls_for_the_absent_or_leaves_them_out(ubs):
    ubs.versus(ANA, "swift", "Mira, Tam", "9")
    with pytest.raises(Refusal, match="not your character"):
        ubs.join(ANA, "brute", "20", who="Mira")
    ubs.join(GM, "wyrd", "10", who="Mira")
    with pytest.raises(Refusal, match="Only a GM"):
        ubs.do(ANA, reveal, ubs.contest.id)
    assert ubs.do(GM, reveal, ubs.contest.id).startswith("Tam is left out of the contest. Mira wins")
    assert not ubs.prompts


def test_nobody_waits_for_a_character_who_has_left(ubs):
    ubs.versus(ANA, "swift", "Mira, Tam", "9")
    ubs.do(CY, characters.retire, None)
    assert ubs.join(BO, "wits", "3").startswith("Jack wins")


def test_only_a_gm_cancels_and_the_scenes_end_does_too(ubs):
    ubs.do(GM, scenes.start_scene, SceneRequest("A race"))
    ubs.versus(ANA, "swift", "Mira", "9")
    with pytest.raises(Refusal, match="Only a GM"):
        ubs.do(BO, cancel, ubs.contest.id)
    assert ubs.do(GM, cancel, ubs.contest.id) == "Cancelled: Jack challenges Mira."
    with pytest.raises(Refusal, match="contest is over"):
        ubs.do(GM, cancel, ubs.contest.id)
    ubs.versus(ANA, "swift", "Tam", "9")
    ubs.do(GM, scenes.end_scene)
    assert not ubs.contest.open
    assert not ubs.prompts


def test_an_npc_with_one_number_rolls_at_once_and_one_with_five_waits_for_the_gm(ubs):
    ubs.do(GM, add_npcs, "Bandit", score=9)
    ubs.do(GM, add_npcs, "Ogre", 3, scores={"brute": 15})
    assert "Bandit rolled 9, not under stat 9" in ubs.versus(ANA, "swift", "Bandit", "2 9")
    ubs.versus(ANA, "swift", "Ogre", "11")
    assert ubs.prompts[0].waiting_on == (GM.user,)
    assert ubs.join(GM, "brute", "14", who="Ogre").startswith("Ogre wins")
    assert ubs.versus(ANA, "swift", "Ogre", "11 14", score=13).startswith("Jack wins")


def test_an_attacks_hit_lands_once(ubs):
    ubs.do(GM, add_npcs, "Ogre", 3, score=15)
    ubs.versus(ANA, "swift", "Ogre", "11 4", attack=True)
    contest, ogre = ubs.contest.id, ubs.sheet("Ogre").id
    with pytest.raises(Refusal, match="Only the winner's player"):
        ubs.do(BO, land_hit, contest, ogre)
    assert ubs.do(ANA, land_hit, contest, ogre) == "Ogre is hit: 1 of 3 wounds."
    with pytest.raises(Refusal, match="already landed"):
        ubs.do(ANA, land_hit, contest, ogre)


@pytest.mark.parametrize(("attack", "exposed"), [(True, False), (False, False), (None, True)])
def test_whether_a_defender_who_wins_may_hit_back(ubs, attack, exposed):
    ubs.versus(ANA, "swift", "ogre", "2 4", score=15, attack=attack)
    assert bool(ubs.contest.exposed) is exposed


@pytest.mark.parametrize(
    ("opponent", "options", "cause"),
    [
        ("Jack", {}, "only one side"),
        ("Mira, mira", {}, "only one side"),
        ("Mirra", {}, "Did you mean Mira.*opponent-stat"),
        ("Mira", {"score": 3}, "pick their own"),
        ("ogre", {"score": 0}, "from 1 to 30"),
        ("ogre", {"score": 15, "modifier": 2}, "unopposed checks"),
        (" , ", {}, "Name 1 to 11"),
        (",".join("abcdefghijkl"), {"score": 9}, "Name 1 to 11"),
    ],
)
def test_a_contest_that_makes_no_sense_is_refused(ubs, opponent, options, cause):
    with pytest.raises(Refusal, match=cause):
        ubs.versus(ANA, "swift", opponent, "5 5", **options)


@pytest.mark.parametrize(
    ("order", "attack", "stat"),
    [("always dodge", True, "Swift 8"), ("always block", True, "Brute 6"), ("contest with my best stat", None, "Wyrd")],
)
def test_a_standing_order_answers_a_challenge(ubs, order, attack, stat):
    ubs.order("Mira", order)
    assert f"Mira rolled 2, under {stat}" in ubs.versus(ANA, "swift", "Mira", "9 2", attack=attack)


def test_an_order_to_dodge_does_not_answer_a_debate(ubs):
    ubs.order("Mira", "always dodge")
    ubs.versus(ANA, "wits", "Mira", "9", attack=False)
    assert len(ubs.prompts) == 1


@pytest.mark.parametrize(("keeps", "winner"), [("lowest", "Jack wins"), ("best", "ogre wins")])
def test_an_npc_with_advantage_keeps_its_die_by_the_same_rule(ubs, keeps, winner):
    ubs.setting("blackjack-advantage", keeps)
    ogre = Opponents("ogre", 15, "advantage")
    assert ubs.do(ANA, versus, None, Approach("swift"), ogre, dice="9 2 14").startswith(winner)


def test_nobody_waits_for_a_character_who_has_gone_out(ubs):
    ubs.versus(ANA, "swift", "Mira, Tam", "9")
    for _ in range(5):
        ubs.do(GM, hit, "Tam")
    assert ubs.join(BO, "wits", "3").startswith("Jack wins")
    assert not ubs.prompts
