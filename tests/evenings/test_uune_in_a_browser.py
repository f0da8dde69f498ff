"""A newcomer's first clicks at the demo table, in a real browser at phone width."""

import re

from playwright.sync_api import expect

from tests.support.browser import demo_table


def test_the_card_rolls_into_its_pool_and_each_reply_comes_on_screen():
    with demo_table("uune", phone=True) as table:
        assert "Pool 0 / 30" in table.text()
        assert "Play the starter" in table.buttons()
        table.click("Roll")
        expect(table.page.get_by_role("combobox", name="Pick resources")).to_be_in_viewport()
        told = table.select("Pick resources", "Lockpicks")
        value = re.search(r"Mira rolls Lockpicks: (\d+)", told)[1]
        table.refresh()
        card = table.messages.filter(has_text="Shared").first.inner_text().replace("\xa0", " ")
        assert f"Pool {value} / 30" in card
        assert f"Mira: Lockpicks {value}" in card
        only_the_visitors_own_replies_move_the_page(table)
        the_other_channel_opens_in_the_same_tab(table)


def only_the_visitors_own_replies_move_the_page(table):
    table.slash("sheet")
    expect(table.messages.last).to_be_in_viewport(ratio=0.9)
    table.scroll_to_top()
    table.click("Journal")
    expect(table.messages.last).to_be_in_viewport(ratio=0.9)
    table.scroll_to_top()
    table.say_from_another_page("Bo", "Is anyone there?")
    table.refresh()
    expect(table.messages.last).to_contain_text("Is anyone there?")
    expect(table.messages.first).to_be_in_viewport()


def the_other_channel_opens_in_the_same_tab(table):
    with table.page.expect_event("load"):
        table.click("#backstage")
    expect(table.page.locator("#channel-name")).to_have_text("backstage")


def test_the_starter_reaches_its_first_roll_in_three_presses():
    with demo_table(phone=True, options=["--adventure"]) as table:
        assert "stolen the moon" in table.click("Play an adventure")
        table.click("Wren")
        assert "Wren rolls Climbing" in table.select("Pick resources", "Climbing")
