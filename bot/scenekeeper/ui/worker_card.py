"""A card that takes too long to work out on the event loop."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .blocks import Card


@dataclass(frozen=True)
class WorkerCard:
    """A worker process calls `work`, which must pickle. `draw` gets the result, and must not read the table."""

    work: Callable[[], Any]
    draw: Callable[[Any], Card]
