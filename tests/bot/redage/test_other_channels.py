"""A deleted channel strands nothing, a private one gives nothing away, and the recap tells only what stood."""

from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.core.prompts import Prompt
from tests.support.places import delete, private_channel, thread_in


async def hero(table, edge):
    def make(seen):
        characters.create(seen, "Kara")
        sheets.add_entry(seen, None, "edge", edge)

    await table.ana.play(make)


async def test_a_rerolled_attack_is_not_in_the_recap(table):
    await hero(table, "Red-Handed")
    await table.gm.slash("redage npc", name="Bandit", health=3)
    table.rig("20 2")
    assert "Bandit is down" in (await table.ana.slash("redage attack", weapon="Unarmed")).public
    assert "Bandit is felled by Kara." in (await table.ana.slash("recap", everything=True)).text
    table.rig("2")
    await table.ana.slash("redage reroll")
    assert "Bandit is felled" not in (await table.ana.slash("recap", everything=True)).text


async def test_an_attack_in_a_deleted_thread_is_met_and_rerolled_from_here(table):
    await hero(table, "Hard To Kill")
    thread = await thread_in(table, table.channel)
    await table.gm.at(thread).slash("redage call", target="Kara", attack="ranged", damage="3")
    await delete(table, thread)
    asked = await table.ana.click("Answer", on=await table.ana.slash("waiting"))
    table.rig("2")
    missed = await table.ana.click(next(label for label in asked.buttons if label.startswith("Dodge")), on=asked)
    table.rig("20")
    assert "Success" in (await table.ana.click("Reroll (Hard To Kill)", on=missed)).public
    assert "Reroll (Hard To Kill)" in (await table.ana.slash("redage defend", defense="con")).buttons


async def test_a_private_npc_is_not_named_in_the_open(table):
    await hero(table, "Red-Handed")
    den = await private_channel(table, table.ana)
    await table.gm.at(den).slash("redage npc", name="Assassin", health=9)
    assert (await table.ana.slash("redage attack", weapon="Unarmed", target="Assassin")).refused("Attack them there")
    assert "Assassin" in (await table.ana.slash("redage damage", amount=2, target="Assassin")).private
    await table.gm.slash("redage heal", amount=1, target="Assassin")
    await table.bo.slash("character create", name="Ossin")
    assert "Asassin" in (await table.bo.slash("redage attack", weapon="Unarmed", target="Asassin", dc=9)).public
    await table.bo.slash("log")
    assert "Assassin" not in table.bo.screen


async def test_the_card_shows_a_call_from_before_its_scene(table):
    await hero(table, "Red-Handed")
    await table.gm.slash("redage call", target="Kara", attack="hazard", damage="9")
    await table.gm.slash("scene start", goal="The pit")
    assert "Waiting for a roll from Kara" in (await table.card()).text
    await table.gm.slash("scene end")
    assert await table.gm.look(lambda seen: seen.find(Prompt)) == []


async def test_ending_a_deleted_threads_scene_ends_its_calls_and_frees_its_npcs_names(table):
    await hero(table, "Red-Handed")
    thread = await thread_in(table, table.channel)
    there = table.gm.at(thread)
    await there.slash("scene start", goal="The pit")
    await there.slash("redage npc", name="Ogre")
    await there.slash("redage call", target="Kara", source="Ogre")
    await delete(table, thread)
    assert "Ended: The pit" in (await table.gm.slash("scene end", scene="The pit")).public
    assert await table.gm.look(lambda seen: seen.find(Prompt)) == []
    assert "Ogre joins" in (await table.gm.slash("redage npc", name="Ogre")).public
