"""Under load, a transaction waits for a connection no longer than those that asked after it."""

import asyncio
from itertools import count

from sqlalchemy import text

from scenekeeper.store.database import Database


async def test_postgresql_serves_transactions_in_the_order_in_which_they_asked(postgres_url):
    database, tickets, served = Database(postgres_url), count(), []

    async def take_turns(times):
        for _ in range(times):
            ticket = next(tickets)
            await database.write(lambda c, ticket=ticket: (served.append(ticket), c.execute(text("SELECT 1"))))

    try:
        # Connecting takes its own time, so all ten connections are made first.
        await asyncio.gather(*(database.read(lambda c: c.execute(text("SELECT pg_sleep(0.2)"))) for _ in range(30)))
        await asyncio.gather(*(take_turns(20) for _ in range(40)))
    finally:
        await database.close()
    assert len(served) == 800
    assert max(place - ticket for place, ticket in enumerate(served)) <= 10
