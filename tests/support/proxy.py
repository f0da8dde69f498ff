"""A loopback proxy in front of the tests' PostgreSQL, which counts round trips and can go silent as a network does."""

import asyncio
from contextlib import asynccontextmanager, suppress
from functools import partial

from sqlalchemy import make_url


class Link:
    """What is sent while it is stalled is lost, and so is all that follows on that connection, its closing too."""

    def __init__(self, url):
        self._target, self.url = make_url(url), None
        self.stalled = False
        # It stalls just after it has passed these bytes on.
        self.stall_after = None
        # How often a client has spoken after the server had.
        self.round_trips = 0
        self._writers = []

    def mend(self):
        """New connections work. The server is told of those that were lost."""
        self.stalled, self.stall_after = False, None
        for writer in self._writers:
            writer.close()

    async def serve(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection(self._target.host, self._target.port)
        self._writers += [writer, far_writer]
        waiting = False

        def passed(*, from_client):
            nonlocal waiting
            self.round_trips += from_client and not waiting
            waiting = from_client

        await asyncio.gather(
            self._forward(reader, far_writer, partial(passed, from_client=True)),
            self._forward(far_reader, writer, partial(passed, from_client=False)),
        )

    async def _forward(self, reader, writer, passed):
        with suppress(OSError):
            while data := await reader.read(65536):
                if self.stalled:
                    return
                passed()
                writer.write(data)
                self.stalled = bool(self.stall_after and self.stall_after in data)
        if not self.stalled:
            writer.close()


@asynccontextmanager
async def link_to(url):
    link = Link(url)
    async with await asyncio.start_server(link.serve, "127.0.0.1", 0) as server:
        near = make_url(url).set(port=server.sockets[0].getsockname()[1])
        link.url = near.render_as_string(hide_password=False)
        try:
            yield link
        finally:
            link.mend()
