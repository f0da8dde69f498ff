"""A SQLite file that has been through every migration, since migrating one takes longer than most tests."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import NullPool, create_engine

from scenekeeper.store import schema


@cache
def empty_database():
    """Its bytes."""
    with TemporaryDirectory() as folder:
        engine = create_engine(f"sqlite:///{Path(folder) / 'empty.db'}", poolclass=NullPool)
        with engine.begin() as connection:
            schema.upgrade(connection)
        return Path(engine.url.database).read_bytes()
