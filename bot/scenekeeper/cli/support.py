"""What the commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from ..settings import Config


def fail(sentence: object) -> NoReturn:
    typer.echo(str(sentence), err=True)
    raise typer.Exit(1)


@contextmanager
def sentences() -> Iterator[None]:
    """Ends the command with one sentence, and no traceback, on trouble with a database or a game."""
    from scenekeeper_rules.core.refusal import Refusal

    from ..store.errors import CannotOpen, Unavailable

    try:
        yield
    except (CannotOpen, Refusal) as error:
        fail(error)
    except Unavailable as error:
        fail(f"The database failed: {error}.")


def read_config(*, warn: bool = True) -> "Config":
    from pydantic import ValidationError

    from ..settings import Config, unread_lines

    try:
        for warning in unread_lines() if warn else ():
            typer.echo(f"Warning: {warning}", err=True)
        return Config()
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        fail(f"{str(fault['loc'][0]).upper()} is not usable: {cause}." if fault["loc"] else f"{cause}.")
    except UnicodeError:
        fail(".env is not UTF-8 text: save it again with that encoding.")
