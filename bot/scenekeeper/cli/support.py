"""What the commands share."""

from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from ..settings import Config


def fail(sentence: object) -> NoReturn:
    typer.echo(str(sentence), err=True)
    raise typer.Exit(1)


def read_config() -> "Config":
    from pydantic import ValidationError

    from ..settings import Config

    try:
        return Config()
    except ValidationError as error:
        fault = error.errors()[0]
        fail(f"{' '.join(map(str, fault['loc'][:1])).upper() or 'A setting'} is not usable: {fault['msg']}.")
