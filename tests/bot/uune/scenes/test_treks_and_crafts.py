import pytest


@pytest.mark.parametrize(
    ("difficulty", "told"),
    [(10, "0 of 1 travel event"), (40, "0 of 2 travel events"), (55, "0 of 2 travel events"), (60, "0 of 3 travel")],
)
async def test_a_trek_plans_its_events_by_distance(party, difficulty, told):
    await party.gm.slash("scene start", goal="Cross the moor", kind="trek", difficulty=difficulty)
    assert told in (await party.card()).text


async def test_the_gm_may_run_more_events_than_were_planned(party):
    await party.gm.slash("scene start", goal="Cross the moor", kind="trek", difficulty=20)
    for told in ("1 of 1 travel event", "2 travel events (1 planned)"):
        await party.gm.slash("scene cutaway", goal="Wolves", difficulty=5)
        await party.gm.slash("scene end")
        assert told in (await party.card()).text


async def test_a_hidden_trek_does_not_give_its_distance_away(party):
    await party.gm.slash("scene start", goal="Cross the moor", kind="trek", difficulty=60, hidden=True)
    assert "travel event" not in (await party.card()).text


async def test_what_was_crafted_is_handed_to_its_maker_without_typing(party, hero):
    await party.gm.slash("scene start", goal="Forge a silver dagger", kind="crafting", difficulty=5)
    for seat, face in ((party.ana, "2"), (party.bo, "4")):
        party.rig(face)
        await seat.select("Pick resources", "Sight", on=await seat.click("Roll", await party.card()))
    ended = await party.gm.slash("scene end")
    assert (await party.ana.click("GM: hand it over", ended)).refused("Only a GM")
    handed = await party.gm.submit(await party.gm.click("GM: hand it over", ended))
    assert handed.public == "Bram gets Silver dagger."
    assert [entry.name for entry in (await hero("Bram")).all("loot")] == ["Silver dagger"]


@pytest.mark.parametrize(("kind", "difficulty"), [("crafting", 5), ("standard", 0)])
async def test_only_a_successful_craft_has_anything_to_hand_over(party, kind, difficulty):
    await party.gm.slash("scene start", goal="Forge a dagger", kind=kind, difficulty=difficulty)
    assert (await party.gm.slash("scene end")).buttons == ["New scene", "Recap", "More"]
