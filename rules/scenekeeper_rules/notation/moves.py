"""Rolling an expression at a table, in the open or in secret."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal

from pydantic import Field

from ..core.audience import GMS_ONLY, gms_and
from ..core.character import Character
from ..core.dice import Mode
from ..core.entity import Entity
from ..core.events import Event, EventRef, Narrated, Noted, Reworded
from ..core.model import FreeText, Model
from ..core.names import listed
from ..core.once import last_done
from ..core.party import Who, controls
from ..core.refusal import OutOfDate, Refusal
from ..core.table import Table
from . import limits
from .macros import usable_macro
from .reading import read_all
from .rolling import Result, roll_all
from .scope import Scope
from .tree import Expression, summands
from .working import Line, lines

Secret = Literal["gm", "blind"]


class Part(Model):
    """One of the rolls of a message, as it is shown."""

    comment: FreeText = ""
    segments: tuple[FreeText, ...]
    lines: tuple[Line, ...] = Field(min_length=1, max_length=limits.REPEATS)
    # True if the total is a number of successes.
    counts: bool = False


class Rolled(Event):
    """An expression was rolled. It holds the totals, and as much of the working as is shown."""

    TAG = "notation.rolled"
    ASIDE = True

    name: FreeText
    user_name: FreeText
    # True if the user rolled for a character that is not their own.
    on_behalf: bool = False
    asked: FreeText
    # These four are the first roll's, as a `Part` has them.
    comment: FreeText = ""
    segments: tuple[FreeText, ...]
    lines: tuple[Line, ...] = Field(min_length=1, max_length=limits.REPEATS)
    counts: bool = False
    secret: Secret | None = None
    # As declared by the option. An `adv` that was typed is in `asked`.
    mode: Mode | None = None
    thrown: bool = False
    # Tells a secret roll from any other that comes to have its place in the log, as after a backup is put back.
    token: int = Field(0, exclude_if=lambda token: not token)
    # The rolls after the first, as in `1d20+5; 2d6`.
    further: tuple[Part, ...] = Field((), max_length=limits.REPEATS, exclude_if=lambda parts: not parts)

    @property
    def parts(self) -> tuple[Part, ...]:
        return Part(comment=self.comment, segments=self.segments, lines=self.lines, counts=self.counts), *self.further

    def tell(self) -> str:
        every = (line for part in self.parts for line in part.lines)
        totals = listed(f"{line.total}{f' ({line.verdict})' if line.verdict else ''}" for line in every)
        return f"{self.name} rolled {self.asked}: {totals}."


class Revealed(Rolled):
    """A secret roll, told again in the open. Its dice stay with the first telling, so that none counts twice."""

    TAG = "notation.revealed"
    ASIDE = True

    revealed_by: FreeText

    def tell(self) -> str:
        return f"{self.revealed_by} revealed a secret roll. {super().tell()}"


class Disclosure(Entity):
    """The mark that a secret roll was revealed, since several people can hold its button.

    Its name is the roll's place.
    """

    TAG = "notation.disclosure"


def roll_expression(
    table: Table, typed: str, who: Who = None, secret: Secret | None = None, mode: Mode | None = None, token: int = 0
) -> None:
    """Rolls what was typed. A secret roll keeps `token`, any number, and is revealed only by whoever gives it again."""
    if secret and not table.campaign.gms:
        raise Refusal("A secret roll is for a GM to see, and there is no GM here. Leave out the secret option.")
    scope, user = Scope(table, who), table.actor
    asked = scope.with_at_sign(typed)
    expressions, character = read_all(asked, scope, mode), scope.character
    first, *further = _parts(expressions, roll_all(expressions, table.dice))
    rolled = Rolled(
        audience={"gm": gms_and(user.user), "blind": GMS_ONLY, None: None}[secret],
        character=character.id if character else None,
        name=character.name if character else user.name,
        user_name=user.name,
        on_behalf=character is not None and character.owner != user.user,
        asked=asked,
        **dict(first),
        further=tuple(further),
        secret=secret,
        mode=mode,
        thrown=table.dice.thrown,
        token=token if secret else 0,
    )
    table.emit(rolled)
    if secret == "blind" and not user.is_gm:
        table.emit(Noted(text=f"{rolled.name} rolled blind: only the GMs see it.", audience=gms_and(user.user)))


def _parts(expressions: Sequence[Expression], results: Sequence[Result]) -> Iterator[Part]:
    shown = iter(lines(results))
    for expression in expressions:
        terms = summands(expression.body)
        yield Part(
            comment=expression.comment,
            segments=expression.segments,
            lines=tuple(islice(shown, expression.repeats)),
            counts=bool(terms) and all(term.success for term in terms),
        )


def roll_again(
    table: Table, asked: str, character_id: int, secret: Secret | None, mode: Mode | None, token: int = 0
) -> None:
    """Repeats a roll, for the same character if the user may act for them, and otherwise for the user's own."""
    character = table.maybe(Character, character_id)
    same = character is not None and character.open and controls(table, character)
    roll_expression(table, asked, character_id if same else None, secret, mode, token)


def roll_macro(table: Table, macro_id: int) -> None:
    roll_expression(table, f"@{usable_macro(table, macro_id).name}")


def reveal(table: Table, ref: EventRef, token: int = 0) -> None:
    """Shows a secret roll to the table, for anyone who may see it. `token` is the roll's own."""
    rolled = table.event(Rolled, ref)
    if not rolled.secret or rolled.token != token:
        raise OutOfDate
    fields = dict(rolled) | {"audience": None, "secret": None, "dice": (), "token": 0}
    disclose(table, ref, Revealed(**fields, revealed_by=table.actor.name))


def disclose(table: Table, ref: EventRef, retold: Event) -> None:
    """Tells a secret roll again in the open, once, with the narration that came with it."""
    place = f"{ref.action}:{ref.position}"
    if table.first(Disclosure, name=place):
        raise OutOfDate("That roll has already been revealed.")
    table.put(Disclosure(name=place))
    table.personal = True
    table.emit(retold)
    for event in table.source.events(ref.action):
        if isinstance(event, Narrated) and (text := _as_last_worded(table, event)):
            table.emit(event.but(audience=None, text=text))


def _as_last_worded(table: Table, said: Narrated) -> str:
    edits = table.source.events(last_done(table, said.rewording))
    return next((edit.text for edit in edits if isinstance(edit, Reworded)), said.text)
