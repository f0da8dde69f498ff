"""Building a character, and growing one."""

import pytest

from scenekeeper_rules.core.moves import campaigns, giving, sheets
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.uune.characters.allowances import allowance
from scenekeeper_rules.uune.game import GAME

BASE = "Physicality\nVoice\nSight\nHearing\nSavor\n"


def step(player, key, dice="", **answers):
    return player(sheets.take_step, None, key, Answers({name: [text] for name, text in answers.items()}), dice=dice)


def left(player):
    return [each.key for each in GAME.steps(player.view, player.hero) if not each.done]


def labels(player, kind):
    return [entry.label for entry in player.hero.all(kind)]


def test_five_steps_make_a_first_chapter_and_three_open_again_in_the_second(gm, mira):
    assert left(mira) == ["faculty", "bond", "item", "feature", "money"]
    step(mira, "faculty", faculty=BASE.replace("Sight", "Echolocation") + "Climbing, Lore\r\n Sneaking \nGrit")
    step(mira, "bond", bond="Wren, my sister\nPride")
    step(mira, "item", item="Sabre (sword, weapon), Rope\nTool roll (kit)\nChalk")
    mira.take("Dodger")
    mira.take("Good Luck")
    step(mira, "money", "1 2 3 4 5", wealth="well off")
    assert left(mira) == []
    assert labels(mira, "item") == ["Sabre (sword, weapon)", "Rope", "Tool roll (kit)", "Chalk"]
    assert (labels(mira, "bond"), mira.hero.money) == (["Wren, my sister", "Pride"], 300)
    assert "Sight" not in labels(mira, "faculty")
    mira.set(xp=39)
    gm.start()
    mira.roll("Grit", "3")
    assert "reaches chapter 2" in mira.told
    assert left(mira) == ["faculty", "bond", "feature"]


@pytest.mark.parametrize(("xp", "chapter"), [(0, 1), (39, 1), (40, 2), (359, 9), (360, 10), (9000, 10)])
def test_allowances_follow_the_chapter(mira, xp, chapter):
    mira.set(xp=xp)
    most = [allowance(mira.view, mira.hero, kind) for kind in ("feature", "bond", "faculty", "item")]
    assert (mira.hero.chapter, most) == (chapter, [chapter + 1, chapter + 1, chapter + 8, 4])


def test_a_player_is_held_to_the_allowances_and_a_gm_is_not(gm, mira):
    mira.take("Good Luck")
    mira.take("Good Luck")
    assert "Chapter 1 allows Mira 2 features" in mira.refused(sheets.add_entry, None, "feature", "Dodger")
    assert "That is 3 bonds" in mira.refused(lambda _: step(mira, "bond", bond="A\nB\nC"))
    gm(sheets.add_entry, "Mira", "feature", "Dodger")
    assert "goes no higher" in gm.refused(sheets.add_entry, "Mira", "feature", "Good Luck")
    assert "needs a choice" in gm.refused(sheets.add_entry, "Mira", "feature", "Honed")


def test_excluded_features_and_groups_are_neither_offered_nor_taken(gm, mira):
    assert "Did you mean Powers" in gm.refused(campaigns.change_setting, "excluded", "Power")
    gm.rule("excluded", "magic, powers, DODGER")
    offered = {feature.name for feature in GAME.offered(mira.view, mira.hero, "feature")}
    assert len(offered) == 32 - 3 - 5 - 1
    assert "excludes Telepathy" in mira.refused(sheets.add_entry, None, "feature", "Telepathy")


def test_a_named_item_is_swapped_only_before_play_or_in_downtime(gm, mira):
    def swap():
        return mira(sheets.remove_entry, None, "item", "Rope") + mira.carry("Rope")

    mira.carry("Rope")
    swap()
    gm.start()
    mira.roll("Sight", "1")
    assert "only in downtime" in mira.refused(lambda _: swap())
    mira.carry("Chalk")
    gm.end()
    gm.start(kind="downtime")
    swap()
    gm.end()
    gm.rule("item-swap", "anytime")
    assert "gains the item Rope" in swap()


def test_a_gift_that_finds_no_slot_is_loot(gm, mira, bram):
    step(bram, "item", item="A, B, C, D")
    mira.carry("Rope")
    gm.start()
    mira.roll("Sight", "1")
    mira(giving.give, None, "Bram", "rope")
    assert (labels(mira, "item"), labels(bram, "loot")) == ([], ["Rope"])
    assert bram.roll("Rope", "4", "item") == 4
