import asyncio
import logging

import pytest

from scenekeeper.respond import sender
from scenekeeper.respond.commands import slash
from scenekeeper.respond.components import greyed_out
from scenekeeper.respond.router import on
from scenekeeper.ui.blocks import Card, Form
from scenekeeper.ui.control import Control
from scenekeeper_rules.core.events import Noted
from scenekeeper_rules.core.questions import Option, SelectField, TextField


class Asked(Control):
    CODE = "test.asked"

    text: str


@slash("lantern slowly", "Waits past the defer", game="lantern")
async def slowly(ctx):
    await asyncio.sleep(0.05)
    await ctx.play(lambda table: table.emit(Noted(text="At last")))


@slash("lantern badly", "Fails", game="lantern")
async def badly(ctx):
    await ctx.play(lambda table: (table.emit(Noted(text="Half")), 1 / 0))


@slash("lantern ask", "Opens a form that carries a long text", game="lantern")
async def ask(ctx):
    await ctx.send(Form("First", Asked(text="é" * 300), [TextField("first", "First")]))


@on(Asked)
async def asked(ctx, control):
    if ctx.answers.text("first"):
        await ctx.send(
            Form("Second", control, [TextField("second", "Second"), SelectField("third", "Third", [Option("3")])])
        )
    else:
        await ctx.send(Card(f"{len(control.text)} {ctx.answers.text('second')} {ctx.answers.text('third')}"))


async def test_a_slow_action_defers_in_private_and_posts_its_result_apart(table, monkeypatch):
    monkeypatch.setattr(sender, "DEFER_AFTER", 0)
    reply = await table.ana.slash("lantern slowly")
    assert reply.private == "Done."
    assert reply.message.ephemeral
    assert reply.public == "At last"


async def test_a_fault_shows_the_id_that_the_log_has_and_saves_nothing(table, caplog):
    reply = await table.ana.slash("lantern badly")
    (record,) = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert reply.refused(f"error {record.args[0]} in its log. Nothing was saved")
    assert "Half" not in (await table.gm.slash("log")).text
    caplog.clear()


async def test_a_form_follows_a_form_by_a_button_and_a_long_control_outlives_a_restart(table):
    await table.ana.submit(await table.ana.slash("lantern ask"), first="1")
    await table.restart()
    assert (await table.ana.submit(await table.ana.click("Continue"), second="2", third="3")).private == "300 2 3"


async def test_a_stale_panel_is_redrawn_rather_than_played_and_says_so_last(party):
    editor = await party.ana.slash("sheet")
    await party.ana.click("Edit", editor)
    await party.ana.slash("character away")
    await party.ana.click("Go away", editor)
    assert "out of date" in editor.text.splitlines()[-1]
    assert editor.message.handle.components[0]["components"][-1]["type"] == 10
    assert "Come back" in editor.buttons


async def test_the_gms_undo_button_says_what_it_takes_back(scene):
    await scene.ana.slash("lantern dare")
    assert "Undo takes back: Mira dares" in (await scene.gm.click("GM")).private
    assert "Undone by GM" in (await scene.gm.click("Undo")).public
    assert "Mira: oil 0" in (await scene.card()).text


async def test_a_form_that_rolls_asks_for_table_dice_by_buttons(party):
    await party.gm.slash("campaign set", setting="table-dice", value="on")
    await party.ana.submit(await party.ana.slash("lantern wish"), wish="Light")
    assert "Light: 4" in (await party.ana.submit(await party.ana.click("Type the faces"), faces="4")).public
    with pytest.raises(AssertionError, match="no 'Roll for me' button"):
        await party.ana.click("Roll for me")


async def test_a_double_click_on_roll_for_me_rolls_once(party, monkeypatch):
    await party.gm.slash("campaign set", setting="table-dice", value="on")
    await party.ana.submit(await party.ana.slash("lantern wish"), wish="Light")
    # The second click is on its way before the first has greyed the row out.
    monkeypatch.setattr("scenekeeper.respond.amending.greyed_out", lambda message, _: greyed_out(message, ""))
    for _ in range(2):
        await party.ana.click("Roll for me")
    assert (await party.gm.slash("log")).text.count("Light: ") == 1


class Wish(Control):
    CODE = "test.wish"


@slash("lantern wish", "Opens a form that rolls", game="lantern")
async def wish(ctx):
    await ctx.send(Form("Wish", Wish(), [TextField("wish", "Wish")]))


@on(Wish)
async def wished(ctx, _):
    await ctx.play(
        lambda table: table.emit(Noted(text=f"{ctx.answers.text('wish')}: {table.dice.roll(6, 'the wish')}"))
    )


async def test_a_redrawn_select_has_a_new_id(table):
    await table.ana.slash("character create", name="Mira")
    party = await table.ana.slash("party")
    (before,) = party.message.parts(3)
    await table.ana.select("Open a sheet", "Mira")
    (after,) = (await table.ana.click("Party")).message.parts(3)
    assert before["custom_id"] == after["custom_id"]
    assert before["id"] != after["id"]
