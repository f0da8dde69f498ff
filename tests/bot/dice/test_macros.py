from scenekeeper_rules.notation.macros import save_macro


async def test_a_macro_is_saved_rolled_listed_and_deleted(table, mira):
    saved = await mira.slash("macro save", name="Sneak attack", expression="1d20+@nerve")
    assert saved.ephemeral
    assert "@Sneak_attack · yours\n1d20+@nerve" in saved.text
    table.rig("10")
    assert "Total 13\nMira\n1d20 (10) + 3[nerve]" in (await mira.slash("r", expression="sneak attack")).public
    table.rig("11")
    assert "Total 14" in (await mira.click("Roll", await mira.slash("macro list"))).public
    assert "Sneak" not in (await table.bo.slash("macro list")).text
    assert await mira.suggest("macro delete", "name") == ["Sneak_attack"]
    assert "None yet" in (await mira.slash("macro delete", name="sneak attack")).private
    assert (await mira.slash("r", expression="@sneak_attack")).refused("There is no @sneak_attack")


async def test_autocomplete_finishes_names_and_leaves_other_text_alone(table, mira):
    await mira.slash("macro save", name="nimble", expression="d6")
    await table.gm.slash("macro save", name="nightmare", expression="9d6")
    assert await mira.suggest("r", "expression") == ["@nimble"]
    assert await mira.suggest("r", "expression", "d20+@n") == ["d20+@nimble", "d20+@nerve"]
    assert await mira.suggest("r", "expression", "2d6 fire") == ["2d6 fire"]


async def test_the_gms_panel_lasts_and_follows_its_macros(table, mira):
    assert (await table.gm.slash("macro panel")).refused("no macros yet")
    assert (await mira.slash("macro save", name="Fear", expression="d6", scope="campaign")).refused("Only a GM")
    saved = await table.gm.slash("macro save", name="Fear", expression="d6+@nerve", scope="campaign")
    assert "GM saved @Fear for the campaign" in saved.public
    await table.gm.slash("macro save", name="Dragon", expression="9d6")
    assert (await mira.slash("macro panel")).refused("Only a GM")
    panel = await table.gm.slash("macro panel")
    assert (panel.ephemeral, panel.buttons) == (False, ["Fear"])

    await table.restart()
    await table.gm.slash("macro save", name="fear", expression="d6-@nerve", scope="campaign")
    table.rig("5")
    assert "Total 2\nMira" in (await mira.click("Fear", panel)).public
    assert (await mira.slash("macro delete", name="fear")).refused("Only a GM")
    await table.gm.slash("macro delete", name="fear")
    assert (await mira.click("Fear", panel)).refused("has been deleted")
    await table.gm.slash("undo")
    assert "Total" in (await mira.click("Fear", panel)).public


async def test_macros_are_managed_by_buttons_alone(table):
    form = await table.gm.click("New macro", await table.gm.slash("macro list"))
    await table.gm.submit(form, name="Morale", expression="2d6", scope="The whole campaign")
    assert (await table.gm.click("Post panel")).buttons == ["Morale"]
    assert "None yet" in (await table.gm.select("Delete a macro", "@Morale")).private


async def test_a_hundred_macros_are_paged_and_posted(table):
    def save_all(t):
        for number in range(100):
            save_macro(t, f"spell{number:02}".ljust(32, "x"), "d6 #".ljust(500, "*"), shared=True)

    await table.gm.play(save_all)
    assert (await table.gm.slash("macro save", name="more", expression="d6", scope="campaign")).refused("100 macros")
    assert len((await table.gm.slash("macro list")).messages) == 1
    assert "@spell08" in (await table.gm.click("Next")).text
    assert len((await table.gm.slash("macro panel")).buttons) == 100


async def test_undo_passes_over_other_peoples_own_macros(table, mira):
    await mira.slash("character set", field="nerve", value="7")
    await mira.slash("macro save", name="Stab", expression="d4")
    await mira.slash("macro save", name="Kick", expression="d6")
    await mira.slash("macro delete", name="Kick")
    assert "nerve from 3 to 7" in (await table.gm.slash("undo")).public
    assert await mira.suggest("macro delete", "name") == ["Stab"]
    await mira.slash("undo")
    assert await mira.suggest("macro delete", "name") == ["Stab", "Kick"]
