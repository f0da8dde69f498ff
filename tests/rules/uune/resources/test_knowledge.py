"""Clues go into the journal, and what the party knows is information in later scenes."""

from dataclasses import replace

import pytest

from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.journal.revealing import reveal
from scenekeeper_rules.journal.writing import put_page
from scenekeeper_rules.uune.resources.knowledge import as_resources, knowledge
from scenekeeper_rules.uune.resources.moves import hand_of, roll_many, roll_picked
from scenekeeper_rules.uune.scenes import stocking
from scenekeeper_rules.uune.scenes.striking import strike

WICK = "The wick was cut, not burnt"


def known(user):
    return [resource.name for resource in knowledge(hand_of(user.view, "Mira" if user.view.actor.is_gm else None))]


def write(gm, name, kind="note", *, revealed=True, channel=1):
    def move(table):
        page = put_page(table, Page(name=name, kind=kind))
        if revealed:
            reveal(table, page)

    gm(move, channel=channel)


@pytest.fixture
def earn(gm, mira):
    def earn(clue):
        gm.start(kind="investigation")
        gm(stocking.add, "clue", clue)
        gm(stocking.add, "clue", "Never earned")
        mira.roll("Sight", "6 4")

    return earn


def test_an_earned_clue_is_in_the_journal_until_its_roll_is_undone(gm, mira, earn):
    earn(WICK)
    assert [(page.kind, page.name) for page in mira.view.find(Page)] == [("clue", WICK)]
    gm(undo)
    assert gm.view.find(Page) == []


def test_a_clue_written_after_it_was_earned_is_kept_too(gm, mira):
    gm.start(kind="investigation")
    mira.roll("Sight", "6 4")
    gm(stocking.add, "clue", WICK)
    assert [page.name for page in mira.view.find(Page)] == [WICK]


def test_a_clue_is_rolled_once_in_each_later_scene_for_the_whole_table(gm, mira, bram, earn):
    earn(WICK)
    assert known(mira) == []
    for _ in range(2):
        gm.end()
        gm.start(30)
        assert known(mira) == known(bram) == [WICK]
        assert mira.roll(WICK.upper(), "4", "information") == 4
        assert known(bram) == []
        assert "the whole table shares it" in bram.cannot_roll(WICK, "information")
    gm(strike, "1")
    assert bram.roll(WICK, "2", "information") == 2


@pytest.mark.parametrize("clue", [WICK, "The tide " * 30 + "turns", "灯" * 200], ids=["comma", "long", "no spaces"])
def test_a_clue_is_one_resource_by_every_way_of_naming_it(gm, mira, earn, clue):
    earn(clue)
    gm.end()
    gm.start(30)
    hand = hand_of(mira.view, None)
    (offered,) = as_resources(hand, knowledge(hand))
    assert len(offered.name) <= 80
    ways = [
        lambda table: roll_many(table, None, clue),
        lambda table: roll_many(table, None, offered.name),
        lambda table: roll_picked(table, None, [offered.code], None, None, gm.scene.id, 0),
    ]
    for way in ways:
        mira(way, dice="3")
        assert all("already rolled" in mira.refused(other, dice="3") for other in ways)
        gm(undo)


def test_nothing_hidden_or_told_out_of_sight_is_offered_found_or_suggested(gm, mira):
    write(gm, "Oda did it", "clue", revealed=False)
    write(gm, "Brack lied", "clue", channel=2)
    write(gm, "The tide table", "handout")
    gm.start(30)
    mira.actor = replace(mira.actor, places={1})
    assert known(mira) == ["The tide table"]
    assert "Oda did it" not in known(gm)
    for page in gm.view.find(Page)[:2]:
        assert "used or removed" in mira.refused(roll_picked, None, [f"page-{page.id}"], None, None, gm.scene.id, 0)
        assert page.name not in mira.refused(roll_many, None, page.name[:-1])
        assert mira.roll(page.name[:-1], "1", "information") == 1
    assert "The tide table" in mira.cannot_roll("The tide tabel", "information")


def test_the_gm_still_approves_it(gm, mira):
    write(gm, "The tide table")
    gm.rule("approval", "on")
    gm.start(30)
    assert known(mira) == ["The tide table"]
    assert mira.roll("The tide table", "", "information") == 0
    gm.answer("approve", dice="5")
    assert gm.pool == 5


def test_clues_come_first_and_a_large_journal_is_read_only_when_asked_for(campaign, gm, mira, monkeypatch):
    write(gm, "The oldest clue", "clue")
    gm(lambda table: [table.put(Page(name=f"Note {n}", revealed=True)) for n in range(2000)])
    gm.start(30)
    assert known(mira)[:2] == ["The oldest clue", "Note 1999"]
    asked = []

    def noting(read):
        return lambda kind, *rest: asked.append((read.__name__, kind)) or read(kind, *rest)

    for read in (campaign.entities, campaign.headings):
        monkeypatch.setattr(campaign, read.__name__, noting(read))

    def reads(work):
        asked.clear()
        work()
        return [(how, getattr(what, "key", None)) for how, what in asked if getattr(what, "kind", what) == Page.KIND]

    assert reads(lambda: mira.roll("Sight", "3")) == []
    assert reads(lambda: mira.roll("The oldest clue", "3", "information")) == [("entities", "theoldestclue")]
    assert reads(lambda: known(mira))[0] == ("headings", None)
