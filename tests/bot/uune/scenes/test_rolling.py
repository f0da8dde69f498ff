"""A player's commands and controls."""

from scenekeeper_rules.core.moves import characters
from tests.support.double_clicks import click_twice

PICK = "Pick resources"


async def test_two_taps_and_a_pick_from_the_card_to_a_result(scene):
    card = await scene.card()
    assert "30 to go · even odds with 8 more resources, 90% with 10" in card.text
    picker = await scene.ana.click("Roll", card)
    assert picker.ephemeral
    scene.rig("6 3 4")
    rolled = await scene.ana.select(PICK, "Sight", "Robe", on=picker)
    assert rolled.public.startswith("Mira rolls Sight: 9\n6 → +3 = 9 · critical\nMira rolls Robe: 4\nPool 13 / 30")
    assert rolled.messages[-1].buttons == ["+1", "More", "Roll"]
    assert picker.message.selects["Pick resources to roll"] == ["Physicality", "Voice", "Hearing", "Savor"]
    assert "#1 Mira: Sight 9 · 6 → +3\n#2 Mira: Robe 4" in card.text


async def test_each_kind_of_resource_by_command(scene, give):
    await give("Mira", "feature", "Director")
    await scene.gm.slash("campaign set", setting="table-dice", value="on")
    await scene.ana.slash("use", feature="director", choice="By the roof")
    rolls = [
        ("faculty", {"name": "sight", "dice": "1"}),
        ("item", {"name": "ROBE", "dice": "1 2", "mode": "advantage"}),
        ("information", {"name": "The rota", "dice": "1"}),
        ("environment", {"name": "Ivy", "dice": "1"}),
        ("lie", {"name": "I live here", "dice": "1 6 1", "risk_mode": "disadvantage"}),
        ("karma", {"dice": "1"}),
        ("feature", {"name": "Director", "dice": "1"}),
        ("many", {"names": "Voice, Savor", "dice": "1,1"}),
    ]
    for kind, options in rolls:
        reply = await scene.ana.slash(f"roll {kind}", **options)
    assert "Pool 10 / 30" in reply.public
    assert "Heads" in (await scene.ana.slash("roll luck", dice="4")).public
    assert "gains karma" in (await scene.ana.slash("roll risk", dice="1")).public
    assert (await scene.ana.slash("roll faculty", name="Sight")).refused(
        "Unused: Director, Physicality, Hearing and Karma."
    )
    assert (await scene.ana.slash("roll faculty", name="Hearing", dice="6")).refused("d6 for the extra die")


async def test_autocomplete_offers_what_is_unused(scene):
    scene.rig("2")
    await scene.ana.slash("roll faculty", name="Sight")
    assert await scene.ana.suggest("roll faculty", "name", "s") == ["Savor", "Physicality"]
    assert await scene.ana.suggest("roll many", "names", "Voice, ro") == ["Voice, Robe"]
    assert await scene.ana.suggest("spend", "resource") == ["Sight"]
    assert await scene.gm.suggest("scene strike", "roll") == ["#1"]
    assert await scene.ana.suggest("scene strike", "roll") == []


async def test_a_near_miss_offers_both_readings_and_keeps_the_dice(scene):
    await scene.gm.slash("campaign set", setting="table-dice", value="on")
    asked = await scene.ana.slash("roll item", name="rope", dice="5")
    assert (asked.ephemeral, asked.buttons) == (True, ["Use Robe", "No, it's new"])
    assert "Mira rolls Robe: 5" in (await scene.ana.click("Use Robe", asked)).public
    asked = await scene.ana.slash("roll item", name="rope", dice="4 2")
    assert "Mira rolls rope: 2" in (await scene.ana.click("No, it's new", asked)).public


async def test_the_pickers_mode_goal_and_character(scene):
    await scene.gm.slash("scene goal", goal="Hold the door", difficulty=10)
    await scene.ana.play(lambda t: characters.create(t, "Pip"))
    picker = await scene.ana.click("Roll")
    await scene.ana.select("Who rolls", "As Mira")
    await scene.ana.select("Mode", "With disadvantage")
    await scene.ana.select("Goal", "Goal 2: Hold the door")
    scene.rig("6 2")
    rolled = await scene.ana.select(PICK, "Robe", on=picker)
    assert "2 (not 6) · disadvantage from Ana\nPool 2 / 10" in rolled.public


async def test_the_pickers_bond_checks_and_something_else(scene, hero):
    picker = await scene.ana.click("Roll")
    await scene.ana.click("Bond", picker)
    assert "gains karma" in (await scene.ana.select("Pick a bond", "Wren")).public
    scene.rig("4")
    rolled = await scene.ana.submit(await scene.ana.click("Something else"), kind="Karma", name="A loose tile")
    assert "Mira rolls karma (A loose tile): 4" in rolled.public
    assert (await scene.ana.click("Bond", picker)).refused("no bond left")
    assert (await scene.ana.slash("bond", name="wren")).refused("once a scene")
    for check in ("Luck", "Risk"):
        scene.rig("2")
        assert f"Mira's {check.lower()} check: Tails" in (await scene.ana.click(check, picker)).public
    assert (await hero("Mira")).karma == 1


async def test_a_pick_sent_twice_rolls_once_even_with_a_use_left(scene, give):
    await give("Mira", "feature", "Swift", "robe")
    stale, fresh = await scene.ana.click("Roll", await scene.card()), await scene.ana.click("Roll", await scene.card())
    scene.rig("2")
    await scene.ana.select(PICK, "Robe", on=fresh)
    assert (await scene.ana.select(PICK, "Robe", on=stale)).refused("out of date")
    scene.rig("3")
    assert "Pool 5 / 30" in (await scene.ana.select(PICK, "Robe", on=stale)).public


async def test_a_picker_never_rolls_into_another_scene(scene):
    picker = await scene.ana.click("Roll")
    await scene.gm.slash("scene cutaway", goal="Aside")
    assert (await scene.ana.select(PICK, "Sight", on=picker)).refused("is now in “Aside”")


async def test_stamina_by_button(scene, give, hero):
    scene.rig("2")
    rolled = await scene.ana.slash("roll faculty", name="Sight")
    assert (await scene.bo.click("+1", rolled)).refused("Teamwork")
    assert (await scene.cy.click("+1", rolled)).refused("not your character")
    assert (await click_twice(scene.ana, "+1")).refused("out of date")
    assert "Pool 3 / 30" in rolled.public
    scene.rig("6 3")
    await scene.ana.click("Advantage", await scene.ana.click("More", rolled))
    assert "Mira rolls Sight: 10" in rolled.public
    await give("Bram", "feature", "Teamwork")
    assert "Mira gains karma" in (await scene.bo.click("Buy karma", await scene.bo.click("More", rolled))).public
    assert [(await hero(name)).stamina for name in ("Mira", "Bram")] == [3, 2]


async def test_more_reaches_earlier_rolls_and_momentum(scene, hero):
    await scene.gm.slash("character set", field="momentum", value="5", character="Mira")
    scene.rig("2 3")
    rolled = await scene.ana.slash("roll many", names="Sight, Voice")
    await scene.ana.click("More", rolled)
    await scene.ana.select("Another roll", "Sight: 2")
    await scene.ana.click("+1", nth=1)
    await scene.ana.slash("spend", on="plus-one", count=2)
    assert [line for line in rolled.public.splitlines() if "rolls " in line] == [
        "Mira rolls Sight: 3",
        "Mira rolls Voice: 5",
    ]
    await scene.ana.click("Karma (3 momentum)", await scene.ana.slash("sheet"))
    mira = await hero("Mira")
    assert (mira.stamina, mira.momentum, mira.karma) == (3, 1, 1)


async def test_features_are_buttons_in_the_picker_and_on_the_sheet(scene, give, hero):
    for feature in (("Chaos Magic", "storms 3"), ("Momentum",), ("Patron Magic",)):
        await give("Mira", "feature", *feature)
    picker = await scene.ana.click("Roll")
    assert "casts a spell" in (await scene.ana.submit(await scene.ana.click("Cast Chaos Magic", picker))).public
    scene.rig("3 1 2 5")
    rolled = await scene.ana.select(PICK, "Chaos Magic, pushed", on=picker)
    assert "3 → +1 and 2 = 6 · critical · pushed · lucky number 3" in rolled.public
    form = await scene.ana.select("Use a feature", "Give momentum", on=await scene.ana.slash("sheet"))
    assert "gives Bram 2 momentum" in (await scene.ana.submit(form, target="Bram", choice="2")).public
    assert (await hero("Bram")).momentum == 2
    assert await scene.ana.suggest("use", "choice", feature="Chaos Magic") == ["cast", "roll", "push"]


async def test_a_wound_waits_for_its_dodger(scene, give, hero):
    await give("Mira", "feature", "Dodger")
    waiting = await scene.gm.slash("wound", character="Mira")
    assert waiting.pings == {scene.ana.id}
    assert (await scene.bo.click("Take it", waiting)).refused("not your character")
    assert "avoids the wound" in (await scene.ana.click("Dodge (1 stamina)", waiting)).public
    assert waiting.public.endswith("Mira spends 1 stamina and avoids the wound.")
    await scene.gm.click("Take it", await scene.ana.slash("wound"))
    assert (await hero("Mira")).wounds == 1


async def test_odds_of_chosen_resources(party):
    await party.gm.slash("scene start", goal="Get in", difficulty=20)
    assert "52.08% to finish" in (await party.bo.slash("odds")).private
    assert "even odds with 5" in (await party.gm.slash("odds")).private
    await party.gm.slash("scene set", difficulty=5)
    assert "33.33%" in (await party.gm.slash("odds", character="Mira", resources="robe")).private
    await party.ana.click("Odds", await party.ana.click("Roll", await party.card()))
    chosen = (await party.ana.select("Try other", "Sight", "Voice")).private
    assert "83.33% to finish" in chosen
    assert "33% within 1 roll" in chosen


async def test_a_new_chapter_opens_its_choices_for_its_player(scene):
    await scene.gm.slash("character set", field="xp", value="39", character="Mira")
    rolled = await scene.ana.slash("roll faculty", name="Sight")
    assert "Mira reaches chapter 2" in rolled.public
    assert (await scene.bo.click("Choose", rolled)).refused("not your character")
    assert "Build Mira" in (await scene.ana.click("Choose", rolled)).private
