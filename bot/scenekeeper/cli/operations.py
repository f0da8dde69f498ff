"""`scenekeeper backup`, `restore`, `copy-to` and `doctor`."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from .support import fail, read_config, sentences

if TYPE_CHECKING:
    from ..store.database import Database

T = TypeVar("T")


def backup(file: Annotated[Path, typer.Argument(help="A new file to write.")]) -> None:
    """Copy the whole database into one file. It is safe while the bot is running."""
    from ..hosting.backups import back_up

    _using(read_config().database_url, lambda database: back_up(database, file))
    typer.echo(f"Backed up to {file} ({file.stat().st_size / 1e6:,.1f} MB).")


def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Go back to a backup. Stop the bot first."""
    from ..hosting import backups

    kept = _using(read_config().database_url, lambda database: backups.restore(database, file))
    typer.echo(f"Restored {file}." + (f" The database that it replaced is kept as {kept}." if kept else ""))


def copy_to(
    url: Annotated[str, typer.Argument(help="An empty database: postgresql://user:password@host/name")],
) -> None:
    """Copy the SQLite database to PostgreSQL, and check every row of the copy. Stop the bot first."""
    from ..hosting.backups import copy_into
    from ..hosting.lock import file_lock
    from ..store.database import Database

    with sentences():
        source = Database(read_config().database_url)
        if (file := source.file) is None:
            fail("DATABASE_URL is PostgreSQL already. To move it, use `scenekeeper backup` and then `restore`.")
        with file_lock(source):
            rows = _using(url, lambda target: copy_into(target, file))
    typer.echo(f"Copied and verified {rows:,} rows. Set DATABASE_URL to the new address, and start the bot.")


def doctor(
    discord: Annotated[
        bool, typer.Option("--discord", help="Also ask Discord about the token, the commands and the install settings.")
    ] = False,
) -> None:
    """Check the settings, the database and the backups."""
    from ..hosting.doctor import examine

    config = read_config(warn=False)

    async def report(database: "Database") -> bool:
        healthy, examinations = True, [examine(config, database)]
        if discord:
            from ..hosting.portal import examine_discord

            examinations.append(examine_discord(config))
        for findings in examinations:
            async for verdict, text in findings:
                typer.echo(f"{verdict:8}{text}")
                healthy &= verdict != "problem"
        return healthy

    if not _using(config.database_url, report):
        raise typer.Exit(1)


def _using(url: str, work: Callable[["Database"], Awaitable[T]]) -> T:
    from ..store.database import Database

    async def then_close(database: Database) -> T:
        try:
            return await work(database)
        finally:
            await database.close()

    with sentences():
        return asyncio.run(then_close(Database(url, patient=True)))
