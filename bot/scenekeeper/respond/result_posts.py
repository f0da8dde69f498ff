"""Remembering which message shows which result, without making a roll wait for a write of its own."""

import asyncio
import logging
from collections.abc import Sequence

from sqlalchemy.exc import IntegrityError

from ..store import posts
from ..store.database import Database
from ..store.errors import Unavailable
from ..store.posts import Post

log = logging.getLogger(__name__)


class ResultPosts:
    """The messages of results. Those of all campaigns are written together, at most once a pause.

    A crash loses the last pause's, and a change to one of those results is then a new message.
    """

    def __init__(self, database: Database, pause: float) -> None:
        self._database, self._pause = database, pause
        self._unwritten: list[tuple[int, Post]] = []
        self._writing = asyncio.Lock()
        self._soon: asyncio.Task[None] | None = None

    def note(self, campaign: int, shown: Sequence[Post]) -> None:
        self._unwritten += ((campaign, post) for post in shown)
        self._soon = self._soon or asyncio.create_task(self._write_soon())

    async def write(self, campaign: int = 0, shown: Sequence[Post] = ()) -> None:
        """Writes these at once, after all that have been noted. Whoever is about to read calls it first."""
        self._unwritten += ((campaign, post) for post in shown)
        async with self._writing:
            batch, self._unwritten = self._unwritten, []
            try:
                if batch:
                    await self._database.run_briefly(lambda connection: posts.remember_replies(connection, batch))
            except (Unavailable, IntegrityError) as error:
                log.warning("Could not remember the messages of %s results and questions: %r", len(batch), error)

    async def close(self) -> None:
        if self._soon:
            self._soon.cancel()
        await self.write()

    async def _write_soon(self) -> None:
        await asyncio.sleep(self._pause)
        self._soon = None
        await self.write()
