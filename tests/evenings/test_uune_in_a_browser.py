"""A newcomer's first clicks at the demo table, in a real browser at phone width."""

import re

from playwright.sync_api import expect

from tests.support.browser import demo_table


def test_the_card_rolls_into_its_pool():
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


def test_the_starter_reaches_its_first_roll_in_three_presses():
    with demo_table(phone=True, options=["--adventure"]) as table:
        assert "stolen the moon" in table.click("Play an adventure")
        table.click("Wren")
        assert "Wren rolls Climbing" in table.select("Pick resources", "Climbing")
