"""What ends with a scene, and what stops waiting once a character is out or gone."""

import pytest

from scenekeeper_rules.core.moves import characters, scenes
from scenekeeper_rules.core.scene import Scene, SceneRequest
from scenekeeper_rules.ubs.characters.npcs import add_npcs
from scenekeeper_rules.ubs.characters.stats import STATS
from scenekeeper_rules.ubs.contests import committing
from scenekeeper_rules.ubs.contests.rivals import Opponents
from scenekeeper_rules.ubs.contests.showdown import ContestShown
from scenekeeper_rules.ubs.rolls import calls
from scenekeeper_rules.ubs.rolls.approach import Approach
from scenekeeper_rules.ubs.wounds import harm
from tests.rules.ubs.support import ANA, BO, CY, GM


def standing(ubs, *kinds):
    voided = {ref for event in ubs.log for ref in event.supersedes}
    return [event for event in ubs.log if isinstance(event, kinds) and event.ref not in voided]


def put_out(ubs, name):
    for stat in STATS:
        ubs.do(GM, harm.hit, name, stat)


def test_a_scene_ends_with_no_verdict_its_calls_closed_and_its_wounds_placed(ubs):
    ubs.do(GM, scenes.start_scene, SceneRequest("Escape"))
    ubs.do(GM, calls.call_check, "Jack", Approach("swift"))
    ubs.do(GM, harm.hit, "Mira")
    ubs.do(GM, harm.hit, "Mira")
    ubs.do(GM, scenes.end_scene)
    assert ubs.view(GM).first(Scene, open=False).ending is None
    assert (ubs.prompts, ubs.sheet("Mira").injuries) == ([], ("brute", "swift"))


def test_a_cancelled_contest_is_void(ubs):
    ubs.versus(ANA, "swift", "Mira, Tam", "5")
    ubs.join(BO, "wits", "4")
    assert len(standing(ubs, committing.Committed, committing.ContestWaits)) == 4
    ubs.do(GM, committing.cancel, 0)
    assert standing(ubs, committing.Committed, committing.ContestWaits) == []


def test_a_settled_dead_heat_is_told_once(ubs):
    ubs.versus(ANA, "swift", "Ogre", "5 5", score=12)
    ubs.answer(GM, "Ogre")
    assert [event.winner for event in standing(ubs, ContestShown)] == [1]


@pytest.mark.parametrize("name", ["Jack", "Mira"])
@pytest.mark.parametrize("leave", [put_out, lambda ubs, name: ubs.do(GM, characters.retire, name)])
def test_a_duel_is_off_once_either_side_cannot_act(ubs, name, leave):
    ubs.versus(ANA, "swift", "Mira", "5", attack=True)
    leave(ubs, name)
    assert (ubs.contest.open, ubs.contest.winner, ubs.prompts) == (False, None, [])


def test_a_downed_npcs_attack_lapses(ubs):
    ubs.do(GM, add_npcs, "Ogre")
    ubs.do(GM, committing.versus, "Ogre", Approach("brute"), Opponents("Jack"), attack=True, dice="9")
    ubs.do(GM, harm.hit, "Ogre")
    assert (ubs.contest.open, ubs.prompts) == (False, [])


def test_a_side_that_goes_out_after_committing_cannot_win(ubs):
    ubs.versus(ANA, "swift", "Mira, Tam", "5")
    ubs.join(BO, "wyrd", "11")
    put_out(ubs, "Mira")
    ubs.join(CY, "wits", "4")
    assert ([side.name for side in ubs.contest.sides], ubs.contest.winner) == (["Jack", "Tam"], 0)


@pytest.mark.parametrize(("opponent", "dice", "score"), [("Mira", "5", None), ("Ogre", "5 5", 12)])
def test_a_contest_is_off_once_its_only_question_is_withdrawn(ubs, opponent, dice, score):
    ubs.versus(ANA, "swift", opponent, dice, score=score)
    ubs.play(GM, lambda table: table.put(ubs.prompts[0].withdrawn()))
    assert not ubs.contest.open


def test_a_wound_is_not_offered_a_stat_that_was_wounded_some_other_way(ubs):
    ubs.do(GM, harm.hit, "Mira")
    ubs.play(GM, lambda table: table.put(ubs.sheet("Mira").but(injuries=("brute",))))
    assert [[choice.key for choice in prompt.choices] for prompt in ubs.prompts] == [list(STATS[1:])]


def test_a_closed_question_does_not_give_away_a_private_pick(ubs):
    ubs.order("Mira", "always dodge")
    ubs.versus(ANA, "swift", "Mira, Tam", "5 4", attack=True)
    assert [pick.closing.choice for pick in ubs.view(CY).find(committing.PickDue, open=False) if pick.closing] == [""]


def test_a_new_name_reaches_calls_and_contests(ubs):
    ubs.versus(ANA, "swift", "Mira", "5")
    ubs.do(GM, calls.call_check, "Mira", Approach("wits"))
    ubs.do(BO, characters.rename, None, "Myra")
    assert (ubs.contest.title, ubs.prompts[-1].roller) == ("Jack challenges Myra", "Myra")
