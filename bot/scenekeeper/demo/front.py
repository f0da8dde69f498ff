"""The demo's address: a relay on loopback to simcord's preview, which adds the files in `page/` to its page."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web

if TYPE_CHECKING:
    import simcord

_LOOPBACK = "127.0.0.1"
_FILES = {"follow.js": "text/javascript", "rejoin.js": "text/javascript", "toolbar.css": "text/css"}
_TAGS = b"""<link rel="stylesheet" href="/demo/toolbar.css">
<script type="module" src="/demo/follow.js"></script>
<script type="module" src="/demo/rejoin.js"></script>
"""
# These describe one connection, and not what is sent over it.
_NOT_RELAYED = {"connection", "content-length", "keep-alive", "transfer-encoding"}


class Front:
    """One address for whichever preview is showing. It admits nobody itself: simcord judges every request."""

    def __init__(self, client: aiohttp.ClientSession) -> None:
        self._client = client
        self._behind: str | None = None
        self._capability: str | None = None
        self.port = 0

    @property
    def url(self) -> str:
        """Where to browse. It holds simcord's token, and is the same for every preview."""
        return f"http://{_LOOPBACK}:{self.port}/#{self._capability}"

    @asynccontextmanager
    async def showing(self, preview: "simcord.Preview") -> AsyncIterator[None]:
        """Opens a preview, and relays to it."""
        # Each takes on the first one's token, so that a page that is open can go on to the next.
        self._capability = preview.capability = self._capability or preview.capability
        async with preview:
            self._behind = urlsplit(preview.url).netloc
            try:
                yield
            finally:
                self._behind = None

    async def relay(self, request: web.Request) -> web.Response:
        if not self._behind:
            raise web.HTTPServiceUnavailable
        try:
            async with self._client.request(
                request.method,
                f"http://{self._behind}{request.rel_url.raw_path_qs}",
                headers=self._readdressed(request.headers, self._behind),
                data=request.content if request.body_exists else None,
                allow_redirects=False,
            ) as answer:
                body = await answer.read()
        except aiohttp.ClientError as error:
            raise web.HTTPBadGateway from error
        if request.path == "/":
            body = body.replace(b"</head>", _TAGS + b"</head>", 1)
        return web.Response(status=answer.status, body=body, headers=_relayed(answer.headers))

    def _readdressed(self, headers: Mapping[str, str], behind: str) -> dict[str, str]:
        """Puts simcord's address for this one's. Any other host or origin is left for simcord to refuse."""
        # A browser leaves out port 80.
        ours = {f"{name}:{self.port}".removesuffix(":80") for name in (_LOOPBACK, "localhost")}
        relayed = {"host": ""} | _relayed(headers)
        for header, scheme in (("host", ""), ("origin", "http://")):
            if relayed.get(header) in {scheme + host for host in ours}:
                relayed[header] = scheme + behind
        return relayed


@asynccontextmanager
async def open_front(port: int) -> AsyncIterator[Front]:
    """Listens on this port of the loopback address, or with 0 on a free one."""
    async with aiohttp.ClientSession() as client:
        front, app = Front(client), web.Application()
        app.add_routes([web.get("/demo/{name}", _file), web.route("*", "/{path:.*}", front.relay)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, _LOOPBACK, port).start()
            front.port = runner.addresses[0][1]
            yield front
        finally:
            await runner.cleanup()


def _relayed(headers: Mapping[str, str]) -> dict[str, str]:
    return {name.lower(): value for name, value in headers.items() if name.lower() not in _NOT_RELAYED}


async def _file(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if name not in _FILES:
        raise web.HTTPNotFound
    text = (files(__package__) / "page" / name).read_text(encoding="utf-8")
    return web.Response(text=text, content_type=_FILES[name], headers={"Cache-Control": "no-store"})
