import io
import json

from pypdf import PdfReader

from tests.support.files import download


async def test_checks_and_crafts(fight):
    fight.rig("8")
    reply = await fight.ana.slash("redage check", stat="str", skill="mighty")
    assert "Kara · Str check: 16, Success" in reply.public
    assert "d20 8 +3 (Str) +5 (Mighty) = 16 against DC 16" in reply.public
    assert "thrown" not in reply.public
    fight.rig("4")
    assert "Poisons: 11, Failure" in (await fight.bo.slash("redage craft", craft="poisons", dc=12, modifier=-1)).public
    assert (await fight.bo.slash("redage check", stat="str", character="Kara")).refused("not your character")


async def test_an_attack_and_its_reroll_with_table_dice(fight, sheet):
    await fight.gm.slash("campaign set", setting="table-dice", value="on")
    short = await fight.ana.slash("redage attack", weapon="sword", target="raider 1", dice="9")
    assert short.refused("next die is a d8 for damage")
    miss = await fight.ana.slash("redage attack", weapon="Hatchet", target="Raider 1", thrown=True, dice="9")
    assert "Hatchet thrown at Raider 1: 11, Failure" in miss.public
    assert "thrown at the table" in miss.public
    await fight.ana.slash("redage reroll", dice="10 3")
    assert "Damage d6+1: 3 +1 = 4 ·" in miss.public
    assert (await sheet("Raider 1")).health == 2
    assert "Health 2 / 6" in (await fight.card()).text
    await fight.gm.slash("undo")
    assert (await sheet("Raider 1")).health == 6


async def test_a_called_defense_is_answered_by_command(fight, sheet):
    await fight.gm.slash("redage npc", name="Archer", dc=15, health=4, damage="2d4", count=1, attack="ranged")
    called = await fight.gm.slash("redage call", target="Vesh", source="Archer")
    assert called.pings == {fight.cy.id}
    assert called.buttons == ["Ranged defense +2 · 40%", "Dodge +2 · 40%"]
    assert (await fight.cy.slash("redage defend", defense="parry")).refused("shield or at least 6 armor")
    fight.rig("12 3 3")
    await fight.cy.slash("redage defend", defense="ranged")
    assert "Failure" in called.public
    assert (await sheet("Vesh")).life == 9
    fight.rig("10")
    assert "Con save: 16, Success" in (await fight.ana.slash("redage defend", defense="con")).public


async def test_a_called_check_and_a_new_round(fight):
    asked = await fight.gm.slash("redage ask", character="Everyone", stat="dex", dc=14)
    assert asked.pings == {fight.ana.id, fight.bo.id, fight.cy.id}
    assert "Waiting for a roll from Kara, Ossin and Vesh" in (await fight.card()).text
    fight.rig("7")
    assert "Success" in (await fight.cy.click("With Shadow +7 · 70%")).public
    assert "Round 2 begins" in (await fight.gm.slash("redage round")).public
    assert (await fight.ana.slash("redage round")).refused("Only a GM")


async def test_magic(fight, sheet):
    assert (await fight.ana.slash("redage cast")).refused("Astral Conduit")
    fight.rig("2 2 3 3 4 5")
    failed = await fight.bo.slash("redage cast", power=2, overcast=1, spell="Witchfire")
    assert "Witchfire at power 3: 0 sixes, Failure" in failed.public
    assert "Base dice: 2 2 3 3 4\nStress dice: 5" in failed.public
    fight.rig("6 2 2 2 2 1 2 4")
    await fight.bo.slash("redage push")
    assert "1 six, Success" in failed.public
    assert "d6 4 + 2 stress = 6, no harm done" in failed.public
    fight.rig("2 2 2 2 2 1 2 2 1")
    seen = await fight.bo.slash("redage sight", depth=1)
    assert "Push" not in seen.buttons
    assert (await fight.bo.slash("redage push")).refused("showed a 1")
    assert ((await sheet("Ossin")).stress, (await sheet("Ossin")).mana) == (3, 3)
    assert "2 of 3 charges" in (await fight.bo.slash("redage relic", name="salt idol", action="use")).public


async def test_damage_healing_repair_rest_and_level(fight, sheet):
    assert "shield ignores 1 shock" in (await fight.ana.slash("redage damage", amount=1, shock=True)).public
    assert "Armor guard 4 → 3" in (await fight.ana.slash("redage damage", amount=1, swarm=True)).public
    assert "Life 10 → 8" in (await fight.gm.slash("redage damage", amount=10, target="Kara")).public
    assert (await fight.ana.slash("redage damage", amount=-3)).refused("from 1 to")
    assert "Life 8 → 9" in (await fight.ana.slash("redage heal", amount=1)).public
    await fight.ana.slash("character set", field="shield-notches", value="3")
    assert await fight.ana.suggest("redage repair", "item") == ["Shield"]
    assert "Shield is repaired" in (await fight.ana.slash("redage repair", item="shield")).public
    asked = await fight.ana.slash("redage rest", kind="short")
    assert (asked.pings, "while a foe stands?" in asked.public) == ({fight.gm.id}, True)
    assert (await fight.ana.click("Allow", asked)).ephemeral
    await fight.gm.click("Allow", asked)
    assert "Grit 0 → 3" in fight.ana.screen
    assert "Life 9 → 10" in (await fight.gm.slash("redage rest", kind="long", party=True)).public
    fight.rig("1 1")
    assert "Kara reaches level 2" in (await fight.ana.slash("redage level")).public
    await fight.ana.click("Con 1 → 2")
    assert ((await sheet("Kara")).str, (await sheet("Kara")).grit) == (4, 6)


async def test_odds(fight):
    assert (
        "Dex check against DC 12: 80%"
        in (await fight.cy.slash("redage odds", stat="dex", dc=12, skill="Shadow")).private
    )
    assert (await fight.cy.slash("redage odds", skill="Shadow")).refused("which stat")
    # One six in 6 dice is 1 − (5/6)^6, and in 13 with the push, less the rolls that a 1 stops: 0.665 + 0.268 × 0.721.
    casting = (await fight.bo.slash("redage odds", stress=1)).private
    assert "One roll: 67% to cast, 17% backlash" in casting
    assert "Pushing if it fails: 86% to cast, 25% backlash" in casting
    assert "Sword +3: 40%" in (await fight.ana.slash("odds")).text
    assert "Vesh" in (await fight.gm.slash("redage odds")).private
    assert (await fight.gm.slash("redage odds", character="Malison")).refused("is an NPC")


async def test_autocomplete(fight):
    assert await fight.ana.suggest("redage attack", "weapon") == ["Sword", "Hatchet", "Unarmed"]
    assert await fight.ana.suggest("redage attack", "target", "rai") == ["Raider 1", "Raider 2"]
    assert await fight.gm.suggest("redage check", "skill", character="Vesh") == ["Shadow"]
    assert await fight.gm.suggest("redage call", "target") == ["Kara", "Ossin", "Vesh", "Everyone"]
    assert await fight.gm.suggest("redage damage", "target", "ka") == ["Kara"]
    assert await fight.bo.suggest("redage relic", "name") == ["Salt Idol"]
    assert await fight.bo.suggest("redage craft", "craft", "heal") == ["Healing"]


async def test_the_shared_commands(fight):
    shown = (await fight.ana.slash("sheet")).text
    for part in ("Parry +6 · Ranged +5 · Dodge +1", "Sword: balanced +3 (capped from 4), d8+1", "Load 8 (medium)"):
        assert part in shown
    assert "Mana 5 / 5" in (await fight.ana.slash("party")).text
    assert "/redage attack" in (await fight.ana.slash("help")).text
    assert "/redage call" in (await fight.gm.slash("help")).text
    assert "house rule" in (await fight.ana.slash("rules", topic="grit")).text
    assert "relic-charges" in (await fight.ana.slash("campaign info")).text
    assert (await fight.ana.slash("sleep", hours=8)).refused("/redage rest")
    assert (await fight.ana.slash("character set", field="str", value="4")).refused("more than 3")


async def test_a_character_file_has_the_promised_fields(fight):
    reply = await fight.ana.slash("character export")
    exported = json.loads(await reply.message.attachments[0].read())
    wanted = {"system": "redage", "str": 3, "int": 0, "armor_guard": 4, "shield": 1, "life": 10, "load": [5, 11, 16]}
    assert {key: exported[key] for key in wanted} == wanted


async def test_names_stay_text(fight):
    await fight.gm.slash("redage npc", name="@everyone **x", health=1)
    fight.rig("20 1")
    reply = await fight.ana.slash("redage attack", weapon="Sword", target="@everyone **x")
    assert "@everyone **x is down" in reply.public
    assert not reply.pings


async def test_waiting_and_the_log_know_the_fight(fight):
    fight.rig("2")
    await fight.ana.slash("redage attack", weapon="Sword", target="Raider 1")
    waiting = (await fight.gm.slash("waiting")).text
    assert "Ossin" in waiting
    assert "Kara" not in waiting
    await fight.gm.slash("redage call", target="Kara", source="Raider 1")
    assert "The GM calls on Kara: defend against Raider 1's melee attack" in (await fight.ana.slash("log")).text


async def test_the_printed_sheet_has_the_six_stats_in_one_row(fight):
    _, pdf = await download(fight.bo, "character print")
    rows = PdfReader(io.BytesIO(pdf)).pages[0].extract_text(extraction_mode="layout").splitlines()
    assert ["STR", "DEX", "CON", "INT", "WIS", "CHA"] in [row.split() for row in rows]
