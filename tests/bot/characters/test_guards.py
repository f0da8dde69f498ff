"""A sheet's buttons mind only what they change, and act once."""

from tests.support.lantern.rules import Bearer


def mira(table):
    return table.gm.look(lambda seen: seen.first(Bearer, name="Mira"))


async def twins(seat, *labels):
    """Two copies of one panel, which stand for two presses of its button."""
    panels = []
    for _ in range(2):
        panel = await seat.slash("sheet")
        for label in labels:
            await seat.click(label, panel)
        panels.append(panel)
    await seat.slash("character set", field="oil", value="+1")
    return panels


async def test_going_away(party):
    for panel in await twins(party.ana, "Edit"):
        await party.ana.click("Go away", panel)
        assert (await mira(party)).away


async def test_removing_an_entry(party):
    for kind, name in (("tool", "Rope"), ("knack", "Climbing"), ("knack", "Climbing")):
        await party.ana.slash("character add", kind=kind, name=name)
    panels = await twins(party.ana, "Edit")
    await party.ana.slash("character remove", kind="tool", name="Rope")
    for panel in panels:
        await party.ana.select("Remove", "Climbing 2", on=panel)
        assert [entry.label for entry in (await mira(party)).entries] == ["Climbing"]


async def test_taking_a_definition(party):
    for panel in await twins(party.ana, "Build", "Choose"):
        await party.ana.click("Take", panel)
        assert [entry.label for entry in (await mira(party)).entries] == ["Climbing"]
