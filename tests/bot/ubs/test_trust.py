"""Stale and doubled buttons, and channels that are private or gone."""

from scenekeeper_rules.core.moves import sheets
from scenekeeper_rules.ubs.characters.sheet import Sheet
from scenekeeper_rules.ubs.contests.blackjack import Contest
from scenekeeper_rules.ubs.rolls.recent import recent_rolls
from scenekeeper_rules.ubs.wounds.harm import WoundDue
from tests.support.double_clicks import click_twice
from tests.support.places import delete, private_channel, thread_in


def sheet(table, name):
    return table.gm.look(lambda t: t.first(Sheet, name=name))


def touch(table, name):
    """Changes something on the sheet that no roll, hit or healing depends on."""
    return table.gm.play(lambda t: sheets.set_field(t, name, "pronouns", "they"))


async def test_a_stat_rolls_once_though_the_sheet_has_changed(dungeon):
    picker = await dungeon.ana.click("Check")
    await touch(dungeon, "Jack Quickfoot")
    await click_twice(dungeon.ana, next(label for label in picker.buttons if label.startswith("Swift")))
    assert len((await dungeon.gm.look(recent_rolls)).lines) == 1


async def test_take_a_hit_acts_once_though_the_sheet_has_changed(dungeon):
    await dungeon.ana.slash("sheet")
    await touch(dungeon, "Jack Quickfoot")
    await click_twice(dungeon.ana, "Take a hit")
    assert [due.owed for due in await dungeon.gm.look(lambda t: t.find(WoundDue))] == [1]
    assert "1 wound to place" in (await dungeon.card()).text


async def test_heal_acts_once_though_the_sheet_has_changed(dungeon):
    for _ in range(2):
        await dungeon.bo.slash("ubs hit")
    await dungeon.bo.click("Heal")
    await touch(dungeon, "Brunhild")
    await click_twice(dungeon.bo, "An extra hit")
    assert (await sheet(dungeon, "Brunhild")).extra_hits == 1


async def test_a_stats_heal_button_heals_nothing_else(dungeon):
    for _ in range(3):
        await dungeon.bo.slash("ubs hit", stat="wits")
    await dungeon.bo.click("Heal")
    await dungeon.ana.slash("ubs heal", character="Brunhild")
    await dungeon.bo.click("Wits")
    assert (await sheet(dungeon, "Brunhild")).extra_hits == 0


async def test_a_hit_on_a_geists_body_lands_once(dungeon):
    await dungeon.cy.slash("character set", field="form", value="incorporeal")
    await dungeon.gm.slash("ubs hit", character="Ossian")
    await touch(dungeon, "Ossian")
    await click_twice(dungeon.gm, "Hit the body")
    assert [due.owed for due in await dungeon.gm.look(lambda t: t.find(WoundDue))] == [1]


async def test_a_contest_in_a_deleted_thread_is_called_off_from_anywhere(dungeon):
    thread = await thread_in(dungeon, dungeon.channel)
    await dungeon.ana.at(thread).slash("ubs versus", stat="swift", opponent="anyone")
    await delete(dungeon, thread)
    assert (await dungeon.gm.slash("ubs cancel")).refused("contest option")
    (contest,) = await dungeon.gm.suggest("ubs cancel", "contest")
    await dungeon.gm.slash("ubs cancel", contest=contest)
    assert await dungeon.gm.look(lambda t: t.find(Contest)) == []


async def test_a_private_channels_npc_and_contest_are_not_named_outside(dungeon):
    back_room = await private_channel(dungeon, dungeon.bo)
    await dungeon.gm.at(back_room).slash("ubs npc", name="Assassin")
    await dungeon.gm.at(back_room).slash("ubs versus", stat="swift", opponent="Brunhild", character="Assassin")
    assert await dungeon.ana.suggest("ubs cancel", "contest") == []
    assert (
        "Assassin"
        not in (await dungeon.ana.slash("ubs versus", stat="swift", opponent="Asassin", opponent_stat=9)).text
    )
    await dungeon.gm.slash("ubs cancel", contest="Assassin challenges Brunhild")
    assert await dungeon.gm.look(lambda t: t.find(Contest)) == []
    assert "Assassin" not in dungeon.ana.screen
    # Her name is as free for a stranger as any other, so a refusal does not give her away.
    assert (await dungeon.ana.slash("ubs versus", stat="swift", opponent="assassin", opponent_stat=9)).public
