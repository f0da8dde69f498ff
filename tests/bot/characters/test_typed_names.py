"""Names as people type them in commands: with commas, with a detail, and in other alphabets."""

import pytest

from scenekeeper_rules.core.character import Character


@pytest.mark.parametrize("system", ["ubs"])
async def test_two_skills_or_one_is_a_question(table):
    await table.ana.slash("character create", name="Jack")
    asked = await table.ana.slash("character add", kind="skill", name="Archery, Herbalism")
    assert asked.ephemeral
    assert asked.text == "Is that 2 entries, Archery and Herbalism, or the one skill “Archery, Herbalism”?"
    await table.ana.click("Add 2", asked)
    await table.ana.click("Add as one", await table.ana.slash("character add", kind="skill", name="Reading, writing"))
    jack = await table.ana.look(lambda t: t.first(Character))
    assert [entry.name for entry in jack.entries] == ["Archery", "Herbalism", "Reading, writing"]


@pytest.mark.parametrize("system", ["uune"])
async def test_a_uune_item_is_rolled_by_its_label(table):
    await table.gm.slash("scene start", goal="Cut loose", difficulty=50)
    for seat, name, command, option in (
        (table.ana, "Wren", "roll item", "name"),
        (table.bo, "Ash", "roll many", "names"),
    ):
        await seat.slash("character create", name=name)
        await seat.slash("character add", kind="item", name="Dagger (knife, weapon)")
        rolled = await seat.slash(command, **{option: "Dagger (knife, weapon)"})
        assert "Dagger" in rolled.public
        assert "knife" not in rolled.public


@pytest.mark.parametrize("system", ["classic"])
async def test_a_classic_item_is_used_by_its_label(table):
    await table.ana.slash("character create", name="Mira")
    await table.ana.slash("character add", kind="item", name="Flare (uses 3)")
    await table.gm.slash("task start", goal="Signal", difficulty=5, character="Mira")
    assert "2 uses left" in (await table.ana.slash("task use", resource="Flare (uses 3)")).public


async def test_macros_that_differ_by_a_letter_are_two_and_a_replacement_is_announced(table):
    await table.ana.slash("macro save", name="бой", expression="1d20")
    both = await table.ana.slash("macro save", name="бои", expression="2d6")
    assert ("@бой" in both.text, "@бои" in both.text, "replaces" in both.text) == (True, True, False)
    assert "replaces @бой, which was 1d20" in (await table.ana.slash("macro save", name="БОЙ", expression="d4")).text
    await table.gm.slash("macro save", name="épée", expression="1d8", scope="campaign")
    again = await table.gm.slash("macro save", name="epee", expression="1d6", scope="campaign")
    assert "It replaces @épée: 1d8" in again.public
