import cProfile

from scenekeeper_rules.core.character import Character, Entry
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import sheets
from tests.support.lantern.rules import Lantern
from tests.support.user import User


def calls_to_add_to(entries):
    ana = User.with_character(MemoryCampaign(Lantern()), 1, "Mira")
    tools = (Entry(kind="tool", name=f"Tool {number}") for number in range(entries))
    ana(lambda table: table.put(table.first(Character).adding(*tools)))
    with cProfile.Profile() as profile:
        ana(sheets.add_entry, None, "tool", "Rope")
    return sum(entry.callcount for entry in profile.getstats())


def test_adding_an_entry_costs_no_more_than_in_proportion_to_the_sheet():
    calls_to_add_to(1)
    assert calls_to_add_to(290) < 10 * calls_to_add_to(29)
