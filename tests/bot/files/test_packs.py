from tests.support.files import example_pack, rows


def pack(*rules):
    text = 'system = "ubs"\r\n' + "".join(f'[[rule]]\r\nname = "{name}"\r\nsummary = "{s}"\r\n' for name, s in rules)
    return "House rules.toml", text.encode("utf-16")


async def test_a_pack_is_replaced_after_a_confirmation_and_undo_brings_it_back(table):
    added = await table.gm.slash("campaign pack", file=pack(("Wading", "Slow."), ("Fishing", "Dull.")))
    assert "The pack House rules adds 2 rules" in added.public
    preview = await table.gm.slash("campaign pack", file=pack(("Wading", "Quick.")))
    assert preview.refused("No longer offered: Fishing")
    assert "Slow." in (await table.ana.slash("rules", topic="wading")).text

    assert "now has 1 rule" in (await table.gm.click("Replace", preview)).public
    assert "Quick." in (await table.ana.slash("rules", topic="wading")).text
    await table.gm.slash("undo")
    assert "Slow." in (await table.ana.slash("rules", topic="wading")).text


async def test_only_a_gm_changes_packs_and_a_bad_one_changes_nothing(table):
    await table.gm.slash("campaign pack", file=pack(("Wading", "Slow.")))
    before = await rows(table)
    assert (await table.ana.slash("campaign pack", file=example_pack("ubs"))).refused("Only a GM")
    assert (await table.gm.slash("campaign pack", file=example_pack("redage"))).refused("must be ubs")
    assert (await table.gm.slash("campaign pack", file=("a.toml", b"\nname = Owls"))).refused("Line 2")
    listing = await table.ana.slash("campaign packs")
    assert "House rules" in listing.text
    assert listing.buttons == []
    assert await rows(table) == before


async def test_many_packs_are_paged(table):
    for number in range(9):
        await table.gm.slash("campaign pack", file=(f"Pack {number}.toml", pack(("Wading", "Slow."))[1]))
    listing = await table.gm.slash("campaign packs")
    assert "Pack 8" not in listing.text
    await table.gm.click("Next", listing)
    assert "Pack 8" in listing.text
