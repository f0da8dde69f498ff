"""Pages and clocks that share a name."""

from scenekeeper_rules.core.moves.undo import undo
from scenekeeper_rules.enemies.page import EnemyPage
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.journal.revealing import write_clue
from scenekeeper_rules.journal.writing import delete_page, gm_page, put_page
from scenekeeper_rules.prep.clock import Clock, delete_clock, set_clock
from scenekeeper_rules.prep.editing import include


def test_a_scene_does_not_guess_which_of_two_pages_to_reveal(gm, mira):
    gm.write(Page(name="Vex", kind="person"), Page(name="Vex", kind="handout"))
    gm.prepare(reveals=["Vex"])
    assert "Several pages" in gm.play()
    assert mira.view.find(Page) == []


def test_a_page_cannot_be_picked_for_a_scene_that_would_reveal_its_namesake(gm):
    gm.write(Page(name="Vex", kind="person"), EnemyPage(name="Vex"))
    scene, enemy = gm.prepare(), gm_page(gm.view, "enemy", "Vex")
    assert "Rename one" in gm.refused(include, scene.id, enemy.id, as_enemy=False)


def test_a_scene_still_reveals_its_page_once_a_namesake_is_renamed(gm, mira):
    gm.write(Page(name="Vex", kind="person"), EnemyPage(name="Vex"))
    gm.prepare(reveals=["Vex"], enemies=[{"name": "Vex"}], success={"reveals": ["Vex"]})
    gm(put_page, gm_page(gm.view, "enemy", "Vex").but(name="Vex the lich"))
    scene = gm.prepared()
    assert (scene.reveals, scene.success.reveals, scene.enemies[0].name) == (("Vex",), ("Vex",), "Vex the lich")


def test_undo_brings_back_no_clock_whose_name_play_has_taken(gm):
    gm(set_clock, "Alarm")
    gm(delete_clock, gm.view.first(Clock).id)
    gm(set_clock, "Alarm")
    assert "Play has made another clock called Alarm" in gm.refused(undo, prep=True)
    gm(undo)
    gm(undo, prep=True)
    assert gm(set_clock, "Alarm") == "Alarm 1 / 6"


def test_undo_brings_back_no_page_whose_name_and_kind_play_has_taken(gm, mira):
    for kind in ("thing", "clue"):
        gm.write(Page(name="Rope", kind=kind))
    gm(delete_page, gm_page(gm.view, "clue", "Rope").id)
    mira(write_clue, "Rope")
    assert "another page called Rope" in gm.refused(undo, prep=True)
    gm(undo)
    gm(undo, prep=True)
    assert [page.kind for page in gm.view.find(Page)] == ["thing", "clue"]
