"""What the card offers and says as a scene changes."""

from scenekeeper_rules.classic.scenes import stage
from scenekeeper_rules.core.moves import campaigns, sheets


async def test_it_shows_only_what_can_be_done_and_more_has_the_rest(crew):
    gm, ana, bo = crew.gm, crew.ana, crew.bo
    await gm.slash("scene start", goal="The vault")
    card = await crew.card()
    assert card.buttons == ["New task", "Say", "Sheet", "Party", "More", "GM"]
    await ana.slash("task start", goal="Pick the lock", difficulty=5, minutes=30)
    assert card.buttons == ["Use", "Aid", "Resolve", "New task", "More", "GM"]
    for seat in (gm, bo):
        assert {"Encumber", "Say", "Party"} <= set((await seat.click("More", card)).buttons)
    await gm.slash("task npc", name="Guard")
    await gm.slash("task crunch")
    assert card.buttons == ["Use", "Attack", "Aid", "Pass", "More", "GM"]
    await ana.click("Pass", card)
    await bo.click("Pass", card)
    assert card.buttons == ["NPCs act", "NPCs pass", "Tick", "New task", "More", "GM"]
    await gm.click("NPCs pass", card)
    assert card.buttons == ["Tick", "Say", "Sheet", "Party", "More", "GM"]


async def test_the_resources_needed_are_one_figure_which_counts_the_skill(crew):
    """Two d6 with Locks 1 can make 14, and without it three are needed."""
    ana, figure = crew.ana, "14 minutes over. It takes 2 resources or more with Locks"
    crew.rig("6 6 6")
    assert figure in (await ana.slash("task start", goal="Pick the lock", difficulty=3, minutes=4)).public
    assert figure in (await ana.click("Use", await crew.card())).text
    assert figure in (await crew.card()).text
    await crew.gm.slash("task set", character="Mira", time=20)
    crew.rig("2")
    assert figure in (await ana.slash("task use", resource="Robe")).public
    await crew.gm.slash("task set", character="Mira", time=11)
    assert "7 minutes over. One more resource saves it: 16.7% with Locks" in (await crew.card()).text


async def test_a_task_that_is_on_time_only_by_grace_says_so(crew):
    await crew.gm.slash("task crunch")
    crew.rig("2")
    started = await crew.ana.slash("task start", goal="Trip him", difficulty=1, against="Bram")
    for shown in (started, await crew.card(), await crew.ana.slash("odds")):
        assert "On time, with the first round's grace" in shown.text
    await crew.gm.slash("task tick")
    assert "On time, counting the next Tick" in (await crew.card()).text


async def test_a_timed_hold_keeps_its_holder_and_timed_things_are_on_the_card(crew):
    gm = crew.gm
    await gm.slash("task crunch")
    await gm.play(lambda table: stage.add_npcs(table, "Guard"))
    await crew.ana.play(lambda table: sheets.add_entry(table, None, "item", "Torch", "for 5 rounds"))
    won = await gm.slash("task start", goal="Seize him", difficulty=0, against="Bram", character="Guard")
    await gm.submit(await gm.click("Consequence", won), condition="Held", detail="2 rounds")
    assert "Mira: Torch (5 rounds left) · Bram: Held (by Guard) (2 rounds left)" in (await crew.card()).text


async def test_a_rest_that_needs_the_gm_asks_in_public(crew):
    await crew.gm.play(lambda table: campaigns.change_setting(table, "self-edit", "off"))
    asked = await crew.ana.slash("sleep", hours=8)
    assert "May Mira sleep for 8 hours?" in asked.public
    assert (await crew.ana.click("Allow", asked)).refused("Only a GM")
    assert "Mira sleeps for 8 hours" in (await crew.gm.click("Allow", asked)).public


async def test_a_rolls_picker_leads_back_to_the_card(heist):
    picker = await heist.ana.click("Use", await heist.ana.slash("task use", resource="Robe"))
    assert "GM karma" in (await heist.ana.click("Show scene", picker)).public
