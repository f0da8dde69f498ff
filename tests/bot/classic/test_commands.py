import json
import tomllib
from pathlib import Path

from scenekeeper_rules.core.catalogue import Pack
from tests.support.files import download


async def test_the_worked_example_with_table_dice(crew):
    await crew.gm.slash("campaign set", setting="table-dice", value="on")
    short = await crew.ana.slash("task start", goal="Pick the lock", difficulty=2, severity=3, dice="6 5 4")
    assert short.refused("a d6 for the Buffer")
    started = await crew.ana.slash("task start", goal="Pick the lock", difficulty=2, severity=3, dice="6 5 4 3")
    assert "Time 11 · difficulty 2: 6 + 5 · thrown at the table\nBuffer 7 · severity 3: 4 + 3" in started.public
    assert "4 minutes over. One more resource saves it: 50%, or 66.7% with Locks" in (await crew.card()).text
    odds = await crew.bo.slash("odds")
    assert "No skill: 1 resource 50%, 2 resources 91.7%, 3 resources 99.5%" in odds.text
    assert "With Locks: 1 resource 66.7%, 2 resources 100%" in odds.text
    used = await crew.ana.slash("task use", resource="LOCKPICKS", skill="locks", dice="3", say="Click.")
    assert "Time 7 · Buffer 7\nRolled 3 + 1 Locks = 4 off Time (was 11)" in used.public
    assert "Mira · Pick the lock: Success" in (await crew.ana.slash("task resolve")).public
    assert (
        "Mira · Pick the lock: Quality 6 of 6\n6 + 1 for resources = 7"
        in (await crew.ana.slash("task quality", dice="6")).private
    )
    assert "Success: Mira · Pick the lock · Quality 6" in (await crew.card()).text


async def test_odds_with_no_task_open(crew):
    # One d6 is no more than another in 21 throws of 36, and never 0.
    assert "Difficulty 1: over 99% · over 99% · 99% · 91% · 58% · 0%" in (await crew.ana.slash("odds")).text


async def test_aid_encumber_and_undo(heist):
    heist.rig("2")
    assert "Time 9 · Buffer 7" in (await heist.bo.slash("task aid", target="mira", resource="stamina")).public
    heist.rig("3")
    assert "Time 9 · Buffer 4" in (await heist.bo.slash("task encumber", target="Mira", resource="a shove")).public
    assert (await heist.bo.slash("undo")).refused("only a GM")
    await heist.gm.slash("undo")
    assert "Buffer 7" in (await heist.card()).text
    assert "Stamina 4 / 5 · Defense 4" in (await heist.ana.slash("party")).text
    assert "Forfeit" in (await heist.ana.slash("task forfeit")).public


async def test_a_near_miss_offers_both_readings_and_acts_once(heist):
    asked = await heist.ana.slash("task use", resource="rope", skill="Locks")
    assert (asked.ephemeral, asked.buttons) == (True, ["Use Robe", "No, it's new"])
    heist.rig("1")
    assert "Mira uses Robe\nTime 9" in (await heist.ana.click("Use Robe")).public
    await heist.ana.slash("task use", resource="rope")
    heist.rig("2")
    assert "Mira uses rope\nTime 7" in (await heist.ana.click("No, it's new")).public
    heist.rig("3")
    assert "Time 4" in (await heist.bo.slash("task aid", target="Mira", resource="ropes", new=True)).public


async def test_autocomplete_offers_what_would_work(heist):
    heist.rig("1")
    await heist.ana.slash("task use", resource="Robe")
    await heist.gm.slash("task nearby", names="Drainpipe")
    assert await heist.ana.suggest("task use", "resource") == ["Lockpicks", "stamina", "risk", "Drainpipe", "Crowbar"]
    assert await heist.bo.suggest("task aid", "resource", target="Mira") == ["stamina", "risk", "Drainpipe"]
    assert await heist.bo.suggest("task aid", "target") == ["Mira"]
    assert await heist.bo.suggest("task start", "share") == ["Mira"]
    await heist.gm.slash("task timer", name="Dawn", minutes=5, hidden=True)
    assert [await seat.suggest("task timer", "name") for seat in (heist.gm, heist.ana)] == [["Dawn"], []]
    await heist.gm.slash("task npc", name="Guard")
    await heist.gm.slash("scene end")
    assert await heist.gm.suggest("task npc", "name") == ["Guard"]


async def test_each_refusal_is_private_and_changes_nothing(heist):
    ana, bo, gm = heist.ana, heist.bo, heist.gm
    for name in ("Map", "Bell", "Chalk"):
        await ana.slash("character add", kind="item", name=name)
    await ana.slash("character set", field="stamina", value="0")
    await bo.slash("character add", kind="condition", name="Stunned")
    await gm.slash("task npc", name="Guard", defense=2)
    await gm.slash("task crunch")
    await gm.slash("task pass", character="Guard")
    before = await gm.look(lambda table: table.campaign)
    assert (await gm.slash("task ability", name="Whistle", character="Guard")).refused("already acted in round 1")
    assert (await bo.slash("task start", goal="Run", difficulty=1)).refused("Bram is Stunned")
    assert (await ana.slash("character add", kind="item", name="Rope")).refused("5 slots are full")
    assert (await ana.slash("task use", resource="stamina")).refused("no stamina left")
    assert (await gm.slash("task aid", target="Mira", resource="karma")).refused("no karma to spend")
    assert (await gm.slash("character add", kind="condition", name="fatal", character="Bram")).refused("5 stamina")
    for command in ("task crunch", "task tick", "task level", "karma"):
        assert (await ana.slash(command)).refused("Only a GM")
    assert await gm.look(lambda table: table.campaign) == before
    waiting = (await ana.slash("waiting")).text
    assert ("Mira" in waiting, "Bram" in waiting, "Guard" in waiting) == (True, True, False)


async def test_the_clock_by_command(heist):
    assert "runs out in 3 minutes" in (await heist.gm.slash("task timer", name="Dawn", minutes=3)).public
    assert "Timers Dawn 3 min" in (await heist.card()).text
    ticked = await heist.gm.slash("task tick", minutes=3)
    assert "“Dawn” has run out" in ticked.public
    assert "Time 8 · Buffer 4" in ticked.public
    changed = await heist.gm.slash("task set", character="Mira", buffer=77, hidden=True)
    assert changed.message.ephemeral
    assert "Buffer 77" in changed.private
    assert "77" not in heist.ana.screen


async def test_a_hidden_task_keeps_its_options_out_of_sight(crew):
    reply = await crew.gm.slash("task start", goal="Run", difficulty=0, minutes=77, hidden=True, character="Mira")
    assert reply.message.ephemeral
    assert "Buffer 77 (hidden)" in reply.private
    assert "Buffer hidden" in reply.public
    assert "77" not in crew.ana.screen


async def test_between_tasks(crew):
    ana, gm = crew.ana, crew.gm
    await ana.slash("character set", field="stamina", value="1")
    await ana.slash("character add", kind="condition", name="Battered")
    assert "stamina 1 → 3" in (await ana.slash("task rest", hours=2)).public
    assert "stamina 3 → 5 and Battered 1 → 0" in (await ana.slash("sleep", hours=6.0)).public
    assert "stows Robe in sack" in (await ana.slash("task stow", item="robe", container="sack")).public
    assert "fetch Crowbar" in (await ana.slash("task fetch", item="crowbar")).public
    assert "Bram uses Iron Grip" in (await crew.bo.slash("task ability", name="iron grip")).public
    crew.rig("4")
    assert "Success" in (await ana.slash("roll luck")).public
    await gm.slash("task level", character="Mira")
    sheet = (await ana.slash("sheet")).text
    for line in ("Level 2 (1 to spend)", "At hand (2 / 5)\nLockpicks · Crowbar", "Robe (in sack)", "Locks 1"):
        assert line in sheet
    exported = json.loads(await (await ana.slash("character export")).message.attachments[0].read())
    assert [exported[key] for key in ("system", "level", "stamina", "defense_bonus", "defense")] == [
        "classic",
        2,
        5,
        0,
        5,
    ]


async def test_escaping_a_hold(crew):
    await crew.bo.slash("character set", field="stamina", value="4")
    held = await crew.gm.slash("character add", kind="condition", name="Held", detail="Bram", character="Mira")
    assert held.pings == {crew.ana.id}
    assert "stays put" in (await crew.ana.click("Stay put")).public
    crew.rig("1 2 5")
    assert "Buffer 5 · against Bram's Defense 4" in (await crew.ana.slash("task escape", difficulty=2)).public
    assert "Mira is no longer Held" in (await crew.ana.slash("task resolve")).private


async def test_a_retired_characters_task_ends(heist):
    assert "Forfeit" in (await heist.ana.slash("character retire")).public
    assert "No task is open" in (await heist.card()).text


async def test_a_long_time_is_bad_luck(heist):
    recap = (await heist.ana.click("Luck", await heist.ana.slash("recap", everything=True))).text
    assert "2d6 made 11 against 7 expected, unlucky (low is good); 2d6 made 7 against 7 expected, dead on" in recap


async def test_typed_text_stays_text(crew):
    reply = await crew.ana.slash("task start", goal="@everyone **run** <@&1>", difficulty=0)
    assert "@everyone **run** <@&1>" in reply.public
    assert not reply.pings


async def test_help_and_rules(crew):
    assert "/task use" in (await crew.ana.slash("help")).text
    assert "/task crunch" in (await crew.gm.slash("help")).text
    assert "rounds of one minute" in (await crew.ana.slash("rules", topic="crunch time")).text
    assert "6 hours" in (await crew.ana.slash("rules", topic="battered")).text
    assert (await crew.ana.slash("redage check", stat="str")).refused("Use /task use")


async def test_the_example_pack_works_in_the_builder_rolls_odds_and_rules(table):
    pack = tomllib.loads((Path(__file__).parents[3] / "examples/packs/classic.toml").read_text("utf-8"))
    await table.gm.play(lambda t: t.put(Pack(name=pack["name"], contents=pack)))
    await table.ana.slash("character create", name="Mira")
    await table.ana.click("Choose")
    await table.ana.click("Take")
    await table.ana.submit(await table.ana.click("Add"), offered=["Smoke Pellets"])
    table.rig("6")
    await table.ana.slash("task start", goal="Slip past", difficulty=1, minutes=1)
    assert "With Locks: 1 resource 50%" in (await table.ana.slash("odds")).text
    table.rig("2")
    used = await table.ana.slash("task use", resource="smoke pellets", skill="Locks")
    assert "2 + 1 Locks = 3 off Time (was 6) · 2 uses left" in used.public
    assert "Defense +1" in (await table.ana.slash("rules", topic="Sixth Sense")).text


async def test_an_import_says_the_level_once(crew):
    file = await download(crew.ana, "character export")
    asked = await crew.ana.slash("character import", file=file)
    assert "\nLevel 1 · Stamina 5 / 5 · Defense 5 · 4 entries" in asked.text
