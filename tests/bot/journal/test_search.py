import re

import pytest
from sqlalchemy import select, update

from scenekeeper.store import search
from scenekeeper.store.tables import entities, events
from scenekeeper_rules.core.audience import gms_and
from scenekeeper_rules.core.events import EventRef
from scenekeeper_rules.journal.editing import Parts, create
from scenekeeper_rules.story.log import GmNote, write_note
from tests.support.files import dump
from tests.support.table import open_table


@pytest.fixture(params=["sqlite", "postgres"])
async def either(request):
    url = request.getfixturevalue("database_url" if request.param == "sqlite" else "postgres_url")
    async with open_table(url, "lantern") as opened:
        yield opened


async def found(seat, words):
    """The lines under the heading."""
    return (await seat.slash("journal", search=words)).private.partition("\n")[2]


async def test_a_word_is_found_in_pages_and_log_as_each_user_may_read_them(either):
    gm, ana, bo = either.gm, either.ana, either.bo
    await gm.slash("page", name="Inn", text="The CAFÉ is shut.", secret="Wererats.", reveal=True)
    await gm.slash("note", text="They burn the cafe.")
    await gm.play(lambda t: t.emit(GmNote(text="A whisper.", audience=gms_and(ana.id))))
    for typed in ("cafe", "Café", "CAF"):
        assert "The CAFÉ is shut." in await found(bo, typed)
        assert "They burn the cafe." in await found(bo, typed)
    assert "1 page" in await found(gm, "shut wererats")
    assert "A whisper." in await found(ana, "whisper")
    for typed in ("wererats", "shut wererats", "whisper", "audience", "null", "revealed", "shut burn", str(ana.id)):
        assert "No page or line" in await found(bo, typed), typed
    assert "No page or line" in await found(gm, str(ana.id))
    assert (await bo.slash("journal", search="% _")).refused("letters and numbers")


async def test_a_page_is_found_as_it_now_stands(table, vex):
    card = await table.gm.slash("page", name="Vex", text="A baker.")
    assert "1 page" in await found(table.gm, "baker")
    assert "No page" in await found(table.gm, "smuggler")
    await table.gm.click("Undo", card)
    assert "1 page" in await found(table.gm, "smuggler")
    assert "No page" in await found(table.gm, "baker")


async def test_speech_is_found_once_and_as_its_writer_has_left_it(party):
    said = await party.ana.slash("say", text="The well is dry.")
    for text in ("The well is brimming over.", "The well is brimming."):
        said = await party.ana.submit(await party.ana.click("Edit", said), text=text)
    for word, count in (("well", 1), ("brimming", 1), ("dry", 0), ("over", 0)):
        assert (await found(party.bo, word)).count("The well is") == count, word
    await party.ana.click("Remove", said)
    assert "No page or line" in await found(party.gm, "brimming")


async def test_results_are_paged_with_names_first_and_the_log_newest_first(table):
    await table.ana.play(lambda t: [create(t, f"Hut {n}", Parts(text="A rat.")) for n in range(6)])
    await table.ana.play(lambda t: create(t, "Zed the rat", Parts()))
    await table.gm.play(lambda t: [write_note(t, f"Rat {n}!") for n in range(7)])
    form = await table.bo.click("Search", await table.bo.slash("journal"))
    results = await table.bo.submit(form, words="rat")
    assert results.text.index("Zed the rat") < results.text.index("Hut 0")
    assert [n for n in range(7) if f"Rat {n}!" in results.text] == [2, 3, 4, 5, 6]
    await table.bo.click("Older lines", await table.bo.click("Next", results))
    assert [n for n in range(7) if f"Rat {n}!" in results.text] == [0, 1]
    assert [n for n in range(6) if f"Hut {n}" in results.text] == [4, 5]
    assert "Hut 4" in (await table.bo.click("Open", results)).text


async def test_every_match_is_reached_once_however_far_back(either, monkeypatch):
    monkeypatch.setattr(search, "_FIRST_REACH", 1)
    monkeypatch.setattr(search, "_REFS_AT_ONCE", 2)
    for action in range(12):
        await either.gm.play(lambda t, at=action: [write_note(t, f"Rat {at}.{n}") for n in range(at % 4)])
    results, seen = await either.bo.slash("journal", search="rat"), []
    while seen.extend(re.findall(r"Rat (\S+)", results.text)) or "Older lines" in results.buttons:
        await either.bo.click("Older lines", results)
    assert seen[::-1] == [f"{action}.{n}" for action in range(12) for n in range(action % 4)]


async def test_rows_from_before_the_index_are_listed_at_once_and_indexed_by_the_first_search(either, monkeypatch):
    monkeypatch.setattr(search, "_EVENTS_AT_ONCE", 2)
    await either.gm.slash("page", name="Inn", text="Shut.", secret="Rats.", reveal=True)
    await either.gm.play(lambda t: [write_note(t, f"Shut {n}", secret=n > 3) for n in range(7)])
    database = either.services.database

    def rows(connection):
        return [sorted(connection.execute(select(table)), key=repr) for table in (entities, events)]

    indexed = await database.read(rows)
    await database.write(lambda c: c.execute(update(events).values(words=None, secret_words=None)))
    await database.write(lambda c: c.execute(update(entities).values(heading=None, words=None, secret_words=None)))
    assert "Inn" in (await either.ana.slash("journal")).text
    assert "Shut 3" in await found(either.ana, "shut")
    assert await database.read(rows) == indexed


async def test_erasing_a_user_takes_their_words_out_of_the_index(table):
    await table.ana.slash("page", name="Zebra diary", text="Quagga.", reveal=True)
    await table.ana.click("Delete my data", await table.ana.slash("privacy delete"))
    left = (await dump(table)).lower()
    assert not [word for word in ("zebra", "quagga", str(table.ana.id)) if word in left]


async def test_sqlite_searches_the_log_without_reading_its_bodies(table):
    viewer = await table.ana.look(lambda t: t.actor)

    def plans(connection):
        driver, statements = connection.connection.driver_connection, []
        driver.set_trace_callback(statements.append)
        list(search.event_refs(connection, 1, viewer, {1}, [" rat"], EventRef(9, 0)))
        search.is_behind(connection, 1)
        driver.set_trace_callback(None)
        return [driver.execute(f"EXPLAIN QUERY PLAN {sql}").fetchone()[3] for sql in statements if "FROM event" in sql]

    searching, checking = await table.services.database.write(plans)
    assert "COVERING INDEX ix_event_words" in searching
    assert "INDEX ix_event_unindexed" in checking
