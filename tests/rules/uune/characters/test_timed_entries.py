"""Entries that end with the scene. Uune has no rounds."""

import pytest

from scenekeeper_rules.core.moves import sheets
from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.core.questions import Answers
from scenekeeper_rules.core.scene import SceneRequest
from scenekeeper_rules.uune.scenes.opening import cutaway

TIMED = "(until the scene ends)"


def write_items(table, *lines):
    sheets.take_step(table, None, "item", Answers({"item": ["\n".join(lines)]}))


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("faculty", "Wings"),
        ("bond", "The oath"),
        ("item", "Torch"),
        ("loot", "Torch"),
        ("feature", "Dodger"),
        ("note", "Blinded"),
    ],
)
def test_an_entry_outlasts_a_cut_away_ends_with_the_scene_and_comes_back_by_undo(gm, mira, kind, name):
    gm.start(30)
    mira.roll("Sight", "2")
    mira.carry(f"{name} {TIMED}", kind=kind)
    gm(cutaway, SceneRequest("Pick the lock", 5))
    gm.end()
    assert f"{name} {TIMED}" in mira.sheet
    assert f"Mira's {name} ends" in gm.end()
    assert name not in mira.sheet
    gm(undo)
    assert f"{name} {TIMED}" in mira.sheet


def test_rounds_are_refused_and_never_kept_as_an_items_type(mira):
    assert "no rounds" in mira.refused(sheets.add_entry, None, "note", "Paralysed (2 rounds)")
    assert "no rounds" in mira.refused(write_items, "Torch (for 2 rounds)")


def test_the_builder_reads_a_time_and_keeps_one(gm, mira):
    mira.carry("Rope")
    mira.carry(f"Key {TIMED}", kind="loot")
    gm.start(kind="downtime")
    mira(write_items, f"Rope {TIMED}", "Torch (fire, until the scene ends)", "Key", "Flask")
    assert [(item.name, item.detail) for item in mira.hero.all("item") if item.lasts] == [
        ("Rope", ""),
        ("Torch", "fire"),
        ("Key", ""),
    ]
    assert f"keep Key {TIMED}" in mira(write_items, f"Rope {TIMED}", f"Torch (fire) {TIMED}", "Key", "Flask")
    gm.end()
    assert [item.name for item in mira.hero.all("item", "loot")] == ["Flask"]
