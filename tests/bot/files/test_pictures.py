import time

import pytest

from scenekeeper.play import pictures
from scenekeeper.play.files.sweeping import sweep
from scenekeeper.respond.router import on
from scenekeeper.store.pictures import fetch
from scenekeeper.ui.blocks import Card, Picture, Section, Select
from scenekeeper.ui.control import Control, ControlPacker
from scenekeeper_rules.core.character import Character
from scenekeeper_rules.core.moves.characters import create
from scenekeeper_rules.core.pictures import Quota
from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.refusal import Refusal
from tests.support.files import rows
from tests.support.pictures import BLUE, GREEN, RED, colour_of, give_portrait, opened, picture, shown_pictures


@pytest.fixture(autouse=True)
async def mira(table):
    await table.ana.play(lambda t: create(t, "Mira"))


async def sheet(table):
    return await table.gm.look(lambda t: t.first(Character, name="Mira"))


async def stored(table):
    return [colour_of(row.data) for row in (await rows(table)).get("picture", [])]


async def swept(table, hours=2):
    await sweep(table.services.database, {table.guild.id}, lambda _: True, int(time.time()) + hours * 3600)
    return set(await stored(table))


async def test_an_uploaded_portrait_is_scaled_and_shown_to_everyone(table):
    reply = await give_portrait(table.ana, picture(RED, (2000, 1000)))
    assert "Ana gives Mira a new portrait." in reply.private
    assert "portrait" not in table.bo.screen
    assert "secret" not in table.bo.screen
    for message in (reply.message, (await table.bo.slash("sheet", character="Mira")).message):
        (shown,) = await shown_pictures(message)
        assert (colour_of(shown), opened(shown).size) == (RED, (512, 256))


async def test_a_link_and_an_upload_replace_each_other_and_none_removes_either(table):
    await table.ana.slash("character set", field="portrait", value="https://example.com/mira.png")
    await give_portrait(table.ana, picture())
    assert (await sheet(table)).portrait == ""
    await give_portrait(table.ana, None, pronouns="she/her")
    assert (await sheet(table)).picture
    await give_portrait(table.ana, None, portrait="https://example.com/other.png")
    assert ((await sheet(table)).picture, (await sheet(table)).portrait) == ("", "https://example.com/other.png")
    await give_portrait(table.ana, picture())
    await give_portrait(table.ana, None, portrait="None")
    assert "Ana clears Mira's portrait." in table.ana.screen
    assert not (await table.ana.slash("sheet")).message.parts(11)


async def test_what_is_no_picture_changes_nothing_and_the_form_opens_again(table):
    reply = await give_portrait(table.ana, ("mira.png", b"not a picture"), pronouns="she/her")
    assert reply.refused("PNG, JPEG, WebP or GIF")
    assert ((await sheet(table)).pronouns, await stored(table)) == ("", [])
    await table.ana.submit(await table.ana.click("Try again", reply), picture=picture())
    assert ((await sheet(table)).pronouns, await stored(table)) == ("she/her", [RED])


async def test_a_picture_is_swept_only_once_undo_cannot_bring_it_back(table):
    await give_portrait(table.ana, picture(RED))
    await give_portrait(table.ana, picture(GREEN))
    assert (await give_portrait(table.ana, picture(BLUE), name=" ")).ephemeral
    assert await swept(table, hours=0) == {RED, GREEN, BLUE}
    assert await swept(table) == {RED, GREEN}
    await table.ana.slash("undo")
    assert await swept(table) == {RED}
    (shown,) = await shown_pictures((await table.ana.slash("sheet")).message)
    assert colour_of(shown) == RED


@pytest.mark.parametrize(("quota", "words"), [("CAMPAIGN_QUOTA", "A campaign keeps"), ("PLAYER_QUOTA", "A player")])
async def test_past_a_quota_a_picture_is_refused_until_one_has_been_let_go(table, monkeypatch, quota, words):
    monkeypatch.setattr(pictures, quota, Quota(2, 1))
    await give_portrait(table.ana, picture(RED))
    await give_portrait(table.ana, picture(GREEN))
    assert (await give_portrait(table.ana, picture(BLUE))).refused(words)
    assert set(await stored(table)) == {RED, GREEN}
    monkeypatch.setattr(pictures, "UNUSED_LASTS", -1)
    await give_portrait(table.ana, picture(BLUE))
    assert BLUE in await stored(table)


async def test_a_key_is_worth_nothing_in_another_campaign_or_server(table):
    await give_portrait(table.ana, picture())
    key, home = (await sheet(table)).picture, await table.gm.look(lambda t: t.campaign.id)

    async def fetched(guild, campaign):
        return list(await table.services.database.read(lambda c: fetch(c, guild, campaign, [key])))

    assert await fetched(table.guild.id, home) == [key]
    assert await fetched(table.guild.id + 1, home) == await fetched(table.guild.id, home + 1) == []


class Gallery(Control):
    CODE = "test.gallery"

    key: str


@on(Gallery)
async def gallery(ctx, control):
    if ctx.values:
        raise Refusal("Not that one.")
    # Its button was packed for no campaign, and looking finds the one whose pictures these are.
    await ctx.look(lambda table: table.campaign)
    shown, gone = Picture(control.key, "Mira"), Picture("0" * 32, "Gone")
    blocks = [shown, Section("Beside", shown), gone, Section("Alone", gone), Picture("", "None")]
    await ctx.send(Card(blocks, Select("Pick", control, [Option("one")])))


async def test_a_panel_keeps_its_pictures_when_a_pick_redraws_it(table):
    await give_portrait(table.ana, picture())
    panel = await table.ana.slash("sheet")
    control = Gallery(key=(await sheet(table)).picture)
    panel.message.handle._message.components[0]["components"].append(
        {"type": 1, "components": [{"type": 2, "style": 1, "label": "Go", "custom_id": ControlPacker(0).pack(control)}]}
    )
    panel = await table.ana.click("Go", panel)
    assert (panel.text, len(panel.message.attachments)) == ("Beside\nAlone", 1)
    assert (await table.ana.select("Pick", "one", on=panel)).refused("Not that one")
    assert [colour_of(data) for data in await shown_pictures(panel.message)] == [RED, RED]
