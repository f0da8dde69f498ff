"""Prep, the journal and speech, in campaign files and in /privacy."""

from importlib import import_module

import pytest

from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.scene import current_scene
from scenekeeper_rules.journal.pages import Page
from scenekeeper_rules.journal.revealing import write_clue
from scenekeeper_rules.prep.prepared_scene import PreparedScene
from scenekeeper_rules.uune.guide.guide import guide_here
from scenekeeper_rules.uune.guide.moves import choose, go_on
from scenekeeper_rules.uune.scenes.state import UuneScene
from tests.support.adventures import SAMPLE
from tests.support.files import SYSTEMS, attachment, download, dump, loaded
from tests.support.pictures import picture

KINDS = {
    *("page", "page.enemy", "page.scene", "page.written", "page.revealed", "adventure.imported", "scene.read"),
    *("clock", "session", "session.started", "session.ended", "story.spoken", "story.reworded"),
}


@pytest.fixture(autouse=True)
async def laid(table, system):
    await import_module(f"scenekeeper.cogs.{system}.demo").lay_table(table.stage)


async def erase(seat):
    assert "is deleted" in (await seat.click("Delete my data", await seat.slash("privacy delete"))).text


async def import_adventure(table, data):
    await table.gm.click("Import", await table.gm.slash("prep", file=("adventure.md", data)))


async def exported_again(table):
    """The campaign's file, which must be the same once it has been imported."""
    file = await download(table.gm, "campaign export")
    assert (await table.gm.click("Replace", await table.gm.slash("campaign import", file=file))).public
    assert loaded(await download(table.gm, "campaign export")) == loaded(file)
    return loaded(file)


@pytest.mark.parametrize("system", SYSTEMS)
async def test_an_adventure_in_mid_play_is_exported_imported_and_erased(table):
    gm, ana = table.gm, table.ana
    await gm.slash("scene end", outcome="abandon")
    await import_adventure(table, SAMPLE.read_bytes())
    await gm.slash("session start", title="Harrow Ford")
    await gm.slash("scene play", name="Stop the reeve at the sluice")
    await gm.click("Everyone", await gm.click("Swing the crank", await gm.click("GM", await table.card())))
    await gm.slash("page", name="The flood notice", picture=picture(), reveal=True)
    await gm.slash("clock", name="The river rises", by=1)
    await gm.slash("table", name="In the water")
    await ana.slash("page", name="Debts", text="Thirty silver")
    other = await table.bo.look(lambda t: t.first(Character, owner=table.bo.id).name)
    await ana.submit(await ana.click("Edit", await ana.slash("say", text="Wait", next=other)), text="Go")
    await gm.slash("session end")

    document = await exported_again(table)
    stored = [*document["entities"], *(event for action in document["log"] for event in action["events"])]
    assert {each["type"] for each in stored} >= KINDS
    assert "Reeve Corvin" in (await gm.slash("scene show")).text
    players_copy = await download(ana, "campaign export")
    assert b"Kindness works" not in players_copy[1]
    assert "player's copy" in (await gm.slash("campaign import", file=players_copy)).text

    await erase(ana)
    await erase(gm)
    left = await dump(table)
    assert not [text for text in ("Corvin", "Harrow", "belfry", "Kindness works", "Thirty silver") if text in left]
    await gm.slash("campaign gm", member=gm)
    await exported_again(table)
    assert b"Session 1" in (await attachment(await gm.click("Book", await gm.slash("recap"))))[1]


@pytest.mark.parametrize("imported", [False, True])
async def test_a_gms_clue_stays_the_gms_long_after_a_player_has_earned_it(table, imported):
    if imported:
        await import_adventure(table, b"# Tale\n\n## Clue: Zqrope\n\nZqwet fibres\n")
    else:
        await table.gm.slash("page", name="Zqrope", kind="clue", text="Zqwet fibres")
    await table.ana.play(lambda t: write_clue(t, "Zqrope"))
    # An erasure drops every before-image, as 200 more actions would.
    await erase(table.cy)
    await erase(table.ana)
    assert await table.bo.look(lambda t: [(page.name, page.text) for page in t.find(Page)]) == [
        ("Zqrope", "Zqwet fibres")
    ]
    await erase(table.gm)
    assert "zq" not in (await dump(table)).lower()


async def test_a_message_that_a_gm_took_in_is_its_authors(table):
    await table.gm.menu("Add to the story", await table.ana.member.send(table.channel, "Zqmine alone"))
    assert b"Zqmine" in (await download(table.ana, "privacy export"))[1]
    assert b"Zqmine" not in (await download(table.gm, "privacy export"))[1]
    await erase(table.gm)
    assert "Zqmine alone" in (await table.bo.slash("log")).text
    await erase(table.ana)
    assert "zqmine" not in (await dump(table)).lower()


async def test_what_someone_said_is_not_blanked_in_what_others_go_on_to_write(table):
    await table.ana.slash("say", text="The zqcellar door")
    await table.bo.slash("say", text="Ana, I try the zqcellar door")
    await table.gm.slash("page", name="The zqcellar door", text="Oak", reveal=True)
    await erase(table.ana)
    assert "[removed], I try the zqcellar door" in (await table.bo.slash("log")).text
    assert await table.bo.look(lambda t: [page.name for page in t.find(Page)]) == ["The zqcellar door"]


@pytest.mark.parametrize("system", ["uune"])
async def test_a_prepared_clue_stays_the_gms_when_its_scene_is_changed_after_a_player_has_earned_it(table):
    adventure = b"# Tale\n\n## Scene: Search\n\n- Kind: investigation\n- Clue: Zqwet fibres\n"
    await table.gm.slash("scene end", outcome="abandon")
    await import_adventure(table, adventure)
    await table.gm.slash("scene play", name="Search")
    for name in ("Lamp", "Door"):
        table.rig("5")
        await table.ana.slash("roll environment", name=name)
    assert "Zqwet" in table.bo.screen
    await import_adventure(table, adventure + b"- Clue: Boots\n")
    await erase(table.cy)
    await erase(table.ana)
    assert await table.gm.look(lambda t: t.first(PreparedScene).clues) == ("Zqwet fibres", "Boots")
    assert "Clue 1: Zqwet fibres" in (await table.bo.slash("log")).text
    await erase(table.gm)
    assert "zq" not in (await dump(table)).lower()


GUIDED = b"""# Tale
## Scene: Zqgate
- Kind: fight
- Difficulty: 20
- Enemy: Zqguard
- Lie: Zqcooks -> Zqseal is sought.
### Failure
Zqlost at last.
- Next: Zqhall
- Next: Zqhome
## Scene: Zqhall
Zqdark in here.
- Environment: Zqbanner -> Zqtorn down.
## Scene: Zqhome
## Enemy: Zqguard
- Difficulty: 1
- Ability: Zqjab (on a failed risk): Zqgasps loudly. 1 wound
## Table: Complications
1. Zqslip on 1d4 stones. Difficulty +1.
2. Zqbark far off.
"""


@pytest.mark.parametrize("system", ["uune"])
async def test_what_an_adventure_tells_by_itself_stays_its_gms(table):
    gm, ana = table.gm, table.ana
    await gm.slash("scene end", outcome="abandon")
    await import_adventure(table, GUIDED)
    await gm.slash("adventure", name="Tale")
    table.rig("5 2 1 3")
    await ana.slash("roll lie", name="Zqcooks")
    await ana.play(lambda t: go_on(t, current_scene(t, UuneScene).id, give_up=True))
    await ana.play(lambda t: choose(t, guide_here(t).id, guide_here(t).ways[0].prepared))
    await erase(table.cy)
    await erase(ana)
    assert "Zqbanner" in (await table.bo.slash("scene show")).text
    story = str(loaded(await download(gm, "campaign export"))["log"])
    for text in ("Zqseal is sought", "Zqslip on 3 stones", "Zqgasps loudly", "Zqdark in here", "Zqbanner"):
        assert text in story
    await erase(gm)
    assert "zq" not in (await dump(table)).lower()
