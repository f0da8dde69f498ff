"""An adventure that runs itself, by its buttons."""

import pytest

from scenekeeper.cogs.welcome.greeting import greet
from scenekeeper_rules.core.dice import SeededDice
from scenekeeper_rules.core.scene import Scene
from scenekeeper_rules.uune.guide.guide import guide_here
from scenekeeper_rules.uune.scenes.state import UuneScene
from tests.support.files import download, dump, loaded
from tests.support.guided import HEROES

SECRET, LAST_SCENE = "not wicked", "Wipe your feet"


@pytest.fixture
def system():
    return None


@pytest.fixture
async def wren(table):
    await table.ana.slash("adventure")
    await table.ana.click("Wren")
    return table.ana


def labels(message):
    return [button["label"] for button in message.parts(2)]


def offered(picker):
    (select,) = next(message for message in picker.messages if message.ephemeral).parts(3)
    return [option["label"] for option in select["options"]]


async def roll_all(seat):
    picker = await seat.click("Roll", await seat.table.card())
    for select in picker.messages[0].parts(3):
        if select["placeholder"].startswith("Pick resources"):
            allowed = await seat.look(lambda table: table.first(UuneScene).most_resources)
            await seat.select("Pick resources", *(option["label"] for option in select["options"][:allowed]), on=picker)


async def test_three_presses_lead_from_the_welcome_to_the_first_roll(table):
    await greet(table.services, table.env.bot.get_guild(table.guild.id))
    await table.ana.click("Play an adventure")
    await table.ana.click("Wren")
    table.rig("4")
    await table.ana.select("Pick resources", "Cheek")
    assert "Pool 4 / 12" in (await table.card()).text
    assert await table.ana.look(lambda seen: seen.campaign.gms) == ()
    assert "house rules" in (await table.card()).text


@pytest.mark.parametrize("size", [1, 4])
@pytest.mark.parametrize("way", [0, 1])
async def test_a_seeded_party_finishes_across_a_restart_and_an_undo(table, wren, size, way):
    seats = [wren, table.bo, table.cy, table.gm][:size]
    for seat, name in zip(seats[1:], HEROES[1:], strict=False):
        await seat.click(name, await table.card())
    for number in range(1, 8):
        if number == 7:
            await table.restart()
            await wren.click("Choose", nth=way)
        throws = iter(range(100))
        table.services.house.dice = lambda *_: SeededDice(bytes([size, way, number]), next(throws))  # noqa: B023
        for seat in seats:
            if "Continue" not in labels(await table.card()) or number == 6:
                await roll_all(seat)
        if number == 3:
            await wren.click("Continue", await table.card())
            await wren.slash("undo")
        await wren.click("Continue", await table.card())
    assert ("The kind ending", "The true ending")[way] in wren.screen
    assert "Play again" in labels(wren.messages[-1])
    assert not await wren.look(lambda seen: seen.find(Scene))
    assert not any("Give up" in labels(message) for message in table.bo.messages if not message.handle.ephemeral)
    assert SECRET not in wren.screen


async def test_the_roll_that_meets_the_goal_carries_continue_and_a_double_click_acts_once(table, wren):
    table.rig("6 6 1")
    rolled = await wren.slash("roll faculty", name="Cheek")
    assert labels(rolled.messages[0]) == ["+1", "More", "Continue"]
    await wren.click("Continue", rolled)
    assert "over" in (await wren.click("Continue", rolled)).text
    assert "silver trail" in (await table.card()).text


async def test_stamina_that_closes_the_gap_is_followed_by_continue(table, wren):
    table.rig("4 4 2")
    told = await wren.slash("roll many", names="Cheek, Sight, Voice")
    for _ in range(2):
        assert told.text.count("Still short") == 1
        assert told.text.index("Pool") < told.text.index("Still short")
        await wren.click("+1", told)
        told = next(message for message in reversed(table.bo.messages) if "rolls Cheek" in message.text)
        assert labels(told) == ["+1", "More", "Continue"]
    assert "Goal met" in told.text
    assert "Still short" not in told.text
    assert "Success" in (await wren.click("Continue", told)).text


async def test_a_friend_who_rolls_after_the_goal_is_met_is_offered_continue_too(table, wren):
    await table.bo.click("Marl", await table.card())
    table.rig("6 4 6 4 5")
    assert "Goal met" in (await wren.slash("roll many", names="Cheek, Sight, Voice")).text
    table.rig("2")
    assert labels((await table.bo.slash("roll faculty", name="Tracking")).messages[0]) == ["+1", "More", "Continue"]


async def test_giving_up_names_the_friends_who_can_still_roll(table, wren):
    assert "everyone" not in (await wren.click("Give up", await table.card())).text
    await table.bo.click("Marl", await table.card())
    asked = await wren.click("Give up", await table.card())
    assert "can still be won. Marl can still roll. If you give up, it fails for everyone" in asked.text


async def test_giving_up_and_stopping_ask_first(table, wren):
    await wren.click("Give up the scene", await wren.click("Give up", await table.card()))
    assert "drain under the fish market" in table.bo.screen
    await wren.click("Give up", await table.card())
    await wren.click("Stop the adventure")
    assert await wren.look(guide_here)
    await wren.click("Stop it")
    assert not await wren.look(guide_here)
    await table.bo.click("Play again")
    assert "gate shuts" in (await table.card()).text


async def test_roll_offers_a_latecomer_the_heroes_who_are_left(table, wren):
    offer = await table.bo.click("Roll", await table.card())
    assert "Big Osk" in offer.text
    assert "Wren" not in offer.text
    await table.bo.click("Big Osk", offer)
    assert "Pool 0 / 24" in (await table.card()).text


async def test_the_list_leads_with_the_best_and_the_card_says_who_has_rolls_left(table, wren):
    picker = await table.bo.click("Marl", await table.card())
    marls, wrens = offered(picker), offered(await wren.click("Roll", await table.card()))
    assert (marls[0], wrens[0], marls[-1]) == ("Mudcraft", "Climbing", "Savor")
    assert {marls[1], wrens[1]} == {"A runaway herring cart", "Washing lines"}
    table.rig("2")
    assert "most of a curate" in (await table.bo.select("Pick resources", "Washing lines", on=picker)).text
    assert "Rolls left Wren 3 and Marl 2" in (await table.card()).text
    await table.cy.select("Join in", "Big Osk", on=await table.card())
    assert "Pool 2 / 36" in (await table.card()).text


async def test_a_lost_choice_comes_back_and_leads_to_one_lie_and_its_karma(table, wren):
    for _ in range(5):
        await wren.click("Give up the scene", await wren.click("Give up", await table.card()))
    await wren.click("Continue", await table.card())
    again = await wren.click("Back to the adventure", await wren.slash("scene show"))
    await wren.click("Choose", again)
    assert LAST_SCENE in table.bo.screen
    picker = await wren.click("Roll", await table.card())
    # Three resources and one lie are allowed, and the top of the list is just that.
    table.rig("2 2 2 2 2 5")
    (told,) = (
        each
        for each in (await wren.select("Pick resources", *offered(picker)[:4], on=picker)).messages
        if not each.ephemeral
    )
    assert "The light hurts him" in told.text
    assert "karma left to Roll" in told.text
    assert offered(await wren.click("Roll", told)) == ["Karma"]


async def test_a_question_is_put_to_luck_from_the_card(table, wren):
    table.rig("2 5")
    asked = await wren.submit(await wren.click("Ask"), question="Is the gate oiled?", likelihood="Likely")
    assert "Is the gate oiled?" in asked.text
    assert "Yes." in asked.text


async def test_deleting_ones_data_takes_ones_question_and_leaves_the_starter_whole(table, wren):
    await wren.submit(await wren.click("Ask"), question="Is the gate oiled?")
    assert "gate oiled" in await dump(table)
    await wren.click("Delete my data", await wren.slash("privacy delete"))
    assert "gate oiled" not in await dump(table)
    card = await table.card()
    assert "Get out of town" in card.text
    assert "removed" not in card.text
    await table.bo.click("Marl", card)
    assert "Fish Street" in (await table.bo.select("Pick resources", "A runaway herring cart")).text
    told = ""
    while await table.bo.look(lambda seen: seen.find(Scene)):
        if "Give up" in labels(await table.card()):
            told += (
                await table.bo.click("Give up the scene", await table.bo.click("Give up", await table.card()))
            ).text
        else:
            told += (await table.bo.click("Continue", await table.card())).text
        if "Choose" in labels(table.bo.messages[-1]):
            told += (await table.bo.click("Choose", nth=1)).text
    assert "The true ending" in told
    assert "removed" not in told


async def test_help_offers_it_only_to_whoever_may_start_it(table):
    assert "Play an adventure" in labels((await table.bo.slash("help")).messages[0])
    assert await table.bo.suggest("adventure", "name") == ["The Borrowed Moon"]
    await table.stage.open_campaign("uune")
    assert "Play an adventure" not in labels((await table.bo.slash("help")).messages[0])
    await table.gm.click("Play an adventure", await table.gm.slash("help"))
    assert "stolen the moon" in table.bo.screen


async def test_the_welcomes_button_is_refused_once_another_game_is_played(table):
    await greet(table.services, table.env.bot.get_guild(table.guild.id))
    await table.stage.open_campaign("ubs")
    assert (await table.gm.click("Play an adventure")).refused("another game. Use /prep")
    assert (await table.gm.slash("adventure")).refused("another game. Use /prep")


async def test_a_gm_is_announced_and_takes_over(table, wren):
    await table.bo.click("Become GM", await table.bo.click("GM", await table.card()))
    assert "Bo is now a GM" in wren.screen
    await table.bo.click("Take over")
    assert "Bo takes over" in wren.screen
    assert "Give up" not in labels(await table.card())


async def test_odds_count_only_what_the_scene_allows_with_a_gm_or_without(table, wren):
    # The manual's figure for the first scene: three resources, of which Climbing has advantage.
    expected = ("61.4", "If Wren rolls Climbing, ")
    odds = await wren.click("Odds", await wren.click("Roll", await table.card()))
    assert all(words in odds.text for words in expected)
    await table.bo.click("Become GM", await table.bo.click("GM", await table.card()))
    await table.bo.click("Take over")
    odds = await wren.slash("odds")
    assert all(words in odds.text for words in expected)
    assert "allows Wren 3 more resources." in (await wren.slash("odds", resources="Cheek, Sight, Voice, Savor")).text
    assert "even odds" not in (await table.card()).text


async def test_no_file_gives_a_player_the_secrets(table, wren):
    for seat in (wren, table.gm):
        data = str(loaded(await download(seat, "campaign export")))
        assert "stolen the moon" in data
        assert SECRET not in data
        assert LAST_SCENE not in data
    assert "only a GM gets it" in (await table.gm.slash("campaign delete")).text


@pytest.mark.parametrize("system", ["uune", "classic", "ubs", "redage"])
async def test_the_prep_panel_has_each_games_adventure(table):
    found = await table.gm.click("Sample adventure", await table.gm.slash("prep"))
    await table.gm.click("Play", await table.gm.click("Import", found))
    assert await table.ana.look(lambda seen: seen.find(Scene))


async def test_an_adventure_with_no_opening_has_its_title_above_its_first_card(table):
    await table.stage.open_campaign("uune")
    raid = "# The Raid\n\n## Scene: Cross the moat\n\n- Difficulty: 10\n"
    await table.gm.click("Import", await table.gm.slash("prep", file=("raid.md", raid.encode())))
    title, card = (await table.gm.slash("adventure", name="The Raid")).messages
    assert "Started by GM" in title.text
    assert card.id == (await table.card()).id
