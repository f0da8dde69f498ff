"""`scenekeeper check` and `scenekeeper verify`."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .support import fail

if TYPE_CHECKING:
    from scenekeeper_rules.core.table import Game

# 2 is for a command that was mistyped.
_NOTHING_CHECKED = 3


def check(
    file: Annotated[Path, typer.Argument(help="A character, campaign, pack, adventure or table file")],
    character: Annotated[
        str | None,
        typer.Option(metavar="GAME", help="Read it as a character of this game, as one in plain text needs."),
    ] = None,
) -> None:
    """Read a file as an import would, and print what was understood."""
    from scenekeeper_rules.adventures.report import understood
    from scenekeeper_rules.core.names import lookup, match
    from scenekeeper_rules.files.reports import understood_character

    def lines(data: bytes, games: "list[Game[Any]]") -> Iterable[str]:
        if character is None:
            return understood(data, games, file.name)
        game = lookup(character, games, lambda g: g.title) or match(character, games, "game", lambda g: g.key)
        return understood_character(data, game)

    _report(file, lines)


def verify(file: Annotated[Path, typer.Argument(help="A file from /campaign export")]) -> None:
    """Recompute the dice in a campaign export, and name any that was altered.

    It exits with 1 if anything was altered, and with 3 if no die could be checked.
    """
    from scenekeeper_rules.files.reports import NothingChecked, verified

    try:
        _report(file, lambda data, games: verified(data, games, strict=True))
    except NothingChecked:
        raise typer.Exit(_NOTHING_CHECKED) from None


def _report(file: Path, lines: "Callable[[bytes, list[Game[Any]]], Iterable[str]]") -> None:
    from scenekeeper_rules.core.refusal import Refusal
    from scenekeeper_rules.files.kinds import CAMPAIGN

    from ..games import load_games

    try:
        with file.open("rb") as opened:
            data = opened.read(CAMPAIGN.most + 1)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    try:
        for line in lines(data, [game.rules for game in load_games()]):
            typer.echo(_harmless(line))
    except Refusal as refusal:
        fail(_harmless(f"{file.name}: {refusal}"))


def _harmless(line: str) -> str:
    """The line without control characters, so that a file's text cannot send a terminal commands."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", line)
