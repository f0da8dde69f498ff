import re

import pytest
from simcord.http.routes import interactions

from scenekeeper_rules.core.moves import characters
from tests.support import webhooks
from tests.support.files import SYSTEMS, download
from tests.support.messages import assert_fits
from tests.support.pictures import GREEN, colour_of, give_portrait, picture, shown_pictures
from tests.support.places import private_channel, thread_in
from tests.support.speech import in_public, speeches, stored, without_webhooks

LINK = "https://example.com/mira.png"
LONGEST = ("||" + "zz zz, zz. " * 400)[:3997] + "z||"


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_player_speaks_as_their_character_and_a_gm_as_the_narrator(demo):
    ana, gm = demo.ana, demo.gm
    await ana.slash("character set", field="portrait", value=LINK)
    before = len(in_public(ana))
    assert (await ana.slash("say", text="*Hush.*")).ephemeral
    card = await demo.card()
    offered = card if "Say" in card.buttons else await gm.click("More", card)
    await gm.submit(await gm.click("Say", offered), text="Rain.\n\n||Thunder.||")
    assert speeches(demo.bo) == [(ana.hero, "*Hush.*"), ("Narrator", "Rain.\n\n||Thunder.||")]
    assert [stored(message).author_avatar for message in in_public(ana)[before:]] == [LINK, None]
    log = (await demo.bo.slash("log")).text
    assert f"{ana.hero} (Ana): Hush." in log
    assert "Narrator (GM): Rain. (spoiler)" in log


async def test_only_a_gm_speaks_as_anyone(party):
    gm, ana = party.gm, party.ana
    await ana.play(lambda table: characters.create(table, "Tam"))
    await ana.slash("say", text="One", **{"as": "mira"})
    await gm.slash("say", text="Two", **{"as": "Osk"})
    for voice, cause in (("Osk", "not your character"), ("narrator", "Only a GM"), ("Nobody", "no character")):
        assert (await ana.slash("say", text="No", **{"as": voice})).refused(cause)
    assert "New character" in (await party.cy.slash("say", text="No")).buttons
    assert speeches(gm) == [("Mira", "One"), ("Osk", "Two")]
    assert "Osk (GM): Two" in (await ana.slash("log")).text


async def test_the_form_offers_who_speaks_and_say_more_keeps_to_them(party):
    gm = party.gm
    said = await gm.submit(await gm.slash("say"), text="One", **{"as": "Osk"})
    await gm.submit(await gm.click("Say more", said), text="Two")
    assert speeches(gm) == [("Osk", "One"), ("Osk", "Two")]
    assert "as" not in (await party.ana.slash("say")).form
    assert (await party.ana.submit(await party.ana.slash("say"), text=" \u200b")).refused("empty")


async def test_a_hidden_page_gives_away_only_its_name(party):
    gm, ana = party.gm, party.ana
    await gm.slash("page", name="The Duke", kind="person", text="A vampire", picture=picture(GREEN))
    assert len(await ana.suggest("say", "as")) == 1
    (key,) = await gm.suggest("say", "as", "duke")
    for typed in (key, "The Duke"):
        assert (await ana.slash("say", text="No", **{"as": typed})).refused("no character called")
    await gm.slash("say", text="Good evening.", **{"as": key})
    assert speeches(ana) == [("The Duke", "Good evening.")]
    exported = (await download(ana, "campaign export"))[1].decode()
    assert "vampire" not in exported
    assert not re.search(r'"picture":"[^"]', exported)
    await gm.slash("page", name="The Duke", reveal=True)
    await gm.slash("say", text="Behold.", **{"as": "the duke"})
    assert [colour_of(data) for data in await shown_pictures(in_public(ana)[-1])] == [GREEN]


async def test_an_uploaded_portrait_is_shown_on_a_card_and_outlasts_an_edit(party):
    ana = party.ana
    await give_portrait(ana, picture(GREEN))
    said = await ana.slash("say", text="Hush.")
    await ana.submit(await ana.click("Edit", said), text="Louder.")
    card = in_public(ana)[-1]
    assert card.text.strip() == "Mira\n> Louder."
    assert [colour_of(data) for data in await shown_pictures(card)] == [GREEN]


@pytest.mark.parametrize("has_webhooks", [True, False])
async def test_the_longest_speech_arrives_whole_hidden_and_without_a_ping(party, has_webhooks):
    ana = party.ana if has_webhooks else party.ana.at(await without_webhooks(party))
    await ana.slash("say", text=LONGEST)
    shown = in_public(ana)
    assert_fits(*shown)
    assert bool(speeches(ana)) == has_webhooks
    assert all(len(message.handle.content) <= 2000 for message in shown)
    assert sum(message.markdown.count("z") for message in shown) == LONGEST.count("z")
    assert not any("z" in re.sub(r"\|\|.+?\|\|", "", message.markdown) for message in shown)
    await ana.slash("say", text=f"@everyone <@{party.bo.id}> <@&{party.guild.id}>")
    assert not in_public(ana)[-1].pings
    assert (await ana.slash("say", text=LONGEST + "z")).refused("limit is 4,000")


async def test_a_thread_is_spoken_in_through_its_channels_one_webhook(party):
    thread = party.ana.at(await thread_in(party, party.channel, party.gm, party.ana))
    await party.ana.slash("say", text="Here")
    said = await thread.slash("say", text="Ther")
    await thread.submit(await thread.click("Edit", said), text="There")
    assert (speeches(party.ana), speeches(thread)) == ([("Mira", "Here")], [("Mira", "There")])
    assert len(party.env.backend.webhooks) == 1
    assert "There" not in (await party.bo.slash("log")).text


async def test_speech_that_a_webhook_puts_in_another_channel_is_taken_back(party, monkeypatch):
    monkeypatch.setattr(interactions, "_incoming_webhook", webhooks.as_simcord_has_it)
    thread = party.ana.at(await thread_in(party, party.channel))
    assert "Hush" in (await thread.slash("say", text="Hush")).public
    assert not speeches(party.ana)
    monkeypatch.undo()


@pytest.mark.parametrize("name", ["Lord Discord", "clyde", "Everyone"])
async def test_a_name_that_discord_refuses_is_shown_on_a_card(table, name):
    await table.ana.play(lambda t: characters.create(t, name))
    assert (await table.ana.slash("say", text="Hush")).public.startswith(f"{name}\n> Hush")
    assert not table.env.backend.webhooks


async def test_a_deleted_webhook_is_replaced_and_a_full_channel_gets_a_card(party):
    ana, backend = party.ana, party.env.backend
    first = await ana.slash("say", text="One")
    backend.delete_webhook(next(iter(backend.webhooks)))
    await ana.slash("say", text="Two")
    assert speeches(ana) == [("Mira", "One"), ("Mira", "Two")]
    assert "could not change the message" in (await ana.click("Remove", first)).private
    assert "One" not in (await ana.slash("log")).text
    full = await private_channel(party, ana)
    for number in range(15):
        backend.create_webhook(full.id, f"Other {number}", party.gm.id)
    assert "Three" in (await ana.at(full).slash("say", text="Three")).public
    assert len(backend.webhooks) == 16


@pytest.mark.parametrize(("method", "status", "code"), [("POST", 400, 30007), ("GET", 403, 50013)])
async def test_whatever_discord_refuses_of_a_webhook_the_words_are_posted_once(party, method, status, code):
    party.env.inject_error(method, "/channels/*/webhooks", status=status, code=code)
    await party.ana.slash("say", text="Hush")
    assert [message.text.strip() for message in in_public(party.bo)] == ["Mira\n> Hush"]


async def test_speaking_or_rolling_brings_back_a_character_who_is_away(scene):
    ana = scene.ana
    await ana.slash("character away")
    for command, options in (("say", {"text": "Wait for me."}), ("ubs check", {"stat": "swift"})):
        assert "Mira is back with the party." in (await ana.slash(command, **options)).public
        assert "Mira" in (await scene.card()).text
        await scene.gm.slash("undo")
        assert "Mira" not in (await scene.card()).text
