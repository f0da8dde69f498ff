"""Saying in plain lines what a file holds, for `scenekeeper check`."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath
from typing import Any

from ..core import limits
from ..core.names import counted, listed
from ..core.refusal import Refusal
from ..core.table import Game
from ..files import reports
from ..files.kinds import ADVENTURE, TABLE
from ..files.texts import read_table_file, text_kind, text_of
from .held import kind_of
from .importing import tally
from .keys import Keys, KnownGames
from .outline import outline_of
from .preview import PrepCopy, Preview, preview
from .reading import game_named
from .sorting import Notice


def understood(data: bytes, games: Sequence[Game[Any]], filename: str) -> Iterable[str]:
    """What any kind of file holds. A table is known by its name's ending, unless it is Foundry's."""
    kind = text_kind(data, filename)
    if kind is ADVENTURE:
        return _adventure(data, games, filename)
    return _table(data, filename) if kind is TABLE else reports.understood(data, games, filename)


def _adventure(data: bytes, games: Sequence[Game[Any]], filename: str) -> Iterator[str]:
    """A file that names no game is listed as the first game reads it, and checked for each of the others."""
    named, known = game_named(outline_of(text_of(data, ADVENTURE))), KnownGames.of(games)
    wanted = [game for game in games if not named or Keys(game, known).is_game(named)]
    if not wanted:
        raise Refusal(f"Its Game is “{named[: limits.NAME]}”, but it must be {listed((g.key for g in games), 'or')}.")
    faults: set[Notice] = set()
    for game in wanted:
        found = preview(PrepCopy(game, known), data, filename)
        adventure = found.adventure
        yield f"An adventure for {game.title}: {adventure.title}, with {tally(adventure.parts) or 'nothing'}."
        yield from _parts(found) if game is wanted[0] else ()
        for enemy in found.enemies:
            yield f"{enemy.name}: {enemy.numbers}"
            yield from (f"  {name}: {told}" for name, told in enemy.abilities)
        yield from (f"Line {line:,}: {text}" for line, text in (*adventure.faults, *adventure.notices))
        faults.update(adventure.faults)
    if faults:
        raise Refusal(f"It cannot be imported, because of {counted(len(faults), 'fault')}.")


def _table(data: bytes, filename: str) -> Iterator[str]:
    reading = read_table_file(PurePath(filename).stem[: limits.NAME] or "Table", data, filename)
    table = reading.table
    yield f"A table on {table.die}, with {counted(len(table.rows), 'row')}."
    yield from (f"  {row}" for row in table.details())
    yield from reading.notes


def _parts(found: Preview) -> Iterator[str]:
    for part in found.adventure.parts:
        yield f"{kind_of(part)} {part.name}"
        yield from reports.field_lines(part.model_dump(mode="json", exclude_defaults=True, exclude={"name", "kind"}))
