"""The check's steps and their results. Posted buttons carry these numbers, so none of them may change."""

from dataclasses import dataclass
from enum import IntEnum


class Step(IntEnum):
    """One thing that is tried, in order. Up to PICTURE, the bot needs nobody's help."""

    POST = 0
    EDIT = 1
    READ = 2
    DELETE = 3
    PICTURE = 4
    FILE = 5
    FORM = 6
    PREFILL = 7
    REPLY = 8
    PING = 9


class Result(IntEnum):
    """How a step went. Any other number is Discord's refusal: its error code, or without one its HTTP status."""

    WORKED = 0
    LOOKED_WRONG = 1
    SKIPPED = 2
    NO_CONNECTION = 3
    NEVER_CAME = 4
    NOT_SENT = 5


# The result of each step so far, which is all the state that a check has.
Results = tuple[int, ...]


def step_after(results: Results) -> Step | None:
    return Step(len(results)) if len(results) < len(Step) else None


def skipping_to(end: int, results: Results) -> Results:
    """The results, with each further step before `end` skipped."""
    return results + (Result.SKIPPED,) * (end - len(results))


@dataclass(frozen=True, slots=True)
class Surroundings:
    """Where a check ran. It holds no id or name, since it goes into bug reports."""

    versions: tuple[str, ...]
    channel_kind: str
    missing_permissions: tuple[str, ...] = ()
    private_thread: bool = False
    bot_is_member: bool = True
