"""In Red Age and Classic, ten times the entries take no more than ten times the steps."""

import sys

import pytest

from scenekeeper_rules.classic.game import GAME as CLASSIC
from scenekeeper_rules.classic.scenes.state import Task, Thing
from scenekeeper_rules.classic.tasks.resources import available
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.character import Entry
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.moves import characters, sheets
from scenekeeper_rules.redage.characters import rests
from scenekeeper_rules.redage.game import GAME as REDAGE

GM = Actor(1, "GM")


def pick_a_resource(table):
    sheet = table.first(CLASSIC.sheet)
    used = tuple(Thing(name=item.name, holder=sheet.id) for item in sheet.gear[::2])
    available(table, sheet, Task(scene=0, goal="Dig", time=1, things=used))


def steps(game, entry, size, move):
    """The calls that a move makes on a sheet with this many entries."""
    campaign, calls = MemoryCampaign(game, gms=(GM.user,)), []
    entries = [entry.but(name=f"Thing {number}") for number in range(size)]
    campaign.play(GM, lambda table: table.put(characters.create(table, "Kara").adding(*entries)))
    sys.setprofile(lambda *_: calls.append(None))
    try:
        campaign.play(GM, move)
    finally:
        sys.setprofile(None)
    return len(calls)


STOWED, FEAT = Entry(kind="stowed", name="A", detail="uses 3"), Entry(kind="feat", name="A", detail="+1 speed")
WEAPON = Entry(kind="weapon", name="A", detail="finesse", counters={"notches": 1})


@pytest.mark.parametrize(
    ("game", "entry", "move"),
    [
        (CLASSIC, STOWED, lambda table: sheets.add_entry(table, None, "stowed", "Rope")),
        (CLASSIC, STOWED, pick_a_resource),
        (REDAGE, FEAT, lambda table: sheets.add_entry(table, None, "feat", "Rage", "+1 damage")),
        (REDAGE, FEAT, lambda table: sheets.remove_entry(table, None, "feat", "Thing 1")),
        (REDAGE, WEAPON, lambda table: REDAGE.describe(table, table.first(REDAGE.sheet))),
        (REDAGE, WEAPON, lambda table: rests.rest(table, None, "extended")),
    ],
)
def test_cost_grows_no_faster_than_the_sheet(game, entry, move):
    # Once first, to fill the caches.
    steps(game, entry, 290, move)
    assert steps(game, entry, 290, move) <= 10 * steps(game, entry, 29, move)
