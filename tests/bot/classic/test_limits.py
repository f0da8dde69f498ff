"""The fullest card of each kind fits Discord."""

from scenekeeper_rules.classic.characters import conditions
from scenekeeper_rules.classic.characters.sheet import Sheet
from scenekeeper_rules.classic.scenes import clock, stage
from scenekeeper_rules.classic.scenes.state import MOST_MINUTES, MOST_NEARBY, MOST_TASKS, MOST_TIMERS
from scenekeeper_rules.classic.tasks import starting
from scenekeeper_rules.classic.tasks.buffers import Pressure
from scenekeeper_rules.core import limits
from scenekeeper_rules.core.character import Entry
from scenekeeper_rules.core.moves.characters import create, seat
from scenekeeper_rules.core.moves.npcs import MOST_AT_ONCE
from tests.support.messages import assert_fits


def long(word, number=0):
    return f"{word} {number} ".ljust(limits.NAME - 4, "*")


def crowd(table):
    for number in range(30):
        seat(table, 1000 + number, create(table, long("Hero", number)))
    counts = {"item": 5, "stowed": 100, "skill": 100, "aspect": 50, "condition": 45}
    entries = [
        Entry(kind=kind, name=long(kind, number), detail="_" * limits.NOTE, level=1 + number * (kind == "skill"))
        for kind, count in counts.items()
        for number in range(count)
    ]
    table.put(table.get(Sheet, create(table, long("Mule")).id).but(entries=entries))


def fill_the_scene(table):
    for who in [long("Mule"), *(long("Hero", number) for number in range(MOST_TASKS - 1))]:
        starting.start(table, who, "*" * limits.GOAL, 5, Pressure(minutes=0))
    starting.adjust(table, long("Hero"), time=MOST_MINUTES, minutes=MOST_MINUTES - 3)
    for number in range(4):
        conditions.inflict(table, long("Hero", number), "Held", long("Mule"))
    stage.add_npcs(table, long("Foe"), 100, MOST_AT_ONCE)
    stage.remember_nearby(table, stage.scene_here(table), [long("Thing", number) for number in range(MOST_NEARBY)])
    for number in range(MOST_TIMERS):
        clock.set_timer(table, long("Timer", number), MOST_MINUTES)


async def test_the_fullest_cards_fit(table):
    ana, gm = table.ana, table.gm
    await ana.play(crowd)
    await gm.play(fill_the_scene)
    assert (await gm.slash("task start", goal="More", difficulty=0, character=long("Hero", 29))).refused(
        "25 open tasks"
    )
    assert (await gm.slash("task timer", name="More", minutes=1)).refused("25 timers")
    began = await gm.slash("task crunch")
    card = await table.card()
    assert card.text.count("Buffer") == MOST_TASKS
    assert card.buttons == ["Answer", "Use", "Attack", "Aid", "Pass", "More", "GM"]
    panels = [await ana.click(label, on=card) for label in ("Use", "Aid", "More")]
    panels += [await ana.click("Sheet", on=panels[-1])]
    panels += [await gm.click(label, on=card) for label in ("GM", "Aid")]
    panels += [await gm.slash("karma"), await ana.slash("odds"), began]
    for panel in panels:
        assert len(panel.messages) == 1
        assert_fits(panel.message)
    assert_fits(card, (await gm.click("Edit NPCs", on=await gm.click("GM", on=card))).message)
    assert "Page 2" in str((await ana.click("Next", on=panels[0])).message.parts(2))
    await ana.select("skill", panels[0].message.selects["First a skill, if any"][0], on=panels[0])
    assert "+ 100 skill 99" in (await ana.click("Stamina (5)", on=panels[0])).public
    assert len((await gm.click("Consequence", on=panels[4])).form["character"]["options"]) == 25
    await gm.click("New task", on=await gm.click("More", on=card))
    assert len((await gm.select("Choose a character", f"{long('Foe')} 1")).form["buffer"]["options"]) == 25
    ended = await gm.slash("scene end", outcome="success")
    assert ended.public.count("Success") == MOST_TASKS
    assert_fits(card, *ended.messages)
