"""/privacy delete works on what any release stored."""

import asyncio
import gzip
from functools import partial
from pathlib import Path

import pytest
from sqlalchemy import select

from scenekeeper.games import load_games, registry_of
from scenekeeper.play.files.people import erase_traces, find_traces
from scenekeeper.play.request import Request
from scenekeeper.store import archive, people, tables
from scenekeeper.store.campaigns import Place
from scenekeeper.store.database import Database
from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.character import Character

DATABASES = sorted(Path(__file__).parent.glob("*/database.sqlite.gz"))


def sheets_and_dice(connection):
    ids = connection.scalars(select(tables.campaigns.c.id)).all()
    sheets = [e for id_ in ids for e in archive.all_entities(connection, id_) if isinstance(e, Character)]
    return sheets, [
        e.dice for id_ in ids for logged in archive.whole_log(connection, id_) for e in logged.events if e.dice
    ]


def everything(connection):
    return repr([connection.execute(select(table)).all() for table in tables.metadata.tables.values()])


@pytest.mark.parametrize("packed", DATABASES, ids=lambda file: file.parent.name)
async def test_a_player_s_names_and_words_leave_its_database(packed, tmp_path):
    file, house = tmp_path / "old.db", registry_of(load_games())
    file.write_bytes(gzip.decompress(packed.read_bytes()))
    database = Database(f"sqlite:///{file}")
    try:
        await database.open()
        named = select(tables.actions.c.user_id).where(tables.actions.c.user_name == "Ana")
        anas = await database.read(lambda connection: set(connection.scalars(named)))
        sheets, dice = await database.read(sheets_and_dice)
        for ana in anas:
            for traces in await asyncio.to_thread(find_traces, database.url, ana, house.games):
                await erase_traces(database, Request(house, Place(0, 0), Actor(ana, "Ana"), 2**62), traces)
            await database.write(partial(people.drop_loose_rows, user=ana))
        left, (sheets_now, dice_now) = await database.read(everything), await database.read(sheets_and_dice)
    finally:
        await database.close()
    hers = {sheet.name for sheet in sheets if sheet.owner in anas}
    assert len([sheet for sheet in sheets if sheet.owner in anas]) >= 4
    assert not [text for text in (*hers, "Ana", *map(str, anas)) if text in left]
    assert [s.entries for s in sheets if s.owner not in (*anas, None)] == [s.entries for s in sheets_now if s.owner]
    assert dice_now == dice
