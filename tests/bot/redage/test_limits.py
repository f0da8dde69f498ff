"""The fullest card of each kind fits Discord: 4,000 characters, 40 components, 25 options."""

import pytest

from scenekeeper_rules.core import limits
from scenekeeper_rules.core.character import Entry
from scenekeeper_rules.core.moves.characters import create, seat
from scenekeeper_rules.redage.characters.sheet import Sheet
from tests.support.messages import assert_fits
from tests.support.noise import setting


def long(word, number=0):
    return f"{word} {number} ".ljust(limits.NAME - 4, "*")


def crowd(table):
    """A caster with every entry that a sheet holds, and a party of 30."""
    for number in range(29):
        seat(table, 1000 + number, create(table, long("Hero", number)))
    details = {
        "weapon": "balanced, thrown, 20d100+1000",
        "relic": "_" * 1000,
        "spell": "power 50, 20d100+1000 damage",
        "feat": "+1 +1 attack +1 saves +1 checks",
    }
    entries = [
        Entry(kind=kind, name=long(kind, number), detail=details.get(kind, ""), counters={"notches": 1, "attuned": 1})
        for kind in ("weapon", "relic", "feat", "spell", "impairment")
        for number in range(limits.ENTRIES // 5)
    ]
    entries[-2:] = [Entry(kind="edge", name="Astral Conduit"), Entry(kind="edge", name="Red-Handed")]
    made = table.get(Sheet, create(table, long("Archmage")).id)
    table.put(made.but(entries=entries, level=100, int=10, panoply=30, stress=90, armor=7, shield=1))


@pytest.fixture
async def full(table):
    await table.ana.play(crowd)
    await setting(table, "turns", "sides")
    await table.gm.slash("scene start", goal="*" * limits.GOAL)
    await table.gm.slash("redage npc", name=long("Foe"), count=50, health=100_000, damage="20d100+1000", armored=True)
    return table


async def test_the_fullest_cards_fit(full):
    card = await full.card()
    assert_fits(card)
    assert {"Attack", "Next turn", "GM"} <= set(card.buttons)
    assert "more foes stand" in card.text
    assert (await full.gm.slash("redage npc", name="One more")).refused("holds 50 NPCs")
    labels = ("Attack", "Cast", "Check", "Defend", "Sheet")
    panels = [await full.ana.click(label, await full.ana.click("More", on=card)) for label in labels]
    for _ in range(8):
        await full.gm.slash("redage call", target=long("Archmage"), attack="ranged")
    panels += [await full.ana.click(label, on=await full.card()) for label in ("More", "Defend")]
    for label in ("Relics", "Repair"):
        await full.ana.click("More", on=card)
        panels.append(await full.ana.click(label))
    panels += [
        await full.gm.click("GM", on=card),
        await full.ana.slash("redage odds"),
        await full.gm.slash("redage odds"),
    ]
    for panel in panels:
        assert len(panel.messages) == 1
        assert "went wrong" not in panel.text
        assert_fits(panel.message)
    assert_fits((await full.gm.click("Edit NPCs", await full.gm.click("More controls"))).message)
    assert "options" not in (await full.gm.click("Damage", on=await full.gm.click("GM", on=card))).form["target"]

    rolls = [
        await full.ana.click(panels[0].buttons[0], on=panels[0]),
        await full.ana.slash("redage cast", power=9, spell=long("Spell")),
    ]
    for reply in rolls:
        assert "Success" in reply.public or "Failure" in reply.public
        assert_fits(*reply.messages)
    called = await full.gm.slash("redage ask", character="Everyone", stat="int")
    assert called.public.count("roll Int") == 30
    assert_fits(*called.messages)
