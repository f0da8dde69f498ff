"""Declaring slash commands. A cog says what a command takes and which move it plays, and no more."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from sqlalchemy import Connection

from scenekeeper_rules.core.questions import Option
from scenekeeper_rules.core.table import Job, Table

from ..play.request import Request

F = TypeVar("F", bound=Callable[..., Awaitable[None]])
# The command's options as typed so far, by the names that users see.
Typed = Mapping[str, Any]
Suggest = Callable[[Table, Typed], Iterable[str | Option]]


@dataclass(frozen=True)
class About:
    """An option's description: `name: Annotated[str, About("Which faculty", suggest=faculties)]`.

    `suggest` lists all the candidates, and autocomplete narrows them to what is typed, unless it has `narrowed`
    them itself. Underscores in the parameter's name become hyphens.
    """

    description: str
    suggest: Suggest | None = None
    narrowed: bool = False
    # True if its fixed choices are the games on offer.
    lists_games: bool = False
    # In place of `suggest`, for candidates outside the campaign played here. A direct message gets none.
    query: Callable[[Connection, Request], Iterable[Option]] | None = None

    @property
    def completes(self) -> bool:
        return bool(self.suggest or self.query)


@dataclass(frozen=True)
class Parameter:
    """One option of a command, as its callback's signature gives it."""

    name: str
    kind: Any
    default: Any
    about: About

    @property
    def shown_as(self) -> str:
        return self.name.rstrip("_").replace("_", "-")


@dataclass(frozen=True, eq=False)
class Command:
    """A slash command as `@slash` declared it, before any bot has it."""

    path: str
    description: str
    callback: Callable[..., Awaitable[None]]
    parameters: tuple[Parameter, ...]
    game: str | None
    job: Job | None
    rolls: bool
    anywhere: bool
    user_install: bool = False


# All that this process has declared. A bot has those that its Cogs bring.
COMMANDS: dict[str, Command] = {}
GROUPS: dict[str, str] = {}
_ROLLING = (
    Parameter("dice", str | None, None, About("The faces of dice thrown at the table, in order, like 6 3")),
    Parameter("say", str | None, None, About("What your character says or does, to stand above the roll")),
)


def group(name: str, description: str) -> None:
    """Describes the first word of commands such as /scene start. Each such word needs this once."""
    GROUPS[name] = description


def slash(
    path: str,
    description: str,
    *,
    game: str | None = None,
    job: Job | None = None,
    rolls: bool = False,
    anywhere: bool = False,
    user_install: bool = False,
) -> Callable[[F], F]:
    """Declares a command whose first parameter is a `Context`.

    game, job: it is one game's own, and in another it is refused, naming that game's command for the job.
    rolls: it gets the `dice` and `say` options, which the write path sees to.
    anywhere: it also works in a direct message.
    user_install: as `anywhere`, and whoever has the bot on their account can use it in any server or chat. Discord
        decides that for a whole group, so it is for commands of one word.
    """
    if user_install and " " in path:
        raise TypeError(f"/{path} cannot be installed by users without the rest of its group")

    def register(callback: F) -> F:
        if path in COMMANDS:
            raise TypeError(f"/{path} is declared twice")
        parameters = (*_parameters(callback), *(_ROLLING if rolls else ()))
        COMMANDS[path] = Command(
            path, description, callback, parameters, game, job, rolls, anywhere or user_install, user_install
        )
        return callback

    return register


def _parameters(callback: Callable[..., Any]) -> Iterable[Parameter]:
    hints = get_type_hints(callback, include_extras=True)
    for name, parameter in list(inspect.signature(callback).parameters.items())[1:]:
        if get_origin(hints[name]) is not Annotated:
            raise TypeError(f"{callback.__name__}'s option {name} needs an About")
        kind, about = get_args(hints[name])
        yield Parameter(name, kind, parameter.default, about)
