"""How a feature that needs code plugs in. `built_in.registry` lists them all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from ...core.character import Entry
from ...core.dice import Mode
from ...core.questions import Question
from ...core.table import Table
from ..characters.sheet import Hero


@dataclass(frozen=True)
class Use:
    """One use of a feature, by someone who may act for a character who has it."""

    hero: Hero
    entry: Entry
    # A typed name or a character's id: `party.named` reads either.
    target: str | int | None = None
    choice: str = ""
    mode: Mode | None = None


@dataclass(frozen=True)
class Ability:
    """Something to do with a feature: a button on the sheet, and a `choice` of /use.

    /use runs the ability whose key or label is the choice, or else the first implied one on offer,
    with the choice as typed.
    """

    # Short and lasting: posted buttons hold it.
    key: str
    label: str
    # Checks, puts and emits, as any move does. It must refuse for itself when it is not `offered`.
    run: Callable[[Table, Use], object]
    offered: Callable[[Table, Hero, Entry], bool] = lambda table, hero, entry: True
    # The form that its button opens. The keys are "target" (a name, or an id from a select) and "choice".
    asks: Callable[[Table, Hero, Entry], Sequence[Question]] = lambda table, hero, entry: ()
    rolls: bool = False
    # False if /use must name it, and never falls through to it.
    implied: bool = True
    # True if what is typed for it is a secret, so that the command is answered in private.
    private: bool = False
    # Other choices of /use that mean it.
    aliases: tuple[str, ...] = ()
    # The options of /use that it reads. Whoever gives another is told that it had no effect.
    reads: tuple[Literal["target", "choice", "mode"], ...] = ()


@dataclass(frozen=True)
class Power:
    """The code behind a built-in feature. Several may name the same feature."""

    feature: str
    abilities: Sequence[Ability] = ()
    # What the sheet says after the feature's name: "shifted", "remembers the mill".
    status: Callable[[Table, Hero, Entry], str] = lambda table, hero, entry: ""
    # Called once the feature has gone from one level to another (0 is not having it), with the entry and both levels.
    # It returns the character, and the caller puts it.
    levelled: Callable[[Table, Hero, Entry, int, int], Hero] = lambda table, hero, entry, old, new: hero
