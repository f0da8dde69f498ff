import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from scenekeeper.store import campaigns, schema
from scenekeeper.store.database import Database
from scenekeeper.store.tables import metadata

REBUILD = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{}"


def upgrade():
    with op.batch_alter_table("campaign", recreate="always") as batch:
        batch.add_column(sa.Column("extra", sa.Integer))
"""


async def test_an_upgraded_empty_database_is_what_the_models_say(database):
    differences = await database.read(
        lambda connection: compare_metadata(MigrationContext.configure(connection), metadata)
    )
    assert differences == []


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Called to add a migration that rebuilds the parent of every other table."""

    def release():
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions/9999_rebuild.py").write_text(REBUILD.format(schema.REVISIONS[-1]))
        monkeypatch.setattr(schema, "MIGRATIONS", folder)
        monkeypatch.setattr(schema, "REVISIONS", [*schema.REVISIONS, "9999"])

    return release


async def test_an_upgrade_backs_the_file_up_and_keeps_a_rebuilt_tables_children(database_url, tmp_path, next_release):
    old = Database(database_url)
    await old.open()
    await old.write(lambda c: campaigns.bind(c, 1, 1, campaigns.create(c, 1, "lantern", "Kept")))
    await old.close()
    next_release()
    new = Database(database_url)
    await new.open()
    assert (await new.read(lambda c: campaigns.find(c, campaigns.Place(1, 2)))).campaign.name == "Kept"
    await new.close()
    (backup,) = tmp_path.rglob("*before-9999*")
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("SELECT name FROM campaign").fetchall() == [("Kept",)]
        assert copy.execute("SELECT * FROM alembic_version").fetchall() != [("9999",)]
