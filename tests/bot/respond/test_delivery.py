"""Whatever Discord does or sends, the user gets an answer and the table hears what happened."""

import asyncio
import logging

import pytest

from scenekeeper.cogs.characters.cards.sheet import NewCharacter
from scenekeeper.respond import sender
from scenekeeper.respond.commands import slash
from scenekeeper.ui.blocks import Card, Form
from scenekeeper_rules.core.audience import gms_and
from scenekeeper_rules.core.events import Noted
from scenekeeper_rules.core.questions import TextField

CALLBACK = "/interactions/*/callback"
BAD_PAYLOAD = {"status": 400, "code": 50035, "message": "Invalid Form Body"}


@slash("lantern confide", "Tells a secret, and draws a panel", game="lantern")
async def confide(ctx):
    secret = Noted(text="The butler", audience=gms_and(ctx.request.actor.user))
    await ctx.play(lambda table: table.emit(secret), then=lambda _: Card("Panel"))


@slash("lantern stumble", "Plays, and fails to draw its panel", game="lantern")
async def stumble(ctx):
    await ctx.play(lambda table: table.emit(Noted(text="It counted")), then=lambda _: 1 / 0)


@slash("lantern dawdle", "Opens a form too late", game="lantern")
async def dawdle(ctx):
    await ctx.look(lambda _: None)
    await ctx.send(Form("Late", NewCharacter(), [TextField("name", "é" * 45, "hint " * 20)]))


async def test_a_portrait_that_discord_refuses_does_not_hide_the_sheet(party):
    await party.ana.slash("character set", field="portrait", value="https://example.com/gone.png")
    party.env.inject_error("POST", CALLBACK, **BAD_PAYLOAD)
    sheet = await party.ana.slash("sheet")
    assert "Nerve" in sheet.private
    assert "would not show the picture" in sheet.private
    assert "Edit" in sheet.buttons


async def test_a_reply_that_discord_blocks_is_explained(party):
    party.env.inject_error("POST", CALLBACK, status=400, code=200000, message="Blocked by AutoMod")
    assert (await party.ana.slash("party", public=True)).refused(
        "Discord would not take the reply (Blocked by AutoMod)"
    )


async def test_a_panel_that_cannot_be_sent_does_not_take_the_secret_with_it(table):
    table.env.inject_error("POST", CALLBACK, status=413, code=40005, message="Too large")
    assert "The butler" in (await table.gm.slash("lantern confide")).private


async def test_the_table_is_told_even_if_the_panel_cannot_be_drawn(table, caplog):
    reply = await table.ana.slash("lantern stumble")
    assert reply.public == "It counted"
    assert "Your action was saved" in reply.private
    assert [record for record in caplog.records if record.levelno == logging.ERROR]
    caplog.clear()


async def test_a_slow_continue_button_is_offered_again_rather_than_left_thinking(table, monkeypatch):
    async def slow_read(query, read=table.services.database.read):
        await asyncio.sleep(0.05)
        return await read(query)

    monkeypatch.setattr(sender, "DEFER_AFTER", 0)
    monkeypatch.setattr(table.services.database, "read", slow_read)
    late = await table.ana.slash("lantern dawdle")
    assert "Continue" in (await table.ana.click("Continue", late)).buttons


async def test_a_command_from_another_release_is_answered(table):
    table.env.bot.tree.remove_command("party")
    assert (await table.ana.slash("party")).refused("That command has changed")
    # simcord keeps even an error that the bot has handled.
    table.env._errors.clear()


async def test_a_suggestion_works_when_discord_sends_its_whole_line(party):
    (choice,) = await party.gm.member.autocomplete(party.channel, "campaign set", "setting", "table-d")
    assert "real dice" in choice["name"]
    assert "table-dice is now on" in (await party.gm.slash("campaign set", setting=choice["name"], value="on")).public


@pytest.mark.parametrize("junk", ["\0", "\ud83c"])
async def test_text_that_no_database_holds_is_read_without_the_junk(party, junk):
    assert "Nerve" in (await party.ana.slash("sheet", character=f"Mira{junk}")).private
    assert await party.ana.suggest("sheet", "character", f"Mira{junk}") == ["Mira"]
    refusal = await party.ana.slash("sheet", character=f"Nobody{junk}")
    assert refusal.refused("“Nobody”")
