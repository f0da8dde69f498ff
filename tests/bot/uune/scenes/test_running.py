"""A GM's commands and controls."""

import re

import pytest


async def panel(table):
    return await table.gm.click("GM", await table.card())


async def test_a_player_is_refused_the_gms_controls(scene):
    assert (await scene.ana.click("GM")).refused("Only a GM")
    for command, options in [
        ("karma", {}),
        ("scene add", {"kind": "enemy", "name": "Rat"}),
        ("scene set", {"difficulty": 1}),
        ("scene goal", {"goal": "Nap"}),
        ("scene cutaway", {"goal": "Nap"}),
        ("scene impose", {"on": "Mira", "mode": "advantage"}),
        ("scene strike", {"roll": "1"}),
        ("scene stop", {}),
    ]:
        assert (await scene.ana.slash(command, **options)).refused("Only a GM")


async def test_karma_and_wounds_by_button(scene, hero, give):
    karma = await scene.gm.slash("karma")
    assert "Bram gains karma" in (await scene.gm.click("Grant", karma, nth=1)).public
    assert "Bram · Karma 1" in karma.text
    assert (await scene.gm.click("Take", karma)).refused("Mira has no karma")
    await scene.gm.click("Take", await scene.gm.click("Karma", await panel(scene)), nth=1)
    await give("Bram", "feature", "Projectile Redirection")
    wounds = await scene.gm.click("Wounds", await panel(scene))
    assert wounds.buttons == ["Wound", "Wound", "By projectile", "Back"]
    for label in ("Wound", "Wound", "Heal"):
        await scene.gm.click(label, wounds)
    assert "Snatch (1 stamina)" in (await scene.gm.click("By projectile", wounds)).buttons
    assert ((await hero("Mira")).wounds, (await hero("Bram")).karma) == (1, 0)


@pytest.mark.parametrize(
    ("kind", "answers", "shown"),
    [
        ("fight", {"enemies": "3 thugs 10"}, "Pool 0 / 30"),
        ("persuasion", {"believability": "Outlandish", "standing": "Hostile", "wanted": "Neutral"}, "Pool 0 / 30"),
        ("trek", {"distance": "Far"}, "Pool 0 / 40"),
        ("crafting", {"value": "2", "rarity": "3"}, "Pool 0 / 25"),
    ],
)
async def test_a_missing_difficulty_opens_its_form(party, kind, answers, shown):
    opened = await party.gm.slash("scene start", goal="Go", kind=kind)
    assert "No difficulty is set" in (await party.card()).text
    await party.gm.submit(opened, **answers)
    assert shown in (await party.card()).text


async def test_every_scene_control_on_the_panel(scene):
    gm, card, controls = scene.gm, await scene.card(), await panel(scene)

    async def fill(label, **answers):
        if label not in controls.buttons:
            await gm.click("More", controls)
        return await gm.submit(await gm.click(label, controls), **answers)

    await fill("Work out difficulty", complexity="Hindered", area="Medium", abnormality="Implausible")
    await fill("Difficulty", difficulty="+5")
    await fill("Add", kind="Collection", names="Shed\nCart", amount="4")
    await fill("Impose", mode="Blocked", characters=["Mira"], resource="sight")
    await fill("Edit scene", goal="Get out", tags="undead")
    await fill("Add goal", goal="Hold the door", difficulty="10", characters=["Bram"])
    for words in ("Get out", "undead", "Pool 0 / 29", "Hold the door · Bram", "Shed × 4", "Mira: Sight (blocked)"):
        assert words in card.text
    scene.rig("4")
    await scene.bo.slash("roll faculty", name="Sight")
    await gm.click("More", controls)
    await gm.click("Strike a roll", controls)
    assert "Pool 0 / 10" in (await gm.select("Pick the roll", "#1 Bram: Sight")).private
    assert "Struck #1 Bram: Sight" in gm.table.cy.screen
    called = await fill("Call a check", characters=["Mira"], reason="The ledge")
    assert called.pings == {scene.ana.id}
    scene.rig("5")
    assert "Heads" in (await scene.ana.click("Mira: roll risk")).public
    await fill("Cut-away", goal="Pick the lock", difficulty="5", characters=["Mira"])
    assert "Cut-away from “Get out”" in (await scene.card()).text


async def test_the_scene_commands(party):
    gm = party.gm
    await gm.slash("scene start", goal="To the coast", kind="trek", difficulty=40)
    await gm.slash("scene add", kind="environment", name="Old road")
    await gm.slash("scene impose", on="old road", mode="advantage")
    party.rig("1 5")
    await party.ana.slash("roll environment", name="Old road")
    assert "Pool 0 / 40" in (await gm.slash("scene strike", roll="old road")).private
    assert "stops for a rest" in (await gm.slash("scene stop")).public
    await gm.click("Go on", await panel(party))
    await gm.slash("scene cutaway", goal="Bandits", kind="fight", difficulty=0)
    await gm.slash("scene add", kind="enemy", name="Bandit", amount=10)
    assert "Enemies Bandit (10)" in (await party.card()).text
    await gm.slash("scene end", outcome="success")
    assert "1 of 2 travel events" in (await party.card()).text


async def test_a_hidden_difficulty_is_on_no_players_screen(party):
    gm, ana = party.gm, party.ana
    for command, options in [
        ("scene start", {"goal": "Go", "difficulty": 77, "tags": "undead", "hidden": True}),
        ("scene set", {"difficulty": 88}),
        ("scene add", {"kind": "enemy", "name": "Wraith", "amount": 11}),
        ("scene goal", {"goal": "Flee", "difficulty": 66}),
    ]:
        assert (await gm.slash(command, **options)).message.ephemeral
    party.rig("3")
    await ana.click("More", await ana.slash("roll faculty", name="Sight"))
    await ana.click("Roll", await party.card())
    assert (await ana.slash("odds")).refused("hidden")
    assert "Pool 3 / 99" in (await panel(party)).private
    await gm.slash("scene end")
    await gm.slash("undo")
    await ana.slash("log")
    assert not [secret for secret in ("77", "88", "99", "66", "(11)", "undead", "▱", "to go") if secret in _words(ana)]


def _words(seat):
    return re.sub(r"<[@t#][^>]*>", "", seat.screen)


async def test_approval_by_button(scene):
    await scene.gm.slash("campaign set", setting="approval", value="on")
    asked = await scene.ana.slash("roll information", name="The rota")
    assert asked.pings == {scene.gm.id}
    assert (await scene.ana.click("Approve", asked)).refused("Only a GM")
    scene.rig("4")
    assert "Pool 4 / 30" in (await scene.gm.click("Approve", asked)).public


async def test_the_gm_picks_among_two_ambushes_and_marks_enemies_in_the_fight(party, give):
    gm = party.gm
    await gm.slash("scene start", goal="Hold the ford", kind="fight", difficulty=40)
    asked = await gm.slash("scene add", kind="enemy", name="2 trolls", amount=20)
    await gm.click("Part of it: 40", asked)
    for seat, name in ((party.ana, "Mira"), (party.bo, "Bram")):
        await give(name, "feature", "Ambush")
        await seat.slash("use", feature="Ambush")
    assert (await gm.slash("scene set", difficulty=5)).refused("scene option")
    await gm.slash("scene set", difficulty=5, scene="Mira's ambush")
    await gm.slash("scene add", kind="environment", name="Reeds", scene="Mira's ambush")
    assert "difficulty is now 50" in (await gm.slash("scene add", kind="enemy", name="Wolf")).public
    controls = await panel(party)
    await gm.select("Run another open scene", "Mira's ambush", on=controls)
    assert "Pool 0 / 5 " in controls.text
    assert "1 of 2 standing" in (await gm.select("Mark an enemy down", "Down: trolls", on=controls)).public
    await gm.submit(await gm.click("Difficulty", controls), difficulty="+1")
    assert "Pool 0 / 6 " in controls.text
    assert "Which scene ends" in (await gm.slash("scene end")).private
    assert "no difficulty yet" in (await gm.slash("scene end", scene="Bram's ambush")).private
    await gm.slash("scene end", scene="Bram's ambush", outcome="failure")
    card = await party.card()
    assert [words for words in ("Mira's ambush", "Reeds", "Down 1 of 2 trolls") if words not in card.text] == []
