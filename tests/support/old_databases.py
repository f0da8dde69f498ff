"""A release's recorded database, as that release would have left it on either kind."""

import gzip
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine

from scenekeeper.store import copying, schema
from scenekeeper.store.database import Database


async def lay_down(recorded, url):
    """Fills an empty database from a gzipped SQLite file, at that file's revision."""
    data, database = gzip.decompress(recorded.read_bytes()), Database(url)
    if database.file:
        database.file.write_bytes(data)
        return
    with TemporaryDirectory() as scratch:
        (file := Path(scratch) / "old.db").write_bytes(data)
        with create_engine(f"sqlite:///{file}", poolclass=NullPool).connect() as source:
            await database.write(lambda target: _copy(source, target))
    await database.close()


def _copy(source, target):
    config, tables = Config(attributes={"connection": target}), MetaData()
    config.set_main_option("script_location", str(schema.MIGRATIONS))
    command.upgrade(config, schema.revision(source))
    tables.reflect(source)
    for table in tables.sorted_tables:
        if table.name != "alembic_version" and (rows := source.execute(table.select()).mappings().all()):
            target.execute(table.insert(), [dict(row) for row in rows])
    copying.set_last_campaign_id(target, copying.last_campaign_id(source))
