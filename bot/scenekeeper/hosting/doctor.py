"""What `scenekeeper doctor` looks at. It changes nothing, and does not contact Discord."""

import platform
import shutil
import sqlite3
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from scenekeeper_rules.core.model import Stored
from scenekeeper_rules.core.refusal import Refusal

from .. import __version__
from ..games import chosen_keys, load_games
from ..settings import Config, unread_lines
from ..store import schema
from ..store.address import caveat
from ..store.database import Database
from ..store.errors import CannotOpen, Unavailable
from ..store.tables import actions, campaigns, entities
from .backups import daily_backups
from .files import draft_beside, opened, require_sound

# The first with RETURNING.
_OLDEST_SQLITE = (3, 35)
_LOW_DISK = 100_000_000


class Finding(NamedTuple):
    """One line of the doctor's report."""

    verdict: Literal["ok", "note", "problem"]
    text: str


async def examine(config: Config, database: Database) -> AsyncIterator[Finding]:
    yield Finding("ok", f"Scenekeeper {__version__} on Python {platform.python_version()}.")
    for unread in unread_lines():
        yield Finding("problem", unread)
    yield _token(config.token)
    yield _games(config.games)
    if warning := caveat(database.url):
        yield Finding("note", warning)
    try:
        for finding in _file(database.file, config) if database.file else await database.read(_contents):
            yield finding
    except CannotOpen as error:
        yield Finding("problem", str(error))
    except (DBAPIError, OSError, Unavailable) as error:
        yield Finding("problem", str(database.cannot_use(error)))


def _token(token: str) -> Finding:
    if not token:
        return Finding("note", "DISCORD_TOKEN is not set, so only the demo will run.")
    if token.count(".") != 2:
        return Finding(
            "note", "DISCORD_TOKEN does not look like a bot's token, which has three parts with dots between."
        )
    return Finding("ok", "DISCORD_TOKEN is set.")


def _games(setting: str) -> Finding:
    try:
        titles = [game.rules.title for game in load_games(chosen_keys(setting))]
    except Refusal as refusal:
        return Finding("problem", str(refusal))
    return Finding("ok", f"Games: {', '.join(titles)}.")


def _file(file: Path, config: Config) -> Iterator[Finding]:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise CannotOpen(f"This Python has SQLite {sqlite3.sqlite_version}, and Scenekeeper needs 3.35 or newer.")
    folder = next(folder for folder in file.absolute().parents if folder.exists())
    with draft_beside(folder / file.name):
        free = shutil.disk_usage(folder).free
    yield Finding("ok" if free > _LOW_DISK else "problem", f"{folder} can be written, with {free / 1e6:,.0f} MB free.")
    if not file.exists():
        yield Finding("note", f"There is no database at {file} yet. The first run makes it.")
        return
    require_sound(file)
    yield Finding("ok", f"{file} ({file.stat().st_size / 1e6:,.1f} MB) passes its integrity check.")
    with opened(file) as connection:
        yield from _contents(connection)
    if backups := daily_backups(file):
        yield Finding("ok", f"The newest of {len(backups)} daily backups is {backups[-1]}.")
    else:
        yield Finding("note", "There is no daily backup yet." if config.backups_kept else "Daily backups are off.")


def _contents(connection: Connection) -> list[Finding]:
    if schema.revision(connection) != schema.REVISIONS[-1]:
        return [Finding("note", "The database answers. The next run brings its tables up to date.")]
    counts = [connection.scalar(select(func.count()).select_from(table)) for table in (campaigns, actions)]
    stored = select(*entities.c["campaign_id", "id", "tag", "version", "body"]).execution_options(yield_per=2000)
    unreadable = [row[:2] for row in connection.execute(stored) if not _readable(*row[2:])]
    if unreadable:
        first = "the first is number {1} of campaign {0}".format(*unreadable[0])
        return [Finding("problem", f"{len(unreadable):,} sheets, scenes or rolls cannot be read; {first}.")]
    return [Finding("ok", "Campaigns: {:,}. Actions: {:,}. Every sheet and scene can be read.".format(*counts))]


def _readable(tag: str, version: int, body: str) -> bool:
    try:
        Stored.decode(tag, version, body)
    except (Refusal, ValidationError):
        return False
    return True
