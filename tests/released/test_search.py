"""What 0.1.0 logged can be searched."""

import gzip
from pathlib import Path

from sqlalchemy import select

from scenekeeper.play.searching import catch_up
from scenekeeper.store.database import Database
from scenekeeper.store.tables import campaigns, events


async def test_every_event_of_an_old_database_gains_its_words(tmp_path):
    file = tmp_path / "old.db"
    file.write_bytes(gzip.decompress((Path(__file__).parent / "0.1.0/database.sqlite.gz").read_bytes()))
    database = Database(f"sqlite:///{file}")
    await database.open()
    for campaign in await database.read(lambda connection: connection.scalars(select(campaigns.c.id)).all()):
        await catch_up(database, campaign)
    rows = await database.read(lambda connection: connection.execute(select(events)).all())
    await database.close()
    assert len(rows) > 100
    assert {row.tag for row in rows if not (row.words or row.secret_words)} <= {"story.recapped"}
