"""The starter: every way through it, and its odds."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from scenekeeper_rules.core.audience import ONLOOKER
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.prompts import Prompt
from scenekeeper_rules.core.scene import Scene, SceneEnded
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.prep.events import Unprepared
from scenekeeper_rules.prep.prepared_scene import PreparedScene
from scenekeeper_rules.uune.characters.allowances import room
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.guide.events import AdventureOver
from scenekeeper_rules.uune.guide.moves import choose, go_on, start_adventure
from scenekeeper_rules.uune.guide.starter import starter
from scenekeeper_rules.uune.resources.moves import roll_named
from tests.support.guided import HEROES, party_of, play_sensibly
from tools.starter_odds import table_of_odds, win_chances

FIRST = "Get out of town before the gate shuts"


def finish(players, way, play):
    """Plays to the end, taking back and repeating each step onward. It gives each scene's goal and ending."""
    first, number, endings = players[0], 0, []
    while guide := first.guide:
        if guide.ways:
            step = (choose, guide.id, guide.ways[way].prepared)
        else:
            play(number := number + 1)
            step = (lambda table, scene=first.scene.id: go_on(table, scene, give_up=True),)
        before = dict(first.campaign.state)
        first(*step)
        first(undo)
        assert first.campaign.state == before
        first(*step)
        endings += [(event.goal, event.ending) for event in first.events if isinstance(event, SceneEnded)]
    return endings


def win(player):
    """Wins with one resource, whose sixes chain."""
    if needed := player.scene.needed(player.scene.goals[0]):
        player(roll_named, None, "faculty", "Savor", dice="6 " * (needed // 6 + 1) + "2")


@pytest.mark.parametrize("size", [1, 4])
@pytest.mark.parametrize("way", [0, 1])
@pytest.mark.parametrize("wins", ["WWWWWWW", "LLLLLWL", "WLWLWWL", "LWLWLWW"])
def test_every_success_and_failure_leads_on_to_an_ending(size, way, wins):
    players = party_of(size)
    endings = finish(players, way, lambda number: wins[number - 1] == "W" and win(players[0]))
    campaign = players[0].campaign
    assert "".join("W" if ending == "success" else "L" for _, ending in endings) == wins
    assert endings[-1][0] == ("Tell Nan Tace a kind lie", "Take the moon from the drowned")[way]
    assert isinstance(players[0].events[-1], AdventureOver)
    assert not players[0].view.find(Scene)
    assert not players[0].view.find(Prompt)
    assert not campaign.campaign.gms
    assert not [event for event in campaign.log if isinstance(event, Unprepared)]
    seen = [thing.seen_by(ONLOOKER) for thing in (*campaign.log, *campaign.state.values())]
    assert "not wicked" not in "".join(thing.model_dump_json() for thing in seen if thing)


def test_it_reads_cleanly_and_its_heroes_are_whole():
    adventure = starter(GAME)
    assert not adventure.notices
    assert not adventure.faults
    assert "not wicked" in adventure.parts[0].secret
    for player in party_of(4):
        assert [room(player.view, player.hero, kind) for kind in ("faculty", "bond", "item", "feature")] == [0] * 4


def test_each_scenes_stock_has_a_line_and_no_line_is_told_before_it_is_rolled():
    scenes = [part for part in starter(GAME).parts if isinstance(part, PreparedScene)]
    assert len(scenes) == 8
    assert all(piece.told for scene in scenes for piece in scene.stock)
    (wren,) = party_of(1)
    seen = [thing.seen_by(ONLOOKER) for thing in (*wren.campaign.log, *wren.campaign.state.values())]
    assert "Fish Street" not in "".join(thing.model_dump_json() for thing in seen if thing)
    assert "Fish Street" in wren(roll_named, None, "environment", "A runaway herring cart", dice="3")


def test_a_hero_arrives_without_a_warning():
    (wren,) = party_of(1)
    assert [event.tell() for event in wren.events] == ["Wren joins the story."]


def test_playing_again_adds_no_page_and_rests_its_heroes():
    (player,) = players = party_of(1)
    finish(players, 1, lambda _: None)
    pages = [page for page in player.campaign.state.values() if isinstance(page, Page)]
    assert player.hero.wounds == 1
    player(start_adventure)
    assert (player.hero.wounds, player.scene.goal) == (0, FIRST)
    assert [page for page in player.campaign.state.values() if isinstance(page, Page)] == pages


@pytest.mark.parametrize("party", [*zip(HEROES), HEROES[:2], HEROES[:3], HEROES], ids=" and ".join)
def test_sensible_play_wins_each_scene_60_to_85_times_in_100(party):
    chances = win_chances(party)
    assert len(chances) == 7
    assert all(0.60 <= chance <= 0.85 for chance in chances.values()), chances


def test_the_first_chance_agrees_with_a_count_of_the_dice():
    def values(first):
        """What a die is worth, given the chance of each first face. Twelve is all that the scene needs."""
        worth = Counter({face: first(face) for face in range(1, 6)})
        worth.update({6 + face: first(6) / 6 for face in range(1, 7)})
        return worth.items()

    plain, honed = values(lambda _: Fraction(1, 6)), values(lambda face: Fraction(2 * face - 1, 36))
    counted = sum(p * q * r for (a, p), (b, q), (c, r) in product(honed, plain, plain) if a + b + c >= 12)
    assert win_chances(("Wren",))[FIRST] == counted


def test_seeded_play_wins_about_as_often_as_is_computed():
    games, wins = 20, Counter()
    for seed in range(games):
        players = party_of(1)
        endings = finish(players, seed % 2, lambda number: play_sensibly(players, number, seed))  # noqa: B023
        wins.update(goal for goal, ending in endings if ending == "success")
    chances = list(win_chances(("Wren",)).items())
    expected = games * (sum(chance for _, chance in chances[:5]) + sum(chance for _, chance in chances[5:]) / 2)
    # Three standard deviations of 120 scenes.
    assert sum(wins[goal] for goal, _ in chances) == pytest.approx(float(expected), abs=15)


def test_the_manual_gives_the_computed_figures():
    assert table_of_odds() in (Path(__file__).parents[4] / "docs/solo.md").read_text(encoding="utf-8")
