import csv
import io

from scenekeeper_rules.story.log import write_note


async def rows_of(reply):
    data = await reply.message.attachments[0].read()
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


async def test_the_log_pages_both_ways_and_skips_a_run_of_secrets(party):
    for number in range(1, 61):
        await party.gm.play(lambda t, n=number: write_note(t, f"n{n}.", secret=15 < n <= 55))
    log = await party.ana.slash("log")
    assert log.text.count("Note:") == 10
    assert all(f"n{n}." in log.text for n in (11, 15, 56, 60))
    assert "Newer" not in log.buttons
    await party.ana.click("Older")
    assert all(f"n{n}." in log.text for n in (1, 10))
    await party.ana.click("Newer")
    assert all(f"n{n}." in log.text for n in (11, 60))
    assert "n55. (secret)" in (await party.gm.slash("log")).text


async def test_the_log_filters_by_character_and_by_scene(scene):
    await scene.ana.slash("lantern dare")
    await scene.gm.slash("scene end")
    await scene.gm.slash("scene start", goal="Back up")
    await scene.bo.slash("lantern dare")
    assert "Osk" not in (await scene.cy.slash("log", character="mira")).text
    first = (await scene.cy.slash("log", scene="down the well")).text
    assert "Mira dares" in first
    assert "Osk" not in first
    (offered,) = await scene.cy.suggest("log", "scene", "back")
    assert "Mira" not in (await scene.cy.slash("log", scene=offered)).text
    assert (await scene.cy.slash("log", scene="Back ap")).refused("Did you mean Back up")


async def test_an_undone_action_is_marked(scene):
    scene.rig("2")
    await scene.ana.slash("lantern dare")
    await scene.gm.slash("undo")
    assert "~~Mira dares: 2, Failure.~~ (undone)" in (await scene.bo.slash("log")).text


async def test_undo_takes_back_a_note_rather_than_what_came_before(scene):
    await scene.gm.slash("note", text="Typo")
    assert "Note: Typo" in (await scene.gm.slash("undo")).public
    assert (await scene.ana.slash("note", text="Mine")).refused("Only a GM")


async def test_the_csv_holds_every_entry_and_no_formula_or_secret(scene):
    await scene.cy.slash("character create", name="=1+1")
    scene.rig("6")
    await scene.cy.slash("lantern dare")
    for number in range(120):
        await scene.gm.play(lambda t, n=number: write_note(t, f"n{n}", secret=n == 7))
    await scene.ana.slash("log")
    rows = await rows_of(await scene.ana.click("Download"))
    dare = next(row for row in rows if row["dice"])
    assert (dare["character"], dare["what happened"], dare["dice"]) == ("'=1+1", "'=1+1 dares: 6, Success.", "d6:6")
    notes = [row["what happened"] for row in rows if row["kind"] == "story.note"]
    assert notes == [f"Note: n{n}" for n in range(120) if n != 7]
    assert "Note: n7" in [row["what happened"] for row in await rows_of(await scene.gm.slash("log", csv=True))]
