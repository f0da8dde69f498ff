"""The life of the bot's process, from taking its database to a clean stop."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

from ..client import Scenekeeper
from ..respond.card_drawing import CardLocation
from ..respond.permissions import invite_link, user_install_link
from ..respond.registering import allows_user_installs
from ..store import posts
from ..store.address import caveat
from ..store.errors import Unavailable
from .backups import back_up_daily
from .lock import file_lock

# asyncio's own loop allocates 256 kB for each read of a socket, which on PostgreSQL fragments the heap without end.
# uvloop does not, and is quicker, but there is none for Windows.
if sys.platform == "win32":
    run_loop = asyncio.run
else:
    import uvloop

    run_loop = uvloop.run

log = logging.getLogger(__name__)

# A card can be this many seconds behind when its bot is killed.
_CARD_LAG = 60


async def live(bot: Scenekeeper, say: Callable[[str], None]) -> None:
    """Runs the bot until SIGTERM or Ctrl+C, and then until what was in flight is finished."""
    config, database = bot.config, bot.services.database
    async with AsyncExitStack() as stack:
        stack.enter_context(file_lock(database))
        await stack.enter_async_context(bot)
        if config.metrics_port:
            from .metrics import serving_metrics

            await stack.enter_async_context(serving_metrics(bot))
        playing = asyncio.create_task(_play(bot, say))
        stopping = asyncio.create_task(_told_to_stop())
        await asyncio.wait([playing, stopping], return_when=asyncio.FIRST_COMPLETED)
        if not playing.done():
            log.info("Stopping, once what is in flight is finished")
            await bot.close()
            playing.cancel()
        with suppress(asyncio.CancelledError):
            await playing


async def _play(bot: Scenekeeper, say: Callable[[str], None]) -> None:
    await bot.login(bot.config.token)
    say(f"Invite the bot to a server: {invite_link(bot.application_id or 0)}")
    if allows_user_installs(bot.application):
        say(f"Take /r and /odds anywhere, on your own account: {user_install_link(bot.application_id or 0)}")
    log.info("Keeping campaigns in %s", bot.services.database)
    if warning := caveat(bot.services.database.url):
        log.warning(warning)
    chores = asyncio.create_task(_chores(bot))
    try:
        await bot.connect()
    finally:
        chores.cancel()


async def _chores(bot: Scenekeeper) -> None:
    await bot.wait_for("connect")
    await asyncio.gather(_refresh_recent_cards(bot), back_up_daily(bot.services.database, bot.config.backups_kept))


async def _told_to_stop() -> None:
    told = asyncio.Event()
    # Windows has no such handlers, and there Ctrl+C cancels `live`, which closes the bot just the same.
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, told.set)
    await told.wait()


async def _refresh_recent_cards(bot: Scenekeeper) -> None:
    """Redraws the cards played on last, since a bot that was killed may have saved rolls that it never showed."""
    with suppress(Unavailable):
        cards = await bot.services.database.read(posts.last_played)
        newest_first = sorted((card for card in cards if bot.config.serves(card[0])), key=lambda card: -card[3])
        for guild, campaign, channel, at in newest_first:
            if at >= newest_first[0][3] - _CARD_LAG:
                bot.services.scene_cards.refresh(CardLocation(guild, campaign, channel))
