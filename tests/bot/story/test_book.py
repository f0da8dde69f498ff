import base64
import re
from importlib import import_module

import discord
import pytest

from scenekeeper_rules.core.events import Narrated
from scenekeeper_rules.core.scene import ReadAloud
from scenekeeper_rules.journal.pages import Page
from tests.support.files import ROLLS, SYSTEMS, attachment
from tests.support.pictures import BLUE, GREEN, RED, colour_of, give_portrait, noise, opened, picture
from tests.support.places import private_channel

HOSTILE = '"><script>alert(1)</script><img src=https://example.com/x>'


@pytest.fixture
def system():
    return "ubs"


@pytest.fixture(autouse=True)
async def played(table, system):
    await import_module(f"scenekeeper.cogs.{system}.demo").lay_table(table.stage)


async def ask(seat):
    return await seat.click("Book", await seat.slash("recap", everything=True))


async def read(reply):
    assert reply.ephemeral
    return (await attachment(reply))[1].decode()


def pictures_in(html):
    return [base64.b64decode(text) for text in re.findall(r"data:image/webp;base64,([\w+/=]+)", html)]


@pytest.mark.parametrize("system", SYSTEMS)
async def test_the_book_has_chapters_by_session_with_portraits_and_handouts(table, system):
    command, options = ROLLS[system]
    await give_portrait(table.ana, picture(RED, (400, 400)))
    await table.gm.slash("session start", title="The Bridge")
    await table.ana.slash(command, say="I see it", **options)
    await table.gm.slash("page", name="Map", kind="handout", picture=picture(GREEN, (900, 600)), reveal=True)
    await table.gm.slash("session start")
    await table.gm.slash("note", text="Taken back")
    await table.gm.slash("undo")
    await table.gm.slash("note", text="Dawn comes")
    html = await read(await ask(table.bo))
    headings = ["The party", "Prologue", "Session 1: The Bridge", "Session 2", "Journal: handouts"]
    assert re.findall("<h2>(.*?)</h2>", html) == headings
    first, second = html.split("<h2>")[3:5]
    assert ("I see it" in first, "Dawn comes" in second, "Taken back" in html) == (True, True, False)
    assert [colour_of(data) for data in pictures_in(first)] == [GREEN]
    sizes = {(colour_of(data), opened(data).width) for data in pictures_in(html)}
    assert (sizes, len(pictures_in(html))) == ({(RED, 400), (RED, 128), (GREEN, 900), (GREEN, 128)}, 4)
    assert set(re.findall('href="#(.*?)"', html)) <= set(re.findall(' id="(.*?)"', html))


async def test_a_book_holds_only_what_its_reader_may_see(table):
    room = await private_channel(table, table.ana)
    await table.gm.slash("page", name="Inn", text="Zqopen", secret="Zqsecret", picture=picture(GREEN), reveal=True)
    await table.gm.slash("page", name="Zqhidden", picture=picture(BLUE))
    await table.gm.slash("note", text="Zqnote", secret=True)
    await table.gm.at(room).slash("page", name="Zqroom", picture=picture(RED), reveal=True)

    async def held(reply):
        html = await read(reply)
        return set(re.findall(r"Zq(\w+)", html)), set(map(colour_of, pictures_in(html)))

    whole = await ask(table.gm)
    assert await held(whole) == ({"open", "secret", "hidden", "note", "room"}, {RED, GREEN, BLUE})
    assert await held(await ask(table.ana)) == ({"open", "room"}, {RED, GREEN})
    assert await held(await ask(table.bo)) == ({"open"}, {GREEN})
    assert await held(await table.gm.click("Players' copy", whole)) == ({"open"}, {GREEN})
    shared = await table.gm.slash("recap", everything=True, public=True)
    assert await held(await table.bo.click("Book", shared)) == ({"open"}, {GREEN})


async def test_speech_is_as_it_now_stands_and_a_scenes_picture_is_where_it_was_read(table):
    await table.gm.slash("page", name="Ansa", kind="person", picture=picture(GREEN), reveal=True)
    await table.gm.slash("say", text="**Hush.**", **{"as": "Ansa"})
    await table.ana.submit(await table.ana.click("Edit", await table.ana.slash("say", text="Zqfirst")), text="Zqsecond")
    await table.gm.slash("page", name="Belfry", picture=picture(BLUE))
    key = await table.gm.look(lambda t: t.first(Page, name="Belfry").picture)
    await table.gm.play(lambda t: t.emit(ReadAloud(text="Rain", picture=key)))
    html = await read(await ask(table.bo))
    assert (re.findall(r"Zq\w+", html), "Belfry" in html) == (["Zqsecond"], False)
    assert re.search(r'class="face p\w+"[^>]*"Ansa".*<strong>Hush', html, re.DOTALL)
    assert colour_of(pictures_in(html.partition("Zqsecond")[2])[0]) == BLUE


async def test_text_stays_text_and_nothing_is_loaded_from_outside(table):
    await table.gm.slash("session start", title=HOSTILE)
    await table.ana.slash("character rename", name=HOSTILE)
    await table.ana.slash("character set", field="portrait", value="https://example.com/link.png")
    await table.gm.slash("page", name=HOSTILE, text=HOSTILE, secret=HOSTILE, picture=picture(), reveal=True)
    await table.gm.play(lambda t: t.emit(Narrated(speaker=HOSTILE, text="![a](https://example.com/a.png) {{ 6*7 }}")))
    html = await read(await ask(table.gm))
    assert ("<script" in html, "link.png" in html, "{{ 6*7 }}" in html) == (False, False, True)
    assert html.count("&lt;script&gt;") >= 8
    sources = re.findall(r'<img[^>]*? src="?(.....)', html) + re.findall(r"url\((.....)", html)
    assert set(sources) == {"data:"}


async def test_a_book_too_large_gets_smaller_pictures_and_then_a_refusal(table, monkeypatch):
    await table.gm.slash("page", name="Static", picture=noise(), reveal=True)
    assert "scaled down" not in (await ask(table.bo)).text
    monkeypatch.setattr(discord.Interaction, "filesize_limit", property(lambda _: 150_000, lambda *_: None))
    reply = await ask(table.bo)
    html = await read(reply)
    assert "scaled down" in reply.text
    assert len(html.encode()) <= 150_000
    assert 128 < max(opened(data).width for data in pictures_in(html)) < 700
    monkeypatch.setattr(discord.Interaction, "filesize_limit", property(lambda _: 9000, lambda *_: None))
    assert (await ask(table.bo)).refused("a session at a time")
