"""/privacy delete blanks what its user typed wherever it was copied to, and nothing of anyone else's."""

import re
from importlib import import_module

import pytest
from sqlalchemy import delete

from scenekeeper.play.files import people as erasing
from scenekeeper.play.request import Request
from scenekeeper.store import people
from scenekeeper.store.errors import Unavailable
from scenekeeper.store.tables import snapshots
from scenekeeper_rules.core.catalogue import Pack
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.uune.scenes.state import Shared
from tests.support.files import ROLLS, SYSTEMS, download, dump, homebrew, last_action, rows


@pytest.fixture
async def demo(table, system):
    await import_module(f"scenekeeper.cogs.{system}.demo").lay_table(table.stage)
    return table


async def play(seat, command, **options):
    before = await last_action(seat)
    reply = await seat.slash(command, **options)
    assert await last_action(seat) > before, reply
    return reply


async def say(seat, words):
    await play(seat, "r", expression=f"d6 # {words}")


async def next_scene(table):
    await play(table.gm, "scene end", outcome="abandon")
    await play(table.gm, "scene start", goal="Press on")


async def leave(seat):
    return await seat.click("Delete my data", await seat.slash("privacy delete"))


async def sheet_of(seat):
    return await seat.look(lambda table: table.first(Character, owner=seat.id))


async def assert_gone(table, *texts):
    left = (await dump(table)).lower()
    assert not [text for text in texts if text.lower() in left]


@pytest.mark.parametrize("system", ["uune"])
@pytest.mark.parametrize("beyond_undo", [False, True])
async def test_shared_resources_go_and_stay_apart(demo, beyond_undo):
    for name in ("Smuggler's Quay", "Brine grotto"):
        await play(demo.ana, "roll environment", name=name)
    await play(demo.cy, "roll environment", name="Rotten jetty")
    await next_scene(demo)
    await play(demo.bo, "roll environment", name="Smuggler's Quay")
    if beyond_undo:
        await demo.services.database.write(lambda connection: connection.execute(delete(snapshots)))
    await leave(demo.ana)
    await assert_gone(demo, "Quay", "Brine", "grotto", "Mira")
    names = await demo.gm.look(lambda table: {shared.name for shared in table.find(Shared, open=None)})
    blanked = sorted(name for name in names if "removed" in name)
    assert "Rotten jetty" in names
    assert len(blanked) == 2
    assert (await demo.cy.slash("roll environment", name=blanked[0])).refused("already rolled")


@pytest.mark.parametrize("system", ["classic"])
async def test_a_task_s_goal_and_a_nearby_thing_leave_the_card_and_another_player_s_aid(demo):
    await demo.ana.slash("task forfeit")
    demo.rig("6 6 6 6 6 6 6 6")
    await play(demo.ana, "task start", goal="Unpick the reliquary", difficulty=4, severity=1)
    await play(demo.ana, "task use", resource="Bent hatpin", new=True)
    await play(demo.bo, "task aid", target=(await sheet_of(demo.ana)).name, resource="stamina")
    assert "hatpin" in (await demo.card()).text
    await leave(demo.ana)
    await assert_gone(demo, "reliquary", "hatpin")
    assert "hatpin" not in (await demo.card()).text


@pytest.mark.parametrize("system", ["ubs"])
async def test_an_opponent_s_name_goes(demo):
    await play(demo.ana, "ubs versus", stat="swift", opponent="Brunhild, Grizzled Ferryman", opponent_stat=9, new=True)
    await play(demo.bo, "ubs join", stat="brute")
    assert "Ferryman" in await dump(demo)
    await leave(demo.ana)
    await assert_gone(demo, "Ferryman")


@pytest.mark.parametrize("system", ["classic"])
async def test_what_another_player_typed_stays_though_it_is_the_same(demo):
    for seat in (demo.ana, demo.bo):
        await play(seat, "character add", kind="stowed", name="Marlinspike")
        await play(seat, "character set", field="pronouns", value="xe/xem")
    await play(demo.ana, "character add", kind="stowed", name="Heirloom zither")
    await play(demo.ana, "give", to=(await sheet_of(demo.bo)).name, item="Heirloom zither")
    hero = (await sheet_of(demo.ana)).name
    await say(demo.ana, "Time")
    await say(demo.ana, "Old Yorrick owes us")
    await say(demo.bo, f"It is time that {hero} paid 12 crowns")
    await play(demo.gm, "scene end", outcome="abandon")
    await play(demo.gm, "scene start", goal="Yorrick")
    before = await sheet_of(demo.bo)
    await leave(demo.ana)
    after = await sheet_of(demo.bo)
    assert after.pronouns == "xe/xem"
    assert [e.name for e in before.entries if e not in after.entries] == ["Heirloom zither"]
    assert len(after.entries) == len(before.entries)
    assert "It is time that [removed] paid 12 crowns" in await dump(demo)
    assert await demo.gm.look(lambda table: table.first(Scene).goal) == "Yorrick"
    await assert_gone(demo, "zither", "owes us")


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_player_s_leaving_changes_no_other_sheet_nor_the_scene_s_goal(table, hero):
    def others(t):
        sheets = [c for c in t.find(Character) if c.owner not in (table.ana.id, table.bo.id)]
        return sheets, t.first(Character, owner=table.bo.id).entries, [s.goal for s in t.find(Scene)], t.find(Pack)

    before = await table.gm.look(others)
    await leave(table.ana)
    assert await table.gm.look(others) == before
    await assert_gone(table, f'"{hero}', f" {hero}")


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_gm_s_words_go_and_the_game_goes_on(table, system, hero):
    goal = await table.gm.look(lambda t: t.first(Scene).goal)
    npcs = await table.gm.look(lambda t: [c for c in t.find(Character) if c.role == "npc"])
    asked = await table.gm.slash("privacy delete")
    assert "as a GM" in asked.text
    await table.gm.click("Delete my data", asked)
    await assert_gone(table, goal, homebrew(table.services.house.game(system))[1])
    assert await table.ana.look(lambda t: t.find(Pack)) == []
    left = await table.ana.look(lambda t: [c for c in t.find(Character) if c.role == "npc"])
    assert len({npc.name for npc in left}) == len(npcs)
    assert hero in (await table.ana.slash("sheet")).text
    assert "Ana's own words" in await dump(table)
    command, options = ROLLS[system]
    reply = await table.ana.slash(command, **options | ({"target": left[0].name} if "target" in options else {}))
    assert "went wrong" not in reply.text
    await download(table.ana, "campaign export")


async def test_a_campaign_s_name_goes_with_whoever_gave_it(table):
    await table.gm.slash("campaign create", system="uune", name="Ashes of Vhalmor")
    assert "Vhalmor" in await dump(table)
    await leave(table.gm)
    await assert_gone(table, "Vhalmor")


@pytest.mark.parametrize("system", ["uune"])
@pytest.mark.parametrize("failing", ["rewrite_events", "drop_snapshots", "disown_actions"])
async def test_an_erasure_that_was_cut_short_is_finished_by_asking_again(demo, monkeypatch, failing):
    await play(demo.ana, "roll environment", name="Brine grotto")
    await say(demo.bo, "Mira found the Brine grotto for us")
    database, games = demo.services.database, dict(demo.services.house.games)
    request = Request(demo.services.house, None, None, 1)
    (traces,) = await demo.services.workers.run_long(erasing.find_traces, database.url, demo.ana.id, games)
    real, calls = getattr(people, failing), []

    def fail(*args, **kwargs):
        calls.append(None)
        if failing == "rewrite_events" and len(calls) == 1:
            return real(*args, **kwargs)
        raise ConnectionAbortedError

    with monkeypatch.context() as patch:
        patch.setattr(people, failing, fail)
        with pytest.raises(Unavailable):
            await erasing.erase_traces(database, request, traces)
    await leave(demo.ana)
    await assert_gone(demo, "grotto", "Mira", str(demo.ana.id))
    assert re.search(r"\[removed] found the \[removed#[0-9]+] for us", await dump(demo))
    assert "stash" not in await rows(demo)


@pytest.mark.parametrize("system", ["uune"])
async def test_a_copy_made_during_the_erasure_goes_too(demo):
    await play(demo.ana, "roll environment", name="Brine grotto")
    database, games = demo.services.database, dict(demo.services.house.games)

    async def find():
        return await demo.services.workers.run_long(erasing.find_traces, database.url, demo.ana.id, games)

    (traces,) = await find()
    await say(demo.bo, "Back to the Brine grotto")
    await erasing.erase_traces(database, Request(demo.services.house, None, None, 1), traces, find)
    await database.write(lambda connection: people.drop_loose_rows(connection, demo.ana.id))
    await assert_gone(demo, "grotto")


@pytest.mark.parametrize("system", ["classic"])
async def test_a_task_that_a_gm_set_goes_with_the_entries_that_say_who_wrote_it(demo):
    await next_scene(demo)
    name = (await sheet_of(demo.ana)).name
    await play(demo.gm, "task start", goal="Mend the Zqweir", difficulty=5, character=name)
    await leave(demo.ana)
    await assert_gone(demo, "Zqweir")
