from tests.support.lantern.rules import Bearer


async def nerve(table):
    return await table.gm.look(lambda t: t.first(Bearer, name="Mira").nerve)


async def test_a_prompt_pings_its_player_and_only_they_or_a_gm_may_answer(party):
    asked = await party.gm.slash("lantern scare", character="mira")
    assert asked.pings == {party.ana.id}
    assert (await party.bo.click("Stand")).refused("not your character")
    assert "Mira chooses to stand" in (await party.ana.click("Stand")).public
    assert asked.buttons == []
    assert await nerve(party) == 2


async def test_a_gm_answers_for_a_player_and_undo_asks_again(party):
    await party.gm.slash("lantern scare", character="Mira")
    await party.gm.click("Stand")
    undone = await party.gm.slash("undo")
    assert await nerve(party) == 3
    assert "Mira chooses to flee" in (await party.ana.click("Flee", undone)).public


async def test_a_secret_prompt_is_a_stub_that_only_its_reader_can_open(party):
    asked = await party.gm.slash("lantern scare", character="Mira", secret=True)
    assert asked.message.ephemeral
    assert party.ana.id in asked.pings
    assert (await party.bo.click("Read")).refused("someone else")
    assert "Something moves" in (await party.ana.click("Read")).private
    assert "chooses to stand" in (await party.ana.click("Stand")).private
    assert "Something moves" not in party.bo.screen
    assert "stand" not in party.bo.screen
    assert "chooses to stand" in (await party.gm.click("Read")).private


async def test_typed_faces_need_the_setting(scene):
    assert (await scene.ana.slash("lantern dare", dice="6")).refused("table-dice")
    await scene.gm.slash("campaign set", setting="Table Dice", value="ON")
    assert "dares: 6" in (await scene.ana.slash("lantern dare", dice="６")).public
    assert (await scene.ana.slash("lantern dare", dice="7")).refused("cannot show 7")
    assert (await scene.ana.slash("lantern dare", dice="1 2")).refused("Too many")


async def test_with_table_dice_a_rolling_button_asks_for_faces(scene):
    await scene.gm.slash("campaign set", setting="table-dice", value="on")
    assert "dares: 2" in (await scene.ana.submit(await scene.ana.click("Dare"), faces="2")).public
    scene.rig("5")
    assert "dares: 5" in (await scene.ana.submit(await scene.ana.click("Dare"))).public
    assert "Mira: oil 2" in (await scene.card()).text


async def test_a_roll_carries_a_line_of_narration(scene):
    assert "I *leap*" in (await scene.ana.slash("lantern dare", say="I *leap*")).public


async def test_a_guarded_button_acts_once(scene):
    sheet = await scene.ana.slash("sheet")
    await scene.ana.click("Dare", sheet)
    assert (await scene.ana.click("Dare", sheet)).refused("out of date")
    assert "Mira: oil 1" in (await scene.card()).text
