"""What is in play: the scene, its tasks and their Buffers, timers and the GM's karma."""

from functools import cached_property
from typing import Literal

from pydantic import Field

from ...core import limits
from ...core.entity import Entity
from ...core.events import EventRef
from ...core.model import FreeText, Model
from ...core.names import fold
from ...core.scene import Scene
from ..definitions import MOST_DIFFICULTY

MOST_MINUTES = 100_000
MOST_TASKS = 25
MOST_TIMERS = 25
MOST_NEARBY = 100
MOST_THINGS_USED = 200
MOST_KARMA = 999
# How far back a channel's finished tasks are looked through.
RECENT_TASKS = 100

Result = Literal["success", "failure", "forfeit"]


class ClassicScene(Scene):
    TAG = "classic.scene"

    # The round of Crunch Time, or 0 outside it.
    round: int = 0
    acted: tuple[int, ...] = ()
    # The minutes that the GM has ticked off. A Tick button carries this, so that a double click ticks once.
    clock: int = 0
    nearby: tuple[FreeText, ...] = Field((), max_length=MOST_NEARBY)
    # The characters whose latest stun came in this scene.
    stunned: tuple[int, ...] = ()
    # True while the table has been told that everyone has acted in this round.
    all_acted: bool = False
    # What a prepared scene says its tasks have.
    difficulty: int | None = Field(None, ge=0, le=MOST_DIFFICULTY, exclude_if=lambda level: level is None)


class Buffer(Entity):
    """The minutes that one or more tasks have. A hidden one has the GMs as its audience."""

    TAG = "classic.buffer"

    minutes: int = Field(ge=0, le=MOST_MINUTES)


class Thing(Model):
    """Something that works once per task: a character's item, or with no holder, something nearby."""

    name: FreeText
    holder: int | None = None


class Task(Entity):
    """What one character, its parent, is trying to do against the clock."""

    TAG = "classic.task"

    scene: int
    goal: FreeText = Field(max_length=limits.GOAL)
    time: int = Field(ge=0, le=MOST_MINUTES)
    buffer: int | None = None
    # The minutes of a shared Buffer that the tasks before this one took.
    late: int = 0
    against: int | None = None
    breaks_out: bool = False
    # True until the Tick that ends the round of Crunch Time in which it began.
    fresh: bool = False
    resources: int = 0
    things: tuple[Thing, ...] = Field((), max_length=MOST_THINGS_USED)
    result: Result | None = None
    quality: int | None = None
    # The event that told its quality, which a later resource amends.
    judged_in: EventRef | None = None
    # True once the GM has dealt out what its success costs its target.
    dealt: bool = False
    difficulty: int | None = Field(None, ge=0, le=MOST_DIFFICULTY, exclude_if=lambda level: level is None)
    # True if it was forfeited by choice, and has not been taken up again.
    set_aside: bool = Field(False, exclude_if=lambda aside: not aside)

    @cached_property
    def used(self) -> frozenset[tuple[int | None, str]]:
        """The holder and the folded name of each of its `things`."""
        return frozenset((thing.holder, fold(thing.name)) for thing in self.things)


class Timer(Entity):
    """A countdown. It belongs to a channel, and outlasts the scenes there."""

    TAG = "classic.timer"

    minutes: int = Field(ge=1, le=MOST_MINUTES)


class Karma(Entity):
    """The GM's pool of dice, which the players' risks fill."""

    TAG = "classic.karma"

    points: int = Field(0, ge=0, le=MOST_KARMA)
