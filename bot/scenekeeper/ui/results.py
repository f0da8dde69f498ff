"""What a `@shows` function can say of its blocks, so that the table is told no more than it needs."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from .blocks import Blocks
from .control import Control
from .markdown import small

Edit = Literal["replace", "add", "answer", "gather"]


class Result:
    """The blocks of a roll, or of what leads to or follows one. Its message is remembered, so that it can be edited.

    of: the id of the entity that it is about, such as a roll or a contest, by which a later result finds it.
    edit: how it goes into an earlier message, if there is one.
        "replace" takes the place of the results `of` the same entity, and of the events that it supersedes.
        "add" goes under those or, where there are none, into the public message whose button was pressed.
        "answer" goes into the message of the prompt that its action has answered for its character.
        "gather", for a prompt, goes into the last action's message if that is new and asked the same kind of thing.
    routine: with `chatter` quiet, it goes only to its roller and the scene card. A prompt is never routine.
    spends: says which of the earlier buttons in its message it has used up.
    """

    __slots__ = ("blocks", "edit", "of", "routine", "spends")

    def __init__(
        self,
        *blocks: Blocks,
        of: int = 0,
        edit: Edit | None = None,
        routine: bool = True,
        spends: Callable[[Control], bool] | None = None,
    ) -> None:
        self.blocks, self.of, self.edit, self.routine, self.spends = blocks, of, edit, routine, spends

    def __iter__(self) -> Iterator[Blocks]:
        return iter(self.blocks)


class Routine:
    """The blocks of bookkeeping, which with `chatter` quiet go only to whoever did it and to the scene card."""

    __slots__ = ("blocks",)

    def __init__(self, *blocks: Blocks) -> None:
        self.blocks = blocks

    def __iter__(self) -> Iterator[Blocks]:
        return iter(self.blocks)


@dataclass(frozen=True, slots=True)
class Hint:
    """Small print that a player is shown once in a campaign. It is for the actor, unless it names `users`."""

    name: str
    text: str
    users: Sequence[int] = ()

    def __iter__(self) -> Iterator[Blocks]:
        yield small(self.text)


@dataclass(frozen=True, slots=True)
class Odds:
    """Blocks that give a chance, and what a public message has in their place while `odds` is off."""

    blocks: Blocks
    without: Blocks = None

    def __iter__(self) -> Iterator[Blocks]:
        yield self.blocks


@dataclass(frozen=True, slots=True)
class Detail:
    """How much a reply says."""

    odds: bool = True
    # True if what is routine is left out.
    quiet: bool = False
    # The names of the hints to give. None stands for all.
    hints: Container[str] | None = None


IN_FULL = Detail()
