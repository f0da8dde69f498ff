"""Each feature that touches a roll, a pool, a scene or a wound: where it fires, and where it must not."""

import pytest

from scenekeeper_rules.core.moves import sheets
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.uune.characters.stamina import spend
from scenekeeper_rules.uune.characters.wounds import wound
from scenekeeper_rules.uune.game import GAME
from scenekeeper_rules.uune.resources.moves import roll_named
from scenekeeper_rules.uune.resources.risk import risk
from scenekeeper_rules.uune.scenes.editing import add_goal, set_scene
from scenekeeper_rules.uune.scenes.opening import cutaway
from scenekeeper_rules.uune.scenes.stocking import add
from scenekeeper_rules.uune.scenes.striking import strike


@pytest.fixture(autouse=True)
def _armed(mira):
    mira.carry("Sabre", "sword, weapon")
    mira.carry("Rope")


def test_there_are_thirty_two():
    assert len(GAME.built_in["feature"]) == 32


def test_fast_recovery(gm, mira):
    mira.take("Fast Recovery")
    gm.start()
    assert mira.roll("Savor", "2") == 2
    gm(cutaway, SceneRequest("Supper", kind="downtime"))
    assert mira.roll("Savor", "2 5") == 5
    assert "Fast Recovery" in mira.told


def test_jack_of_all_trades(gm, mira, bram):
    mira.take("Jack of All Trades")
    mira.take("Jack of All Trades")
    gm.start(30)
    assert [bram.roll("Sight", "3"), mira.roll("Sight", "3"), mira.roll("Voice", "3")] == [3, 5, 3]
    gm(cutaway, SceneRequest("Aside"))
    assert mira.roll("Sight", "1") == 3
    assert "Jack of All Trades" in mira.told


def test_honed(gm, mira):
    mira.take("Honed", "sight")
    mira.take("Honed", "Swords")
    gm.start()
    assert [mira.roll("Sight", "1 4"), mira.roll("Sabre", "5 2", "item"), mira.roll("Voice", "1")] == [4, 5, 1]


def test_improved_critical(gm, mira):
    mira.take("Improved Critical", "Sabre")
    assert "goes no higher" in mira.refused(sheets.add_entry, None, "feature", "Improved Critical", "sabre")
    mira.take("Improved Critical", "Sight")
    gm.start()
    assert mira.roll("Sabre", "5 1", "item") == 6
    assert "Improved Critical" in mira.told
    assert [mira.roll("Rope", "5", "item"), mira.roll("Sight", "5")] == [5, 5]


def test_swift(gm, mira):
    mira.take("Swift", "sword")
    mira.take("Swift", "sword")
    gm.start()
    assert [mira.roll("Sabre", face, "item") for face in "123"] == [1, 2, 3]
    assert "Swift" in mira.told
    assert "already rolled" in mira.cannot_roll("Sabre", "item")
    mira.roll("Rope", "1", "item")
    assert "already rolled" in mira.cannot_roll("Rope", "item")
    assert mira.hero.xp == 4


def test_swift_with_a_shared_item(gm, mira, bram):
    mira.take("Swift", "sword")
    gm.start()
    gm(add, "item", "Claymore (sword)")
    assert mira.roll("Claymore", "1", "item") + mira.roll("Claymore", "2", "item") == 3
    assert "already rolled" in mira.cannot_roll("Claymore", "item")
    assert "already rolled" in bram.cannot_roll("Claymore", "item")


@pytest.mark.parametrize(
    ("kind", "tags", "difficulty"),
    [("crafting", "Smithing", 13), ("crafting", "weaving", 25), ("fight", "smithing", 25)],
)
def test_crafty(gm, mira, bram, kind, tags, difficulty):
    mira.take("Crafty", "smithing")
    bram.take("Crafty", "smithing")
    gm.start(25, kind, tags)
    mira.roll("Sight", "1")
    gm(set_scene, goal="Forge it")
    assert gm.scene.goals[0].difficulty == difficulty


def test_well_prepared(mira):
    mira.carry("Chalk")
    mira.carry("Flint")
    for extra in ("Oil", "Wax"):
        assert "named items" in mira.refused(sheets.add_entry, None, "item", extra)
        mira.take("Well Prepared")
        mira.carry(extra)
    assert "already has 6 named items" in mira.refused(sheets.add_entry, None, "item", "Soap")


@pytest.mark.parametrize(("difficulty", "joined"), [(9, 9), (10, 0)])
def test_ambush(gm, mira, bram, difficulty, joined):
    mira.take("Ambush")
    assert "No scene" in mira.cannot_use("Ambush")
    gm.start(30, "fight")
    assert "does not have Ambush" in bram.cannot_use("Ambush")
    mira.roll("Sight", "1")
    mira.use("Ambush", target="the captain")
    assert "middle of an ambush" in mira.cannot_use("Ambush")
    gm(set_scene, difficulty=difficulty)
    mira.roll("Sight", "6 3")
    gm.end()
    assert gm.pool == 1 + joined
    assert "already used Ambush" in mira.cannot_use("Ambush")


def test_bloodlust(gm, mira):
    mira.take("Bloodlust")
    mira.take("Swift", "sword")
    mira.set(stamina=2)
    gm.start()
    mira.roll("Rope", "6 1", "item")
    assert mira.hero.stamina == 2
    mira.roll("Sabre", "6 6 6 1", "item")
    assert mira.hero.stamina == 3
    mira.roll("Sabre", "5", "item")
    assert "Bloodlust: Mira's stamina 2 → 3" in mira(spend, None, "advantage", dice="6 1")


def test_dodger(gm, mira, bram):
    mira.take("Dodger")
    mira.set(stamina=1)
    gm(wound, "Bram")
    gm(wound, "Mira", 2)
    assert gm.choices == [["Dodge (1 stamina)", "Take it"]] * 2
    assert "Dodger" in mira.use("Dodger")
    assert "Mira has 0" in mira.refused(lambda _: mira.answer("0"))
    gm.answer("take")
    gm(wound, "Mira")
    assert (gm.choices, mira.hero.wounds, bram.hero.wounds) == ([], 2, 1)
    assert "No wound" in mira.cannot_use("Dodger")


def test_a_standing_order_dodges(gm, mira):
    mira.take("Dodger")
    mira.set(stamina=1)
    mira(lambda table: table.put(mira.hero.but(orders=("always dodge", "never spend my stamina"))))
    gm(wound, "Mira", 2)
    assert (gm.choices, mira.hero.wounds, mira.hero.stamina) == ([], 1, 0)


def test_projectile_redirection(gm, mira):
    mira.take("Projectile Redirection")
    gm.start(30, "fight")
    gm(wound, "Mira")
    assert (gm.choices, mira.hero.wounds) == ([], 1)
    gm(wound, "Mira", 2, projectile=True)
    assert gm.choices[0] == ["Snatch (1 stamina)", "Snatch and fling back (2 stamina)", "Take it"]
    mira.answer("0")
    mira.use("Projectile Redirection", choice="fling back", dice="5")
    assert (mira.pool, mira.hero.wounds, mira.hero.stamina, mira.hero.xp) == (4, 1, 2, 1)


def test_hunter(gm, mira):
    mira.take("Hunter", "undead")
    gm.start(tags="beasts")
    assert mira.roll("Sight", "2") == 2
    gm(set_scene, tags="beasts, Undead")
    assert mira.roll("Voice", "2 5") == 5


@pytest.mark.parametrize(("face", "ending"), [("3", "Success"), ("2", "Failure")])
def test_undying(gm, mira, bram, face, ending):
    mira.take("Undying")
    gm.start(5, "fight")
    mira.roll("Sight", "2")
    assert "only when" in mira.cannot_use("Undying")
    assert "not over yet" in gm.end()
    assert "one last resource" in bram.cannot_roll("Sight")
    mira.answer("roll", dice=face)
    assert "has been rolled" in mira.cannot_roll("Undying", "feature")
    assert "has been rolled" in mira.refused(spend, None, "advantage", "Sight")
    assert gm.end().startswith(ending)


def test_undying_can_give_in_and_waits_only_in_a_lost_fight(gm, mira):
    mira.take("Undying")
    gm.start(5)
    assert gm.end().startswith("Failure")
    gm.start(0, "fight")
    assert gm.end().startswith("Success")
    gm.start(0, "fight")
    gm.end("failure")
    assert "Failure: Get in" in mira.answer("yield")


def test_director(gm, mira, bram, cleo):
    mira.take("Director")
    gm.start()
    assert "no plan" in mira.cannot_roll("Director", "feature")
    assert "3 resources" in mira.use("Director", choice="In by the roof")
    assert "End it first" in mira.cannot_use("Director", choice="Another")
    mira.roll("Director", "1", "feature")
    gm.end()
    gm.start()
    assert mira.roll("Director", "2", "feature") + mira.roll("Director", "3", "feature") == 5
    assert "no plan" in mira.cannot_roll("Director", "feature")
    mira.take("Director")
    assert "5 resources" in mira.use("Director")
    mira.use("Director", choice="end plan")
    assert "no plan" in mira.cannot_roll("Director", "feature")


def test_teamwork(gm, mira, bram):
    mira.take("Teamwork")
    gm.start()
    mira.roll("Sight", "2")
    bram.roll("Sight", "2")
    assert "Teamwork" in bram.refused(spend, None, "plus-one", target="Mira")
    mira(spend, None, "advantage", target="Bram", dice="5")
    mira(spend, None, "buy-karma", target="Bram")
    assert (gm.pool, mira.hero.stamina, bram.hero.stamina, bram.hero.karma) == (7, 1, 5, 1)


def test_momentum_builds_and_is_spent_or_given(gm, mira, bram):
    mira.take("Momentum")
    gm.start(1)
    mira.roll("Sight", "6 6 1")
    mira.roll("Voice", "5")
    bram.roll("Sight", "6 1")
    mira(risk, None, dice="4")
    gm(cutaway, SceneRequest("Aside", 99))
    gm.end()
    assert (mira.hero.momentum, bram.hero.momentum) == (2, 0)
    gm.end()
    gm.start(1)
    mira.use("Momentum", target="Bram", choice="2")
    bram.roll("Sight", "1")
    bram(spend, None, "plus-one", count=2, purse="momentum")
    assert (mira.hero.momentum, bram.hero.momentum, bram.hero.stamina, gm.pool) == (1, 0, 5, 3)
    mira.set(momentum=10)
    gm.end()
    assert mira.hero.momentum == 10


def test_momentum_is_lost_with_a_risk_or_the_characters_own_goal(gm, mira, bram):
    for player in (mira, bram):
        player.take("Momentum")
        player.set(momentum=4)
    gm.start(0)
    gm(add_goal, "Hold the door", 10, "Bram")
    gm.end()
    assert (mira.hero.momentum, bram.hero.momentum) == (5, 0)
    mira(risk, None, dice="3")
    assert (mira.hero.momentum, gm.choices) == (0, [])


def test_keep_moving(gm, mira):
    mira.take("Momentum")
    mira.take("Momentum")
    gm.start(99)
    mira.roll("Sight", "5")
    mira.roll("Voice", "4")
    gm.end()
    assert gm.choices == [["Keep Moving (1 stamina)", "Let it go"]]
    mira.answer("keep")
    assert (mira.hero.momentum, mira.hero.stamina) == (1, 4)
    mira(risk, None, dice="1")
    mira.answer("lose")
    assert (mira.hero.momentum, mira.hero.stamina) == (0, 4)


def test_good_luck(gm, mira):
    mira.take("Good Luck")
    gm.start()
    assert mira.roll("Sight", "2") == 2
    assert "Good Luck" not in mira.told
    mira.take("Good Luck")
    assert mira.roll("Voice", "2 1") == 1
    assert "2↻1 (Good Luck)" in mira.told
    assert "Tails" in mira(risk, None, dice="1")


def test_patron_magic(gm, mira):
    mira.take("Patron Magic")
    mira.set(favor=6)
    gm.start(30)
    assert mira.roll("Sight", "2") == 2
    assert "casts a ward" in mira.use("Patron Magic", choice="a ward")
    assert "already casting" in mira.cannot_use("Patron Magic")
    assert (mira.roll("Voice", "2"), mira.pool, mira.hero.favor) == (2, 10, 6)


def test_component_magic(gm, mira, bram):
    mira.take("Component Magic", dice=None)
    first, _ = mira.hero.all("component")
    bram.carry("Iron orb", kind="component")
    gm.start(30)
    assert "only with Component Magic" in bram.cannot_roll("Iron orb", "item")
    assert "once Mira casts" in mira.cannot_roll(first.name, "item")
    mira.use("Component Magic")
    assert mira.roll(first.name, "2", "item") + mira.roll("Component Magic", "3", "feature") == 5
    assert "already rolled" in mira.cannot_roll("Component Magic", "feature")
    assert len(mira.hero.all("component")) == 2


@pytest.mark.parametrize(
    ("second", "options", "dice", "value"),
    [
        (None, {}, "3 6 3 2", 14),
        (None, {"mode": "advantage"}, "5 3 1", 4),
        (None, {"mode": "disadvantage"}, "3 5", 5),
        ("Chaos Magic", {}, "3 1 4", 8),
        (None, {"push": True}, "2 4 1", 6),
    ],
)
def test_chaos_magic(gm, mira, second, options, dice, value):
    assert "lucky number" in mira.refused(sheets.add_entry, None, "feature", "Chaos Magic", "storms")
    mira.take("Chaos Magic", "storms 3")
    if second:
        mira.take(second)
    gm.start(30)
    assert "once Mira casts" in mira.cannot_roll("Chaos Magic", "feature")
    mira.use("Chaos Magic")
    assert mira.roll("Chaos Magic", dice, "feature", **options) == value
    assert (mira.hero.xp, mira.hero.karma) == (1, int("push" in options))
    assert "already rolled" in mira.cannot_use("Chaos Magic", choice="push")
    assert mira.roll("Sight", "3") == 3


def test_a_lucky_one_is_not_rerolled_and_wounds_count_once(gm, mira):
    mira.take("Chaos Magic", "1, fire")
    mira.take("Good Luck")
    mira.set(wounds=1)
    gm.start(30)
    mira.use("Chaos Magic", choice="push")
    assert mira.roll("Chaos Magic", "1 4 2 5", "feature") == 6
    assert "Heads" in mira.told


def test_a_companion_earns_no_xp_and_its_karma_is_its_owners(gm, mira):
    mira.take("Companion", "Rex")
    gm.start()
    mira(roll_named, "Rex", "lie", "Woof", dice="2 2")
    rex = gm.view.first(type(mira.hero), name="Rex")
    assert (rex.xp, rex.karma, mira.hero.karma, gm.pool) == (0, 0, 1, 2)
    assert "no bonds" in gm.refused(sheets.add_entry, "Rex", "bond", "Bones")


def test_a_passive_feature_has_nothing_to_use(mira):
    mira.take("Good Luck")
    assert "works by itself" in mira.cannot_use("good luck")


def test_advantage_bought_afterwards_does_not_fire_a_critical_twice(gm, mira, bram):
    for player in (mira, bram):
        player.take("Momentum")
        gm(sheets.add_entry, player.actor.name, "feature", "Momentum")
    mira_magic = (sheets.add_entry, "Mira", "feature", "Chaos Magic", "fire 6")
    gm(*mira_magic)
    gm(*mira_magic)
    gm.start(99)
    mira.use("Chaos Magic")
    mira.roll("Chaos Magic", "6 1 2", "feature")
    mira(spend, None, "advantage", dice="6 1")
    bram.roll("Sight", "5")
    bram(spend, None, "advantage", dice="1")
    assert (gm.pool, mira.hero.momentum, bram.hero.momentum) == (14 + 5, 1, 1)


def test_a_strike_gives_back_a_plans_resource_but_not_a_push(gm, mira):
    mira.take("Director")
    mira.take("Chaos Magic", "fire 6")
    gm.start(99)
    mira.use("Director")
    mira.use("Chaos Magic", choice="push")
    for feature, first in (("Director", "1"), ("Chaos Magic", "1 1 4")):
        mira.roll(feature, first, "feature")
        gm(strike, feature)
        assert mira.roll(feature, "2", "feature") == 2
