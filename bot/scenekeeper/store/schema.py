"""Bringing a database's schema up to this release's."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from .errors import CannotOpen

MIGRATIONS = Path(__file__).parent / "migrations"
# A migration's file name starts with its revision, so an up-to-date database never has to load Alembic.
REVISIONS = sorted(file.name[:4] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))
_MIGRATION_LOCK = 0x5CE7E


def revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found and found not in REVISIONS:
        raise CannotOpen("This database was written by a newer Scenekeeper, so update Scenekeeper to use it.")
    return found


def upgrade(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Shards that start together take turns, however long an upgrade is.
        connection.execute(text("SET LOCAL lock_timeout = 0"))
        connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
    if revision(connection) == REVISIONS[-1]:
        return
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def upgrade_file(engine: Engine) -> None:
    """Upgrades a SQLite file, after copying one that holds anything."""
    file = Path(str(engine.url.database))
    file.parent.mkdir(parents=True, exist_ok=True)
    with engine.connect() as connection:
        with connection.begin():
            found = revision(connection)
        if found == REVISIONS[-1]:
            return
        driver = connection.connection.driver_connection
        assert isinstance(driver, sqlite3.Connection)
        if found:
            with closing(sqlite3.connect(file.with_name(f"{file.name}.before-{REVISIONS[-1]}"))) as copy:
                driver.backup(copy)
        # Rebuilding a parent table with foreign keys on would silently delete its children.
        driver.execute("PRAGMA foreign_keys = OFF")
        try:
            with connection.begin():
                upgrade(connection)
                if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise CannotOpen(f"Upgrading {file} would break its references, so it was left as it was.")
        finally:
            driver.execute("PRAGMA foreign_keys = ON")
