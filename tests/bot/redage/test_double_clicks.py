"""An open panel works after what it does not depend on has changed, and a double click acts once."""

from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.redage.characters.derived import is_on
from scenekeeper_rules.redage.combat import harm
from tests.support.double_clicks import twice


async def hurt(table, name="Kara"):
    await table.gm.play(lambda seen: harm.damage(seen, name, 1))


async def test_the_attack_panel_outlasts_a_parry(fight):
    panel = await fight.ana.click("Attack", on=await fight.card())
    await fight.ana.slash("redage defend", defense="parry")
    foe = next(label for label in panel.buttons if label.startswith("Malison"))
    fight.rig("2")
    first, second = await twice(fight.ana, panel, foe)
    assert ("Malison" in first.public, second.public) == (True, "")


async def test_a_rest_is_taken_once_after_a_wound(fight, sheet):
    await fight.gm.slash("scene end")
    panel = await fight.ana.click("Rest", on=await fight.ana.slash("sheet"))
    await fight.gm.slash("character set", character="Kara", field="life", value="3")
    await twice(fight.ana, panel, "Long")
    assert (await sheet("Kara")).life == 4


async def test_the_party_rests_once_after_one_of_them_has(fight, sheet):
    panel = await fight.gm.click("Rest the party", on=await fight.gm.click("GM", on=await fight.card()))
    await fight.gm.slash("character set", character="Kara", field="life", value="3")
    await fight.gm.slash("redage rest", kind="long", character="Kara")
    await twice(fight.gm, panel, "Long")
    assert (await sheet("Kara")).life == 5


async def test_a_level_a_relic_and_a_switch_each_act_once_after_a_wound(table, sheet):
    def make(seen):
        characters.create(seen, "Kara")
        sheets.add_entry(seen, None, "relic", "Bell")
        sheets.add_entry(seen, None, "feat", "Rage", "+2 damage")

    await table.ana.play(make)
    await table.ana.slash("character orders", order="raise highest")
    for opener, label in (("Level up", "Roll level 2"), ("Relics", "Use")):
        panel = await table.ana.click(opener, on=await table.ana.slash("sheet"))
        await hurt(table)
        await twice(table.ana, panel, label)
    menu = await table.ana.click("Back")
    await hurt(table)
    await twice(table.ana, menu, "Switch off Rage")
    kara = await sheet("Kara")
    assert (kara.level, kara.entry("relic", "Bell").counters["spent"]) == (2, 1)
    assert not is_on(kara.entry("feat", "Rage"))


async def test_health_is_hidden_after_its_npc_is_hit(fight, sheet):
    panel = await fight.gm.slash("sheet", character="Malison")
    await hurt(fight, "Malison")
    await twice(fight.gm, panel, "Hide health")
    assert (await sheet("Malison")).hidden_health


async def test_a_round_with_no_scene_begins_once(fight):
    menu = await fight.gm.click("Rest the party", on=await fight.gm.click("GM", on=await fight.card()))
    await fight.gm.slash("scene end")
    first, second = await twice(fight.gm, await fight.gm.click("Back", on=menu), "Next round")
    assert ("A new round" in first.public, second.public) == (True, "")


async def test_a_backlash_brings_one_impairment(table, sheet):
    def make(seen):
        characters.create(seen, "Vesh")
        sheets.add_entry(seen, None, "edge", "Astral Conduit")

    await table.ana.play(make)
    table.rig("2 1 2 6")
    cast = await table.ana.slash("redage cast", stress=2)
    forms = [await table.gm.click("Name impairment", on=cast) for _ in range(2)]
    for form, name in zip(forms, ("Tremors", "Chills"), strict=True):
        await table.gm.submit(form, name=name)
    assert [entry.name for entry in (await sheet("Vesh")).all("impairment")] == ["Tremors"]
