import pytest

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.redage.characters import rests
from scenekeeper_rules.redage.combat import attacks, fights, harm
from tests.rules.redage.play import BO


@pytest.mark.parametrize(
    ("amount", "left"), [(1, (1, 1, 3, 10)), (3, (0, 0, 3, 10)), (5, (0, 0, 1, 10)), (9, (0, 0, 0, 7)), (99, (0,) * 4)]
)
def test_damage_goes_through_the_layers(play, amount, left):
    play.hero(armor=2, con=2)
    hurt = play.do(harm.damage, None, amount)
    assert play.layers() == left
    assert ("the GM says" in hurt.tell()) == (amount == 99)


def test_healing_fills_life_first_and_leaves_armor_guard(play):
    play.hero(armor=2, con=2)
    play.do(harm.damage, None, 8)
    play.do(harm.heal, None, 3)
    assert play.layers() == (0, 0, 1, 10)
    play.do(harm.heal, None, 50)
    assert play.layers() == (0, 1, 3, 10)


def test_a_player_harms_npcs_but_not_other_players(play):
    play.hero()
    play.hero("weapon Axe", name="Ossin", by=BO)
    play.fight()
    play.do(harm.damage, "Bandit", 4, by=BO)
    assert play.sheet("Bandit").health == 6
    for move, args in ((harm.damage, ["Kara", 1]), (attacks.attack, [None, "Axe", "Kara"])):
        with pytest.raises(Refusal, match="not your character"):
            play.do(move, *args, by=BO)


def test_a_shield_ignores_one_shock_a_turn(play):
    play.hero(shield=1)
    assert [play.do(harm.damage, None, 1, shock=True).harm.ignored_by for _ in range(2)] == ["shield", None]
    play.gm(fights.next_round)
    assert play.do(harm.damage, None, 1).harm.ignored_by is None
    assert play.do(harm.damage, None, 1, shock=True).harm.ignored_by == "shield"


@pytest.mark.parametrize(("armor", "swarm", "lost"), [(5, False, 2), (6, False, 0), (7, True, 3)])
def test_heavy_armor_ignores_shock_but_nothing_ignores_a_swarms(play, armor, swarm, lost):
    play.hero(armor=armor, shield=1)
    for _ in range(3):
        play.do(harm.damage, None, 1, shock=True, swarm=swarm)
    assert play.sheet().armor_guard == armor - lost


@pytest.mark.parametrize(
    ("rest", "layers", "mana", "stress"),
    [
        ("brief", (2, 1, 0, 5), 0, 3),
        ("short", (2, 1, 3, 5), 0, 3),
        ("long", (2, 1, 3, 6), 1, 0),
        ("extended", (2, 1, 3, 10), 1, 0),
    ],
)
def test_the_four_rests(play, rest, layers, mana, stress):
    play.hero("edge Astral Conduit", "impairment Tremors: -2 attack", armor=2, con=2)
    play.set(mana=0, stress=3)
    play.do(harm.damage, None, 11)
    play.do(rests.rest, None, rest)
    assert (play.layers(), play.sheet().mana, play.sheet().stress) == (layers, mana, stress)
    assert bool(play.sheet().all("impairment")) == bool(stress)
