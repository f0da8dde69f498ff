"""What every file starts with: its format and its game."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from ..core.names import fold, listed
from ..core.refusal import Refusal
from ..core.table import Game
from .fitting import fit, rekeyed
from .kinds import CAMPAIGN, CHARACTER, PACK, FileKind

HEADER = ("format", "system", "name")


def kind_of(document: dict[str, Any]) -> FileKind:
    """The kind of a file, told from what it holds, since its name may be anything."""
    fields = rekeyed(document, (*HEADER, "log", "entities", "entries"))
    _refuse_personal_data(document)
    if "log" in fields or "entities" in fields:
        return CAMPAIGN
    nested = [isinstance(value, list | dict) for key, value in fields.items() if key not in HEADER]
    return PACK if "entries" not in fields and 2 * sum(nested) >= len(nested) else CHARACTER


def _refuse_personal_data(document: dict[str, Any]) -> None:
    if {"user", "campaigns"} <= document.keys():
        raise Refusal(
            "That is a person's data from /privacy export, which no command imports. /character import takes a file "
            "from /character export, and /campaign import one from /campaign export."
        )


def game_of(document: dict[str, Any], games: Iterable[Game[Any]]) -> Game[Any]:
    _refuse_personal_data(document)
    known = list(games)
    keys = listed((game.key for game in known), "or")
    system = rekeyed(document, HEADER).get("system")
    if system is None:
        raise Refusal(f"The field system is missing. It names the file's game: {keys}.")
    for game in known:
        if fold(str(system)[:80]) in (fold(game.key), fold(game.title)):
            return game
    raise Refusal(f"The file's system is “{str(system)[:80]}”, but it must be {keys} here.")


def opened(document: dict[str, Any], kind: FileKind, game: Game[Any], newest: int) -> dict[str, Any]:
    """The rest of a file of this kind and game, whose format is one that this release reads."""
    fields = rekeyed(document, HEADER)
    version = fit(fields.pop("format", 1), int, "format")
    if not isinstance(version, int | float) or version < 1 or version % 1 != 0:
        raise Refusal(f"The field format should be a whole number, such as {newest}.")
    found = kind_of(fields)
    # Each kind counts its own formats. Only a campaign file is sure to be told from a newer one of another kind.
    if version > newest and (found == kind or found != CAMPAIGN):
        raise Refusal(f"The file is in a newer format than {newest}, which this release reads. Update Scenekeeper.")
    if found != kind and fields.keys() - HEADER:
        raise kind.not_this(found)
    game_of(fields, [game])
    del fields["system"]
    return fields


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Says where in the file a refusal arose."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"In {place}: {refusal}") from None
