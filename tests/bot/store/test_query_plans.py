"""No lookup leads through a whole campaign, so a year of play slows no roll."""

import pytest

from scenekeeper.store.source import StoredSource
from scenekeeper_rules.core.source import Campaign, Query


@pytest.fixture
def url(database_url):
    return database_url


@pytest.mark.parametrize("by", ["key", "owner", "parent", "channel", "kind"])
async def test_each_lookup_uses_its_own_index(database, by):
    def plans(connection):
        driver, statements = connection.connection.driver_connection, []
        driver.set_trace_callback(statements.append)
        for is_open in (True, None):
            for last in (None, 10):
                query = Query(**{"kind": "roll", by: "7" if by in ("key", "kind") else 7}, open=is_open)
                StoredSource(connection, Campaign(1, "Old")).entities(query, last)
        driver.set_trace_callback(None)
        return [driver.execute(f"EXPLAIN QUERY PLAN {sql}").fetchone()[3] for sql in statements]

    found = await database.write(plans)
    assert len(found) == 4
    assert all(f"INDEX ix_entity_{by} " in plan for plan in found), found
