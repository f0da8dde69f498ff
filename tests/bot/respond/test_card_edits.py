"""Which edits of a scene card are made, and by what."""

import asyncio
import logging
from types import SimpleNamespace

import pytest

from scenekeeper.cogs.scenes.cards.clocks import TickClock
from scenekeeper.respond import sender
from scenekeeper.respond.card_edits import LASTS, RENEWED_AFTER, CardEdits
from scenekeeper.ui.blocks import Card, File, Form
from scenekeeper_rules.core.questions import TextField


@pytest.fixture
def system():
    return "uune"


@pytest.fixture
def clock(table):
    """The time by which tokens age."""
    clock = SimpleNamespace(now=0)
    table.services.scene_cards.edits = CardEdits(table.env.bot, lambda: clock.now)
    return clock


def edits(table, card, since):
    """How each edit of the card has been sent: through the channel or an interaction's webhook."""
    paths = (request.path for request in table.env.http_requests[since:] if request.method == "PATCH")
    return [path.split("/")[1] for path in paths if path.endswith((f"/{card.id}", "/@original"))]


async def begin(table):
    await table.ana.slash("character create", name="Mira")
    await table.gm.slash("scene start", goal="Wade", difficulty=300)
    return await table.card(), len(table.env.http_requests)


async def test_an_action_that_changes_nothing_on_the_card_does_not_edit_it(table):
    card, since = await begin(table)
    await table.ana.slash("character set", field="money", value="+5")
    assert edits(table, card, since) == []
    await table.ana.slash("roll faculty", name="Sight")
    assert edits(table, card, since) == ["webhooks"]


async def test_an_old_token_gives_way_to_the_channel_until_someone_presses(table, clock):
    card, since = await begin(table)
    clock.now += LASTS
    table.rig("2")
    await table.ana.slash("roll faculty", name="Sight")
    table.rig("3")
    rolled = await table.ana.select("Pick resources", "Voice", on=await table.ana.click("Roll", card))
    assert edits(table, card, since) == ["channels", "webhooks"]
    assert "Pool 5 / 300" in rolled.public
    assert "Pool 5 / 300" in (await table.card()).text


async def test_a_press_that_lends_its_token_is_answered_like_any_other(table, clock, monkeypatch, caplog):
    await begin(table)
    await table.gm.slash("clock", name="Alarm", size=4)
    card = await table.card()

    async def press(seat, label):
        clock.now += RENEWED_AFTER
        return await seat.click(label, await table.card())

    assert (await press(table.ana, "Say")).form
    assert "Only a GM" in (await press(table.ana, "GM: +1")).private
    assert "Mira" in (await press(table.ana, "Sheet")).private
    with monkeypatch.context() as broken:
        broken.setitem(table.services.handlers, TickClock, lambda *_: 1 / 0)
        assert "Something went wrong" in (await press(table.gm, "GM: +1")).private
        assert [record.levelno for record in caplog.records] == [logging.ERROR]
        caplog.clear()
    assert (await table.card()).text == card.text
    monkeypatch.setattr(sender, "DEFER_AFTER", 0)
    await press(table.gm, "GM: +1")
    told = table.bo.messages[-1]
    assert told.id != card.id
    assert "Alarm 1 / 4" in told.text

    async def dawdle(ctx, control):
        await asyncio.sleep(0.05)
        await ctx.send(Form("Late", control, [TextField("name", "Name")]))
        await ctx.send(Card(File("notes.txt", b"Hush")))

    monkeypatch.setitem(table.services.handlers, TickClock, dawdle)
    seen_by_others = len(table.bo.messages)
    late = await press(table.ana, "GM: +1")
    assert "Continue" in late.buttons
    assert [file.filename for file in late.messages[-1].attachments] == ["notes.txt"]
    assert len(table.bo.messages) == seen_by_others
    assert (await table.card()).text == card.text.replace("0 / 4 ○", "1 / 4 ●")


async def test_a_card_whose_button_plays_once_is_not_put_back_as_it_was(table, monkeypatch):
    monkeypatch.setattr(TickClock, "ONCE", True)
    await begin(table)
    await table.gm.slash("clock", name="Alarm", size=4)
    card, since = await table.card(), len(table.env.http_requests)
    await table.gm.click("GM: +1", card)
    assert edits(table, card, since) == ["webhooks"]
    assert "Alarm 1 / 4" in (await table.card()).text
