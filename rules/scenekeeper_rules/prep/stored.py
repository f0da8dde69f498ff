"""The entities and events of prepared scenes and clocks."""

from .clock import Clock, ClockMoved, ClockWritten
from .prepared_scene import PreparedScene

KINDS = (Clock, ClockMoved, ClockWritten, PreparedScene)
